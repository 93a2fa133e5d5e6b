package main

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/apischema"
)

// A converter takes from a document the methods, and the types that their requests use.
type converter struct {
	*document
	api *apischema.API
}

func convert(d *document) *apischema.API {
	c := converter{d, &apischema.API{Version: d.Version, Objects: map[string]apischema.Object{}}}
	c.addMethods(d.resource)
	slices.SortFunc(c.api.Methods, func(a, b apischema.Method) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.Verb, b.Verb), strings.Compare(a.Body, b.Body))
	})
	return c.api
}

var pathParameter = regexp.MustCompile(`\{[^}]*\}`)

func (c converter) addMethods(r resource) {
	for _, m := range r.Methods {
		converted := apischema.Method{
			Verb: m.HTTPMethod, Path: pathParameter.ReplaceAllString("/"+c.ServicePath+cmp.Or(m.FlatPath, m.Path), "*"),
			Body: c.field("", &m.Request).Object, Query: apischema.Object{},
		}
		for name, parameter := range m.Parameters {
			if f := c.field("", parameter); parameter.Location == "query" && (f.Enum != nil || f.Pattern != "") {
				converted.Query[name] = &apischema.Field{Enum: f.Enum, Pattern: f.Pattern}
			}
		}
		if converted.Body != "" || len(converted.Query) > 0 {
			c.api.Methods = append(c.api.Methods, converted)
		}
	}
	for _, inner := range r.Resources {
		c.addMethods(inner)
	}
}

// field converts a schema. The name is for an object that has none of its own.
func (c converter) field(name string, s *schema) *apischema.Field {
	if isOutputOnly(s) {
		return &apischema.Field{OutputOnly: true, Enum: s.Enum, Format: formats[s.Format]} // it is parsed before it is ignored
	}
	f := &apischema.Field{Required: isRequired(s.Description), InputOnly: inputOnly.MatchString(s.Description)}
	switch {
	case s.Ref != "":
		named := c.Schemas[s.Ref]
		if named.AdditionalProperties == nil && named.Type == "object" {
			f.Object = c.addObject(s.Ref, named)
		}
	case s.Properties != nil:
		f.Object = c.addObject(name, s)
	case s.Items != nil:
		item := *s.Items
		item.Description = cmp.Or(item.Description, s.Description)
		f.Items = c.field(name, &item)
		f.Items.Required, f.Items.InputOnly = false, false
	case s.AdditionalProperties != nil:
		f.Values = c.field(name, s.AdditionalProperties)
	default:
		f.Format, f.Enum = cmp.Or(formats[s.Format], formats[s.Type]), s.Enum
		if _, err := regexp.Compile(s.Pattern); err == nil {
			f.Pattern = s.Pattern
		}
		if s.Type == "string" && f.Format == "" && f.Enum == nil {
			f.Names = nameForms(s.Description)
			f.FullName = wantsFullName(s.Description, f.Names)
		}
	}
	return f
}

func (c converter) addObject(name string, s *schema) string {
	if c.api.Objects[name] == nil {
		object := apischema.Object{}
		c.api.Objects[name] = object // first, since a type may hold itself
		for key, property := range s.Properties {
			object[key] = c.field(name+"."+key, property)
		}
	}
	return name
}

// formats maps Discovery's formats and types to the table's.
var formats = map[string]apischema.Format{
	"boolean": apischema.Boolean, "number": apischema.Number, "byte": apischema.Base64,
	"integer": apischema.Integer, "int64": apischema.Integer, "uint64": apischema.Integer,
	"google-duration": apischema.Duration, "google-datetime": apischema.Timestamp, "date-time": apischema.Timestamp,
}
