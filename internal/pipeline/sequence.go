package pipeline

import (
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// maxSequence is how many inputs may be the plans and applies of one workspace. More are a pile of tickets.
const maxSequence = 8

// addEarlierRuns gives each group with a plan the plans and applies of the inputs that were named before it.
// One whose file is newer than the plan's did not come before it.
func addEarlierRuns(groups []*group) {
	if len(groups) > maxSequence {
		return
	}
	var earlier []*run
	for _, g := range groups {
		r := cmp.Or(g.console, g.log)
		if r == nil || !r.isNamed() || !r.input.IsRereadable() {
			continue
		}
		before := lists.Where(earlier, func(e *run) bool { return !e.input.ModTime().After(r.input.ModTime()) })
		if r.content.updates && slices.ContainsFunc(before, func(e *run) bool { return e.content.applies }) {
			g.earlier = historyOf(r, before)
		}
		earlier = append(earlier, r)
	}
}

// historyOf returns what earlier consoles show of the resources that a run plans to change.
func historyOf(r *run, earlier []*run) (history []event.Event) {
	isPlanned := map[string]bool{}
	r.repeat(func(e event.Event) {
		if c, ok := e.(*event.Change); ok && !c.Outside && c.Address != "" {
			isPlanned[c.Address] = true
		}
	}, true)
	for _, other := range earlier {
		other.repeat(func(e event.Event) {
			switch e := e.(type) {
			case *event.Change:
				if isPlanned[e.Address] && !e.Outside {
					history = append(history, e)
				}
			case *event.Progress:
				if isPlanned[e.Address] && e.Channel == event.Console && (e.Done || e.Action == event.Read) {
					history = append(history, e)
				}
			}
		}, true)
	}
	return history
}
