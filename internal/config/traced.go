package config

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A Value is a value of the configuration, with the place that sets it. Its
// members are worked out when they are asked for, so it is not safe for concurrent use.
type Value struct {
	Kind Kind
	// Text is a string, number or bool. It has a Gap for each piece that is not known.
	Text string
	// At is where the value is written or computed, or where it could be followed no further.
	At Place
	// By names what could not be followed, such as data.google_project.p.number.
	By string
	// IsJoined says that the text is its Parts in a row, and IsLiteral that it is written as it is.
	IsJoined, IsLiteral bool
	// IsOwnText says that a part is its template's own text, and not a value that is put into it.
	IsOwnText bool

	trail
	members []Member // of an Object or a Set, in the order of their keys
	// rest is what gives an Object, or a list of blocks, more members than are known.
	rest *Value
	// parts are what a text is joined or computed from, and ofParts is the strictest secrecy among them.
	parts   []*Value
	ofParts Secrecy
	// doubt is a variable in doubt on which one of the parts depends.
	doubt *Use
	// encoded is what jsonencode or yamlencode made the text of.
	encoded *Value
	// unexpanded is what pathexpand was given. Its result is unknown, since the run may be another machine's.
	unexpanded *Value
	// basis is, in a survey, a digest of what a value that is not known depends on.
	basis string
	// lines is the number of line breaks in a literal's source.
	lines int
	// isError says that Terraform would fail here too, which try and can look for.
	isError bool
}

// Gap stands for an unknown piece of text. It is a character that YAML takes for a letter.
const Gap = "\uE000"

// A Kind is the type of a Value.
type Kind int

// The kinds.
const (
	Unknown Kind = iota
	Null
	String
	Number
	Bool
	List
	Set
	Object
)

// A Place is a position in a file. The zero Place is in none.
type Place struct {
	File *File
	Line int
	// Byte is the offset of an expression in HCL.
	Byte int
	// InData says that the line was read as YAML or JSON, from a file or a here-document.
	InData bool
}

// A Secrecy says why a value may not be shown.
type Secrecy int

// The secrecies, the weakest first.
const (
	// NamedSecret is a value that has passed under a name such as "password".
	NamedSecret Secrecy = iota + 1
	// Sensitive is a value that Terraform hides.
	Sensitive
)

// A Use is a reference to a variable of the root module.
type Use struct {
	Input
	At Place
}

// A trail is what a value picks up on its way, and passes on to all that is in it.
type trail struct {
	secrecy Secrecy
	// Use is set for a value that came through a variable of the root module.
	Use *Use
}

func (v *Value) after(t trail) *Value {
	if t == (trail{}) {
		return v
	}
	passed := *v
	passed.trail = trail{max(v.secrecy, t.secrecy), cmp.Or(v.Use, t.Use)}
	return &passed
}

// Secrecy is that of the value as a whole. A member may have a stricter one.
func (v *Value) Secrecy() Secrecy { return max(v.secrecy, v.ofParts) }

// IsScalar reports whether v is a string, a number or a bool.
func (v *Value) IsScalar() bool { return v.Kind == String || v.Kind == Number || v.Kind == Bool }

// IsKnown reports whether v is a scalar without gaps.
func (v *Value) IsKnown() bool { return v.IsScalar() && !strings.Contains(v.Text, Gap) }

// InDoubt reports whether v depends on a variable that may have had another value.
func (v *Value) InDoubt() bool { return v.asChoice().Use != nil }

// IsCollection reports whether v is a list, a set or an object.
func (v *Value) IsCollection() bool { return v.Kind == List || v.Kind == Set || v.Kind == Object }

// IsEncoded reports whether v is what jsonencode or yamlencode returned.
func (v *Value) IsEncoded() bool { return v.encoded != nil }

// Unexpanded returns the argument of the pathexpand that gave v, or else v.
func (v *Value) Unexpanded() *Value { return cmp.Or(v.unexpanded, v).after(v.trail) }

// Rest returns what may give a collection more members than are known, or nil.
func (v *Value) Rest() *Value { return v.rest }

