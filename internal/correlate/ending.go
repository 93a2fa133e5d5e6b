package correlate

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
)

// An Ending is how an input ended, by which to know another record of the same command.
type Ending struct {
	channels []event.Channel
	errors   []*message // those that name a resource
}

func (c *Correlator) ending(troubles []*trouble) Ending {
	e := Ending{channels: slices.Clone(c.channels)}
	for _, t := range troubles {
		if t.message != nil && t.Standing == event.Final && t.address != "" && !c.followsInterrupt(t.message) {
			e.errors = append(e.errors, t.message)
		}
	}
	return e
}

// IsConsole reports whether the events were all printed for people.
func (e Ending) IsConsole() bool { return slices.Equal(e.channels, []event.Channel{event.Console}) }

// IsSameRun reports whether two inputs are of one run, seen on its console and
// in a log: they end in the same errors. Two with no error at all are taken for
// one run only when they were given as a pair.
func (e Ending) IsSameRun(other Ending, givenAsPair bool) bool {
	covers := func(a, b Ending) bool {
		return all(a.errors, func(mine *message) bool {
			return slices.ContainsFunc(b.errors, func(theirs *message) bool { return mine.repeats(theirs) || theirs.repeats(mine) })
		})
	}
	return e.IsConsole() != other.IsConsole() && (givenAsPair || len(e.errors) > 0) && covers(e, other) && covers(other, e)
}
