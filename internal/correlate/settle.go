package correlate

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// settle weighs the claims against each other, and links those that hold.
func settle(claims []*claim) {
	yieldToOwnType(claims)
	claims = lists.Where(claims, func(c *claim) bool { return len(c.options) > 0 })
	eliminate(claims)
	followLabels(claims)

	rivals := map[*option][]*claim{}
	for _, c := range claims {
		for _, o := range c.options {
			rivals[o] = append(rivals[o], c)
		}
	}
	for _, c := range claims {
		options := c.options
		if !c.hasEnoughCalls(rivals[options[0]]) {
			// The call of some error was not seen, or only its response was.
			if len(c.unpaired) == 0 {
				continue
			}
			options = slices.Concat(c.unpaired, lists.Where(options, func(o *option) bool { return !o.failure.isUnpaired() }))
		}
		if !c.isDoubtful && all(options, func(o *option) bool { return o.failure.hasSameDetails(options[0].failure) }) {
			c.link(options)
			c.anyRequest = slices.ContainsFunc(options, func(o *option) bool { return o.isGuess() && c.affinity(o) != sameCollection && !c.givesNameOf(o) })
		}
	}
}

// yieldToOwnType takes a write from the claims of another service's resources,
// when one of the type that it writes claims it too.
func yieldToOwnType(claims []*claim) {
	owned := map[*option]bool{}
	for _, c := range claims {
		for _, o := range c.options {
			owned[o] = owned[o] || c.affinity(o) == sameCollection && apicall.IsWrite(o.object)
		}
	}
	for _, c := range claims {
		c.options = lists.Where(c.options, func(o *option) bool { return !owned[o] || c.affinity(o) > possible || c.resourceType == "" })
	}
}

// eliminate takes from each claim the calls that are the only option of another.
func eliminate(claims []*claim) {
	taken := map[string]bool{}
	for again := true; again; {
		again = false
		for _, c := range slices.SortedStableFunc(slices.Values(claims), func(a, b *claim) int { return len(a.options) - len(b.options) }) {
			c.options = lists.Prefer(c.options, func(o *option) bool { return !taken[o.key] })
			if o := c.options[0]; len(c.options) == 1 && !c.isDoubtful && !taken[o.key] && o.capacity(c.resourceType) == 1 {
				taken[o.key], again = true, true
			}
		}
	}
}

// hasEnoughCalls reports whether the claim's options are enough for it and for its
// rivals that have no more to choose from.
func (c *claim) hasEnoughCalls(rivals []*claim) bool {
	room := 0
	for _, o := range c.options {
		room += o.capacity(c.resourceType)
	}
	resources := map[string]bool{} // one resource may have several errors, and an error may name none
	for _, rival := range rivals {
		if rival.address != "" && len(rival.options) <= len(c.options) {
			resources[rival.address] = true
		}
	}
	return room >= len(resources)
}

// hasSameDetails reports whether it makes no difference to the cause which of two failures an error is about.
func (f *failure) hasSameDetails(other *failure) bool {
	return f == other || f.words.String() == other.words.String() && f.decoded.Status == other.decoded.Status &&
		f.decoded.Detail == other.decoded.Detail && slices.Equal(f.decoded.Reasons, other.decoded.Reasons) &&
		slices.Equal(f.decoded.Violations, other.decoded.Violations)
}
