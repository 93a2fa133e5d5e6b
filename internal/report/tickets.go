package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// This file picks what the formats show of a ticket. It is not escaped.

// ticketsOf returns the report's tickets. One of a single run is a ticket itself, unless filters hide all that it has.
func ticketsOf(r *finding.Report) []finding.Ticket {
	if r.Runs > 1 || len(r.Findings) == 0 && r.Hidden > 0 {
		return r.Tickets
	}
	return []finding.Ticket{{Unread: r.Unread, Findings: r.Versions()}}
}

// A ticketRow is a ticket in brief: its leading finding, and how many others it has.
type ticketRow struct {
	Cause, Confidence, Move string
	More                    int
	Escalate                bool // for any of its findings
}

const askMove = "ask for a log"

func rowOf(t finding.Ticket) ticketRow {
	switch {
	case t.Unread:
		return ticketRow{Cause: "nothing could be read", Move: askMove}
	case len(t.Findings) == 0:
		return ticketRow{Cause: "no findings"}
	}
	lead := t.Findings[0]
	row := ticketRow{
		Cause: lead.Title, Confidence: confidenceName(lead.Confidence), Move: ownerName(lead.Owner),
		More: len(t.Findings) - 1, Escalate: slices.ContainsFunc(t.Findings, needsEscalation),
	}
	switch hasOwner := cmp.Or(lead.Owner, finding.NoOwner) != finding.NoOwner; {
	case wasCured(lead):
		row.Cause, row.Move = lead.Title+" ("+gotPast+")", ""
	case !hasOwner && needsEscalation(lead):
		row.Move = "escalate"
	case !hasOwner && needsCapture(lead):
		row.Move = askMove
	}
	return row
}

// causeAndMore is the row's cause, and a count of the ticket's other findings.
func (row ticketRow) causeAndMore() string {
	if row.More > 0 {
		return row.Cause + " (and " + plural(row.More, "more finding") + ")"
	}
	return row.Cause
}

// sharedFolder returns the start that the names of all tickets have, up to a separator.
func sharedFolder(tickets []finding.Ticket) string {
	shared := tickets[0].Name
	for _, t := range tickets {
		for !strings.HasPrefix(t.Name, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	return shared[:strings.LastIndexAny(shared, `/\`)+1]
}
