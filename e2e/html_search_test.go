//go:build e2e

package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (s htmlSuite) search(t *testing.T) {
	const marks = `[...CSS.highlights.get("hit") ?? []]`

	t.Run("hits are marked, and their evidence opened", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.search(`"FOR instance"`)
		tab.shows(".evidence[open] pre", outOfCPUs)
		tab.until(marks + `.some(hit => hit.startContainer.parentElement.matches(".evidence pre"))`)
		pageHas(tab, marks+`.every(hit => hit.toString() === "for instance")`, true)
		tab.press(kb.Escape)
		pageHas(tab, marks+".length", 0)
		tab.shows(".finding[open]")
	})

	t.Run("a closed finding shows its hit", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.search("europe-west4")
		tab.shows(".finding[open]")
		tab.until(marks + `.filter(hit => hit.startContainer.parentElement.matches(".finding > summary *")).length === 2`)
	})

	t.Run("labels and sources of copies do not match", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		for _, label := range []string{"copy", "fingerprint", "evidence", "thank", "###", "examples:"} {
			pageHas(tab, `new Promise(done => { onhashchange = () => done(true); location.hash = "search=`+url.QueryEscape(label)+`" })`, true)
			tab.shows("h3, #shown", "0 causes · search: “"+label+"”")
			holds(t, strings.ToLower(valueOf[string](tab, `document.body.innerHTML`)), label)
		}
	})

	t.Run("search is near the top, and Esc keeps the focus on the screen", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.long)
		tab.press("\t\t\t")
		pageHas(tab, `document.activeElement.name`, "search")
		tab.press("more-59\r")
		tab.press(kb.Escape)
		tab.shows(":focus .whose", "more-59")
		tab.onScreen(":focus")
		pageHas(tab, `scrollY > innerHeight`, true)
		tab.onScreen("[name=search]")
	})

	t.Run("only the rule's addresses are links", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.do(chromedp.Focus(chromedp.CSS("#expand")))
		tab.press("\r")
		tab.shows(".advice a", "https://console.cloud.google.com/iam-admin/quotas")
		holds(t, valueOf[string](tab, allText), "https://cloud.google.com/widgets/lattice")
		tab.shows(`a[href*="lattice"], a[href*="overview"], a[href^="http"]:not([target="_blank"][rel="noreferrer"])`)
	})
}
