package sensitive

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/event"
)

// stateIn returns the state that a call uploads or downloads, or nil.
func stateIn(c *event.Call) []byte {
	if !strings.Contains(c.Request.Path, ".tfstate") && !strings.Contains(c.Request.Query, ".tfstate") {
		return nil
	}
	for _, body := range [][]byte{decoders.Body(&c.Request.Message), decoders.Body(&c.Response.Message)} {
		// An upload puts the object's metadata first.
		if head, _, isState := bytes.Cut(body, []byte(`"terraform_version"`)); isState {
			return body[max(bytes.LastIndexByte(head, '{'), 0):]
		}
	}
	return nil
}

// stateValues reads a state, which may be cut off because Terraform is writing it.
func stateValues(state []byte) []*event.Values {
	doc := gjson.ParseBytes(state)
	outputs := &event.Values{Prior: true}
	for _, output := range doc.Get("outputs").ForEach {
		if output.Get("sensitive").Bool() {
			outputs.Leaves = appendLeaves(outputs.Leaves, place{secrecy: event.Marked}, output.Get("value"))
		}
	}
	all := []*event.Values{outputs}
	for _, resource := range doc.Get("resources").ForEach {
		values := &event.Values{ResourceType: resource.Get("type").Str, Prior: true}
		for _, instance := range resource.Get("instances").ForEach {
			var marks []steps
			for _, path := range instance.Get("sensitive_attributes").ForEach {
				marks = append(marks, stateSteps(path))
			}
			values.Leaves = appendLeaves(values.Leaves, top(marks), instance.Get("attributes"))
		}
		all = append(all, values)
	}
	return all
}

func stateSteps(path gjson.Result) (s steps) {
	for _, step := range path.ForEach {
		key := step.Get("value")
		if key.IsObject() { // an index, with its type
			key = key.Get("value")
		}
		s = append(s, key.String())
	}
	return s
}

func appendLeaves(leaves []event.Leaf, at place, value gjson.Result) []event.Leaf {
	switch {
	case value.Type == gjson.Null || at.depth > maxDepth:
		return leaves
	case value.Type != gjson.JSON:
		return append(leaves, at.leaf(value.String()))
	case isDynamic(value):
		return appendLeaves(leaves, at, value.Get("value"))
	}
	for key, member := range value.ForEach {
		if value.IsArray() {
			leaves = appendLeaves(leaves, at.item(int(key.Int())), member)
		} else {
			leaves = appendLeaves(leaves, at.member(key.Str), member)
		}
	}
	return leaves
}

// isDynamic reports whether an object only wraps a value with its type, as for a manifest.
func isDynamic(object gjson.Result) bool {
	var keys []string
	for key := range object.ForEach {
		if keys = append(keys, key.Str); len(keys) > 2 {
			break
		}
	}
	return slices.Equal(keys, []string{"value", "type"})
}
