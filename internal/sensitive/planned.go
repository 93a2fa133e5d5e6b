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
	for _, plan := range s.savedPlans() {
		for _, resource := range plan.resources() {
			changes = append(changes, printable(resource))
		}
	}
	return changes
}

var savedOrigin = event.Origin{Channel: event.Console, Source: "saved plan"}

func (s *Sources) savedPlans() (plans []*savedPlan) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.config == nil {
		return nil
	}
	for _, c := range s.commands {
		if plan, ok := c.savedPlan(c.root(s.config)); ok {
			plans = append(plans, plan)
		}
	}
	return plans
}

func printable(resource *event.Values) *event.Change {
	change := &event.Change{Origin: savedOrigin, Address: resource.Address}
	for _, leaf := range resource.Leaves {
		if leaf.Secrecy == event.Clear && !leaf.Unknown {
			change.Attributes = append(change.Attributes, event.Attribute{Op: event.Unchanged, Path: strings.Join(leaf.Path, "."), After: strconv.Quote(leaf.Text)})
		}
	}
	return change
}
