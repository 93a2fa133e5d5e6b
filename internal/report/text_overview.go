package report

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// This file writes the two tables with which a text report of several runs opens.

// tickets adds a row for each. A name that is too long for its column gets a line of its own.
func (p *page) tickets(tickets []finding.Ticket) {
	const gap, minCause, maxLines = "  ", 24, 2
	folder := sharedFolder(tickets)
	header := []string{"Ticket", "Confidence", "Whose move"}
	widths := []int{len(header[0]), len(header[1]), len(header[2])}
	cells := func(t finding.Ticket) []string {
		row := rowOf(t)
		return []string{oneLine(strings.TrimPrefix(t.Name, folder)), strings.TrimPrefix(row.Confidence, "cause "), row.Move}
	}
	for _, t := range tickets {
		for i, cell := range cells(t) {
			if width := ansi.StringWidth(cell); width <= p.width/4 || i > 0 {
				widths[i] = max(widths[i], width)
			}
		}
	}
	add := func(mark string, cells []string, cause string, colour paint) {
		if ansi.StringWidth(cells[0]) > widths[0] {
			p.addWrapped(mark, cells[0], colour)
			mark, cells[0] = margin, ""
		}
		start := ""
		for i, cell := range cells {
			start += cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)) + gap
		}
		if start = mark + colour(start); p.width-ansi.StringWidth(start) < minCause {
			p.line(start)
			start = margin + margin
		}
		room := p.width - ansi.StringWidth(start)
		p.addHanging(start, firstLines(wrap(cause, room, room), maxLines, room), colour)
	}
	p.banner(strings.TrimSuffix("Tickets in "+folder, " in "))
	p.endParagraph()
	add(margin, header, "Cause", p.faint)
	for _, t := range tickets {
		mark := margin
		if len(t.Findings) > 0 {
			mark = p.mark(t.Findings[0].Severity)
		}
		add(mark, cells(t), rowOf(t).causeAndMore(), unpainted)
	}
	p.endParagraph()
}

// ranking adds the commonest kinds of cause, each above its causes if it has several.
func (p *page) ranking(kinds []finding.Kind) {
	const maxKinds, maxCauses, header = 15, 5, "    Runs  Count  "
	indent := strings.Repeat(" ", len(header))
	add := func(start, text string, colour paint) {
		p.line(start, colour(ansi.Truncate(oneLine(text), p.width-len(header), "…")))
	}
	p.banner("Causes by frequency")
	p.endParagraph()
	p.line(p.faint(header + "Cause"))
	for _, kind := range kinds[:min(len(kinds), maxKinds)] {
		add(p.mark(kind.Severity)+fmt.Sprintf("%6d %6d  ", kind.Runs, kind.Count), kind.Title, unpainted)
		for i, cause := range distinctCauses(kind) {
			if i == maxCauses {
				add(indent, fmt.Sprintf("and %d more of this kind", len(kind.Causes)-i), p.faint)
				break
			}
			add(indent, fmt.Sprintf("%d: %s", cause.Runs, cause.Title), p.faint)
		}
	}
	if more := len(kinds) - maxKinds; more > 0 {
		add(indent, fmt.Sprintf("and %d more, below", more), p.faint)
	}
	p.endParagraph()
}

// distinctCauses returns the causes of a kind, if their titles say more than its own.
func distinctCauses(kind finding.Kind) []finding.Cause {
	for _, cause := range kind.Causes {
		if cause.Title != kind.Title {
			return kind.Causes
		}
	}
	return nil
}
