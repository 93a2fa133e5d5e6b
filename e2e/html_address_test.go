//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

func (s htmlSuite) address(t *testing.T) {
	odd, beta := leadOf(t, s.desk, "odd"), leadOf(t, s.desk, "beta")

	t.Run("a link opens its finding through a filter", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.long)
		tab.search("lattice")
		sameTexts(t, tab.copies("[data-link]"), tab.address+"#"+odd.Fingerprint)
		tab.choose("severity", "e")
		tab.load("#owner=quota")
		pageHas(tab, `new Promise(done => { onhashchange = () => done(true); location.hash = "`+odd.Fingerprint+`" })`, true)
		tab.shows("[open] > summary h3", odd.Title)
		tab.onScreen(".finding[open]")
		tab.travel(-1)
		tab.shows(".whose", "full")
		tab.load("#0123456789abcdef")
		tab.shows("#no-match", "The link is to a finding that this report does not hold.")
	})

	t.Run("a link to one ticket's finding outlives its report", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.search("vineyard")
		link := tab.copies(".occurrence [data-link]")[0]
		holdsNone(t, link, "vineyard", "alpha")
		holds(t, link, "#"+beta.Fingerprint+"-")

		remade := openReport(s.chromium, t, s.long)
		remade.load(strings.TrimPrefix(link, tab.address))
		remade.shows(".occurrence[open] .whose", "beta")
		remade.onScreen(".occurrence[open]")
	})

	t.Run("two findings of one run with one fingerprint", func(t *testing.T) {
		one, other := s.apply.Findings[0], s.apply.Findings[0]
		other.Title, other.Resource = "the other", &finding.Resource{Address: "google_container_cluster.other"}
		tab := openReport(s.chromium, t, &finding.Report{Findings: slices.Concat([]finding.Finding{one, other}, s.apply.Findings[1:])})
		tab.load("#" + one.Fingerprint)
		tab.shows("[open] > summary h3", one.Title, other.Title)
		link := tab.copies("[data-link]")[1]
		swapped := openReport(s.chromium, t, &finding.Report{Findings: slices.Concat([]finding.Finding{other, one}, s.apply.Findings[1:])})
		swapped.load(strings.TrimPrefix(link, tab.address))
		swapped.shows("[open] > summary h3", other.Title)
	})

	t.Run("without scripts", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.turnOffScripts()
		tab.load("#" + odd.Fingerprint)
		tab.shows("[open] > summary h3", odd.Title)
		tab.shows("button, input, select")
		tab.click(`[data-ticket="tickets/alpha shop"] a`)
		tab.shows(".reply[open] > summary b", "alpha shop")
		tab.click(".reply[open] a")
		tab.shows(".occurrence[open] .fix li:first-child pre", leadOf(t, s.desk, "alpha shop").Fix[0].HCL)
	})

	t.Run("Back, Forward and reload restore the view", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		entries := valueOf[int](tab, "history.length")
		tab.search("googleapis")
		pageHas(tab, "history.length", entries+1)
		tab.choose("owner", "c")
		tab.choose("confidence", "co")
		tab.click(".finding:not([hidden]) > summary")
		tab.until(`history.state.open.length === 1`)
		const filtered = "#search=googleapis&owner=configuration&confidence=confirmed"
		isRestored := func() {
			t.Helper()
			pageHas(tab, `[location.hash, ...[...filters.elements].map(e => e.value)]`, []string{filtered, "googleapis", "", "configuration", "confirmed"})
			tab.shows("h1", "3 errors in 5 tickets")
			tab.shows(".finding > summary .whose", "dns", "alpha shop, beta")
			tab.shows("[open] > div > .occurrence .whose", "t1", "t10")
		}
		isRestored()
		tab.do(chromedp.Reload())
		isRestored()
		tab.do(chromedp.Navigate(tab.address + "?frame"))
		pageHas(tab, `history.back(), true`, true)
		testbed.Eventually(t, "the report is back", func() bool {
			isBack, err := chromedp.Run(tab.ctx, chromedp.Evaluate[bool](`location.hash !== "" && document.readyState === "complete"`))
			return err == nil && isBack // there is no page to ask for a moment
		})
		isRestored()
		tab.travel(-3)
		tab.shows("h1", "6 errors in 8 tickets")
		tab.travel(3)
		isRestored()
	})

	t.Run("Back from a ticket returns to its row", func(t *testing.T) {
		const row = `tr[data-ticket="tickets/more-50"]`
		tab := openReport(s.chromium, t, s.long)
		tab.click("[data-view=tickets]")
		tab.click(row + " a")
		tab.onScreen("h1")
		tab.travel(-1)
		tab.onScreen(row + " a")
	})

	t.Run("all counts follow the view", func(t *testing.T) {
		const options = `[...document.querySelectorAll("option")].filter(e => e.value).map(e => e.text).join(", ")`
		tab := openReport(s.chromium, t, s.desk)
		pageHas(tab, options, "error (6), configuration (4), quota (1), not assigned (1), confirmed (4), likely (1), cause not found (1)")
		tab.choose("confidence", "l")
		pageHas(tab, options, "error (1), configuration (1), quota (0), not assigned (0), confirmed (4), likely (1), cause not found (1)")
		tab.shows("#views a", "Causes 1", "Tickets 2", "To escalate 0")
		tab.shows("#kinds b", "2")
		tab.click("[data-view=tickets]")
		pageHas(tab, options, "error (2), configuration (2), quota (0), not assigned (0), confirmed (6), likely (2), cause not found (1)")
	})

	t.Run("where the history and storage are refused", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.prefer("light")
		tab.load("?sandbox")
		pageHas(tab, `history.pushState = history.replaceState = () => { throw new DOMException("", "SecurityError") }, true`, true)
		tab.click("#theme")
		tab.search("vineyard")
		tab.choose("severity", "e")
		tab.shows("h1, #theme", "Light theme", "1 error in beta")
	})
}
