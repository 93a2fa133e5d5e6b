//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func testWebText(t *testing.T, tab *webTab) {
	const markup = `<img id=planted src=x onerror=alert(1)>`
	bed := testbed.New(t)
	bed.Write(markup+"/main.tf", webConfiguration)
	tab.drop(bed.Dir + "/" + markup)
	tab.paste("Error: Error creating Topic: </script></pre>" + markup + "\n\n  with google_pubsub_topic.orders,\n")
	tab.diagnose()
	tab.report().is(`document.querySelector(".finding").textContent.includes(`+jsText(markup)+`)`, true)
	tab.is(`document.querySelector("#configuration").selectedOptions[0].text == `+jsText(markup), true)
	tab.is(`[document, frames[0].document].some(d => d.querySelector("#planted"))`, false)

	tab.clear()
	tab.drop(bed.Write(markup+".bin", strings.Repeat("\x00", 100)))
	tab.click("#run")
	if problem := tab.settle(); !strings.Contains(problem, markup+".bin: it is not text") {
		t.Errorf("the page says %q", problem)
	}
}

func (tab *webTab) allowClipboard() {
	tab.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(tab.ctx, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"})
		tab.must(err)
	}
}

func testWebRefusals(t *testing.T, tab *webTab) {
	tab.click("#run")
	tab.settle()
	tab.is(`document.querySelector("#notice").textContent`, "Paste a log, or add a file, first.")

	tab.drop(writeHollow(t, testbed.New(t), "last night.log"))
	tab.click("#drift")
	tab.click("#run")
	problem := tab.settle()
	for _, want := range []string{"too large for a browser", "It holds over 250 MB", "tfgloss replay --drift './last night.log'"} {
		if !strings.Contains(problem, want) {
			t.Errorf("the page says %q, want %q", problem, want)
		}
	}
	tab.click("#files button")
	tab.paste(webError)
	tab.diagnose()
	tab.showsTheKnownError()
}

func testWebCancel(t *testing.T, tab *webTab) {
	tab.drop(testbed.New(t).Write("long.log", strings.Repeat("step 12: compiled the package, with no error or warning\n", 2_000_000)))
	tab.click("#run")
	tab.until(`document.querySelector("#progress").position > 0 && document.querySelector("#amount").textContent.endsWith("of 112 MB")`)
	tab.click("#cancel")
	tab.is(`[document.querySelector("#working").hidden, document.querySelector("#notice").textContent]`, []any{true, "Cancelled."})
	tab.click("#files button")
	tab.paste(webError)
	tab.diagnose()
	tab.showsTheKnownError()
}

// testWebCrash spoils one request on its way to the worker, so that the Go program panics.
func testWebCrash(t *testing.T, tab *webTab) {
	webValue[bool](tab, `{
		const send = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (request) {
			Worker.prototype.postMessage = send;
			send.call(this, {...request, files: null});
		};
		true
	}`)
	tab.paste(webError)
	tab.click("#run")
	if problem := tab.settle(); !strings.Contains(problem, "stopped before it finished") || !strings.Contains(problem, "tfgloss replay") {
		t.Errorf("the page says %q", problem)
	}
	tab.diagnose()
	tab.showsTheKnownError()
}

func testWebKeyboard(_ *testing.T, tab *webTab) {
	const focused = `document.activeElement.id || document.activeElement.download || document.activeElement.title`
	press := func(key, thenFocused string, modifiers ...chromedp.Modifier) {
		tab.t.Helper()
		tab.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers...)))
		tab.is(focused, thenFocused)
	}
	tab.paste(webError)
	for _, id := range []string{"add-files", "add-folder", "clear", "drift", "run"} {
		press(kb.Tab, id)
	}
	tab.do(chromedp.KeyEvent(kb.Enter))
	tab.awaitReport()
	tab.until(`(` + focused + `) == "Report"`)
	press(kb.Tab, "Report")
	press(kb.Tab, "theme", chromedp.ModifierShift)
	press(kb.Tab, "download", chromedp.ModifierShift)
	press(kb.Enter, "download")
	press(kb.Tab, "report.md")
	press(kb.Escape, "download")
	press(kb.Tab, "back", chromedp.ModifierShift)
	press(kb.Enter, "text")

	tab.do(chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	tab.awaitReport()
	tab.showsTheKnownError()
	webValue[bool](tab, `history.back(), true`)
	tab.until(`document.querySelector("#text").checkVisibility()`)
	tab.is(`document.querySelector("#text").value.startsWith("Error: Error creating Topic")`, true)
}

