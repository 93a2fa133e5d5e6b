package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// Finding returns the rule's advice, filled in from the evidence.
func (m *Match) Finding() finding.Finding {
	f := m.advice()
	for _, other := range m.again { // one finding speaks for them all, so its edits must cover them
		if steps := other.advice().Fix; len(steps) == len(f.Fix) {
			for i := range steps {
				f.Fix[i].Edits = append(f.Fix[i].Edits, steps[i].Edits...)
			}
		}
	}
	m.admitTie(&f)
	if len(m.Rule.Key) > 0 {
		f.Wording.Key = map[string]string{}
	}
	for _, name := range m.Rule.Key {
		f.Wording.Key[name] = m.evidence.values[name]
	}
	for _, t := range m.Rule.templates() {
		for _, name := range t.names() {
			if value := m.evidence.values[name]; value != "" && !slices.Contains(f.Values, value) {
				f.Values = append(f.Values, value)
			}
		}
	}
	return f
}

func (m *Match) applies(scope *Scope, when *Expression) bool {
	return scope.Admits(m.evidence.system) && m.evidence.holds(when)
}

func (m *Match) advice() finding.Finding {
	f := m.Rule.advise(candidate{m.Rule, m.condition}.kind(), m.evidence.values, m.applies, m.evidence.fillEdits)
	f.Confidence = cmp.Or(m.condition.Confidence, f.Confidence)
	if i := slices.IndexFunc(m.Rule.Refine, func(r Refinement) bool { return m.applies(r.Scope, r.When) }); i >= 0 {
		f.Wording.Refinement = i + 1
		m.Rule.Refine[i].apply(&f, m.evidence.values)
	}
	return f
}

func (r *Rule) withEveryStep(values map[string]string) finding.Finding {
	return r.advise(candidate{r, &r.Match[0]}.kind(), values, func(*Scope, *Expression) bool { return true }, func([]Edit) []finding.Edit { return nil })
}

// Describe returns the rule's advice for an unknown system, with placeholders, and with every step.
func (r *Rule) Describe() finding.Finding {
	f := r.withEveryStep(nil)
	if i := slices.IndexFunc(r.Refine, func(r Refinement) bool { return r.When == nil }); i >= 0 {
		r.Refine[i].apply(&f, nil)
	}
	return f
}

func (r *Refinement) apply(f *finding.Finding, values map[string]string) {
	f.Title = cmp.Or(r.Title.fill(values, inProse), f.Title)
	f.Cause = cmp.Or(r.Cause.fill(values, inProse), f.Cause)
	f.Confidence = cmp.Or(r.Confidence, f.Confidence)
	if r.RetryHelps != nil {
		f.RetryHelps = *r.RetryHelps
	}
}

func (r *Rule) advise(kind Kind, values map[string]string, applies func(*Scope, *Expression) bool, fillEdits func([]Edit) []finding.Edit) finding.Finding {
	severity := finding.Warning
	if kind == OnFailure || kind == OnSuspect || kind == OnDenials || kind == OnWait {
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
	for i, step := range r.Fix {
		if applies(step.Scope, step.When) {
			f.Wording.Steps = append(f.Wording.Steps, i)
			f.Fix = append(f.Fix, finding.Step{
				Text:        step.Text.fill(values, inProse),
				HCL:         step.HCL.fill(values, inHCL),
				Command:     step.Command.fill(values, inShell),
				PatchNote:   step.PatchNote.fill(values, inProse),
				Destructive: step.Destructive,
				Edits:       fillEdits(step.Edits),
			})
		}
	}
	return f
}

// OnlyFollows reports whether the subject is a mere result of another error.
func (m *Match) OnlyFollows() bool {
	return m.Rule.OnlyFollows != nil && m.evidence.holds(m.Rule.OnlyFollows)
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
