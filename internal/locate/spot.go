package locate

import (
	"iter"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// These bound the spots of one resource.
const (
	maxSpots     = 20_000
	maxSpotDepth = 40
)

// A spot is a resource, or a block, an attribute, a key or an item in it, with its value.
type spot struct {
	parent   *spot
	children []*spot
	depth    int
	// names is the path from the resource. An item has its list's, and an index.
	names []string
	index int
	// attribute is how many of the names are Terraform's path. The others are secret, or in a text that was decoded.
	attribute int
	inText    bool

	key, value *config.Value
	// node is the innermost attribute or block on the way, and at the nearest line of it.
	node *config.Node
	at   config.Place
}

// spotsOf returns a block's spots, the outer ones first.
func spotsOf(r *config.Resource, body *config.Value) []*spot {
	spots := []*spot{{index: fieldpath.AnyItem, value: body, at: body.At}}
	for i := 0; i < len(spots); i++ { // spots grows
		outer, holder := spots[i], spots[i].value
		if holdsDocument(outer) {
			holder = r.Decode(holder)
		}
		if holder == nil || outer.depth == maxSpotDepth {
			continue
		}
		for m := range holder.Members() {
			if len(spots) == maxSpots {
				return spots
			}
			spots = append(spots, outer.add(holder, m))
		}
	}
	return spots
}

func holdsDocument(s *spot) bool {
	text := strings.TrimSpace(s.value.Text)
	isHelmValues := s.depth == 2 && s.isItem() && s.name() == "values"
	return s.value.Kind == config.String && (s.name() == "yaml_body" || isHelmValues || strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[") || s.value.IsEncoded())
}

func (s *spot) add(holder *config.Value, m config.Member) *spot {
	inner := &spot{parent: s, depth: s.depth + 1, names: s.names, index: len(s.children), attribute: s.attribute, key: m.Key, value: m.Value(), node: s.node, at: s.at}
	inner.inText = s.inText || s.value.IsScalar()
	s.children = append(s.children, inner)
	place := inner.value.At
	if holder.Kind == config.Object {
		inner.names, inner.index, place = append(slices.Clip(s.names), m.Key.Text), fieldpath.AnyItem, m.Key.At
		if !inner.inText && m.Key.Secrecy() != config.Sensitive && s.attribute == len(s.names) {
			inner.attribute++
		}
	}
	if m.Node != nil {
		inner.node = m.Node
	}
	isWithin := inner.node != nil && place.File == inner.node.File && inner.node.Line <= place.Line && place.Line <= inner.node.EndLine && !place.InData
	if m.Node != nil || inner.isBlock() || isWithin && (holder.Kind == config.Object || inner.value.IsCollection()) {
		inner.at = place
	}
	return inner
}

// isBlock reports whether s is the resource, a block in it, or a list of blocks.
func (s *spot) isBlock() bool { return s.node == nil || s.node.Expr == nil }

func (s *spot) inManifest() bool { return len(s.names) > 0 && slices.Contains(manifests, s.names[0]) }

func (s *spot) name() string {
	if len(s.names) == 0 {
		return ""
	}
	return s.names[len(s.names)-1]
}

func (s *spot) isItem() bool { return s.index != fieldpath.AnyItem }

// items returns the items of a list, and anything else as its own one item.
func (s *spot) items() []*spot {
	if len(s.children) > 0 && s.children[0].isItem() {
		return s.children
	}
	return []*spot{s}
}

// named returns the child that goes by a name, under the first spelling that any has.
func (s *spot) named(name string) *spot {
	if i := slices.IndexFunc(s.children, func(c *spot) bool { return c.name() == name && !c.isItem() }); i >= 0 {
		return s.children[i]
	}
	spellings := fieldpath.Spellings(name)
	if s.inManifest() {
		spellings = spellings[:1]
	}
	for _, spelling := range spellings {
		isSingular := len(spelling) < len(spellings[0]) && !strings.HasSuffix(spellings[0], spelling) // as only a repeated block is
		for _, c := range s.children {
			if spelling != "" && !c.isItem() && fieldpath.Fold(c.name()) == spelling && (!isSingular || c.value.IsCollection()) {
				return c
			}
		}
	}
	return nil
}

// hasOtherName reports whether an item is known not to be the one of that name.
func (s *spot) hasOtherName(name string) bool {
	own := s.named("name")
	return own != nil && own.value.Kind == config.String && agree(own.value.Text, name) == contradicts
}

// leaves returns the spots in s that hold no others.
func (s *spot) leaves() iter.Seq[*spot] {
	return func(yield func(*spot) bool) {
		for stack := []*spot{s}; len(stack) > 0; {
			next := stack[len(stack)-1]
			if stack = append(stack[:len(stack)-1], next.children...); len(next.children) == 0 && !yield(next) {
				return
			}
		}
	}
}

// path returns Terraform's path of the spot, without indexes.
func (s *spot) path() (path string) {
	for _, name := range s.names[:s.attribute] {
		path = outline.Join(path, name)
	}
	return path
}

func (s *spot) holds(inner *spot) bool {
	for inner != nil && inner != s {
		inner = inner.parent
	}
	return inner != nil
}

// common returns the innermost spot that holds all the given ones.
func common(spots []*spot) *spot {
	outer := spots[0]
	for _, s := range spots {
		for !outer.holds(s) {
			outer = outer.parent
		}
	}
	return outer
}
