package patch

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/nesting"
	"github.com/tfgloss/tfgloss/internal/outline"
)

var (
	errComputed  = errors.New("the value is not written as a literal in HCL")
	errAmbiguous = errors.New("several blocks or items could be meant")
	errStale     = errors.New("the configuration does not have the value that the run had")
)

// A step is one name in an edit's path.
type step struct {
	fieldpath.Step
	// isKey says that the name is a map's key.
	isKey bool
}

func named(name string) step { return step{Step: fieldpath.Step{Name: name, Index: fieldpath.AnyItem}} }

func namesOf(steps []step) (names []string) {
	for _, s := range steps {
		names = append(names, s.Name)
	}
	return names
}

// manifestMaps are the well-known maps of strings in Kubernetes.
var manifestMaps = []string{"labels", "annotations", "matchLabels", "nodeSelector"}

// steps reads the edit's path. What follows a map is one key, whichever way it is spelt.
func (e *editor) steps() (steps []step) {
	for _, s := range fieldpath.Parse(e.Path) {
		steps = append(steps, step{s, strings.Contains(e.Path, `["`+s.Name+`"]`)})
	}
	if e.isInManifest(steps) {
		steps[0].Name = "manifest"
	}
	for i := 1; i < len(steps); i++ {
		if e.isMap(steps[:i]) {
			key := named(strings.Join(namesOf(steps[i:]), "."))
			key.isKey = true
			return append(steps[:i], key)
		}
	}
	return steps
}

func (e *editor) isInManifest(steps []step) bool {
	return e.request.address.Type == "kubernetes_manifest" && !e.InProvider && len(steps) > 1 && (steps[0].Name == "manifest" || steps[0].Name == "object")
}

func (e *editor) isMap(steps []step) bool {
	if last := steps[len(steps)-1]; e.isInManifest(steps) {
		isQuantities := steps[len(steps)-2].Name == "resources" && (last.Name == "limits" || last.Name == "requests")
		return last.Index == fieldpath.AnyItem && (slices.Contains(manifestMaps, last.Name) || isQuantities || len(steps) == 2 && last.Name == "data")
	}
	kind, _ := e.nestingOf(steps)
	return kind == nesting.Map
}

// A spot is where a path leads in a resource.
type spot struct {
	// value is nil if the configuration lacks it. The holder then lacks the first of the missing steps.
	value, holder *config.Value
	member        config.Member
	missing       []step
	// taken are the steps that were found, with the index of each item.
	taken []step
	// path is the value's, or else the holder's, as a survey spells it.
	path                   string
	isBlock, holderIsBlock bool
	// inText says that the path leads into what jsonencode or yamlencode makes a string of.
	inText bool
	// err says why the path could be followed no further.
	err error
}

// find returns a spot for each of the blocks and items that the edit's path may mean.
func (e *editor) find() ([]spot, error) {
	body, steps := e.resource.Body, e.steps()
	if e.InProvider {
		body = e.resource.Provider()
	}
	switch {
	case body == nil:
		return nil, errors.New("its provider has no block")
	case len(steps) == 0 || strings.Contains(e.Path, `\`):
		return nil, errors.New("the attribute's path cannot be read")
	}
	return e.follow(spot{value: body, isBlock: true}, steps), nil
}

func (e *editor) follow(at spot, steps []step) []spot {
	if len(steps) == 0 {
		return []spot{at}
	}
	holder, next := at.value, steps[0]
	if holder.IsEncoded() {
		if document := e.resource.Decode(holder); document != nil {
			holder, at.inText = document, true
		}
	}
	inner := spot{holder: holder, holderIsBlock: at.isBlock, missing: steps, taken: at.taken, path: at.path, inText: at.inText}
	m, ok := holder.Member(next.Name)
	if !ok || holder.Kind != config.Object {
		if holder.Kind != config.Object && holder.Kind != config.Null || holder.Rest() != nil {
			inner.err = errComputed
		}
		return []spot{inner}
	}
	found := inner
	found.value, found.member, found.missing, found.path = m.Value(), m, nil, outline.Join(at.path, next.Name)
	found.isBlock = m.Node != nil && m.Node.Expr == nil
	found.taken = append(slices.Clip(at.taken), named(next.Name))
	found.taken[len(at.taken)].isKey = next.isKey || !at.isBlock
	if !isList(found.value) || len(steps) == 1 && next.Index == fieldpath.AnyItem && next.Item == "" {
		return e.follow(found, steps[1:])
	}
	var spots []spot
	for i, item := range found.items() {
		if (next.Index == i || next.Index == fieldpath.AnyItem) && (next.Item == "" || is(member(item.value, "name"), next.Item)) {
			spots = append(spots, e.follow(item, steps[1:])...)
		}
	}
	switch {
	case found.value.Rest() != nil:
		inner.err = errors.New("it is in a dynamic block whose instances are not known")
	case len(spots) == 0:
		inner.err = errors.New("the block or item that would hold it is not there")
	default:
		return spots
	}
	return []spot{inner}
}

// items returns the spots of a list's items, or of the blocks that have one name.
func (s spot) items() (items []spot) {
	for i, value := range itemsOf(s.value) {
		item := s
		item.value, item.taken = value, slices.Clone(s.taken)
		item.taken[len(s.taken)-1].Index = i
		if s.value.Kind == config.List {
			item.path += "[" + strconv.Itoa(i) + "]"
		}
		items = append(items, item)
	}
	return items
}

func (s spot) isAbsent() bool { return s.err == nil && (s.value == nil || s.value.Kind == config.Null) }

// choose returns the one spot that has the value that the edit expects there.
func (e *editor) choose(spots []spot) (spot, error) {
	if len(spots) == 1 && spots[0].err != nil {
		return spot{}, spots[0].err
	}
	chosen := lists.Where(spots, func(s spot) bool { return e.Was == "" || has(s.value, e.Was) })
	switch {
	case len(chosen) == 1:
		return chosen[0], chosen[0].err
	case len(chosen) > 1:
		return spot{}, errAmbiguous
	case slices.ContainsFunc(spots, spot.isUnknown):
		return spot{}, errComputed
	}
	return spot{}, errStale
}

func (s spot) isUnknown() bool {
	return s.err != nil || !s.isAbsent() && !s.value.IsKnown() && !s.value.IsCollection()
}

// checkSource refuses a value that must not be overwritten where the configuration seems to set it.
func checkSource(v *config.Value) error {
	switch {
	case v.Secrecy() != 0:
		return errors.New("the value is sensitive")
	case v.InDoubt():
		return errors.New("the run may have given the variable another value")
	case v.Use != nil && v.Use.From != "":
		return errors.New("the value is given by " + v.Use.From)
	}
	return nil
}

func (e *editor) nestingOf(steps []step) (_ nesting.Mode, isKnown bool) {
	path := make([]fieldpath.Step, len(steps))
	for i, s := range steps {
		path[i] = s.Step
	}
	return nesting.Of(e.request.address.Type, path)
}