// clickInReport clicks the first visible element of the report that matches.
func (tab *webTab) clickInReport(selector string) {
	tab.t.Helper()
	at := webValue[[2]float64](tab.report(), `{
		const element = [...document.querySelectorAll(`+jsText(selector)+`)].find(e => e.checkVisibility());
		element.scrollIntoView({block: "center", behavior: "instant"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2]
	}`)
	tab.do(chromedp.MouseClickXY(at[0], at[1]+webValue[float64](tab, `document.querySelector("#report").offsetTop`)))
}

func testWebReportControls(_ *testing.T, tab *webTab) {
	const shown = `[...document.querySelectorAll(".finding")].filter(f => f.checkVisibility()).length`
	tab.allowClipboard()
	tab.paste(webError + "\nError: Error waiting for Creating Network: Quota 'NETWORKS' exceeded.  Limit: 5.0 globally.\n\n  with google_compute_network.shop,\n")
	tab.diagnose()
	tab.report().is(shown, 2)

	tab.clickInReport(`a[data-kind]`) // a link within the report
	tab.report().until(shown + ` == 1`)
	tab.do(chromedp.KeyEvent(kb.Escape))
	tab.report().until(shown + ` == 2`)

	tab.clickInReport(`input[type=search]`)
	tab.do(chromedp.KeyEvent("pubsub"))
	tab.report().until(shown + ` == 1`)

	tab.clickInReport(`.finding button[data-copy=code]`)
	tab.report().until(`document.querySelector("#announce").textContent == "Copied"`)
	tab.is(`navigator.clipboard.readText()`, "gcloud services enable pubsub.googleapis.com --project shop-dev")
}

func testWebThemes(_ *testing.T, tab *webTab) {
	const areDark = `[document, frames[0].document].map(d => parseInt(getComputedStyle(d.body).backgroundColor.slice(4)) < 128).join()`
	system := func(theme string) {
		webCall(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
	}
	tab.paste(webError)
	tab.diagnose()
	system("dark")
	tab.until(areDark + ` == "true,true"`)
	system("light")
	tab.until(areDark + ` == "false,false"`)
	tab.click("#theme")
	tab.until(areDark + ` == "true,true"`)
	tab.is(`[localStorage.getItem("tfgloss-theme"), document.querySelector("#theme").ariaPressed]`, []string{"dark", "true"})
}

func testWebPhone(t *testing.T, tab *webTab) {
	tab.do(chromedp.EmulateViewport(390, 750, chromedp.EmulateMobile))
	overflows := func(document, direction string) string {
		return fmt.Sprintf(`(e => e.scroll%s > e.client%[1]s)(%s.documentElement)`, direction, document)
	}
	bed, name := testbed.New(t), strings.Repeat("a-long-name-", 8)
	writeWebTicket(bed, name)
	tab.chooseFolder(bed.Dir + "/" + name)
	tab.is(overflows("document", "Width"), false)
	tab.diagnose()
	tab.is(overflows("document", "Width"), false)
	tab.is(overflows("frames[0].document", "Width"), false)
	tab.is(overflows("document", "Height"), false) // only the report scrolls
	tab.is(overflows("frames[0].document", "Height"), true)
	if patch := tab.download("fix.patch"); !strings.Contains(patch, "+++ b/main.tf") {
		t.Errorf("the patch is %q", patch)
	}
}
