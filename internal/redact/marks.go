package redact

import (
	"regexp"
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
	byResource map[string][]*mark
	byType     map[string][][]string // the paths alone
	count      int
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
		m.byResource, m.byType = map[string][]*mark{}, map[string][][]string{}
	}
	if !slices.ContainsFunc(m.byType[resourceType], func(other []string) bool { return slices.Equal(other, path) }) {
		m.byType[resourceType] = append(m.byType[resourceType], path)
		m.count++
	}
	key := resourceKey(resource)
	if i := slices.IndexFunc(m.byResource[key], func(other *mark) bool { return slices.Equal(other.path, path) }); i >= 0 {
		m.byResource[key][i].value = max(m.byResource[key][i].value, value)
	} else if key != "" {
		m.byResource[key] = append(m.byResource[key], &mark{path, value})
		m.count++
	}
}

// addValues marks a resource's secret leaves. Those account for every mark that
// a plan printed, such as one on a block, or on an attribute that is never sent.
func (m *marks) addValues(v *event.Values, leaves []event.Leaf) {
	if v.Prior {
		return
	}
	for _, path := range m.pathsOf(v.Address) {
		m.add(v.Address, v.ResourceType, path, valueKnown)
	}
	for _, leaf := range leaves {
		if leaf.Secrecy != event.Clear && leaf.Unknown {
			m.add(v.Address, v.ResourceType, leaf.Path, valueUnknown)
		} else if leaf.Secrecy >= event.Marked {
			m.add(v.Address, v.ResourceType, leaf.Path, valueKnown)
		}
	}
}

// pathsOf returns the paths of a resource's marks.
func (m *marks) pathsOf(resource string) [][]string {
	return m.selectPaths(resource, func(*mark) bool { return true })
}

// unlearnedPathsOf returns the paths of a resource's marks whose values no source gave.
func (m *marks) unlearnedPathsOf(resource string) [][]string {
	return m.selectPaths(resource, func(k *mark) bool { return k.value != valueKnown })
}

func (m *marks) selectPaths(resource string, keep func(*mark) bool) (paths [][]string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.count == 0 {
		return nil
	}
	for _, k := range m.byResource[resourceKey(resource)] {
		if keep(k) {
			paths = append(paths, k.path)
		}
	}
	return paths
}

// pathsForCall returns the marked paths of the types that may make a call to this URL path.
func (m *marks) pathsForCall(urlPath string) (paths [][]string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for resourceType, own := range m.byType {
		if mayCall(resourceType, urlPath) {
			paths = append(paths, own...)
		}
	}
	return paths
}

// unlearnedPathsForCall is [marks.unlearnedPathsOf] for all that may make a call to this URL path.
func (m *marks) unlearnedPathsForCall(urlPath string) (paths [][]string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, own := range m.byResource {
		for _, k := range own {
			if k.value != valueKnown && mayCall(strings.Split(key, ".")[1], urlPath) {
				paths = append(paths, k.path)
			}
		}
	}
	return paths
}

// mayCall goes by the last word of a type, as "job" is in /v2/projects/p/locations/l/jobs.
func mayCall(resourceType, urlPath string) bool {
	resourceType = versionSuffix.ReplaceAllString(resourceType, "")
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

var versionSuffix = regexp.MustCompile(`_v\d[a-z\d]*$`)

// encloses reports whether inner is the path outer, or lies within it.
func encloses(outer, inner []string) bool {
	return len(outer) <= len(inner) && slices.Equal(outer, inner[:len(outer)])
}

func anyEncloses(outers [][]string, inner []string) bool {
	return slices.ContainsFunc(outers, func(outer []string) bool { return encloses(outer, inner) })
}

func overlap(a, b []string) bool { return encloses(a, b) || encloses(b, a) }
