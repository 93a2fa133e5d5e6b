package drift

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// An Object is one of a cluster's, with the managers of its fields.
type Object struct {
	document func() document
	managers []manager
}

type manager struct {
	name   string
	fields gjson.Result // fieldsV1
}

// In protobuf, an entry of managedFields begins with its manager and its operation, and its fields are JSON.
// They are searched for, since a debug log destroys each length of 128 or more.
var protobufManager = regexp.MustCompile(`(?s)\n[^\n]?([\w.:/ -]+)\x12(?:\x05Apply|\x06Update)\x1a.{0,120}?FieldsV1.{2,16}?(\{")`)

// ReadObject takes a body in JSON or protobuf.
func ReadObject(body []byte) *Object {
	o := &Object{document: sync.OnceValue(func() document { return readDocument(body) })}
	for _, entry := range gjson.GetBytes(body, "metadata.managedFields").ForEach {
		o.managers = append(o.managers, manager{entry.Get("manager").Str, entry.Get("fieldsV1")})
	}
	if text := string(body); strings.HasPrefix(text, "k8s\x00") {
		for _, at := range protobufManager.FindAllStringSubmatchIndex(text, -1) {
			o.managers = append(o.managers, manager{text[at[2]:at[3]], gjson.Parse(text[at[4]:])})
		}
	}
	return o
}

// Holds reports whether the object has the values that a difference in a manifest says are kept.
func (o *Object) Holds(d *Difference) bool {
	doc := o.document()
	return len(d.Kept) > 0 && !slices.ContainsFunc(d.Kept, func(l Leaf) bool { return occurrences(doc.at(stepsInObject(l.Path)), l.Text()) == 0 })
}

func stepsInObject(path string) []fieldpath.Step {
	return fieldpath.Parse(strings.TrimPrefix(path, "manifest."))
}

// OtherManager returns the one manager that has taken a difference's field from Terraform, or "".
// Own are the names under which the run itself has written.
func (o *Object) OtherManager(d *Difference, own []string) string {
	var others []string
	for _, m := range o.managers {
		isTerraform := slices.Contains(own, m.name) || m.name == "HashiCorp" || strings.HasPrefix(strings.ToLower(m.name), "terraform")
		switch {
		case !owns(m.fields, stepsInObject(d.Path)):
		case !isTerraform:
			others = append(others, m.name)
		case len(d.Sent) > 0: // they share it, or each has it in another item of a list
			return ""
		}
	}
	if slices.Sort(others); len(slices.Compact(others)) != 1 || len(d.Kept) == 0 {
		return ""
	}
	return others[0]
}

func owns(fields gjson.Result, path []fieldpath.Step) bool {
	if len(path) == 0 {
		return true
	}
	for key, inner := range fields.ForEach {
		name, isField := strings.CutPrefix(key.Str, "f:")
		if isField && isSpeltAs(name, path[0]) && owns(inner, path[1:]) || strings.HasPrefix(key.Str, "k:") && owns(inner, path) {
			return true
		}
	}
	return false
}
