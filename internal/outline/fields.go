// Package outline lists the fields of a request, and compares a failed request
// with those that were accepted.
package outline

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
)

// These bound a walk through a body.
const (
	MaxDepth  = 32
	MaxFields = 5000
)

// A Part is where in a request a field stands.
type Part int

// The parts.
const (
	InBody Part = iota
	InPath
	InQuery
)

// A Field is a member of a request's body, an item of a list, or a parameter in its URL.
type Field struct {
	// Path is such as a.b[0].c. An id in the URL is named after its collection: project, topic.
	Path string
	// Key is Path without indexes. A list of names and values has the names in their place: env[name=A].value.
	Key string
	// Name is the last name in Path.
	Name   string
	Value  gjson.Result
	Part   Part
	Parent *Field // nil at the top
}

// IsItem reports whether the field is an item of a list.
func (f *Field) IsItem() bool { return f.Parent != nil && f.Parent.Value.IsArray() }

// IsPlain reports whether the value is no object or list.
func (f *Field) IsPlain() bool { return f.Value.Type != gjson.JSON }

// IsEmptyObject reports whether the value is {}.
func (f *Field) IsEmptyObject() bool {
	return f.Value.IsObject() && strings.HasPrefix(strings.TrimSpace(f.Value.Raw[1:]), "}")
}

// Text returns a plain value without quotes, "{}" for an empty object, and otherwise "".
func (f *Field) Text() string {
	switch {
	case f.IsPlain():
		return f.Value.String()
	case f.IsEmptyObject():
		return "{}"
	}
	return ""
}

// Fields lists a request's fields, each before those within it. Nulls are left out.
func Fields(r *exchange.Request) []*Field {
	_, fields := splitPath(r.Path)
	query, _ := url.ParseQuery(r.Query) // what it could read will do
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !slices.Contains(transportParameters, name) {
			fields = append(fields, parameter(InQuery, name, query.Get(name)))
		}
	}
	return append(fields, BodyFields(decoders.Body(&r.Message))...)
}

// transportParameters say nothing of the object, or only repeat which fields the body has.
var transportParameters = []string{"alt", "prettyPrint", "$alt", "fields", "requestId", "updateMask", "update_mask", "key", "access_token"}

func parameter(part Part, name, value string) *Field {
	return &Field{Path: name, Key: name, Name: name, Value: gjson.Result{Type: gjson.String, Str: value}, Part: part}
}

// BodyFields is [Fields] for a JSON object alone.
func BodyFields(body []byte) (fields []*Field) {
	var walk func(parent *Field, value gjson.Result, depth int)
	walk = func(parent *Field, value gjson.Result, depth int) {
		for key, child := range value.ForEach {
			if len(fields) == MaxFields {
				return
			} else if child.Type == gjson.Null {
				continue
			}
			f := member(parent, key, child)
			if fields = append(fields, f); !f.IsPlain() && depth < MaxDepth {
				walk(f, child, depth+1)
			}
		}
	}
	if root := gjson.ParseBytes(body); root.IsObject() && gjson.ValidBytes(body) {
		walk(nil, root, 0)
	}
	return fields
}

func member(parent *Field, key, value gjson.Result) *Field {
	f := &Field{Name: key.Str, Value: value, Parent: parent}
	switch {
	case parent == nil:
		f.Path, f.Key = Join("", key.Str), Join("", key.Str)
	case f.IsItem():
		f.Name, f.Path, f.Key = parent.Name, parent.Path+"["+key.String()+"]", parent.Key
		for _, label := range []string{"name", "key"} {
			if name := value.Get(label).Str; name != "" && value.Get("value").Exists() {
				f.Key = parent.Key + "[" + label + "=" + name + "]"
			}
		}
	default:
		f.Path, f.Key = Join(parent.Path, key.Str), Join(parent.Key, key.Str)
	}
	return f
}

// Join spells a path as plans do: a key that is no plain name goes in brackets.
func Join(parent, key string) string {
	switch {
	case strings.ContainsAny(key, "./ "):
		return parent + `["` + key + `"]`
	case parent == "":
		return key
	}
	return parent + "." + key
}

var apiVersion = regexp.MustCompile(`^(?:v\d\w*|beta|alpha)$`)

// splitPath returns a Google API's path with a * for each id, and the ids.
// After the version, collections and ids come in turn.
func splitPath(path string) (pattern string, ids []*Field) {
	segments := strings.Split(path, "/")
	start := slices.IndexFunc(segments, apiVersion.MatchString) + 1
	for i := start; start > 0 && i+1 < len(segments); i += 2 {
		if segments[i] == "global" { // Compute's, which has no id
			i--
			continue
		}
		id, action := segments[i+1], ""
		if at := strings.LastIndexByte(id, ':'); at >= 0 && i+2 == len(segments) && !strings.Contains(id[:at], ".") {
			id, action = id[:at], id[at:]
		}
		if unescaped, err := url.PathUnescape(id); err == nil {
			id = unescaped
		}
		segments[i+1], ids = "*"+action, append(ids, parameter(InPath, singular(segments[i]), id))
	}
	return strings.Join(segments, "/"), ids
}

// singular returns the word for one member of a collection.
func singular(collection string) string {
	if stem, ok := strings.CutSuffix(collection, "ies"); ok {
		return stem + "y"
	} else if strings.HasSuffix(collection, "sses") || strings.HasSuffix(collection, "xes") {
		return strings.TrimSuffix(collection, "es")
	}
	return strings.TrimSuffix(collection, "s")
}

// IsWithin reports whether a path is another, or lies within it.
func IsWithin(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
