package sensitive

import (
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// Unprinted returns the resources of the saved plan that is being applied, which
// Terraform does not print. Each holds only values that a printed plan would
// show, as unchanged: they say which object it is, and are no change to judge.
func (s *Sources) Unprinted() (changes []*event.Change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.config == nil {
		return nil
	}
	for _, c := range s.commands {
		if plan, ok := c.savedPlan(c.root(s.config)); ok {
			for _, resource := range plan.resources() {
				changes = append(changes, printable(resource))
			}
		}
	}
	return changes
}

func printable(resource *event.Values) *event.Change {
	change := &event.Change{Origin: event.Origin{Channel: event.Console, Source: "saved plan"}, Address: resource.Address}
	for _, leaf := range resource.Leaves {
		if leaf.Secrecy == event.Clear && !leaf.Unknown {
			change.Attributes = append(change.Attributes, event.Attribute{Op: event.Unchanged, Path: strings.Join(leaf.Path, "."), After: strconv.Quote(leaf.Text)})
		}
	}
	return change
}
