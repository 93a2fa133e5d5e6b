package pipeline

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
)

// A group is the inputs that tell of one command, or kubectl's output alone.
type group struct {
	log, console *run // either may be nil; log is any input that has no partner
	listings     []*run
	earlier      []event.Event // the plans and applies that came before
}

func (g *group) members() []*run {
	return slices.DeleteFunc(append([]*run{g.log, g.console}, g.listings...), func(r *run) bool { return r == nil })
}

// joinRuns diagnoses as one the inputs of each group.
func joinRuns(f *finisher, runs []*run) []*run {
	var listings, others []*run
	for _, r := range runs {
		if r.content.isOnlyListed() {
			listings = append(listings, r)
		} else {
			others = append(others, r)
		}
	}
	givenAsPair := len(others) == 2 && others[0].isNear(others[1]) && !slices.ContainsFunc(listings, func(r *run) bool { return !r.isNamed() })
	groups := placeListings(f, pairRuns(others, givenAsPair), listings)
	addEarlierRuns(groups)
	joined := make([]*run, len(groups))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, g := range groups {
		if members := g.members(); len(members) == 1 && g.earlier == nil {
			joined[i] = members[0]
			continue
		}
		readers.Go(func() error {
			joined[i] = g.diagnose(f)
			return nil
		})
	}
	_ = readers.Wait() // nothing returns an error
	return joined
}

// pairRuns puts together the debug log and the console of the same command.
// They must end in the same errors, and be each other's only match: two
// customers can well have the same time-out on a resource of the same name.
func pairRuns(runs []*run, givenAsPair bool) (groups []*group) {
	// The consoles of one folder are a side, and so are its logs.
	type side struct {
		folder    string
		isConsole bool
	}
	sideOf := func(r *run) side {
		if givenAsPair {
			return side{isConsole: r.result.Ending.IsConsole()}
		}
		return side{r.folder, r.result.Ending.IsConsole()}
	}
	sides := map[side][]*run{}
	for _, r := range runs {
		sides[sideOf(r)] = append(sides[sideOf(r)], r)
	}
	// onlyPartner returns nil when there is none, or a doubt.
	onlyPartner := func(of *run) (partner *run) {
		opposite := sideOf(of)
		opposite.isConsole = !opposite.isConsole
		isPair := len(sides[opposite]) == 1 && len(sides[sideOf(of)]) == 1
		for _, other := range sides[opposite] {
			if !of.result.Ending.IsSameRun(other.result.Ending, isPair) {
				continue
			} else if partner != nil {
				return nil
			}
			partner = other
		}
		return partner
	}
	taken := map[*run]bool{}
	for _, r := range runs {
		if taken[r] {
			continue
		}
		g := &group{log: r}
		if partner := onlyPartner(r); partner != nil && onlyPartner(partner) == r {
			if taken[partner], g.console = true, partner; r.result.Ending.IsConsole() {
				g.log, g.console = partner, r
			}
		}
		groups = append(groups, g)
	}
	return groups
}

// diagnose puts a console after its log, and kubectl's output last. Notes go
// under the first one's name, so those of the others say whose they are.
func (g *group) diagnose(f *finisher) *run {
	members := g.members()
	command := members[max(slices.IndexFunc(members, (*run).isCommand), 0)]
	joined := &run{folder: command.folder, command: command.names[0], success: members[0].success}
	whole := slices.ContainsFunc(members, func(r *run) bool { return len(r.result.Findings) > 0 || r.content.listed || r.content.updates })
	live := newLive(f, nil, 0)
	for _, e := range g.earlier {
		live.diagnoser.AddHistory(e)
	}
	var seen survey
	for _, r := range members {
		joined.names = append(joined.names, r.names...)
		joined.anonymized = joined.anonymized || r.anonymized
		r.repeat(func(e event.Event) {
			if _, isNote := e.(*event.Note); !isNote {
				seen.add(e)
				live.add(e) // a file may have grown, so its secrets are learned again
			}
		}, whole)
		for _, e := range r.result.Record {
			switch note, isNote := e.(*event.Note); {
			case !isNote:
			case r == g.console:
				live.diagnose(&event.Note{Origin: note.Origin, Text: "its console, " + r.names[0] + ": " + note.Text})
			case r != members[0]:
				live.diagnose(&event.Note{Origin: note.Origin, Text: r.names[0] + ": " + note.Text})
			case note.Text != logs.NoConsole || g.console == nil:
				live.diagnose(note)
			}
		}
	}
	joined.content, joined.result = seen.content, seen.conclude(live)
	return joined
}

func (r *run) isNamed() bool { return r.input != nil && r.input.Named }

// repeat gives a run's events again. Its record lacks what only the other input
// makes telling, such as the plan of a resource that did not fail. So if whole is
// set, and the input is no pipe, it is read a second time.
func (r *run) repeat(emit func(event.Event), whole bool) {
	if whole && r.input != nil && r.input.IsRereadable() {
		if text, err := r.input.Open(nil); err == nil {
			defer text.Close()
			_ = logs.Read(text, r.input.Name, emit) // the first reading has left a note of any error
			return
		}
	}
	events := r.result.Record
	if r.kept != nil {
		events = r.kept
	}
	for _, e := range events {
		emit(e)
	}
}
