package plan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

var actionReasons = map[string]event.Reason{
	"replace_because_tainted": event.Tainted, "replace_by_request": event.Requested, "replace_by_triggers": event.Triggered,
}

// FromJSON reads one element of resource_changes or resource_drift in the output of "terraform
// show -json". It returns nil when the plan leaves the resource alone.
func FromJSON(resource gjson.Result) *event.Change {
	change := resource.Get("change")
	c := &event.Change{Address: strings.Clone(resource.Get("address").Str), ResourceType: strings.Clone(resource.Get("type").Str)}
	actions := change.Get("actions").Array()
	switch {
	case len(actions) == 2:
		c.Action, c.Reason = event.Replace, actionReasons[resource.Get("action_reason").Str]
	case len(actions) == 1 && slices.Contains([]event.Action{event.Create, event.Read, event.Update, event.Delete}, event.Action(actions[0].Str)):
		c.Action = event.Action(strings.Clone(actions[0].Str))
	default:
		return nil
	}
	d := differ{forcing: map[string]bool{}}
	for _, path := range change.Get("replace_paths").Array() {
		var steps strings.Builder
		for _, step := range path.Array() {
			steps.WriteString("/" + step.String())
		}
		d.forcing[steps.String()] = true
	}
	d.walk(place{}, sides{
		rawOf(change.Get("before")), rawOf(change.Get("after")), rawOf(change.Get("after_unknown")),
		rawOf(change.Get("before_sensitive")), rawOf(change.Get("after_sensitive")),
	})
	if c.Attributes = d.attributes; slices.ContainsFunc(actions, func(action gjson.Result) bool { return action.Str == "forget" }) {
		c.AsCreation()
	}
	return c
}

// A raw is the text of a JSON value, or "" for one that is absent. It takes a
// fifth of the memory of a gjson.Result, and a resource can have a million.
type raw string

func rawOf(v gjson.Result) raw { return raw(v.Raw) }

func (r raw) parse() gjson.Result { return gjson.Parse(string(r)) }
func (r raw) isObject() bool      { return r != "" && r[0] == '{' }
func (r raw) isList() bool        { return r != "" && r[0] == '[' }
func (r raw) isContainer() bool   { return r.isObject() || r.isList() }
func (r raw) isTrue() bool        { return r != "" && r[0] == 't' } // even if it is cut off

// sides are the trees that describe one value: what it was, what it will be,
// and the masks of what is unknown, was sensitive and will be sensitive.
type sides [5]raw

const (
	sideBefore = iota
	sideAfter
	sideUnknown
	sideWasSecret
	sideIsSecret
)

// A place is where a value stands in its resource.
type place struct {
	path  string // as an Attribute has it
	steps string // with indexes, as replace_paths has it
	block bool   // it is an element of a list, so its keys are names
	whole string // an Attribute's Block
	depth int
}

func (at place) attribute(forces bool) event.Attribute {
	return event.Attribute{Path: at.path, Block: at.whole, ForcesReplacement: forces}
}

type differ struct {
	forcing    map[string]bool
	attributes []event.Attribute
}

func (d *differ) walk(at place, s sides) {
	before, after := s[sideBefore], s[sideAfter]
	opaque := s[sideUnknown].isTrue() || s[sideWasSecret].isTrue() || s[sideIsSecret].isTrue()
	switch {
	case opaque || at.depth == maxDepth || len(at.path) > maxPath:
		d.leaf(at, s)
	case before.isObject() || after.isObject():
		if at.block && before.isObject() != after.isObject() {
			at.whole = cmp.Or(at.whole, at.path)
		}
		first := len(d.attributes)
		if d.object(at, s); at.block {
			event.NameBlock(at.path, d.attributes[first:])
		}
		if at.block && len(d.attributes) == first || d.forcing[at.steps] {
			d.container(at, s)
		}
	case before.isList() || after.isList():
		d.list(at, s)
		if d.forcing[at.steps] {
			d.container(at, s)
		}
	default:
		d.leaf(at, s)
	}
}

var name = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// holdsFreeKeys reports whether the path is one of the maps whose keys the
// user chooses. Without the provider's schema, only its name can tell.
func holdsFreeKeys(path string) bool {
	return strings.HasSuffix(path, "labels") || strings.HasSuffix(path, "annotations") || strings.HasSuffix(path, "Labels")
}

