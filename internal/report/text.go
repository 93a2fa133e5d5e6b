package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// WriteFinding writes one finding as text, with the pages that back its advice
// in place of its evidence.
func WriteFinding(w io.Writer, f *finding.Finding, o Options) error {
	o.Live = true
	p := newPage(o)
	p.finding(f, false)
	label := "Docs"
	for _, source := range f.Sources {
		p.line(p.label(label), oneLine(source))
		label = ""
	}
	return p.flush(w)
}

func writeText(w io.Writer, r *finding.Report, o Options) error {
	p := newPage(o)
	if r.Runs > 1 {
		p.manyRuns(r)
	} else {
		for i := range r.Findings {
			if i > 0 {
				p.banner("")
			}
			p.ownFinding(&r.Findings[i], false)
		}
	}
	if len(r.Findings) != 1 || r.Runs > 1 {
		p.addWrapped("", tally(r), p.bold)
	}
	for _, note := range r.Notes {
		p.note(note)
	}
	_, err := io.WriteString(w, strings.TrimRight(p.String(), "\n")+"\n")
	return err
}

// manyRuns adds the overview, and then each cause with each run's version of it.
func (p *page) manyRuns(r *finding.Report) {
	if len(r.Tickets) > 1 {
		p.tickets(r.Tickets)
	}
	if len(r.Kinds) > 0 && len(r.Findings) > 1 {
		p.ranking(r.Kinds)
	}
	explained, unknown := splitByExplained(r)
	for i, group := range slices.Concat(explained, unknown) {
		if i == len(explained) {
			p.banner(unknownHeading)
			p.endParagraph()
		}
		versions := group.Versions()
		if len(versions) > 1 {
			p.banner("One cause, " + frequency(group))
			p.endParagraph()
			p.addWrapped(p.mark(group.Severity), group.Title, p.bold)
			p.addWrapped(margin, strings.Trim(group.Rule+" · "+group.Fingerprint, " ·"), p.faint)
			p.endParagraph()
		}
		for j, f := range versions {
			if len(versions) > 1 {
				p.banner(fmt.Sprintf("%d of %d: %s", j+1, len(versions), f.Ticket))
			} else {
				p.banner(f.Ticket)
			}
			p.ownFinding(f, true)
		}
	}
}

// ownFinding adds one run's finding, between empty lines.
func (p *page) ownFinding(f *finding.Finding, manyRuns bool) {
	p.endParagraph()
	if isTransient(f) && !manyRuns {
		p.transientFailure(f)
	} else {
		p.finding(f, manyRuns)
	}
	p.endParagraph()
}

func (p *page) note(text string) { p.addAdvice(p.yellow("note:")+" ", text) }

// transientFailure adds a failure that came and went, about which there is nothing to do.
func (p *page) transientFailure(f *finding.Finding) {
	p.heading(f, []string{gotPast})
	if f.API != nil && call(f.API) != "" {
		p.call(f)
	} else {
		p.failure(f)
	}
	p.logPlaces(f)
}
