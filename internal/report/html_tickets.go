package report

import (
	"html/template"
	"net/url"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// An htmlTicket is a row of the table of tickets, and a reply.
type htmlTicket struct {
	finding.Ticket
	ID    string // empty in a report of one run
	Short string
	Row   ticketRow
	Reply string
	// Markdown is continued by that of the findings whose ids are in Parts, which the page holds already.
	Markdown, Parts string
	Links           []htmlLink // to its findings, for a page that has no script to filter them
}

type htmlLink struct{ ID, Title string }

// ticketID is both the id of a ticket's reply and the address of its view, so one link serves with and without the script.
func ticketID(name string) string { return "ticket=" + url.QueryEscape(visible(name)) }

func ticketLink(name string) template.URL { return template.URL("#" + ticketID(name)) }

// shortNames returns what takes from a ticket's name the folder that all of them are in.
func shortNames(r *finding.Report) func(name string) string {
	shared := ""
	if len(r.Tickets) > 0 {
		shared = sharedFolder(r.Tickets)
	}
	return func(name string) string { return strings.TrimPrefix(name, shared) }
}

func htmlTickets(r *finding.Report, ids map[*finding.Finding]string) (tickets []htmlTicket) {
	shorten := shortNames(r)
	for _, t := range ticketsOf(r) {
		view := htmlTicket{Ticket: t, Short: shorten(t.Name), Row: rowOf(t), Reply: reply(t), Markdown: markdownTicket(t)}
		var parts []string
		var rest strings.Builder
		for _, f := range t.Findings {
			parts = append(parts, ids[f])
			rest.WriteString("\n" + markdownFinding(f))
		}
		if start, ok := strings.CutSuffix(view.Markdown, rest.String()); ok {
			view.Markdown, view.Parts = start, strings.Join(parts, " ")
		}
		if r.Runs > 1 {
			view.ID = ticketID(t.Name)
			for _, f := range t.Findings {
				view.Links = append(view.Links, htmlLink{ids[f], f.Title})
			}
		}
		tickets = append(tickets, view)
	}
	return tickets
}

// An htmlNote is a note, apart from the list of inputs that leads it, so that a filter can leave only one ticket's.
type htmlNote struct {
	Lead, Text string
	Inputs     []htmlInput // those that are some ticket's
}

type htmlInput struct{ Name, Ticket string }

func htmlNotes(r *finding.Report) (notes []htmlNote) {
	ticketOf := map[string]string{}
	for _, t := range r.Tickets {
		for _, input := range t.Inputs {
			ticketOf[input] = t.Name
		}
	}
	for i, text := range r.Notes {
		note := htmlNote{Text: text}
		if i < len(r.InputNotes) && strings.HasSuffix(text, ": "+r.InputNotes[i].Text) {
			note.Text = r.InputNotes[i].Text
			note.Lead = strings.TrimSuffix(text, ": "+note.Text)
			for _, name := range r.InputNotes[i].Inputs {
				if ticket, ok := ticketOf[name]; ok {
					note.Inputs = append(note.Inputs, htmlInput{name, ticket})
				}
			}
		}
		notes = append(notes, note)
	}
	return notes
}
