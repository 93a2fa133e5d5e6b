package plan

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

// SensitiveValues returns the values that a plan or a state in JSON holds in
// clear, though Terraform would not print them. The document is given by its keys.
func SensitiveValues(doc map[string]gjson.Result) []*event.Values {
	var s valueList
	for _, resource := range doc["resource_changes"].ForEach {
		s.addChange(resource)
	}
	for _, resource := range doc["resource_drift"].ForEach {
		s.addChange(resource)
	}
	for _, output := range doc["output_changes"].ForEach {
		s.add(&event.Values{}, maskedLeaves(output.Get("before"), output.Get("before_sensitive")))
		s.add(&event.Values{}, maskedLeaves(output.Get("after"), output.Get("after_sensitive")))
	}
	for _, state := range []gjson.Result{doc["prior_state"].Get("values"), doc["values"]} {
		s.addState(state.Get("root_module"))
		for _, output := range state.Get("outputs").ForEach {
			s.add(&event.Values{}, maskedLeaves(output.Get("value"), output.Get("sensitive")))
		}
	}
	s.addVariables(doc["configuration"].Get("root_module"), doc["variables"], "value")
	return s
}

type valueList []*event.Values

func (s *valueList) add(v *event.Values, leaves []event.Leaf) {
	if v.Leaves = leaves; len(leaves) > 0 {
		*s = append(*s, v)
	}
}

func (s *valueList) addChange(resource gjson.Result) {
	change := resource.Get("change").Map()
	leaves := append(maskedLeaves(change["before"], change["before_sensitive"]), maskedLeaves(change["after"], change["after_sensitive"])...)
	s.add(&event.Values{Address: strings.Clone(resource.Get("address").Str), ResourceType: strings.Clone(resource.Get("type").Str)}, leaves)
}

func (s *valueList) addState(module gjson.Result) {
	for _, resource := range module.Get("resources").ForEach {
		leaves := maskedLeaves(resource.Get("values"), resource.Get("sensitive_values"))
		s.add(&event.Values{ResourceType: strings.Clone(resource.Get("type").Str), Prior: true}, leaves)
	}
	for _, child := range module.Get("child_modules").ForEach {
		s.addState(child)
	}
}

// addVariables adds the sensitive variables of a module and of those that it
// calls. Each member of arguments has a variable's value under key.
func (s *valueList) addVariables(module, arguments gjson.Result, key string) {
	given := arguments.Map()
	for name, variable := range module.Get("variables").ForEach {
		if variable.Get("sensitive").Bool() {
			leaves := appendLeaves(nil, nil, variable.Get("default"), event.Declared)
			s.add(&event.Values{}, appendLeaves(leaves, nil, given[name.Str].Get(key), event.Declared))
		}
	}
	for _, call := range module.Get("module_calls").ForEach {
		s.addVariables(call.Get("module"), call.Get("expressions"), "constant_value")
	}
}

// maskedLeaves returns the parts of a value at which its mask, a tree of the same shape, has true.
func maskedLeaves(value, mask gjson.Result) []event.Leaf {
	return appendMasked(nil, nil, value, mask)
}

func appendMasked(leaves []event.Leaf, path []string, value, mask gjson.Result) []event.Leaf {
	switch {
	case mask.Type == gjson.True && !value.Exists():
		return append(leaves, event.Leaf{Path: path, Unknown: true, Secrecy: event.Marked})
	case mask.Type == gjson.True:
		return appendLeaves(leaves, path, value, event.Marked)
	case !strings.Contains(mask.Raw, "true"):
	case mask.IsObject():
		members := value.Map()
		for key, inner := range mask.ForEach {
			leaves = appendMasked(leaves, append(slices.Clip(path), strings.Clone(key.Str)), members[key.Str], inner)
		}
	case mask.IsArray():
		items := value.Array()
		for i, inner := range mask.Array() {
			if i >= len(items) {
				items = append(items, gjson.Result{})
			}
			leaves = appendMasked(leaves, path, items[i], inner)
		}
	}
	return leaves
}

func appendLeaves(leaves []event.Leaf, path []string, value gjson.Result, secrecy event.Secrecy) []event.Leaf {
	switch {
	case value.IsObject():
		for key, member := range value.ForEach {
			leaves = appendLeaves(leaves, append(slices.Clip(path), strings.Clone(key.Str)), member, secrecy.OfMember())
		}
	case value.IsArray():
		for _, item := range value.ForEach {
			leaves = appendLeaves(leaves, path, item, secrecy)
		}
	case value.Type != gjson.Null:
		leaves = append(leaves, event.Leaf{Path: path, Text: strings.Clone(value.String()), Secrecy: secrecy})
	}
	return leaves
}
