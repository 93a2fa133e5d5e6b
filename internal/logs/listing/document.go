package listing

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"sigs.k8s.io/yaml"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubestate"
)

// FromJSON reads one object of `-o json`. It reports false unless that came
// from a cluster: a manifest says nothing of how an object stands.
func FromJSON(doc gjson.Result, origin event.Origin) ([]event.Object, bool) {
	kind, status := doc.Get("kind").Str, doc.Get("status")
	has := func(paths ...string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return doc.Get(path).Type != gjson.Null })
	}
	switch {
	case kind == "" || !has("metadata.name"):
		return nil, false
	case kind == secret || kind == "ConfigMap":
		return nil, has("metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp")
	case kind == "Event":
		return kubestate.FromJSON(doc, origin), has("involvedObject", "regarding")
	case !status.IsObject() || shortNames[kind] == "" && (!isCustom(doc.Get("apiVersion").Str) || !has("status.conditions")):
		return nil, false
	}
	return kubestate.FromJSON(doc, origin), has("metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp", "status.phase", "status.conditions", "status.containerStatuses")
}

func isCustom(apiVersion string) bool {
	return strings.Contains(apiVersion, ".") && !strings.Contains(apiVersion, "k8s.io/")
}

// IsList reports whether a document is a List from a cluster.
func IsList(doc gjson.Result) bool {
	first := doc.Get("items.0")
	return doc.Get("apiVersion").Exists() && doc.Get("items").IsArray() &&
		(!first.Exists() || first.Get("kind").Exists() && (first.Get("status").IsObject() || first.Get("metadata.creationTimestamp").Str != "" || first.Get("involvedObject").Exists()))
}

// A yamlObject is one object of `-o yaml`. Each item of a List is read alone,
// so that the list may be of any length, and cut off.
type yamlObject struct {
	from    event.Origin
	subject event.Ref
	indent  int
	isItem  bool
	keys    []string // at the top level
	lines   []string
}

// beginsYAML knows the first field of an object, of an Event of events.k8s.io, and of the parts that people paste.
func beginsYAML(text string) bool {
	key, _, found := strings.Cut(strings.TrimPrefix(text[:min(len(text), 20)], "- "), ":")
	return found && (key == "apiVersion" || key == "action" || strings.HasPrefix(text, "kind: ") || text == "status:")
}

var yamlField = pattern(`^([a-z][A-Za-z]*):(?: |$)`)

func (y *yamlObject) Add(l Line) bool {
	text, indent := strings.TrimSpace(l.Text), indentOf(l.Text)
	if len(y.lines) == 0 {
		y.from.Line, y.isItem = l.Number, text[0] == '-'
	} else if len(y.lines) == 1 && text != "" && !y.isItem && !strings.HasSuffix(y.lines[0], ":") {
		y.indent = max(y.indent, indent) // the first line may have been trimmed
	}
	switch {
	case text == "" || isOmission(text) && text != "---":
		y.lines = append(y.lines, "")
		return true
	case indent > y.indent || y.isItem && len(y.lines) == 0:
	case indent < y.indent || y.isItem:
		return false
	default:
		m := yamlField().FindStringSubmatch(text)
		if len(y.lines) > 0 && (m == nil || m[1] == "error" || m[1] == "googleapi" || slices.Contains(y.keys, m[1]) || len(y.keys) == maxParts || text == "items:") {
			return false
		} else if m != nil {
			y.keys = append(y.keys, m[1])
		}
	}
	y.lines, y.from.EndLine = append(y.lines, l.Text[y.indent:]), l.Number
	return true
}

// maxCutLines is how many lines may belong to a value that is cut off.
const maxCutLines = 4

func (y *yamlObject) Objects() ([]event.Object, bool) {
	// Most YAML is a manifest, which is not worth parsing.
	if !slices.ContainsFunc(y.lines, func(line string) bool {
		key, _, _ := strings.Cut(strings.TrimSpace(line), ":")
		return key == "status" || key == "uid" || key == "resourceVersion" || key == "creationTimestamp" || key == "involvedObject" || key == "items"
	}) {
		return nil, false
	}
	for cut := range min(maxCutLines+1, len(y.lines)) {
		if text, err := yaml.YAMLToJSON([]byte(strings.Join(y.lines[:len(y.lines)-cut], "\n"))); err == nil {
			return y.read(gjson.ParseBytes(text))
		}
	}
	return nil, false
}

func (y *yamlObject) read(doc gjson.Result) ([]event.Object, bool) {
	if y.isItem {
		doc = doc.Get("0")
	}
	switch {
	case doc.Get("items").Raw == "[]":
		return nil, true
	case doc.Get("metadata.name").Exists() || !doc.Get("status.containerStatuses").Exists() && !doc.Get(`status.conditions.#(type=="PodScheduled")`).Exists():
		return FromJSON(doc, y.from)
	}
	// A pod's status, without the pod.
	objects := kubestate.FromJSON(gjson.Parse(`{"kind":"Pod","metadata":{"name":"-"},"status":`+doc.Get("status").Raw+"}"), y.from)
	for i := range objects {
		objects[i].Ref = subjectAs(pod, y.subject)
	}
	return objects, true
}
