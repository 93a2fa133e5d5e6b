package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// level orders rules by tier. A general rule that admits to not knowing the
// cause is below a general rule that knows it.
func (r *Rule) level() int {
	if r.Tier == General && r.Confidence == finding.Unknown {
		return 0
	}
	return slices.Index(tiers, r.Tier) + 1
}

// rank orders rules before outranks does: by level, and then the user's above the built-in.
func (r *Rule) rank() int {
	if r.Custom {
		return 2*r.level() + 1
	}
	return 2 * r.level()
}

// best picks among the matches of one rank: the one that no other outranks.
// Of several, it takes the most confident, then the first by id, and notes the tie.
func best(matches []*Match) *Match {
	if len(matches) == 0 {
		return nil
	}
	unbeaten := slices.DeleteFunc(slices.Clone(matches), func(m *Match) bool {
		return slices.ContainsFunc(matches, func(other *Match) bool { return other != m && slices.Contains(other.Rule.Outranks, m.Rule.ID()) })
	})
	if len(unbeaten) == 0 { // they outrank each other in a circle
		unbeaten = matches
	}
	slices.SortFunc(unbeaten, func(a, b *Match) int {
		return cmp.Or(a.doubt()-b.doubt(), strings.Compare(a.Rule.ID(), b.Rule.ID()))
	})
	winner := unbeaten[0]
	winner.rivals = unbeaten[1:]
	for _, rival := range winner.rivals {
		winner.Ties = append(winner.Ties, rival.Rule.ID())
	}
	return winner
}

// doubt is 0 for a match that is confirmed, and higher for a less confident one.
func (m *Match) doubt() int {
	return slices.Index([]finding.Confidence{finding.Confirmed, finding.Likely, finding.Unknown}, m.advice().Confidence)
}

// maxRivals is how many rivals a finding names.
const maxRivals = 2

// admitTie lowers the confidence of a finding that won a tie, and names its rivals.
func (m *Match) admitTie(f *finding.Finding) {
	if len(m.rivals) > 0 && f.Confidence == finding.Confirmed {
		f.Confidence = finding.Likely
	}
	for _, rival := range m.rivals[:min(len(m.rivals), maxRivals)] {
		f.Fix = append(f.Fix, finding.Step{
			Text:    fmt.Sprintf("Another rule fits as well (%s). To read it", rival.advice().Title),
			Command: "tfgloss explain " + rival.Rule.ID(),
		})
	}
}

// checkOutranks refuses an entry of outranks that can decide nothing.
func (c *checker) checkOutranks(s *Set) {
	rule := c.rule
	for _, id := range rule.Outranks {
		other := s.Find(id)
		if other == nil { // it is turned off
			continue
		}
		c.require(other.Tier == rule.Tier,
			fmt.Sprintf("outranks has no effect on %s, which is %s: the narrower tier always wins", id, other.Tier))
		c.require(other.level() == rule.level(),
			fmt.Sprintf("outranks has no effect on %s: a general rule of unknown confidence always loses to other general rules", id))
		c.require(slices.ContainsFunc(kinds, func(kind Kind) bool { return rule.looksAt(kind) && other.looksAt(kind) }),
			fmt.Sprintf("outranks has no effect on %s, which is on another kind of subject", id))
	}
	if circle := s.outranksPath(rule, rule.ID(), map[*Rule]bool{}); circle != nil {
		c.require(false, "outranks goes in a circle: "+strings.Join(circle, ", "))
	}
}

func (r *Rule) looksAt(kind Kind) bool {
	return slices.ContainsFunc(r.Match, func(c Condition) bool { return candidate{r, &c}.kind() == kind })
}

// outranksPath returns the ids along a chain of outranks from a rule to the goal, or nil.
func (s *Set) outranksPath(from *Rule, goal string, seen map[*Rule]bool) []string {
	if from == nil || seen[from] {
		return nil
	}
	seen[from] = true
	for _, id := range from.Outranks {
		if id == goal {
			return []string{from.ID(), goal}
		}
		if rest := s.outranksPath(s.Find(id), goal, seen); rest != nil {
			return append([]string{from.ID()}, rest...)
		}
	}
	return nil
}
