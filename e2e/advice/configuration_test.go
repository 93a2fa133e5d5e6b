//go:build e2e

package advice

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// A body is a block of a configuration that is being made.
type body struct {
	attributes map[string]*value
	blocks     map[string][]*body // by their headers
}

// A value is a literal, or else a list, or else an object.
type value struct {
	literal string
	items   []*value
	fields  map[string]*value
}

func newBody() *body { return &body{map[string]*value{}, map[string][]*body{}} }

// configurationFor returns, by their names, the least files in which the first edits of some findings have work to do.
func (s schemas) configurationFor(findings []finding.Finding) map[string]string {
	root := newBody()
	modules := map[string]*body{"main.tf": root}
	for _, f := range findings {
		edits := f.Fix[slices.IndexFunc(f.Fix, func(s finding.Step) bool { return len(s.Edits) > 0 })].Edits
		for _, named := range append([]finding.Resource{*f.Resource}, f.Also...) {
			a, _ := address.Parse(named.Address)
			module, dir := root, ""
			for _, call := range a.Modules {
				block := module.block(fmt.Sprintf("module %q", call.Name), 0)
				block.attributes["source"] = &value{literal: strconv.Quote("./" + call.Name)}
				block.repeat(call.Key)
				dir = path.Join(dir, call.Name)
				module = cmp.Or(modules[dir+"/main.tf"], newBody())
				modules[dir+"/main.tf"] = module
			}
			resource := module.block(fmt.Sprintf("%s %q %q", a.Mode, a.Type, a.Name), 0)
			resource.repeat(a.Key)
			provider := address.Provider(a.Type)
			for _, edit := range edits {
				if edit.InProvider {
					root.block(fmt.Sprintf("provider %q", provider), 0).prepare(edit, s["provider "+provider])
				} else {
					resource.prepare(edit, s[string(a.Mode)+" "+a.Type])
				}
			}
		}
	}
	files := map[string]string{}
	for name, module := range modules {
		files[name] = string(hclwrite.Format([]byte(module.String())))
	}
	return files
}

func (b *body) block(header string, index int) *body {
	for len(b.blocks[header]) <= index {
		b.blocks[header] = append(b.blocks[header], newBody())
	}
	return b.blocks[header][index]
}

// repeat gives a block an instance with a key.
func (b *body) repeat(key string) {
	if n, err := strconv.Atoi(key); err == nil {
		b.attributes["count"] = &value{literal: strconv.Itoa(n + 1)}
	} else if key != "" {
		b.attributes["for_each"] = &value{literal: fmt.Sprintf("toset([%q])", key)}
	}
}

// prepare writes what an edit expects to find. Whatever it can add for itself is left out, so that the patch has to nest it.
func (b *body) prepare(edit finding.Edit, schema *tfjson.SchemaBlock) {
	if edit.ToProject {
		b.attributes["project"] = &value{literal: `"orchard-test"`}
	}
	steps := fieldpath.Parse(strings.Replace(edit.Path, "[*]", "[1]", 1))
	if schema == nil || len(steps) == 0 {
		return
	}
	if steps[0].Name == "object" {
		steps[0].Name = "manifest"
	}
	needsValue := edit.Op == finding.Remove || edit.Was != "" || steps[0].Name == "manifest"
	for i, step := range steps {
		nested := schema.NestedBlocks[step.Name]
		if !needsValue && !slices.ContainsFunc(steps[i:], func(s fieldpath.Step) bool { return s.Index != fieldpath.AnyItem }) {
			return
		}
		if nested == nil {
			kind, attribute := cty.DynamicPseudoType, schema.Attributes[step.Name]
			if attribute != nil && attribute.Sensitive { // a patch does not quote a secret
				b.attributes[step.Name] = &value{literal: "random_password.main.result"}
				return
			}
			if attribute != nil && attribute.AttributeType != cty.NilType && i == len(steps)-1 {
				kind = attribute.AttributeType
			}
			if step.Index != fieldpath.AnyItem && kind.IsCollectionType() {
				kind = kind.ElementType()
			}
			(&value{fields: b.attributes}).put(steps[i:], literalOf(kind, edit.Was))
			return
		}
		b, schema = b.block(step.Name, max(step.Index, 0)), nested.Block
	}
}

// literalOf spells a text as a value of a type, or makes one up.
func literalOf(kind cty.Type, text string) string {
	switch {
	case kind.IsListType() || kind.IsSetType():
		return "[" + literalOf(kind.ElementType(), text) + "]"
	case kind.IsMapType():
		return "{ key = " + literalOf(kind.ElementType(), text) + " }"
	case kind == cty.Bool:
		return cmp.Or(text, "true")
	case kind == cty.Number:
		return cmp.Or(text, "1")
	}
	return string(hclwrite.TokensForValue(cty.StringVal(cmp.Or(text, "old"))).Bytes())
}

func (v *value) put(steps []fieldpath.Step, literal string) {
	for _, step := range steps {
		if v.fields == nil {
			v.fields = map[string]*value{}
		}
		v.fields[step.Name] = cmp.Or(v.fields[step.Name], &value{})
		v = v.fields[step.Name]
		if step.Index != fieldpath.AnyItem {
			for len(v.items) <= step.Index {
				v.items = append(v.items, &value{})
			}
			v = v.items[step.Index]
		}
	}
	v.literal = literal
}

func (b *body) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(b.attributes)) {
		fmt.Fprintf(&text, "%s = %s\n", name, b.attributes[name])
	}
	for _, header := range slices.Sorted(maps.Keys(b.blocks)) {
		for _, block := range b.blocks[header] {
			fmt.Fprintf(&text, "%s {\n%s}\n", header, block)
		}
	}
	return text.String()
}

func (v *value) String() string {
	var parts []string
	for _, item := range v.items {
		parts = append(parts, item.String())
	}
	if parts != nil {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		parts = append(parts, fmt.Sprintf("%q = %s\n", name, v.fields[name]))
	}
	return cmp.Or(v.literal, "{\n"+strings.Join(parts, "")+"}")
}
