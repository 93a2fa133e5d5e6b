//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func (tab *webTab) diagnoseTickets(names ...string) {
	tab.t.Helper()
	bed := testbed.New(tab.t)
	for _, name := range names {
		bed.Write("tickets/"+name+"/apply.log", strings.ReplaceAll(webError, "shop", name))
	}
	tab.drop(filepath.Join(bed.Dir, "tickets"))
	tab.diagnose()
}

func testWebDownloadWarning(_ *testing.T, tab *webTab) {
	const says = `["all 3 tickets", "Do not send it to a customer", "Copy reply", "paste into a ticket"].map(s => document.querySelector("#downloads").innerText.includes(s))`
	tab.diagnoseTickets("alpha", "beta", "gamma")
	tab.click("#download")
	tab.is(says, []bool{true, true, true, false})

	tab.clear()
	tab.diagnoseTickets("alpha")
	tab.click("#download")
	tab.is(says, []bool{false, false, false, true})
}
