package listing

import (
	"regexp"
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
	case shortNames[kind] == "" || !status.IsObject():
		return nil, false
	}
	return kubestate.FromJSON(doc, origin), has("metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp", "status.phase", "status.conditions", "status.containerStatuses")
}

// A yamlObject is one object of `-o yaml`. Each item of a List is read alone,
// so that the list may be of any length, and cut off.
type yamlObject struct {
	from   event.Origin
	indent int
	isItem bool
	lines  []string
}

func beginsYAML(text string) bool {
	return strings.HasPrefix(strings.TrimPrefix(text, "- "), "apiVersion: ") || strings.HasPrefix(text, "- action: ") || strings.HasPrefix(text, "action: ")
}

var yamlField = regexp.MustCompile(`^[a-z][A-Za-z]*:(?: |$)`)

func (y *yamlObject) Add(l Line) bool {
	text, indent := strings.TrimSpace(l.Text), indentOf(l.Text)
	switch {
	case len(y.lines) == 0:
		y.from.Line, y.isItem = l.Number, text[0] == '-'
	case text == "" || isOmission(text) && text != "---":
		y.lines = append(y.lines, "")
		return true
	case indent > y.indent:
	case indent < y.indent || y.isItem || !yamlField.MatchString(text) || strings.HasPrefix(text, "error:") || text == "items:":
		return false
	case strings.HasPrefix(text, "apiVersion:") && !strings.HasPrefix(y.lines[0], "action:"):
		return false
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
		return key == "status" || key == "uid" || key == "resourceVersion" || key == "creationTimestamp" || key == "involvedObject"
	}) {
		return nil, false
	}
	for cut := range min(maxCutLines+1, len(y.lines)) {
		if text, err := yaml.YAMLToJSON([]byte(strings.Join(y.lines[:len(y.lines)-cut], "\n"))); err == nil {
			doc := gjson.ParseBytes(text)
			if y.isItem {
				doc = doc.Get("0")
			}
			return FromJSON(doc, y.from)
		}
	}
	return nil, false
}
