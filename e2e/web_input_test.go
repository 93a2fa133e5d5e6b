//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/tfgloss/tfgloss/internal/testbed"
	"github.com/tfgloss/tfgloss/internal/web/page"
)

// webForm gives the text, the names of the files, and the choice of --drift.
const webForm = `[document.querySelector("#text").value, [...document.querySelectorAll("#files code")].map(c => c.textContent).join(), document.querySelector("#drift").checked]`

// pasteOverAll selects all in the box, and pastes from the clipboard.
func (tab *webTab) pasteOverAll(text string) {
	tab.t.Helper()
	tab.click("#text")
	webValue[bool](tab, `navigator.clipboard.writeText(`+jsText(text)+`).then(() => true)`)
	for _, command := range []string{"selectAll", "paste"} {
		webCall(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
	}
}

func testWebLongPaste(_ *testing.T, tab *webTab) {
	long := strings.Repeat("a line of a build log\n", 10_000) + webError
	tab.allowClipboard()
	tab.paste("an earlier log")
	tab.pasteOverAll(strings.ReplaceAll(long, "shop", "earlier"))
	tab.is(webForm, []any{"", "pasted.txt", false})
	tab.pasteOverAll(long)
	tab.is(webForm, []any{"", "pasted.txt", false})
	tab.pasteOverAll("a remark")
	tab.is(`document.querySelector("#notice").textContent.includes("is read too")`, true)
	tab.diagnose()
	tab.showsTheKnownError()
	tab.report().is(`["shop-dev", "earlier-dev"].map(s => document.body.textContent.includes(s))`, []bool{true, false})
}

func testWebOwnInput(t *testing.T, tab *webTab) {
	tryExample := func() {
		tab.click(fmt.Sprintf("[data-example=%q]", page.Examples()[0].Name))
		tab.awaitReport()
		tab.report().is(`document.querySelectorAll(".finding").length`, 1)
		tab.click("#back")
	}
	tryExample()
	tab.click("#drift")
	tab.drop(testbed.New(t).Write("plan.txt", "my plan"))
	tab.paste("my notes")
	tab.is(webForm, []any{"my notes", "plan.txt", true})
	tryExample()
	tab.is(webForm, []any{"my notes", "plan.txt", true})
}

func testWebDropOnReport(t *testing.T, tab *webTab) {
	tab.paste(webError)
	tab.diagnose()
	path := testbed.New(t).Write("main.tf", webConfiguration)
	tab.drag([]string{path}, "dragEnter")
	testbed.Eventually(t, "the form", func() bool { // a real drag repeats the event too
		tab.drag([]string{path}, "dragOver")
		return webValue[bool](tab, `document.querySelector("#text").checkVisibility()`)
	})
	tab.drop(path) // it enters again, as a real drag does when it passes from one process to another
	tab.is(webForm, []any{webError, "main.tf", false})
}

func testWebDroppedFolder(t *testing.T, tab *webTab) {
	bed := testbed.New(t)
	writeWebTicket(bed, "ticket")
	tab.drop(bed.Dir + "/ticket")
	tab.is(`document.querySelector("#notice").textContent.includes("Add a folder")`, true)
	tab.diagnose()
	tab.report().is(`document.body.textContent.includes(".terraform/modules/jobs/queue.tf")`, true)
}
