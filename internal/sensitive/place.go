package sensitive

import (
	"slices"
	"strconv"

	"github.com/tfgloss/tfgloss/internal/event"
)

// maxDepth is deeper than any real resource nests.
const maxDepth = 100

// steps is a path with its list indexes, as a state or a saved plan marks it.
type steps []string

// A place is where a value stands in its resource.
type place struct {
	path    []string // as a Leaf has it
	depth   int
	secrecy event.Secrecy
	// ahead holds the marks that lead further down, without the steps taken.
	ahead []steps
}

// top returns the place of a whole resource.
func top(marks []steps) place {
	p := place{ahead: marks}
	if slices.ContainsFunc(marks, func(s steps) bool { return len(s) == 0 }) {
		p.secrecy = event.Marked
	}
	return p
}

func (p place) member(key string) place {
	p.path, p.secrecy = append(slices.Clip(p.path), key), p.secrecy.OfMember()
	return p.step(key)
}

func (p place) item(index int) place { return p.step(strconv.Itoa(index)) }

func (p place) step(key string) place {
	next := place{path: p.path, depth: p.depth + 1, secrecy: p.secrecy}
	for _, mark := range p.ahead {
		switch {
		case len(mark) == 0 || mark[0] != key:
		case len(mark) == 1:
			next.secrecy = event.Marked
		default:
			next.ahead = append(next.ahead, mark[1:])
		}
	}
	return next
}

func (p place) leaf(text string) event.Leaf {
	return event.Leaf{Path: p.path, Text: text, Secrecy: p.secrecy}
}

// unknown returns the leaf of a value that comes with the apply. It may hold marked ones.
func (p place) unknown() event.Leaf {
	if len(p.ahead) > 0 {
		p.secrecy = event.Marked
	}
	return event.Leaf{Path: p.path, Unknown: true, Secrecy: p.secrecy}
}
