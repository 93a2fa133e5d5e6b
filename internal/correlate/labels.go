package correlate

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// followLabels tells look-alike resources apart by their addresses, when there is
// no plan. That a key or a block's name is the object's is only a habit, so it
// counts only if it gives each of them a call of its own.
func followLabels(claims []*claim) {
	lookalikes := map[string][]*claim{}
	for _, c := range lists.Where(claims, func(c *claim) bool { return len(c.options) > 1 }) {
		kind := c.resourceType + " " + c.options[0].failure.words.String()
		lookalikes[kind] = append(lookalikes[kind], c)
	}
	for _, group := range lookalikes {
		chosen := map[*option]*claim{}
		for _, c := range group {
			labels := labelsOf(c.address)
			if best := highest(c.options, func(o *option) int { return o.countLabels(labels) }); len(best) == 1 {
				chosen[best[0]] = c
			}
		}
		if len(chosen) == len(group) {
			for o, c := range chosen {
				c.options = []*option{o}
			}
		}
	}
}

// labelsOf returns the names that an address gives a resource: its block's, and the keys of for_each.
func labelsOf(resourceAddress string) []string {
	a, ok := address.Parse(resourceAddress)
	if !ok {
		return nil
	}
	labels := append(a.Keys(), a.Name, strings.ReplaceAll(a.Name, "_", "-"))
	return slices.Compact(lists.Where(labels, func(label string) bool { return strings.Trim(label, "0123456789") != "" }))
}

// countLabels returns how many of the labels are the object's name, or a whole segment of its path.
func (o *option) countLabels(labels []string) int {
	return len(lists.Where(labels, func(label string) bool {
		return o.name == label || strings.Contains(o.object.Path+"/", "/"+label+"/")
	}))
}
