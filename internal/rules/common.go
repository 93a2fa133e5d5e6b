package rules

import (
	"maps"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// Wording returns which of the rule's texts the match takes.
func (m *Match) Wording() finding.Wording {
	w := finding.Wording{Refinement: m.refinement() + 1}
	for i, step := range m.Rule.Fix {
		if m.applies(step.Scope, step.When) {
			w.Steps = append(w.Steps, i)
		}
	}
	if len(m.Rule.Key) > 0 {
		w.Key = map[string]string{}
	}
	for _, name := range m.Rule.Key {
		w.Key[name] = m.evidence.values[name]
	}
	return w
}

// Common returns the advice that is true of several findings: the texts and the
// key that they all have, with placeholders for every other value.
func (r *Rule) Common(wordings []finding.Wording) finding.Finding {
	common := finding.Wording{Key: maps.Clone(wordings[0].Key), Refinement: wordings[0].Refinement, Steps: slices.Clone(wordings[0].Steps)}
	for _, w := range wordings[1:] {
		maps.DeleteFunc(common.Key, func(name, value string) bool { return w.Key[name] != value })
		common.Steps = slices.DeleteFunc(common.Steps, func(step int) bool { return !slices.Contains(w.Steps, step) })
		if w.Refinement != common.Refinement {
			common.Refinement = 0
		}
	}
	f := r.withEveryStep(common.Key)
	everyStep := f.Fix
	f.Fix = []finding.Step{}
	for _, i := range common.Steps {
		f.Fix = append(f.Fix, everyStep[i])
	}
	if common.Refinement > 0 {
		r.Refine[common.Refinement-1].apply(&f, common.Key)
	}
	return f
}
