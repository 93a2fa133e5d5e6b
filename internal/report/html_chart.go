package report

import (
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// An htmlKind is a row of the chart: one rule, or one error whose cause was not found.
type htmlKind struct {
	ID, Title string
	First     string // the id of its first finding
	Severity  finding.Severity
	Causes    int
	Weight    int // tickets when there are several runs, and failures otherwise
}

// kindID names a finding's kind in the page's address.
func kindID(f *finding.Finding) string {
	if unexplained(f) {
		return f.Fingerprint
	}
	return f.Rule
}

// htmlKinds takes the titles and order of the report's ranking. A report of one run has none, and its findings stand in.
func htmlKinds(r *finding.Report, groups []htmlGroup) (kinds []htmlKind) {
	members, kindOf := map[string][]htmlGroup{}, map[string]string{}
	for _, g := range groups {
		members[g.Kind], kindOf[g.Fingerprint] = append(members[g.Kind], g), g.Kind
	}
	add := func(id, title string, severity finding.Severity) {
		if len(members[id]) == 0 {
			return
		}
		var occurrences []htmlOccurrence
		for _, g := range members[id] {
			occurrences = append(occurrences, g.Occurrences...)
		}
		tickets, weight := reach(occurrences)
		if r.Runs > 1 {
			weight = len(tickets)
		}
		first := cmp.Or(members[id][0].ID, occurrences[0].ID)
		kinds = append(kinds, htmlKind{ID: id, Title: title, First: first, Severity: severity, Causes: len(members[id]), Weight: weight})
		delete(members, id)
	}
	for _, kind := range r.Kinds {
		add(kindOf[kind.Causes[0].Fingerprint], kind.Title, kind.Severity)
	}
	for _, g := range groups {
		add(g.Kind, g.Title, g.Severity)
	}
	slices.SortStableFunc(kinds, func(a, b htmlKind) int { return b.Weight - a.Weight })
	return kinds
}
