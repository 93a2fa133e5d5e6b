package report

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func writeJSON(w io.Writer, r *finding.Report) error {
	whole := *r
	whole.Version = finding.FormatVersion
	whole.Notes = orEmpty(r.Notes)
	whole.Findings = orEmpty(slices.Clone(r.Findings))
	for i := range whole.Findings {
		ensureLists(&whole.Findings[i])
	}
	return writeIndented(w, whole)
}

// ensureLists makes the lists that are always present encode as [], not null.
func ensureLists(f *finding.Finding) {
	f.Fix, f.Evidence = orEmpty(f.Fix), orEmpty(f.Evidence)
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func writeIndented[T any](w io.Writer, value T) error {
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false) // commands and <PLACEHOLDERS> stay readable
	enc.SetIndent("", "  ")
	if err := enc.Encode(value); err != nil {
		return err
	}
	_, err := w.Write(escapeJSON(b.Bytes()))
	return err
}
