//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	gocmp "github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/report"
)

// sampleReport reads one of the report package's samples: "apply" or "tickets".
func sampleReport(t *testing.T, name string) *finding.Report {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "internal", "report", "testdata", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	var r finding.Report
	if err := json.Unmarshal(data, &r); err != nil {
		t.Fatal(err)
	}
	r.LinkTickets()
	return &r
}

// A reportTab shows one HTML report. Its test fails if the page asks for
// anything else, throws, or breaks its Content Security Policy.
type reportTab struct {
	t   *testing.T
	ctx context.Context
	// address serves the report, and so does address+"?sandbox", without storage. address+"?frame" has it in a frame.
	address       string
	scriptsAreOff bool
}

func openReport(chromium context.Context, t *testing.T, r *finding.Report) *reportTab {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch request.URL.RawQuery {
		case "frame":
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><iframe width="1200" height="800"></iframe>`)
			return
		case "sandbox":
			w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
		}
		if err := report.Write(w, report.HTML, r, report.Options{ToolVersion: "1.2.3"}); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(chromium, 2*time.Minute) // a click on what is not there would wait for ever
	t.Cleanup(cancel)
	ctx, closeTab := chromedp.NewContext(ctx)
	tab := &reportTab{t: t, ctx: ctx, address: server.URL + "/report.html"}

	var mu sync.Mutex
	var problems []string
	tab.must(chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; !strings.HasPrefix(url, tab.address) && !strings.HasPrefix(url, "blob:") && url != "data:," {
				problems = append(problems, "request for "+e.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			problems = append(problems, "exception: "+e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			problems = append(problems, e.Entry.Text)
		}
	}))
	t.Cleanup(func() {
		closeTab()
		mu.Lock()
		defer mu.Unlock()
		for _, problem := range problems {
			t.Error(problem)
		}
	})
	tab.do(chromedp.Navigate(tab.address))
	return tab
}

func (tab *reportTab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *reportTab) do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.ctx, steps...))
}

// click first waits until its target stands still. A finding is laid out only when it nears the screen, which moves those below it.
func (tab *reportTab) click(selector string) {
	tab.t.Helper()
	if !tab.scriptsAreOff { // then no callback runs
		pageHas(tab, fmt.Sprintf(`(async () => {
			for (let last, stillFrames = 0; stillFrames < 3; await new Promise(requestAnimationFrame)) {
				const target = document.querySelector(%q);
				target?.scrollIntoViewIfNeeded();
				const box = JSON.stringify(target?.getBoundingClientRect());
				[last, stillFrames] = [box, box === last ? stillFrames + 1 : 0];
			}
			return true;
		})()`, selector), true)
	}
	tab.do(chromedp.Click(chromedp.CSS(selector)))
}

func (tab *reportTab) press(keys string) {
	tab.t.Helper()
	tab.do(chromedp.KeyEvent(keys))
}

// search types into the search box. Unlike a keyboard, chromedp types the slash
// even though the page has taken that key.
func (tab *reportTab) search(words string) {
	tab.t.Helper()
	tab.press("/" + kb.Backspace + words)
}

// choose picks a dropdown's value by typing it.
func (tab *reportTab) choose(name, value string) {
	tab.t.Helper()
	tab.do(chromedp.Focus(chromedp.CSS("[name=" + name + "]")))
	tab.press(value)
}

// load opens the page anew, at its address followed by rest.
func (tab *reportTab) load(rest string) {
	tab.t.Helper()
	tab.do(chromedp.Navigate("about:blank"), chromedp.Navigate(tab.address+rest))
}

func (tab *reportTab) prefer(scheme string) {
	tab.t.Helper()
	tellTab(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

func (tab *reportTab) turnOffScripts() {
	tab.t.Helper()
	tab.scriptsAreOff = true
	tellTab(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

// until waits for a script to give a true value.
func (tab *reportTab) until(script string) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, chromedp.Poll[chromedp.Void](script)); err != nil {
		tab.t.Fatalf("%s: %v", script, err)
	}
}

// travel goes back or forward within the page.
func (tab *reportTab) travel(steps int) {
	tab.t.Helper()
	pageHas(tab, fmt.Sprintf(`new Promise(done => { addEventListener("popstate", () => done(true)); history.go(%d) })`, steps), true)
}

// onScreen waits until the first visible match begins on the screen, with nothing over it.
func (tab *reportTab) onScreen(selector string) {
	tab.t.Helper()
	tab.until(`(e => { const box = e?.getBoundingClientRect(); return e?.contains(document.elementFromPoint(box.left + 12, box.top + 8)) })(` + visibleMatches(selector) + `[0])`)
}

// copies presses each visible button that matches a selector, and returns what each has put on the clipboard.
func (tab *reportTab) copies(selector string) (texts []string) {
	tab.t.Helper()
	tellTab(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	_, err := chromedp.CallBrowser(tab.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	tab.must(err)
	for i := range valueOf[int](tab, visibleMatches(selector)+".length") {
		pageHas(tab, fmt.Sprintf(`announce.textContent = "", %s[%d].focus(), true`, visibleMatches(selector), i), true)
		tab.press("\r")
		tab.until(`announce.textContent === "Copied"`)
		texts = append(texts, valueOf[string](tab, `navigator.clipboard.readText()`))
	}
	return texts
}

// visibleMatches is a script that lists the visible elements that match a selector.
func visibleMatches(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility())`, selector)
}

// shows checks the text of the visible elements that match a selector.
func (tab *reportTab) shows(selector string, want ...string) {
	tab.t.Helper()
	pageHas(tab, visibleMatches(selector)+`.map(e => e.textContent.trim())`, append([]string{}, want...))
}

// valueOf returns the value of a script, or of the promise that it gives.
func valueOf[T any](tab *reportTab, script string) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	tab.must(err)
	return value
}

func pageHas[T any](tab *reportTab, script string, want T) {
	tab.t.Helper()
	if diff := gocmp.Diff(want, valueOf[T](tab, script)); diff != "" {
		tab.t.Errorf("%s (-want +got):\n%s", script, diff)
	}
}

func tellTab[P, R any](tab *reportTab, command cdp.Command[P, R], params P) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.ctx, command, params)
	tab.must(err)
}
