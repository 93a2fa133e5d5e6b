package locate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// This file finds the attribute that is spelt as the API's field is.

// A reach is how far a field's path leads among the spots.
type reach struct {
	spot *spot
	// depth counts the steps that were found, and rest holds the others.
	depth int
	rest  []fieldpath.Step
	// isVague says that the field may be in any of several items of the spot.
	isVague bool
	// isKey says that the field's value is the spot's key.
	isKey bool
}

func (r reach) isWhole() bool { return r.depth > 0 && len(r.rest) == 0 && !r.isVague }

// bySpelling follows the field's path into a resource, from within any envelope.
func (f *sent) bySpelling(resource *spot, resourceType string) reach {
	first := fieldpath.Envelopes(f.path, resourceType)
	best := reach{spot: resource, rest: f.path[first:]}
	roots := []*spot{resource}
	for _, name := range manifests {
		if manifest := resource.named(name); manifest != nil {
			roots, best.spot = append(roots, manifest), manifest
		}
	}
	for ; first >= 0; first-- {
		for _, root := range roots {
			if r := f.descend(root, first); r.depth > best.depth || r.depth == best.depth && r.isWhole() && f.agreement(r.spot) > f.agreement(best.spot) {
				best = r
			}
		}
	}
	return best
}

// descend follows the path from one of its steps on.
func (f *sent) descend(outer *spot, step int) reach {
	if step == len(f.path) {
		return reach{spot: outer}
	}
	inner := outer.named(f.path[step].Name)
	if inner == nil {
		// A key with dots in it, written without quotes: labels.example.com/team.
		if dotted := outer.named(strings.Join(namesOf(f.path[step:]), ".")); dotted != nil {
			return reach{spot: dotted, depth: 1}
		}
		return reach{spot: outer, rest: f.path[step:]}
	}
	items := inner.items()
	if name := f.path[step].Item; name != "" {
		items = slices.DeleteFunc(slices.Clone(items), func(item *spot) bool { return item.hasOtherName(name) })
	} else if step == len(f.path)-1 && f.path[step].Index == fieldpath.AnyItem && (!f.hasValue || strings.HasPrefix(f.value, "[")) {
		items = []*spot{inner} // the list as a whole
	}
	var reaches []reach
	for _, item := range items {
		r := f.descend(item, step+1)
		r.depth++
		reaches = append(reaches, r)
	}
	if i := f.chooseItem(items, reaches, step); i >= 0 {
		return reaches[i]
	}
	return reach{spot: inner, depth: 1, rest: f.path[step+1:], isVague: true}
}

// chooseItem returns the item that a step means, or -1. Its index alone does not tell,
// since a provider sends the blocks of a set in an order of its own.
func (f *sent) chooseItem(items []*spot, reaches []reach, step int) int {
	if len(items) <= 1 {
		return len(items) - 1
	}
	type option struct{ index, found, missing int }
	var options []option
	var sentItem texts
	if step < len(f.holders) && f.holders[step].IsObject() {
		sentItem = textsOf(f.holders[step])
	}
	for i, item := range items {
		o := option{index: i}
		if sentItem != nil {
			o.found, o.missing = sentItem.count(item)
		}
		options = append(options, o)
	}
	options = best(options, func(o option) agreement {
		if r := reaches[o.index]; r.isWhole() {
			return max(f.agreement(r.spot), untold)
		}
		return untold
	})
	likest := best(options, func(o option) int { return o.found - o.missing })
	if i := slices.IndexFunc(options, func(o option) bool { return o.index == f.path[step].Index }); i >= 0 && items[0].parent.value.Rest() == nil {
		if numbered := options[i]; numbered.found >= likest[0].found || numbered.missing <= likest[0].missing {
			return numbered.index
		}
	}
	if f.path[step].Index == fieldpath.AnyItem {
		likest = best(likest, func(o option) int { return reaches[o.index].depth })
	}
	if len(likest) > 1 {
		return -1
	}
	return likest[0].index
}

// best returns all those that have the highest score.
func best[T any, Score cmp.Ordered](all []T, score func(T) Score) (top []T) {
	var highest Score
	for _, one := range all {
		if s := score(one); len(top) == 0 || s > highest {
			top, highest = []T{one}, s
		} else if s == highest {
			top = append(top, one)
		}
	}
	return top
}

func namesOf(path []fieldpath.Step) (names []string) {
	for _, step := range path {
		names = append(names, step.Name)
	}
	return names
}