// Parts returns the values that a text is joined or computed from.
func (v *Value) Parts() []*Value {
	parts := make([]*Value, len(v.parts))
	for i, part := range v.parts {
		parts[i] = part.after(v.trail)
	}
	return parts
}

// A Member is an attribute of an object, or an item of a list or a set.
type Member struct {
	// Key is the name or the index, and where that is written.
	Key *Value
	// Node is set for an attribute of a block, and for the first of its nested blocks of one name.
	Node *Node

	get   func() *Value
	trail trail
}

// Value works out the member's value.
func (m Member) Value() *Value { return m.get().after(m.trail) }

// Members returns the members of a collection.
func (v *Value) Members() iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for i := range v.members {
			if !yield(v.member(i)) {
				return
			}
		}
	}
}

func (v *Value) member(i int) Member {
	m := v.members[i]
	m.Key = m.Key.after(v.trail)
	m.trail = trail{max(m.trail.secrecy, v.secrecy), cmp.Or(m.trail.Use, v.Use)}
	return m
}

// Member returns the member that has a name or an index.
func (v *Value) Member(key string) (Member, bool) {
	i, ok := slices.BinarySearchFunc(v.members, key, func(m Member, key string) int { return strings.Compare(m.Key.Text, key) })
	if v.Kind == List {
		var err error
		i, err = strconv.Atoi(key)
		ok = err == nil && 0 <= i && i < len(v.members)
	}
	if !ok {
		return Member{}, false
	}
	return v.member(i), true
}

func (v *Value) items() (items []*Value) {
	for m := range v.Members() {
		items = append(items, m.Value())
	}
	return items
}

func unknown(at Place, by string) *Value { return &Value{Text: Gap, At: at, By: by} }

func failure(at Place) *Value { return &Value{Text: Gap, At: at, isError: true} }

func literal(kind Kind, text string, at Place) *Value {
	return &Value{Kind: kind, Text: text, At: at, IsLiteral: true}
}

func given(key, value *Value) Member { return Member{Key: key, get: func() *Value { return value }} }

// lazy returns a member that is worked out once. Meanwhile it is unknown, in case it refers to itself.
func lazy(key *Value, find func() *Value) Member {
	var value *Value
	return Member{Key: key, get: func() *Value {
		if value == nil {
			value = unknown(key.At, "")
			value = find()
		}
		return value
	}}
}

// object keeps the last of the members that have one key.
func object(at Place, members []Member) *Value {
	slices.Reverse(members)
	slices.SortStableFunc(members, func(a, b Member) int { return strings.Compare(a.Key.Text, b.Key.Text) })
	members = slices.CompactFunc(members, func(a, b Member) bool { return a.Key.Text == b.Key.Text && a.Key.IsKnown() })
	return &Value{Kind: Object, At: at, members: members}
}

// list numbers the members anew.
func list(at Place, members []Member) *Value {
	for i := range members {
		members[i].Key = &Value{Kind: Number, Text: strconv.Itoa(i), At: at}
	}
	return &Value{Kind: List, At: at, members: members}
}

func listOf(at Place, items []*Value) *Value {
	members := make([]Member, len(items))
	for i, item := range items {
		members[i] = given(nil, item)
	}
	return list(at, members)
}

// asSet makes each item its own key. Items that are not plain have no order that can be told.
func (v *Value) asSet() *Value {
	if v.Kind != List {
		return v
	}
	var members []Member
	for _, item := range v.items() {
		if !item.IsScalar() && item.Kind != Unknown {
			return v
		}
		members = append(members, given(item, item))
	}
	set := object(v.At, members)
	set.Kind, set.trail = Set, v.trail
	return set
}

// computed marks v as made from other values.
func (v *Value) computed(parts ...*Value) *Value {
	v.parts = parts
	for _, part := range parts {
		v.ofParts, v.doubt = max(v.ofParts, part.Secrecy()), cmp.Or(v.doubt, part.asChoice().Use)
	}
	return v
}

// asChoice returns what a key or a condition passes on to the value that it chooses.
func (v *Value) asChoice() trail {
	if v.Use != nil && v.Use.InDoubt {
		return trail{v.Secrecy(), v.Use}
	}
	return trail{v.Secrecy(), v.doubt}
}
