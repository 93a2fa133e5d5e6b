package rules

import (
	"slices"
	"strings"
)

// maxPlaces bounds the work on a change with thousands of attributes.
const maxPlaces = 200

// MatchAttributes returns the best rule for each attribute of a change, and
// each rule once. One resource can hold several unrelated surprises, but an
// attribute has one explanation.
func (s *Set) MatchAttributes(subject *Subject) []*Match {
	search := s.newSearch(subject)
	var open []*Match
	for _, c := range search.candidates() {
		places := [][]int{nil}
		if len(c.condition.Text) > 0 && c.condition.Text[0].regexp() != nil {
			places = c.condition.Text[0].regexp().FindAllStringSubmatchIndex(subject.Text, maxPlaces)
		}
		for _, place := range places {
			if place != nil && !c.rule.Custom && subject.isNoise(place[0]) {
				continue
			}
			if m := search.try(c, place); m != nil {
				open = append(open, m)
			}
		}
	}

	var winners []*Match
	for len(open) > 0 {
		first := open[0]
		var rivals []*Match
		for _, m := range open {
			isNew := !slices.ContainsFunc(rivals, func(r *Match) bool { return r.Rule == m.Rule })
			if isNew && m.Rule.rank() == first.Rule.rank() && sameAttribute(subject.Text, m.Offset, first.Offset) {
				rivals = append(rivals, m)
			}
		}
		winner := best(rivals)
		if i := slices.IndexFunc(winners, func(w *Match) bool { return w.Rule == winner.Rule }); i >= 0 {
			winners[i].again = append(winners[i].again, winner)
		} else {
			winners = append(winners, winner)
		}
		open = slices.DeleteFunc(open, func(m *Match) bool { return sameAttribute(subject.Text, m.Offset, first.Offset) })
	}
	return winners
}

func (s *Subject) isNoise(offset int) bool {
	line := strings.Count(s.Text[:offset], "\n")
	return line < len(s.Noise) && s.Noise[line]
}

// sameAttribute reports whether two offsets are at one attribute, or at a block
// and something inside it.
func sameAttribute(text string, a, b int) bool {
	pathA, pathB := pathAt(text, a)+".", pathAt(text, b)+"."
	return strings.HasPrefix(pathA, pathB) || strings.HasPrefix(pathB, pathA)
}

// pathAt returns the path in the "+ path = value" line at an offset.
func pathAt(text string, offset int) string {
	line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:offset], '\n')+1:], " = ")
	_, path, _ := strings.Cut(line, " ")
	return path
}
