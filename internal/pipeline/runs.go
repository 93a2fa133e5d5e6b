package pipeline

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// joinRuns diagnoses as one the debug log and the console of the same command.
// They must end in the same errors, and be each other's only match: two
// customers can well have the same time-out on a resource of the same name.
func joinRuns(set *rules.Set, runs []*run) []*run {
	// The consoles of one folder are a group, and so are its logs.
	type group struct {
		folder    string
		isConsole bool
	}
	groupOf := func(r *run) group {
		if len(runs) == 2 {
			return group{isConsole: r.result.Ending.IsConsole()}
		}
		return group{r.folder, r.result.Ending.IsConsole()}
	}
	groups := map[group][]*run{}
	for _, r := range runs {
		groups[groupOf(r)] = append(groups[groupOf(r)], r)
	}
	// onlyPartner returns nil when there is none, or a doubt.
	onlyPartner := func(of *run) (partner *run) {
		opposite := groupOf(of)
		opposite.isConsole = !opposite.isConsole
		isPair := len(groups[opposite]) == 1 && len(groups[groupOf(of)]) == 1
		for _, other := range groups[opposite] {
			if !of.result.Ending.IsSameRun(other.result.Ending, isPair) {
				continue
			} else if partner != nil {
				return nil
			}
			partner = other
		}
		return partner
	}
	var joined []*run
	taken := map[*run]bool{}
	for _, r := range runs {
		if taken[r] {
			continue
		}
		if partner := onlyPartner(r); partner != nil && onlyPartner(partner) == r {
			taken[partner] = true
			log, console := r, partner
			if log.result.Ending.IsConsole() {
				log, console = console, log
			}
			r = &run{names: slices.Concat(log.names, console.names), result: diagnoseEvents(set, mergeRecords(log, console))}
		}
		joined = append(joined, r)
	}
	return joined
}

// mergeRecords puts a console after its log. Notes go under the log's name, so
// those of the console say whose they are.
func mergeRecords(log, console *run) []event.Event {
	merged := slices.DeleteFunc(slices.Clone(log.result.Record), func(e event.Event) bool {
		note, isNote := e.(*event.Note)
		return isNote && note.Text == logs.NoConsole
	})
	for _, e := range console.result.Record {
		if note, isNote := e.(*event.Note); isNote {
			e = &event.Note{Origin: note.Origin, Text: "its console, " + console.names[0] + ": " + note.Text}
		}
		merged = append(merged, e)
	}
	return merged
}
