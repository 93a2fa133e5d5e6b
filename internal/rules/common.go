package rules

import (
	"maps"
	"slices"

	"github.com/tfgloss/tfgloss/internal/finding"
)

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