func (d *differ) object(at place, s sides) {
	children := map[string]sides{}
	for i, side := range s {
		if side.isObject() {
			for key, value := range side.parse().ForEach {
				child := children[key.Str]
				child[i] = rawOf(value)
				children[key.Str] = child
			}
		}
	}
	// Blocks arrive as lists. Outside a manifest, any other object is a map.
	inManifest := strings.HasPrefix(at.path, "manifest") || strings.HasPrefix(at.path, "object")
	isMap := at.depth > 0 && !at.block && (!inManifest || holdsFreeKeys(at.path))
	for _, key := range slices.Sorted(maps.Keys(children)) {
		step := "." + key
		if isMap || !name.MatchString(key) {
			step = "[" + strconv.Quote(key) + "]"
		}
		d.walk(place{path: strings.TrimPrefix(at.path+step, "."), steps: at.steps + "/" + key, whole: at.whole, depth: at.depth + 1}, children[key])
	}
}

func (d *differ) list(at place, s sides) {
	var lists [len(s)][]raw
	for i, side := range s {
		if side.isList() {
			for _, element := range side.parse().ForEach {
				lists[i] = append(lists[i], rawOf(element))
			}
		}
	}
	// A plain value that stays in its list is unchanged, unless nothing but the order changes.
	isReordered := len(lists[sideBefore]) == len(lists[sideAfter]) &&
		slices.Equal(slices.Sorted(slices.Values(lists[sideBefore])), slices.Sorted(slices.Values(lists[sideAfter])))
	var has [2]map[raw]bool
	for i := range has {
		has[i] = make(map[raw]bool, len(lists[i]))
		for _, v := range lists[i] {
			has[i][v] = true
		}
	}
	for i := range max(len(lists[sideBefore]), len(lists[sideAfter])) {
		var element sides
		for side, list := range lists {
			if i < len(list) {
				element[side] = list[i]
			}
		}
		next := place{path: at.path, steps: at.steps + "/" + strconv.Itoa(i), block: true, whole: at.whole, depth: at.depth + 1}
		if element[sideBefore].isContainer() || element[sideAfter].isContainer() || isReordered {
			d.walk(next, element)
			continue
		}
		if old := element[sideBefore]; old != "" && !has[sideAfter][old] {
			d.leaf(next, sides{sideBefore: old, sideWasSecret: element[sideWasSecret]})
		}
		if element[sideBefore] = ""; has[sideBefore][element[sideAfter]] {
			element[sideBefore] = element[sideAfter]
		}
		d.leaf(next, element)
	}
}

func (d *differ) container(at place, s sides) {
	a := at.attribute(d.forcing[at.steps])
	if !isEmpty(s[sideBefore]) {
		a.Before = "{}"
	}
	if !isEmpty(s[sideAfter]) {
		a.After = "{}"
	}
	d.add(a, !a.ForcesReplacement)
}

func isEmpty(v raw) bool { return v.parse().Type == gjson.Null || v == "[]" }

func (d *differ) leaf(at place, s sides) {
	a := at.attribute(d.forcing[at.steps])
	a.IsItem = at.block
	secret := s[sideWasSecret].isTrue() || s[sideIsSecret].isTrue()
	a.Before, a.After = printed(s[sideBefore].parse(), secret), printed(s[sideAfter].parse(), secret)
	if s[sideUnknown].isTrue() {
		a.After = event.UnknownValue
	}
	d.add(a, s[sideBefore] == s[sideAfter] && a.After != event.UnknownValue)
}

func (d *differ) add(a event.Attribute, same bool) {
	switch {
	case a.Before == "" && a.After == "", a.Before == `""` && a.After == "":
		return // Terraform shows no change from an empty string to null either
	case a.Before == "":
		a.Op = event.Added
	case a.After == "":
		a.Op = event.Removed
	case same:
		a.Op, a.Before = event.Unchanged, ""
	default:
		a.Op = event.Changed
	}
	d.attributes = append(d.attributes, a)
}

// printed returns the value as a plan prints it.
func printed(v gjson.Result, secret bool) string {
	switch {
	case v.Type == gjson.Null:
		return ""
	case secret:
		return event.SensitiveValue
	case v.Type == gjson.String:
		return strconv.Quote(v.Str)
	case v.Type == gjson.JSON:
		return "{}"
	}
	return strings.Clone(v.Raw)
}
