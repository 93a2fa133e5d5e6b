package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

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
	manyRuns := r.Runs > 1
	explained, unknown := splitByExplained(r)
	all := slices.Concat(explained, unknown)
	for i, f := range all {
		p.endParagraph()
		if i == len(explained) {
			p.banner(unknownHeading)
		} else if i > 0 {
			p.banner("")
		}
		p.endParagraph()
		if isTransient(f) && !manyRuns {
			p.transientFailure(f)
		} else {
			p.finding(f, manyRuns)
		}
	}
	p.endParagraph()
	if manyRuns && len(all) > 1 {
		p.overview(all)
	}
	if len(all) != 1 || manyRuns {
		p.addWrapped("", tally(r), p.bold)
	}
	for _, note := range r.Notes {
		p.note(note)
	}
	_, err := io.WriteString(w, strings.TrimRight(p.String(), "\n")+"\n")
	return err
}

func (p *page) note(text string) { p.addAdvice(p.yellow("note:")+" ", text) }

// transientFailure adds a failure that came and went, about which there is nothing to do.
func (p *page) transientFailure(f *finding.Finding) {
	p.heading(f, []string{gotPast})
	if f.API != nil && call(f.API) != "" {
		p.call(f, false)
	} else {
		p.failure(f, false)
	}
	p.logPlaces(f)
}

// overview ranks the causes. It comes last, which is what a terminal leaves in view.
func (p *page) overview(findings []*finding.Finding) {
	const maxRows = 15
	p.banner("Causes by frequency")
	p.endParagraph()
	p.line(p.faint("    Runs  Count  Cause"))
	for _, f := range byFrequency(findings)[:min(len(findings), maxRows)] {
		numbers := fmt.Sprintf("%6d %6d  ", f.Runs, f.Count)
		p.line(p.mark(f.Severity), numbers, ansi.Truncate(oneLine(f.Title), p.width-len(margin+numbers), "…"))
	}
	if more := len(findings) - maxRows; more > 0 {
		p.line(p.faint(strings.Repeat(" ", len("    Runs  Count  ")) + "and " + strconv.Itoa(more) + " more, above"))
	}
	p.endParagraph()
}
