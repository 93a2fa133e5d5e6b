//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// allText is a script for the title and all the text that is shown, on the screen or off it.
const allText = `document.title + "\n" + [...document.body.querySelectorAll("*")].filter(e => e.checkVisibility())
	.flatMap(e => [...e.childNodes].filter(n => n.nodeType === Node.TEXT_NODE).map(n => n.data.trim())).filter(Boolean).join("\n")`

// openAll opens all that folds, as a reader could.
func (tab *reportTab) openAll() {
	tab.t.Helper()
	pageHas(tab, `document.querySelectorAll("details").forEach(e => e.open = true), true`, true)
}

func (s htmlSuite) tickets(t *testing.T) {
	t.Run("a group has each ticket's own advice", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		group := `.finding[data-kind="vpc-connector-unhealthy"]`
		tab.shows(group+" > summary :is(.count, .whose)", "2 times in 2 tickets", "t1, t10")
		tab.openAll()
		holdsNone(t, valueOf[string](tab, visibleMatches(group+" > summary")+`[0].textContent`), "acme", "globex")
		tab.shows(group+" .fix li:last-child pre",
			"gcloud compute networks vpc-access connectors delete acme-link --region europe-west4 --project acme-dev",
			"gcloud compute networks vpc-access connectors delete globex-link --region europe-west4 --project globex-prod")
		tab.shows(`.timeline .axis span:first-child`, "2026-03-02 09:00:01 UTC", "2026-04-19 09:00:01 UTC")
		for _, text := range tab.copies(group + " :is([data-copy=markdown], [data-link])") {
			if strings.Contains(text, "acme") && strings.Contains(text, "globex") {
				t.Errorf("a button copies two tickets:\n%s", text)
			}
		}
	})

	others := []string{"globex", "t10", "orchard", "vineyard", "alpha", "beta", "meadow", "CPUS", "widget", "quiet", "2026-"}
	for name, narrow := range map[string]func(*reportTab){
		"a search for its name":    func(tab *reportTab) { tab.search("t1") },
		"a search for its project": func(tab *reportTab) { tab.search("acme") },
		"its row":                  func(tab *reportTab) { tab.click("[data-view=tickets]"); tab.click(`tr[data-ticket="tickets/t1"] td`) },
	} {
		t.Run("nothing of another ticket after "+name, func(t *testing.T) {
			tab := openReport(s.chromium, t, s.desk)
			narrow(tab)
			tab.shows("h1", "2 errors in t1")
			tab.shows("#kinds b", "1", "1")
			holdsNone(t, valueOf[string](tab, allText), others...)
			tab.openAll()
			holdsNone(t, valueOf[string](tab, allText), others...)
			copied := strings.Join(tab.copies(".end button, .fix li:last-child button"), "\n")
			holds(t, copied, "Hello,", "connectors delete acme-link")
			holdsNone(t, copied, others...)
		})
	}

	t.Run("notes, times and support details follow the ticket", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.click("#notes summary")
		holds(t, valueOf[string](tab, allText), "tickets/alpha shop/apply.log, tickets/beta/apply.log")
		tab.search("alph")
		tab.shows("#notes .lead", "tickets/alpha shop/apply.log")
		tab.shows("#period", "Seen first 2026-03-02 09:00:01 UTC, last 2026-03-02 09:00:40 UTC")
		text := valueOf[string](tab, allText)
		holds(t, text, "2026-03-02T09:00:01Z", "orchard-dev")
		holdsNone(t, text, "beta", "vineyard", "2026-04")
		tab.press(kb.Escape)
		tab.shows("h1", "6 errors in 8 tickets")
	})

	t.Run("a row for each ticket", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.click("[data-view=tickets]")
		tab.shows("tbody th", "alpha shop", "beta", "dns", "full", "odd", "quiet", "t1", "t10")
		tab.shows(`[data-ticket="tickets/full"] > td`, leadOf(t, s.desk, "full").Title, "confirmed", "quota")
		tab.shows(`[data-ticket="tickets/odd"] > td.label`, "cause not found", "escalate")
		tab.shows(".finding")
		tab.choose("owner", "q")
		tab.shows("tbody th", "full")
		tab.press(kb.Escape)

		tab.click(`[data-ticket="tickets/alpha shop"] a`)
		tab.shows(":focus", "Reply for alpha shop, ready to send")
		copied := tab.copies(".reply button")
		holds(t, copied[0], "The cause: the fleet block has no project", `project = "orchard-dev"`)
		holds(t, copied[1], "## tfgloss: `tickets/alpha shop`\n\n### ", `project = "orchard-dev"`)
		tab.click("#all-tickets")
		tab.shows(":focus", "alpha shop")
		tab.click(`[data-ticket="tickets/quiet"] a`)
		tab.shows("h1, #no-match, .finding", "no findings in quiet", "This ticket has no findings.")
	})

	t.Run("the ranking counts kinds", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.shows("#kinds b", "3", "2", "2", "1", "1")
		tab.shows("#kinds li:first-child :is(.name, small)", s.desk.Kinds[0].Title, "2 causes")
		tab.click("#kinds a")
		tab.shows(".finding > summary .whose", "t1, t10", "dns")
	})

	t.Run("errors to escalate are on the first screen", func(t *testing.T) {
		tab := openReport(s.chromium, t, s.desk)
		tab.onScreen("[data-view=escalate]")
		tab.click("[data-view=escalate]")
		tab.shows("#shown, .whose", "1 cause to escalate", "odd")
		tab.onScreen(".finding")
		tab.click(".draft summary")
		holds(t, tab.copies(".draft button")[0], "examples:", "out of tune")

		tab.load("")
		tab.openAll()
		words := valueOf[string](tab, `document.querySelectorAll(".draft").forEach(e => e.remove()), document.body.textContent`)
		holdsNone(t, strings.ToLower(words), "unknown")
	})
}
