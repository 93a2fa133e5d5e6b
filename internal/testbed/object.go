package testbed

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// An Object is one of Google's resources, as JSON. A path in it is keys and
// indexes joined by dots, as in "allowed.0.ports".
type Object struct {
	// Name is its URL without the scheme, as in "pubsub.googleapis.com/v1/projects/p/topics/t".
	Name string
	JSON string
}

// Get returns the value at a path.
func (o *Object) Get(path string) gjson.Result { return gjson.Get(o.JSON, path) }

// Set puts a JSON value at a path, and makes the objects that lead to it.
func (o *Object) Set(path, value string) {
	if !gjson.Valid(value) {
		panic(fmt.Sprintf("testbed: the value for %s is not JSON: %s", path, value))
	}
	o.JSON = replaced(o.JSON, strings.Split(path, "."), value)
}

// SetString is like Set, for a string.
func (o *Object) SetString(path, text string) { o.Set(path, string(gjson.AppendJSONString(nil, text))) }

// Fill is like Set, but keeps a value that is there.
func (o *Object) Fill(path, value string) {
	if !o.Get(path).Exists() {
		o.Set(path, value)
	}
}

// Drop removes the value at a path.
func (o *Object) Drop(path string) {
	if o.Get(path).Exists() {
		o.JSON = replaced(o.JSON, strings.Split(path, "."), "")
	}
}

// replaced returns a document with a new value at a path. An empty value removes it.
func replaced(document string, path []string, value string) string {
	if len(path) == 0 {
		return value
	}
	parsed := gjson.Parse(document)
	if i, err := strconv.Atoi(path[0]); err == nil && parsed.IsArray() {
		var items []string
		for _, item := range parsed.Array() {
			items = append(items, item.Raw)
		}
		if i >= len(items) {
			i, items = len(items), append(items, "")
		}
		items[i] = replaced(items[i], path[1:], value)
		return "[" + strings.Join(slices.DeleteFunc(items, func(item string) bool { return item == "" }), ",") + "]"
	}
	fields := map[string]json.RawMessage{}
	for key, field := range parsed.Map() {
		fields[key] = json.RawMessage(field.Raw)
	}
	if field := replaced(string(fields[path[0]]), path[1:], value); field == "" {
		delete(fields, path[0])
	} else {
		fields[path[0]] = json.RawMessage(field)
	}
	text, _ := json.Marshal(fields) // each part is valid
	return string(text)
}

// merged applies a JSON merge patch (RFC 7386), which is how Google reads a PATCH that has no mask.
func merged(document string, patch gjson.Result) string {
	if patch.Type == gjson.Null {
		return ""
	}
	if !patch.IsObject() {
		return patch.Raw
	}
	if !gjson.Parse(document).IsObject() {
		document = "{}"
	}
	old := gjson.Parse(document).Map()
	for key, value := range patch.Map() {
		document = replaced(document, []string{key}, merged(old[key].Raw, value))
	}
	return document
}
