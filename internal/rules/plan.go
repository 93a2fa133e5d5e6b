package rules

import "slices"

// A Plan is the texts of a plan's changes. It remembers which of them each
// `beside` pattern matches, so that a pattern reads the plan only once. It is
// not safe for concurrent use.
type Plan struct {
	texts    []string
	matching map[*Pattern][]int
}

// NewPlan returns the plan of the changes with these texts.
func NewPlan(texts []string) *Plan { return &Plan{texts: texts, matching: map[*Pattern][]int{}} }

// find returns the indexes of the changes that a pattern matches. A nil pattern matches all.
func (p *Plan) find(pattern *Pattern) []int {
	found, known := p.matching[pattern]
	if !known {
		for i, text := range p.texts {
			if pattern == nil || pattern.find(new(newSearchText(text))) != nil {
				found = append(found, i)
			}
		}
		p.matching[pattern] = found
	}
	return found
}

// otherChanges returns the indexes of the changes, but for the subject's own, that a condition sees.
func (s *search) otherChanges(c *Condition) []int {
	if s.subject.Plan == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.subject.Plan.find(c.Beside)), func(i int) bool { return i == s.subject.PlanIndex })
}

func (s *search) textsOf(changes []int) []string {
	texts := make([]string, len(changes))
	for n, i := range changes {
		texts[n] = s.subject.Plan.texts[i]
	}
	return texts
}

// NeededChange returns the index in the plan of one other change beside which
// the rule holds, if it does not hold alone.
func (m *Match) NeededChange() (index int, ok bool) {
	holdsBeside := func(changes ...int) bool {
		return m.search.tryBeside(candidate{m.Rule, m.condition}, m.first, func() []int { return changes }) != nil
	}
	if holdsBeside() {
		return 0, false
	}
	for _, i := range m.search.otherChanges(m.condition) {
		if holdsBeside(i) {
			return i, true
		}
	}
	return 0, false
}
