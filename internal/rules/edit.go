package rules

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// An Edit is a part of a step that a program can carry out. It has one of the keys from Set to Enable.
type Edit struct {
	Set    Template `yaml:"set"`
	Append Template `yaml:"append"`
	Block  Template `yaml:"block"`
	Remove Template `yaml:"remove"`
	Ignore Template `yaml:"ignore"`
	Import Template `yaml:"import"`
	Enable Template `yaml:"enable"`

	To         EditValue   `yaml:"to"`
	Was        Template    `yaml:"was"`
	Project    Template    `yaml:"project"`
	InProvider bool        `yaml:"in_provider"`
	IfUnset    bool        `yaml:"if_unset"`
	ToProject  bool        `yaml:"to_project"`
	When       *Expression `yaml:"when"`
	// Each gives a list of maps. The edit is made for each, whose keys are values with [itemPrefix].
	Each *Expression `yaml:"each"`
}

const itemPrefix = "item_"

// An EditValue is one value, or a list of them.
type EditValue struct {
	Items  List[Template]
	IsList bool
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (v *EditValue) UnmarshalYAML(node *yaml.Node) error {
	v.IsList = node.Kind == yaml.SequenceNode
	return v.Items.UnmarshalYAML(node)
}

// An operation is one of an edit's main keys, with its text.
type operation struct {
	op finding.EditOp
	Template
}

// operations returns the main keys that the edit has.
func (e *Edit) operations() []operation {
	return slices.DeleteFunc([]operation{
		{finding.Set, e.Set}, {finding.Append, e.Append}, {finding.Block, e.Block}, {finding.Remove, e.Remove},
		{finding.Ignore, e.Ignore}, {finding.Import, e.Import}, {finding.Enable, e.Enable},
	}, func(o operation) bool { return o.Text == "" })
}

func (e *Edit) templates() []Template {
	all := append([]Template{e.Was, e.Project}, e.To.Items...)
	for _, o := range e.operations() {
		all = append(all, o.Template)
	}
	return all
}

func (c *checker) checkEdit(e *Edit) {
	operations := e.operations()
	c.require(len(operations) == 1, "an edit has one of set, append, block, remove, ignore, import and enable")
	takesValue := e.Set.Text != "" || e.Append.Text != ""
	c.require(takesValue == (e.To.IsList || len(e.To.Items) > 0 || e.ToProject), "an edit has to if it is a set or an append, and not otherwise")
	c.checkWhen(e.When)
	if e.Each != nil {
		c.note(e.Each.Line, e.Each.compile())
	}
}

func (c *checker) checkEditValues(e *Edit, known []string) {
	for _, t := range e.templates() {
		for _, name := range t.names() {
			if e.Each == nil || !strings.HasPrefix(name, itemPrefix) {
				c.note(t.Line, checkValue(name, known))
			}
		}
	}
}

// fillEdits returns the edits of a step that apply. It returns none if one of them has a value that is not known.
func (known *evidence) fillEdits(edits []Edit) (filled []finding.Edit) {
	for i := range edits {
		if !known.holds(edits[i].When) {
			continue
		}
		for _, values := range known.valuesFor(edits[i].Each) {
			edit, ok := edits[i].fill(values)
			if !ok {
				return nil
			}
			filled = append(filled, edit)
		}
	}
	return filled
}

// valuesFor returns the values for each time that an edit is made.
func (known *evidence) valuesFor(each *Expression) (all []map[string]string) {
	if each == nil {
		return []map[string]string{known.values}
	}
	list := known.evaluate(each)
	if list == nil {
		return nil
	}
	native, _ := list.ConvertToNative(reflect.TypeFor[[]map[string]string]()) // anything else has no items
	items, _ := native.([]map[string]string)
	for _, item := range items {
		values := maps.Clone(known.values)
		for key, value := range item {
			values[itemPrefix+key] = value
		}
		all = append(all, values)
	}
	return all
}

func (e *Edit) fill(values map[string]string) (edit finding.Edit, ok bool) {
	ok = true
	required := func(t Template) string {
		text, isWhole := t.exactly(values)
		ok = ok && isWhole
		return text
	}
	o := e.operations()[0]
	edit = finding.Edit{Op: o.op, IsList: e.To.IsList, InProvider: e.InProvider, IfUnset: e.IfUnset, ToProject: e.ToProject}
	if o.op == finding.Import || o.op == finding.Enable {
		edit.Values = []string{required(o.Template)}
	} else {
		edit.Path = required(o.Template)
	}
	for _, item := range e.To.Items {
		edit.Values = append(edit.Values, required(item))
	}
	edit.Was, _ = e.Was.exactly(values)
	edit.Project, _ = e.Project.exactly(values)
	return edit, ok
}

// exactly fills in values as they are. If one is not known it returns "": a fallback is only an example.
func (t Template) exactly(values map[string]string) (text string, isWhole bool) {
	if slices.ContainsFunc(t.names(), func(name string) bool { return values[name] == "" }) {
		return "", false
	}
	var filled strings.Builder
	t.appendTo(&filled, values, func(_, value string) string { return value })
	return filled.String(), true
}
