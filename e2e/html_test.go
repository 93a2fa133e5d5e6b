//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/testbed/chromium"
)

// An htmlSuite is one browser, and the reports that its tests show.
type htmlSuite struct {
	chromium context.Context
	apply    *finding.Report // one run
	desk     *finding.Report // of deskLogs
	long     *finding.Report // more tickets and kinds than a screen holds
}

func TestHTMLReport(t *testing.T) {
	s := htmlSuite{chromium.Start(t), sampleReport(t, "apply"), replayTickets(t, deskLogs()), nil}
	logs := deskLogs()
	for i := range 60 {
		logs[fmt.Sprintf("more-%02d", i)] = consoleError("google_widget.main", fmt.Sprintf("The %c%cwidget is bent", 'a'+i/26, 'a'+i%26))
	}
	s.long = replayTickets(t, logs)

	t.Run("one run", s.oneRun)
	t.Run("tickets", s.tickets)
	t.Run("address", s.address)
	t.Run("search", s.search)
	t.Run("screens", s.screens)
	t.Run("picture", s.picture)
}

func (s htmlSuite) oneRun(t *testing.T) {
	apply := s.apply
	var titles []string
	for _, f := range apply.Findings {
		titles = append(titles, f.Title)
	}
	fleet, stale, connector, label := titles[0], titles[1], titles[2], titles[3]
	first, second := withFingerprint(&apply.Findings[0]), withFingerprint(&apply.Findings[1])

	t.Run("search and filters", func(t *testing.T) {
		tab := openReport(s.chromium, t, apply)
		tab.shows("h3", titles...)
		tab.shows("#kinds b", "5", "2", "1", "1", "1")
		tab.search("ANTHOS acme-dev") // both are inside a closed finding
		tab.shows("h3", fleet)
		tab.shows("#shown", "1 finding · search: “ANTHOS acme-dev”")
		tab.press(" nowhere")
		tab.shows("h3, #no-match", "Nothing matches these filters.")
		tab.click("#clear")
		tab.choose("severity", "w")
		tab.shows("h3", label)
		tab.press(kb.Escape)
		tab.click("#kinds li:nth-child(2) a")
		tab.shows("h3", stale)
		tab.click("#kinds li:nth-child(2) a")
		tab.shows("h3", titles...)
	})

	t.Run("keyboard", func(t *testing.T) {
		tab := openReport(s.chromium, t, apply)
		tab.press("jjjk\r")
		tab.shows("[open] h3", stale)
		tab.press("\t")
		tab.shows(":focus", "Copy")
		tab.press("j\r")
		tab.shows("[open] h3", stale, connector)
	})

	t.Run("request beside response", func(t *testing.T) {
		tab := openReport(s.chromium, t, apply)
		tab.click(first + " > summary")
		tab.shows("mark", `"fleet": {},`, `"debugInfo": "`+apply.Findings[0].API.Detail+`"`)
		tab.shows(".timeline em", "5 times in 52s")
		pageHas(tab, `(([a, b]) => a.top === b.top && a.right <= b.left)(`+visibleMatches("figure")+`.map(e => e.getBoundingClientRect()))`, true)
	})

	t.Run("copy", func(t *testing.T) {
		tab := openReport(s.chromium, t, apply)
		tab.click(second + " > summary")
		command := apply.Findings[1].Fix[1].Command
		sameTexts(t, tab.copies(".fix li:nth-child(2) button"), command)
		holds(t, tab.copies("[data-copy=markdown]")[0], "### `"+apply.Findings[1].Resource.Address+"`: "+stale)
		// As on a page that is served over plain HTTP.
		pageHas(tab, `navigator.clipboard.writeText = undefined, true`, true)
		sameTexts(t, tab.copies(".fix li:nth-child(2) button"), command)
	})

	t.Run("a reply and a rule to fill in", func(t *testing.T) {
		tab := openReport(s.chromium, t, replayTickets(t, map[string]string{"odd": deskLogs()["odd"]}))
		tab.click(".reply > summary")
		holds(t, tab.copies("[data-copy=reply]")[0], "Hello,", "out of tune", "TF_LOG=DEBUG")
		tab.click(".draft > summary")
		holds(t, tab.copies(".draft button")[0], "match:", "examples:", "out of tune")
	})

	t.Run("text stays text", func(t *testing.T) {
		const text = `</pre></template><img src="/picture"><b>bold</b> ##[group] &amp;`
		tab := openReport(s.chromium, t, &finding.Report{Findings: []finding.Finding{{
			Severity: finding.Error, Title: text, Cause: text, Fix: []finding.Step{{Command: text}}, Sources: []string{text},
		}}})
		tab.shows("h3, .sections > .advice, .fix pre, .plain li", text, text, text, text)
		tab.shows("img, b")
	})

	t.Run("a thousand findings", func(t *testing.T) {
		var many finding.Report
		for i := range 1000 {
			f := apply.Findings[i%len(apply.Findings)]
			f.Title = fmt.Sprintf("finding n%d.", i)
			many.Findings = append(many.Findings, f)
		}
		tab := openReport(s.chromium, t, &many)
		tab.click("#expand")
		// The page is quick because it lays out only what is near the screen.
		pageHas(tab, `[...document.querySelectorAll(".sections")].filter(e => e.checkVisibility({contentVisibilityAuto: true})).length < 100`, true)
		tab.do(chromedp.Focus(chromedp.CSS("[name=search]")))
		tab.press("n995.")
		tab.shows("h3", "finding n995.")
	})
}

func withFingerprint(f *finding.Finding) string {
	return fmt.Sprintf(`.finding[data-fingerprint="%s"]`, f.Fingerprint)
}

// leadOf returns the leading finding of one of the tickets of replayTickets.
func leadOf(t *testing.T, r *finding.Report, name string) *finding.Finding {
	t.Helper()
	for _, ticket := range r.Tickets {
		if ticket.Name == "tickets/"+name && len(ticket.Findings) > 0 {
			return ticket.Findings[0]
		}
	}
	t.Fatalf("%s has no finding", name)
	return nil
}

func sameTexts(t *testing.T, got []string, want ...string) {
	t.Helper()
	if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func holdsNone(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%s", part, text)
		}
	}
}
