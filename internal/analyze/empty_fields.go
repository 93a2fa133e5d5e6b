package analyze

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/incident"
)

var emptyFields = Analyzer{
	Name: "empty_fields",
	Doc: "A list of what a failed request leaves empty: `path`, and `in_name` for a name with an empty part, " +
		"such as `projects//global`. Those come first.",
	Kinds: []incident.Kind{incident.Failure},
	Run: func(in *incident.Incident, facts *Facts) {
		facts.EmptyFields = findEmptyFields(decoders.Body(&in.Request().Message))
	},
}

// An EmptyField is an empty string or object in a request, or a name with an
// empty part. An unset variable makes those.
type EmptyField struct {
	Path   string `cel:"path"`
	InName bool   `cel:"in_name"`
}

const maxEmptyFields = 8

func findEmptyFields(body []byte) []EmptyField {
	var inNames, whole []EmptyField
	var walk func(path string, value gjson.Result, depth int)
	walk = func(path string, value gjson.Result, depth int) {
		switch {
		case value.Type == gjson.String && hasEmptyPart(value.Str):
			inNames = append(inNames, EmptyField{path, true})
		case value.Type == gjson.String && value.Str == "", value.IsObject() && path != "" && len(value.Map()) == 0:
			whole = append(whole, EmptyField{path, false})
		case value.Type == gjson.JSON && depth < maxDepth:
			value.ForEach(func(key, child gjson.Result) bool {
				if value.IsArray() {
					walk(path+"["+key.String()+"]", child, depth+1)
				} else {
					walk(joinPath(path, key.Str), child, depth+1)
				}
				return len(inNames) < maxEmptyFields
			})
		}
	}
	if gjson.ValidBytes(body) {
		walk("", gjson.ParseBytes(body), 0)
	}
	all := slices.Concat(inNames, whole)
	return all[:min(len(all), maxEmptyFields)]
}

func hasEmptyPart(value string) bool {
	if _, name, ok := strings.Cut(value, "projects/"); ok {
		return name == "" || name[0] == '/' || strings.Contains(name, "//") || strings.HasSuffix(name, "/")
	}
	return strings.HasPrefix(value, "@") && strings.HasSuffix(value, ".gserviceaccount.com") ||
		strings.Contains(value, "@.iam.") || strings.HasPrefix(value, ".svc.id.goog") || value == "serviceAccount:"
}
