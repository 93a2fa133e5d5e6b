package sensitive

import (
	"slices"
	"strconv"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/drift"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// SavedChanges returns what the saved plan that is being applied changes in the given attributes. It takes
// no others: a plan need not mark what the provider hides, and of those Terraform logs nothing.
func (s *Sources) SavedChanges(logged []*event.Stored) (changes []*event.Change) {
	paths := map[string][]string{}
	for _, stored := range logged {
		if path := drift.WithoutIndexes(stored.Path); !slices.Contains(paths[stored.Address], path) {
			paths[stored.Address] = append(paths[stored.Address], path)
		}
	}
	for _, plan := range s.savedPlans() {
		for _, resource := range plan.plan.all(planChanges) {
			if wanted := paths[string(resource.first(resourceAddress))]; wanted != nil {
				changes = append(changes, savedChange(resource, wanted))
			}
		}
	}
	return changes
}

func savedChange(resource message, paths []string) *event.Change {
	c := &event.Change{Origin: savedOrigin, Address: string(resource.first(resourceAddress)), Action: event.Update}
	c.ResourceType = address.TypeOf(c.Address)
	change := resource.first(resourceChange)
	versions := change.all(changeValues)
	if len(versions) != 2 {
		return c
	}
	before, after := readLeaves(versions[0], change.all(changeFormerMarks)), readLeaves(versions[1], change.all(changeMarks))
	forcing := resource.all(resourceForcing)
	if len(forcing) > 0 {
		c.Action = event.Replace
	}
	for _, path := range paths {
		var names []string
		for _, step := range fieldpath.Parse(path) {
			names = append(names, step.Name)
		}
		a, ok := changedAttribute(path, leavesAt(before, names), leavesAt(after, names))
		a.ForcesReplacement = slices.ContainsFunc(forcing, func(forced message) bool {
			outer := slices.DeleteFunc(planSteps(forced), func(step string) bool { _, err := strconv.Atoi(step); return err == nil })
			return slices.Equal(outer, names[:min(len(outer), len(names))])
		})
		if ok {
			c.Attributes = append(c.Attributes, a)
		}
	}
	return c
}

func leavesAt(leaves []event.Leaf, path []string) []event.Leaf {
	return lists.Where(leaves, func(l event.Leaf) bool { return slices.Equal(l.Path, path) })
}

// changedAttribute reports false unless one plain value comes, goes or changes.
func changedAttribute(path string, before, after []event.Leaf) (event.Attribute, bool) {
	isHidden := func(l event.Leaf) bool { return l.Unknown || l.Secrecy != event.Clear }
	if len(before) > 1 || len(after) > 1 || slices.ContainsFunc(slices.Concat(before, after), isHidden) {
		return event.Attribute{}, false
	}
	printed := func(side []event.Leaf) string {
		switch {
		case len(side) == 0 || side[0].Text == "":
			return ""
		case side[0].Text[0] != '"' && (drift.Leaf{Printed: side[0].Text}).IsScalar():
			return side[0].Text
		}
		return strconv.Quote(side[0].Text)
	}
	a := event.Attribute{Op: event.Changed, Path: path, Before: printed(before), After: printed(after)}
	if a.Before == "" {
		a.Op = event.Added
	} else if a.After == "" {
		a.Op = event.Removed
	}
	return a, a.Before != a.After
}
