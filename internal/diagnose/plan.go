package diagnose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// A plannedChange is one resource of the plan, and its text as rules see it.
type plannedChange struct {
	*incident.Incident
	text string
}

// changeText has a line for each attribute.
func changeText(c *event.Change) string {
	lines := make([]string, len(c.Attributes))
	for i, attribute := range c.Attributes {
		lines[i] = attributeLine(attribute)
	}
	return strings.Join(lines, "\n")
}

func attributeLine(a event.Attribute) string {
	value := cmp.Or(a.After, a.Before, "null")
	if a.Op == event.Changed && a.Before != "" {
		value = a.Before + " -> " + cmp.Or(a.After, "null")
	}
	line := string(a.Op) + " " + a.Path + " = " + strings.Join(strings.Fields(value), " ")
	if a.ForcesReplacement {
		line += " # forces replacement"
	}
	return line
}

func (e *explainer) explainChange(in *incident.Incident, subject *rules.Subject) (drafts []*draft) {
	matchBeside := func(others ...plannedChange) []*rules.Match {
		beside := *subject
		beside.Plan = func() (texts []string) {
			for _, other := range others {
				if other.Incident != in {
					texts = append(texts, other.text)
				}
			}
			return texts
		}
		return e.rules.MatchAttributes(&beside)
	}
	for _, m := range matchBeside(e.plan...) {
		attribute := in.Change.Attributes[strings.Count(subject.Text[:m.Offset], "\n")]
		d := newDraft(in, m)
		if d.field = attribute.Path; d.Resource != nil {
			d.Resource.Field = cmp.Or(d.Resource.Field, attribute.Path)
		}
		origin := in.Change.Origin
		origin.Line = cmp.Or(attribute.Line, origin.Line)
		d.Evidence = []finding.Evidence{evidenceAt(origin, attributeLine(attribute))}

		// The proof keeps the one other change that the rule needs, if any, and not the whole plan.
		holdsBeside := func(others ...plannedChange) bool {
			return slices.ContainsFunc(matchBeside(others...), func(again *rules.Match) bool { return again.Rule == m.Rule })
		}
		if !holdsBeside() {
			if i := slices.IndexFunc(e.plan, func(other plannedChange) bool { return holdsBeside(other) }); i >= 0 {
				d.proof = slices.Clone(e.plan[i].Proof)
			}
		}
		drafts = append(drafts, d)
	}
	return drafts
}
