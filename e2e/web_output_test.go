//go:build e2e

package e2e

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func (tab *webTab) diagnoseTickets(names ...string) {
	tab.t.Helper()
	bed := testbed.New(tab.t)
	for _, name := range names {
		bed.Write("tickets/"+name+"/apply.log", strings.ReplaceAll(webError, "shop", name))
	}
	tab.chooseFolder(filepath.Join(bed.Dir, "tickets"))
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

func testWebPrint(t *testing.T, tab *webTab) {
	sheets := func() int {
		return bytes.Count(webCall(tab, page.PrintToPDF, page.PrintToPDFParams{PaperHeight: 4}).Data, []byte("/Type /Page\n"))
	}
	tab.diagnoseTickets("alpha", "beta", "gamma", "delta")
	tab.until(`reportView`)
	all := sheets()

	webValue[bool](tab, `reportView = undefined, true`)
	webValue[bool](tab.report(), `document.querySelector("#tickets th a").click(), true`)
	tab.until(`reportView`)
	if one := sheets(); one < 2 || all <= one {
		t.Errorf("one ticket takes %d small sheets, and all take %d", one, all)
	}
	tab.is(`[document.querySelectorAll("body").length, document.querySelector("#download").checkVisibility()]`, []any{1, true})
}
