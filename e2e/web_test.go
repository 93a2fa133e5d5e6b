//go:build e2e

package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"github.com/tfgloss/tfgloss/internal/testbed"
	"github.com/tfgloss/tfgloss/internal/testbed/chromium"
)

const webError = "Error: Error creating Topic: googleapi: Error 403: Cloud Pub/Sub API has not been used in project shop-dev before or it is disabled.\n\n  with google_pubsub_topic.orders,\n"

func TestWebPage(t *testing.T) {
	path, browser := testbed.WebPage(t), chromium.Start(t)
	html, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	t.Run("hosted", func(t *testing.T) {
		// The host holds back most of the page, until the first test has used the form.
		var requests atomic.Int32
		held := make(chan struct{})
		release := sync.OnceFunc(func() { close(held) })
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			_, _ = w.Write(html[:len(html)/4])
			<-held
			_, _ = w.Write(html[len(html)/4:])
		}))
		defer host.Close()
		defer release()
		address := host.URL + "/support/tools/tfgloss/"
		tab := newWebTab(browser, t, address)
		webCall(tab, page.Navigate, page.NavigateParams{URL: address})
		tab.until(`document.querySelector("#readiness")?.textContent.includes("%")`)
		tab.paste(webError)
		bed := testbed.New(t)
		bed.Write("shop/main.tf", webConfiguration)
		tab.drop(bed.Dir+"/shop", bed.Write("notes.txt", "It worked last week.\n"))
		tab.is(webForm, []any{webError, "shop/,notes.txt", false})
		tab.click("#run")
		tab.is(`document.querySelector("#stage").textContent`, "Loading tfgloss…")
		release()
		tab.awaitReport()
		tab.showsTheKnownError()
		tab.report().is(`document.body.textContent.includes("main.tf:7")`, true)

		tab.run("the examples", testWebExamples)
		tab.run("a ticket in each form", testWebTicket)
		tab.run("several tickets", testWebTickets)
		tab.run("the rules' examples", testWebRuleExamples)
		tab.run("text stays text", testWebText)
		tab.run("a long paste", testWebLongPaste)
		tab.run("the warning on downloads", testWebDownloadWarning)
		tab.run("examples keep the user's input", testWebOwnInput)
		tab.run("a drop on the report", testWebDropOnReport)
		tab.run("refusals", testWebRefusals)
		tab.run("cancel", testWebCancel)
		tab.run("a crash", testWebCrash)
		tab.run("keyboard", testWebKeyboard)
		tab.run("the report's controls", testWebReportControls)
		tab.run("printing", testWebPrint)
		tab.run("themes", testWebThemes)
		tab.run("the policy", func(t *testing.T, tab *webTab) { testWebPolicy(t, tab, address) })
		tab.run("a phone", testWebPhone)
		if n := requests.Load(); n != 1 {
			t.Errorf("the host had %d requests, want only the page's", n)
		}
	})

	t.Run("from a file", func(t *testing.T) {
		tab := newWebTab(browser, t, "file://"+path)
		tab.do(chromedp.Navigate("file://" + path))
		tab.run("a dropped folder", testWebDroppedFolder)
		tab.run("the report's controls", testWebReportControls)
		tab.run("printing", testWebPrint)
		tab.run("a drop on the report", testWebDropOnReport)
	})

	t.Run("cut off", func(t *testing.T) { testWebCutOff(browser, t, html[:len(html)/4]) })
}

func (tab *webTab) showsTheKnownError() {
	tab.t.Helper()
	tab.report().is(`[...document.querySelectorAll(".finding")].map(f => f.textContent.includes("pubsub.googleapis.com is not enabled"))`, []bool{true})
}

// testWebPolicy tries the page's own host, the only one that it could be thought to trust.
func testWebPolicy(t *testing.T, tab *webTab, address string) {
	tab.paste(webError)
	tab.diagnose()
	attempt := `fetch(` + jsText(address) + `).then(() => "sent", () => "refused")`
	tab.is(attempt, "refused")
	tab.is(`frames[0].`+attempt, "refused")
	tab.is(`new Promise(done => new Worker(URL.createObjectURL(new Blob([`+jsText(attempt+".then(postMessage)")+`]))).onmessage = e => done(e.data))`, "refused")
	tab.problems.take() // the browser's reports of those

	targets, err := chromedp.Targets(tab.ctx)
	tab.must(err)
	if slices.ContainsFunc(targets, func(t *target.Info) bool { return t.Type == "worker" && !strings.HasPrefix(t.URL, "blob:") }) {
		t.Error("a worker does not come from a blob, so the policy does not bind it")
	}
	policy := webValue[string](tab, `document.querySelector("meta[http-equiv=Content-Security-Policy]").content`)
	for directive := range strings.SplitSeq(policy, "; ") {
		for _, source := range strings.Fields(directive)[1:] {
			if !slices.Contains([]string{"'none'", "blob:", "data:", "'wasm-unsafe-eval'"}, source) && !strings.HasPrefix(source, "'sha256-") {
				t.Errorf("the policy allows %s", directive)
			}
		}
	}
	tab.is(`(box => [box.spellcheck, box.autocomplete, box.translate])(document.querySelector("#text"))`, []any{false, "off", false})
	tab.is(`[...Object.keys(localStorage), ...Object.keys(sessionStorage), document.cookie].filter(k => k && k != "tfgloss-theme")`, []string{})
}

func testWebCutOff(chromium context.Context, t *testing.T, start []byte) {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(start) }))
	defer host.Close()
	tab := newWebTab(chromium, t, host.URL+"/")
	tab.do(chromedp.Navigate(host.URL))
	tab.paste(webError)
	tab.click("#run")
	if problem := tab.settle(); !strings.Contains(problem, "Reload the page") {
		t.Errorf("the page says %q", problem)
	}
}
