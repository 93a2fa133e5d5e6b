package rules

import (
	"slices"
	"strings"
)

// A Match is a rule that holds for a subject.
type Match struct {
	Rule *Rule
	// Ties are the rules with as good a claim. `rules test` refuses them, and the finding names them.
	Ties []string
	// Offset is where in the subject's text the rule's first pattern matched.
	Offset int

	search    *search
	condition *Condition
	first     []int // as given to try
	evidence  *evidence
	rivals    []*Match // of the Ties
	again     []*Match // of the same rule, at other attributes of the change
}

// A search is one subject on its way through the rules.
type search struct {
	set     *Set
	subject *Subject
	text    searchText
	about   *searchText // Text and Context, once asked for
	bodies  *bodies
	common  map[string]string
}

func (s *Set) newSearch(subject *Subject) *search {
	return &search{set: s, subject: subject, text: newSearchText(subject.Text)}
}

// candidates returns the conditions that pass the quick tests, the best rank first.
func (s *search) candidates() []candidate {
	return s.set.indexes[s.subject.Kind].find(s.text.folded, s.mayHold)
}

// Match returns the best rule for the subject, or nil.
func (s *Set) Match(subject *Subject) *Match {
	search := s.newSearch(subject)
	var matches []*Match
	for _, c := range search.candidates() {
		if len(matches) > 0 {
			if last := matches[len(matches)-1].Rule; last.ID() == c.rule.ID() {
				continue
			} else if last.rank() > c.rule.rank() {
				break
			}
		}
		if m := search.try(c, nil); m != nil {
			matches = append(matches, m)
		}
	}
	return best(matches)
}

// try tests a condition that has passed mayHold. When first is set, it is the
// match to use for the condition's first pattern.
func (s *search) try(c candidate, first []int) *Match {
	return s.tryBeside(c, first, func() []int { return s.otherChanges(c.condition) })
}

// tryBeside is try with a choice of the plan's other changes.
func (s *search) tryBeside(c candidate, first []int, others func() []int) *Match {
	condition := c.condition
	if condition.Beside != nil && len(others()) == 0 {
		return nil
	}
	m := &Match{search: s, condition: condition, first: first}
	values := map[string]string{}
	for i, pattern := range condition.Text {
		found := first
		if i > 0 || first == nil {
			found = pattern.find(&s.text)
		}
		if found == nil {
			return nil
		}
		if i == 0 {
			m.Offset = found[0]
		}
		if i == 0 && s.subject.Kind == OnChange {
			values["attribute"] = pathAt(s.subject.Text, m.Offset)
		}
		pattern.capture(s.text.text, found, values)
	}
	for _, pattern := range condition.About {
		found := pattern.find(s.withContext())
		if found == nil {
			return nil
		}
		pattern.capture(s.about.text, found, values)
	}
	if slices.ContainsFunc(condition.Not, func(p *Pattern) bool { return p.find(&s.text) != nil }) {
		return nil
	}
	m.Rule = c.rule
	m.evidence = s.evidenceFor(m.Rule, c.systemIn(s.subject), values, func() []string { return s.textsOf(others()) })
	if !m.evidence.holds(condition.When) {
		return nil
	}
	return m
}

// mayHold makes the quick tests: the decoded fields, the scope and the keywords.
func (s *search) mayHold(candidate candidate) bool {
	c, failure := candidate.condition, &s.subject.Failure
	if !allows(c.Status, failure.Status) || !allows(c.Code, failure.Code) ||
		!allows(c.Service, failure.Service) || !allows(c.Format, failure.Format) {
		return false
	}
	hasReason := func(reason string) bool {
		return slices.ContainsFunc(failure.Reasons, func(r string) bool { return strings.EqualFold(r, reason) })
	}
	return (len(c.Reason) == 0 || slices.ContainsFunc(c.Reason, hasReason)) && candidate.rule.Scope.Admits(candidate.systemIn(s.subject)) &&
		!slices.ContainsFunc(c.Text, func(p *Pattern) bool { return !p.mayMatch(&s.text) }) &&
		!slices.ContainsFunc(c.About, func(p *Pattern) bool { return !p.mayMatch(s.withContext()) }) &&
		(c.ResourceType == nil || c.ResourceType.matchesWhole(s.subject.Values["resource_type"]))
}

func allows[T comparable](list List[T], value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

func (s *search) withContext() *searchText {
	if s.about == nil {
		s.about = new(newSearchText(s.subject.Text + "\n" + s.subject.Context))
	}
	return s.about
}
