package redact

import (
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

// maxMarks bounds the number of marks that are kept.
const maxMarks = 50_000

// marks records which attributes Terraform hides. All the instances of a
// resource share their marks.
type marks struct {
	mu         sync.Mutex
	byResource map[string]markSet
	byType     map[string]markSet
	count      int
}

// A markSet holds marks by their joined paths.
type markSet map[string]mark

// add reports whether the path is new to the set.
func (s markSet) add(path []string, value knowledge) bool {
	key := strings.Join(path, "\x00")
	old, found := s[key]
	s[key] = mark{path, max(old.value, value)}
	return !found
}

// paths returns the paths of all the marks, or only of those whose values no source gave.
func (s markSet) paths(onlyUnlearned bool) (paths [][]string) {
	for _, k := range s {
		if !onlyUnlearned || k.value != valueKnown {
			paths = append(paths, k.path)
		}
	}
	return paths
}

// A mark is an attribute or a block that Terraform hides.
type mark struct {
	path  []string
	value knowledge
}

// A knowledge says whether the value behind a mark has been learned. Of two
// accounts the later in this list counts, since one unknown instance is enough.
type knowledge int

const (
	valueNotSeen knowledge = iota // the source shows only the mark
	valueKnown
	valueUnknown // the source has values, but this one comes with the apply
)

// resourceKey returns an address without the keys of its instances.
func resourceKey(text string) string {
	a, ok := address.Parse(text)
	if !ok {
		return ""
	}
	steps := []string{string(a.Mode), a.Type, a.Name}
	for _, module := range a.Modules {
		steps = append(steps, module.Name)
	}
	return strings.Join(steps, ".")
}

func (m *marks) add(resource, resourceType string, path []string, value knowledge) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(path) == 0 || resourceType == "" || m.count >= maxMarks {
		return
	}
	if m.byResource == nil {
		m.byResource, m.byType = map[string]markSet{}, map[string]markSet{}
	}
	addTo := func(sets map[string]markSet, key string) {
		if sets[key] == nil {
			sets[key] = markSet{}
		}
		if sets[key].add(path, value) {
			m.count++
		}
	}
	addTo(m.byType, resourceType)
	if key := resourceKey(resource); key != "" {
		addTo(m.byResource, key)
	}
}

// addValues marks a resource's secret leaves. Those account for every mark that
// a plan printed, such as one on a block, or on an attribute that is never sent.
func (m *marks) addValues(v *event.Values, leaves []event.Leaf) {
	if v.Prior {
		return
	}
	learned := valueUnknown
	if !v.Partial {
		learned = valueKnown
		for _, path := range m.ofResource(v.Address, allMarks) {
			m.add(v.Address, v.ResourceType, path, valueKnown)
		}
	}
	for _, leaf := range leaves {
		if leaf.Secrecy != event.Clear && leaf.Unknown {
			m.add(v.Address, v.ResourceType, leaf.Path, valueUnknown)
		} else if leaf.Secrecy >= event.Marked {
			m.add(v.Address, v.ResourceType, leaf.Path, learned)
		}
	}
}

// These choose among marks.
const (
	allMarks      = false
	onlyUnlearned = true
)

// ofResource returns the marked paths of a resource.
func (m *marks) ofResource(resource string, onlyUnlearned bool) [][]string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.byResource[resourceKey(resource)].paths(onlyUnlearned)
}

// ofCall returns the marked paths of the types that may make a call to this URL path.
func (m *marks) ofCall(urlPath string, onlyUnlearned bool) (paths [][]string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for resourceType, set := range m.byType {
		if mayCall(resourceType, urlPath) {
			paths = append(paths, set.paths(onlyUnlearned)...)
		}
	}
	return paths
}

// mayCall goes by the last word of a type, as "job" is in /v2/projects/p/locations/l/jobs.
func mayCall(resourceType, urlPath string) bool {
	resourceType = address.WithoutVersion(resourceType)
	noun := resourceType[strings.LastIndexByte(resourceType, '_')+1:]
	switch {
	case noun == "manifest", noun == "release": // of any Kubernetes object
		return strings.HasPrefix(urlPath, "/api/") || strings.HasPrefix(urlPath, "/apis/")
	case noun == "bucket" && strings.HasPrefix(urlPath, "/storage/"):
		return true
	}
	steps := strings.Split(strings.ToLower(urlPath), "/")
	return strings.Contains(strings.Join(steps[max(len(steps)-3, 0):], "/"), strings.TrimSuffix(noun, "y")) // for "policies"
}

// encloses reports whether inner is the path outer, or lies within it.
func encloses(outer, inner []string) bool {
	return len(outer) <= len(inner) && slices.Equal(outer, inner[:len(outer)])
}

func anyEncloses(outers [][]string, inner []string) bool {
	return slices.ContainsFunc(outers, func(outer []string) bool { return encloses(outer, inner) })
}

func overlap(a, b []string) bool { return encloses(a, b) || encloses(b, a) }
