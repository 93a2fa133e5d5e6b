// Package apischema holds facts about the requests that Google's APIs take:
// names, types, enums and flags. They come from the Discovery documents in
// google.golang.org/api (BSD-3-Clause, © Google LLC); `make apischema` reads them again.
//
// A service's part of the table is unpacked only when it is first asked for.
package apischema

// An API is one version of a service. Its JSON is the table's format.
type API struct {
	Version string   `json:"version"`
	Methods []Method `json:"methods"`
	// Objects holds the types that requests use, by name.
	Objects map[string]Object `json:"objects"`
}

// A Method takes a body, or has parameters with a fixed set of values.
type Method struct {
	Verb string `json:"verb"`
	// Path has a * for each id: /v1/projects/*/topics/*:publish.
	Path  string `json:"path"`
	Body  string `json:"body,omitempty"` // the name of an Object
	Query Object `json:"query,omitempty"`
}

// An Object holds its fields by name.
type Object map[string]*Field

// A Field is a member of an object, an item of a list, or a parameter. At most
// one of Object, Items and Values is set.
type Field struct {
	Object string `json:"object,omitempty"`
	Items  *Field `json:"items,omitempty"`  // of a list
	Values *Field `json:"values,omitempty"` // of a map

	Format  Format   `json:"format,omitempty"`
	Enum    []string `json:"enum,omitempty"`
	Pattern string   `json:"pattern,omitempty"` // RE2, for the whole value
	// Names are the forms of the resource name that it takes, such as projects/*/topics/*.
	Names []string `json:"names,omitempty"`
	// FullName says that it takes a whole resource name, and that no shorter form is described.
	FullName   bool `json:"full_name,omitempty"`
	Required   bool `json:"required,omitempty"`
	OutputOnly bool `json:"output_only,omitempty"`
	InputOnly  bool `json:"input_only,omitempty"` // it is never read back
}

// A Format is the form of a plain value. It is empty for free text.
type Format string

// The formats.
const (
	Boolean   Format = "boolean"
	Integer   Format = "integer"
	Number    Format = "number"
	Base64    Format = "base64"
	Duration  Format = "duration"
	Timestamp Format = "timestamp"
)
