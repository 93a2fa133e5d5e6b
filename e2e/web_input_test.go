//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
	"github.com/tfgloss/tfgloss/internal/web/page"
)

// webForm gives the text, the names of the files, and the choice of --drift.
const webForm = `[document.querySelector("#text").value, [...document.querySelectorAll("#files code")].map(c => c.textContent).join(), document.querySelector("#drift").checked]`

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
