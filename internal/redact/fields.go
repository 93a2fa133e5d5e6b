package redact

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// A field is a string or a number in a call's JSON or URL.
type field struct {
	path  []string // without list indexes
	value string
}

func (f field) name() string { return f.path[len(f.path)-1] }

func requestFields(r *exchange.Request) []field {
	return append(urlFields(r), bodyFields(decoders.Body(&r.Message))...)
}

// urlFields reads /projects/p/jobs/j?force=1 as the fields projects, jobs, jobId, name and force.
func urlFields(r *exchange.Request) (fields []field) {
	path, _, isCustomMethod := strings.Cut(r.Path, ":")
	steps := strings.Split(path, "/")
	for i := 1; i < len(steps); i++ {
		if steps[i-1] == "b" && strings.HasPrefix(path, "/storage/") {
			steps[i-1] = "buckets"
		}
		value, err := url.PathUnescape(steps[i])
		if err != nil || !strings.HasSuffix(steps[i-1], "s") {
			continue
		}
		fields = append(fields, memberFields(steps[i-1], value, i == len(steps)-1 && (r.Method != http.MethodPost || isCustomMethod))...)
		i++ // a name is followed by a collection
	}
	query, _ := url.ParseQuery(r.Query) // it returns the parameters that it could read
	for key := range query {
		fields = append(fields, field{[]string{key}, query.Get(key)})
		if strings.HasSuffix(key, "Id") {
			fields = append(fields, field{[]string{"name"}, query.Get(key)})
		}
	}
	return fields
}

// memberFields returns a name in a collection as each attribute that may have
// given it. isOwn says that it is the resource's own name, and not a parent's.
func memberFields(collection, name string, isOwn bool) []field {
	singular := strings.TrimSuffix(collection, "s")
	paths := [][]string{{collection}, {singular + "Id"}}
	switch singular {
	case "namespace":
		paths = append(paths, []string{"metadata", "namespace"})
	case "organization":
		paths = append(paths, []string{"parent"}, []string{"orgId"})
	case "project", "folder":
		paths = append(paths, []string{"parent"})
	case "location":
		paths = append(paths, []string{"region"}, []string{"zone"})
	}
	if isOwn {
		paths = append(paths, []string{"metadata", "name"}) // which also lies at "name"
	}
	fields := make([]field, len(paths))
	for i, path := range paths {
		fields[i] = field{path, name}
	}
	return fields
}

// bodyFields reads JSON, which may be cut off. In a JSON Patch, values have the path that they are put at.
func bodyFields(body []byte) []field {
	doc := gjson.ParseBytes(body)
	if !doc.Get("0.op").Exists() {
		return appendFields(nil, nil, doc, 0)
	}
	var fields []field
	for _, step := range doc.ForEach {
		var path []string
		for _, key := range strings.Split(step.Get("path").Str, "/")[1:] {
			if !isNumber(key) && key != "-" {
				path = append(path, strings.NewReplacer("~1", "/", "~0", "~").Replace(key))
			}
		}
		fields = appendFields(fields, path, step.Get("value"), 0)
	}
	return fields
}

func appendFields(fields []field, path []string, value gjson.Result, depth int) []field {
	switch {
	case value.Type == gjson.String && len(path) > 0, value.Type == gjson.Number && len(path) > 0:
		return append(fields, field{path, value.String()})
	case value.Type != gjson.JSON || depth == maxDepth:
		return fields
	}
	for key, member := range value.ForEach {
		inner := path
		if key.Type == gjson.String {
			inner = append(slices.Clip(path), key.Str)
		}
		fields = appendFields(fields, inner, member, depth+1)
	}
	return fields
}

// liesAt reports whether the field is the attribute at a path in Terraform's
// spelling, or lies within it, and which of the two.
func (f field) liesAt(attribute []string) (within, exactly bool) {
	if attribute[0] == "manifest" {
		attribute = attribute[1:]
	}
	// A request may wrap the object in one more, as in {"cluster": {...}}.
	for _, path := range [][]string{f.path, f.path[1:]} {
		if len(path) >= len(attribute) && slices.EqualFunc(path[:len(attribute)], attribute, isSpellingOf) {
			return true, len(path) == len(attribute)
		}
	}
	return false, false
}

func isSpellingOf(apiName, attribute string) bool {
	return slices.Contains(fieldpath.Spellings(apiName), fieldpath.Fold(attribute))
}
