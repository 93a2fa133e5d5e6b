package correlate

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// An Ending is how an input ended, by which to know another record of the same command.
type Ending struct {
	channels []event.Channel
	errors   []signature
}

func (c *Correlator) ending(troubles []*trouble) Ending {
	e := Ending{channels: slices.Clone(c.channels)}
	for _, t := range troubles {
		if t.message != nil && t.Standing == event.Final && !c.followsInterrupt(t.message) {
			e.errors = append(e.errors, t.signature())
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
	// Only an error that names a resource must have its copy, which may name none:
	// the console gives no address for a resource that has left the configuration.
	named := func(of Ending) []signature {
		return lists.Where(of.errors, func(o signature) bool { return o.address != "" })
	}
	covers := func(a, b Ending) bool {
		return all(named(a), func(mine signature) bool {
			return slices.ContainsFunc(b.errors, func(theirs signature) bool { return mine.isCopyOf(theirs) || theirs.isCopyOf(mine) })
		})
	}
	return e.IsConsole() != other.IsConsole() && (givenAsPair || len(named(e))+len(named(other)) > 0) && covers(e, other) && covers(other, e)
}
