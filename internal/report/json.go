package report

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// A jsonTicket adds a ticket's row, in the findings' own terms, and its reply.
type jsonTicket struct {
	finding.Ticket
	Title        string             `json:"title,omitempty"`
	Severity     finding.Severity   `json:"severity,omitempty"`
	Confidence   finding.Confidence `json:"confidence,omitempty"`
	Owner        finding.Owner      `json:"owner,omitempty"`
	Escalate     bool               `json:"escalate"`
	Fingerprints []string           `json:"fingerprints"`
	Reply        string             `json:"reply"`
}

func writeJSON(w io.Writer, r *finding.Report) error {
	whole := struct {
		finding.Report
		Tickets []jsonTicket `json:"tickets,omitempty"`
	}{Report: *r}
	whole.Version, whole.Notes, whole.Findings = finding.FormatVersion, orEmpty(r.Notes), orEmpty(slices.Clone(r.Findings))
	for i := range whole.Findings {
		ensureLists(&whole.Findings[i])
	}
	for _, t := range r.Tickets {
		whole.Tickets = append(whole.Tickets, jsonTicketOf(t))
	}
	return writeIndented(w, whole)
}

func jsonTicketOf(t finding.Ticket) jsonTicket {
	j := jsonTicket{Ticket: t, Escalate: rowOf(t).Escalate, Fingerprints: []string{}, Reply: reply(t)}
	for i, f := range t.Findings {
		if i == 0 {
			j.Title, j.Severity, j.Confidence, j.Owner = f.Title, f.Severity, f.Confidence, f.Owner
		}
		if !slices.Contains(j.Fingerprints, f.Fingerprint) {
			j.Fingerprints = append(j.Fingerprints, f.Fingerprint)
		}
	}
	return j
}

// ensureLists makes the lists that are always present encode as [], not null.
func ensureLists(f *finding.Finding) {
	f.Fix, f.Evidence, f.Occurrences = orEmpty(f.Fix), orEmpty(f.Evidence), slices.Clone(f.Occurrences)
	for i := range f.Occurrences {
		ensureLists(&f.Occurrences[i])
	}
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func writeIndented[T any](w io.Writer, value T) error {
	enc := json.NewEncoder(jsonEscaper{w})
	enc.SetEscapeHTML(false) // commands and <PLACEHOLDERS> stay readable
	enc.SetIndent("", "  ")
	return enc.Encode(value)
}

// A jsonEscaper applies [escapeJSON] to each write, which for an Encoder is a whole value.
type jsonEscaper struct{ w io.Writer }

func (e jsonEscaper) Write(encoded []byte) (int, error) {
	_, err := e.w.Write(escapeJSON(encoded))
	return len(encoded), err
}
