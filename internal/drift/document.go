package drift

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// A document is the fields of a JSON object or list. It is empty for any other text, and for one too large to read whole.
type document []field

type field struct {
	*outline.Field
	names    []string // from the top, without indexes
	isInList bool
}

func readDocument(body []byte) (doc document) {
	if gjson.ParseBytes(body).IsArray() {
		body = slices.Concat([]byte(`{"":`), body, []byte(`}`))
	}
	fields := outline.BodyFields(body)
	if len(fields) == outline.MaxFields {
		return nil
	}
	for _, f := range fields {
		read := field{Field: f}
		for ; f != nil; f = f.Parent {
			if read.isInList = read.isInList || f.IsItem(); !f.IsItem() && f.Name != "" {
				read.names = append(read.names, f.Name)
			}
		}
		slices.Reverse(read.names)
		doc = append(doc, read)
	}
	return doc
}

// at returns the fields whose names a provider may spell as the steps of a path.
func (doc document) at(path []fieldpath.Step) document {
	return lists.Where(doc, func(f field) bool { return slices.EqualFunc(f.names, path, isSpeltAs) })
}

func isSpeltAs(name string, step fieldpath.Step) bool {
	return name == step.Name || slices.Contains(fieldpath.Spellings(name), fieldpath.Fold(step.Name))
}

func (doc document) named(names []string) document {
	return lists.Where(doc, func(f field) bool { return slices.Equal(f.names, names) })
}

// holding returns the fields that have a value, or a link that ends in it.
func (doc document) holding(value string) document {
	return lists.Where(doc, func(f field) bool {
		return f.IsPlain() && (f.Text() == value || strings.HasSuffix(f.Text(), "/"+value))
	})
}

func (doc document) texts() (texts []string) {
	for _, f := range doc {
		texts = append(texts, f.Text())
	}
	return texts
}

func occurrences(doc document, value string) int {
	return len(lists.Where(doc, func(f field) bool { return f.IsPlain() && f.Text() == value }))
}
