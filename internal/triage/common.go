package triage

import (
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// This file says what several findings have in common, without any run's names.

// maxPlaces bounds a group's own evidence.
const maxPlaces = 20

// groupOf returns the finding that stands for all those with one cause. One that stands alone keeps all that it has.
func groupOf(occurrences []finding.Finding, set *rules.Set) finding.Finding {
	if len(occurrences) == 1 {
		group := occurrences[0]
		group.Occurrences = occurrences
		return group
	}
	group := finding.Finding{Occurrences: occurrences}
	all := group.Versions()
	lead, advice := leading(all), commonAdvice(all, set)
	group.Rule, group.Fingerprint, group.Sources = lead.Rule, lead.Fingerprint, lead.Sources
	group.Severity, group.Confidence, group.Owner, group.RetryHelps = lead.Severity, lead.Confidence, lead.Owner, lead.RetryHelps
	group.Title, group.Cause, group.Fix = advice.Title, advice.Cause, advice.Fix
	group.Resource, group.API, group.Runs = commonResource(all), commonAPI(all), countRuns(all)
	for _, f := range all {
		group.Count += f.Count
		group.See(f.FirstSeen, f.LastSeen)
		group.Inputs = append(group.Inputs, f.Inputs...)
		for _, e := range f.Evidence[:min(len(f.Evidence), maxPlaces-len(group.Evidence))] {
			group.Evidence = append(group.Evidence, finding.Evidence{Source: e.Source, Line: e.Line, EndLine: e.EndLine})
		}
	}
	group.Inputs = slices.Compact(slices.Sorted(slices.Values(group.Inputs)))
	return group
}

// commonAdvice returns a title, a cause and a fix that are true of each finding.
func commonAdvice(findings []*finding.Finding, set *rules.Set) (advice finding.Finding) {
	var titles []string
	var wordings []finding.Wording
	for _, f := range findings {
		titles, wordings = append(titles, f.Title), append(wordings, shownWording(f))
	}
	if rule := set.Find(common(findings, func(f *finding.Finding) string { return f.Rule })); rule != nil {
		advice = rule.Common(wordings)
	}
	// With no known cause, the error's own words say more than a title with placeholders.
	if advice.Title == "" || findings[0].Confidence == finding.Unknown && advice.Title != titles[0] {
		advice.Title = errtext.WithoutNames(titles)
	}
	return advice
}

// shownWording leaves out of a finding's key what its advice does not show, since that may have been redacted.
func shownWording(f *finding.Finding) finding.Wording {
	w := f.Wording
	w.Key = maps.Clone(w.Key)
	maps.DeleteFunc(w.Key, func(_, value string) bool {
		isInStep := func(s finding.Step) bool { return strings.Contains(s.Text+s.HCL+s.Command, value) }
		return !strings.Contains(f.Title+f.Cause, value) && !slices.ContainsFunc(f.Fix, isInStep)
	})
	return w
}

// common returns the value that every finding has, or else the zero value.
func common[T comparable](findings []*finding.Finding, of func(*finding.Finding) T) (value T) {
	if first := of(findings[0]); !slices.ContainsFunc(findings[1:], func(f *finding.Finding) bool { return of(f) != first }) {
		return first
	}
	return value
}

// commonResource is for programs that follow one resource through the runs of one configuration.
func commonResource(findings []*finding.Finding) *finding.Resource {
	if slices.ContainsFunc(findings, func(f *finding.Finding) bool { return f.Resource == nil }) {
		return nil
	}
	r := common(findings, func(f *finding.Finding) finding.Resource {
		return finding.Resource{Address: f.Resource.Address, File: f.Resource.File, Line: f.Resource.Line}
	})
	if r.Address = common(findings, func(f *finding.Finding) string { return f.Resource.Address }); r.Address == "" {
		return nil
	}
	return &r
}

// commonAPI keeps the parts of a call that cannot hold a name.
func commonAPI(findings []*finding.Finding) *finding.API {
	calls := slices.DeleteFunc(slices.Clone(findings), func(f *finding.Finding) bool { return f.API == nil })
	if len(calls) == 0 {
		return nil
	}
	api := &finding.API{
		Format:  common(calls, func(f *finding.Finding) string { return f.API.Format }),
		Method:  common(calls, func(f *finding.Finding) string { return f.API.Method }),
		Status:  common(calls, func(f *finding.Finding) int { return f.API.Status }),
		Code:    common(calls, func(f *finding.Finding) string { return f.API.Code }),
		Reasons: strings.Fields(common(calls, func(f *finding.Finding) string { return strings.Join(f.API.Reasons, " ") })),
	}
	if service := common(calls, func(f *finding.Finding) string { return f.API.Service }); strings.HasSuffix(service, ".googleapis.com") {
		api.Service = service
	}
	return api
}
