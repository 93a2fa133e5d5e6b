package rules

import (
	"cmp"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// Finding returns the rule's advice, filled in from the evidence.
func (m *Match) Finding() finding.Finding {
	rule := m.Rule
	title, cause := rule.Title, rule.Cause
	confidence := cmp.Or(m.condition.Confidence, rule.Confidence)
	for _, refinement := range rule.Refine {
		if m.evidence.holds(refinement.When) {
			title, cause = cmp.Or(refinement.Title, title), cmp.Or(refinement.Cause, cause)
			confidence = cmp.Or(refinement.Confidence, confidence)
			break
		}
	}
	f := rule.advise(candidate{rule, m.condition}.kind(), m.evidence.values, m.evidence.holds)
	f.Title, f.Cause = title.fill(m.evidence.values, inProse), cause.fill(m.evidence.values, inProse)
	f.Confidence = confidence
	return f
}

// Describe returns the rule's advice with placeholders, and with every step.
func (r *Rule) Describe() finding.Finding {
	return r.advise(candidate{r, &r.Match[0]}.kind(), nil, func(*Expression) bool { return true })
}

func (r *Rule) advise(kind Kind, values map[string]string, holds func(*Expression) bool) finding.Finding {
	severity := finding.Warning
	if kind == OnFailure {
		severity = finding.Error
	}
	f := finding.Finding{
		Rule:       r.ID(),
		Severity:   cmp.Or(r.Severity, severity),
		Confidence: r.Confidence,
		Title:      r.Title.fill(values, inProse),
		Cause:      r.Cause.fill(values, inProse),
		Fix:        []finding.Step{},
		Owner:      r.Owner,
		RetryHelps: r.RetryHelps,
		Sources:    append([]string(nil), r.Sources...),
	}
	for _, step := range r.Fix {
		if holds(step.When) {
			f.Fix = append(f.Fix, finding.Step{
				Text:        step.Text.fill(values, inProse),
				HCL:         step.HCL.fill(values, inHCL),
				Command:     step.Command.fill(values, inShell),
				Destructive: step.Destructive,
			})
		}
	}
	return f
}

// Values returns all that the rule could name.
func (m *Match) Values() map[string]string { return m.evidence.values }

// Field returns the attribute at fault, or "".
func (m *Match) Field() string {
	field := m.Rule.Field.fill(m.evidence.values, inProse)
	if strings.Contains(field, "<") { // a placeholder
		return ""
	}
	return field
}

// Key returns what tells this cause from others under the same rule.
func (m *Match) Key() []string {
	key := make([]string, len(m.Rule.Key))
	for i, name := range m.Rule.Key {
		key[i] = m.evidence.values[name]
	}
	return key
}
