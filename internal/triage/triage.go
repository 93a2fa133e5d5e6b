// Package triage groups the finished findings of several runs by cause, and ranks the causes.
// The runs may be different customers', so nothing of one goes into a text that stands for several.
package triage

import (
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// Group leaves the report one finding for each fingerprint, with each run's own as
// its occurrences, and adds the ranking. The findings must be redacted already.
func Group(r *finding.Report, set *rules.Set) {
	for i := range r.Findings {
		r.Findings[i].Position = i
	}
	groups := []finding.Finding{}
	for _, occurrences := range split(r.Findings, func(f *finding.Finding) string { return f.Fingerprint }) {
		groups = append(groups, groupOf(occurrences, set))
	}
	slices.SortStableFunc(groups, func(a, b finding.Finding) int { return cmp.Or(b.Runs-a.Runs, b.Count-a.Count) })
	r.Findings, r.Kinds = groups, rank(groups, set)

	rankOf := map[string]int{}
	for i, kind := range r.Kinds {
		for _, cause := range kind.Causes {
			rankOf[cause.Fingerprint] = i
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b finding.Finding) int {
		return cmp.Or(finding.Compare(&a, &b), rankOf[a.Fingerprint]-rankOf[b.Fingerprint])
	})
	r.LinkTickets()
}

// split returns the findings of each key, in the order in which they come.
func split(findings []finding.Finding, keyOf func(*finding.Finding) string) (parts [][]finding.Finding) {
	index := map[string]int{}
	for _, f := range findings {
		key := keyOf(&f)
		if _, seen := index[key]; !seen {
			index[key], parts = len(parts), append(parts, nil)
		}
		parts[index[key]] = append(parts[index[key]], f)
	}
	return parts
}

// rank returns the kinds of cause, the commonest first.
func rank(groups []finding.Finding, set *rules.Set) (kinds []finding.Kind) {
	kindOf := func(f *finding.Finding) string {
		if f.Confidence == finding.Unknown { // its rule, if any, covers errors that have nothing else in common
			return f.Fingerprint
		}
		return f.Rule
	}
	for _, causes := range split(groups, kindOf) {
		kind := finding.Kind{Rule: causes[0].Rule}
		var all []*finding.Finding
		for i, f := range causes {
			own := causes[i].Versions()
			kind.Causes = append(kind.Causes, finding.Cause{Fingerprint: f.Fingerprint, Title: commonAdvice(own, set).Title, Runs: f.Runs})
			kind.Count, all = kind.Count+f.Count, append(all, own...)
		}
		kind.Title, kind.Severity, kind.Runs = commonAdvice(all, set).Title, leading(all).Severity, countRuns(all)
		kinds = append(kinds, kind)
	}
	slices.SortStableFunc(kinds, func(a, b finding.Kind) int {
		return cmp.Or(b.Runs-a.Runs, a.Severity.Compare(b.Severity), b.Count-a.Count)
	})
	return kinds
}

// leading returns the surest of the most severe.
func leading(findings []*finding.Finding) *finding.Finding {
	return slices.MinFunc(findings, func(a, b *finding.Finding) int {
		return cmp.Or(a.Severity.Compare(b.Severity), a.Confidence.Compare(b.Confidence))
	})
}

// countRuns counts a run once, though it may have two findings with one cause.
func countRuns(findings []*finding.Finding) int {
	runs := map[string]bool{}
	for _, f := range findings {
		runs[f.Inputs[0]] = true
	}
	return len(runs)
}
