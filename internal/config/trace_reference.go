package config

import (
	"cmp"
	"strconv"

	"github.com/hashicorp/hcl/v2"

	"github.com/tfgloss/tfgloss/internal/redact"
)

// This file follows references to variables, locals and the outputs of modules.

// reference returns the value of the first two names of a reference.
func (s site) reference(kind, name string, at Place) *Value {
	var find func(name string) *Value
	switch kind {
	case "var":
		find = s.variable
	case "local":
		find = s.local
	case "module":
		find = s.outputs
	case "path":
		if name == "module" {
			return literal(String, s.dir, at)
		}
		return literal(String, ".", at)
	}
	key := kind + "." + name
	if find == nil {
		return unknown(at, key)
	}
	if _, done := s.named[key]; !done {
		s.named[key] = lazy(&Value{}, func() *Value { return find(name) })
	}
	value := s.named[key].Value().after(trailOfName(name))
	switch {
	case kind == "var" && len(s.calls) == 0:
		use := &Use{Input: s.inputs[name], At: at}
		use.Variable = name
		if value.Kind == Unknown && value.By == "" {
			value = unknown(at, key).after(value.trail)
		}
		return value.after(trail{Use: use})
	case value.Kind == Unknown && value.At.File == nil && value.Use == nil:
		return unknown(at, key).after(value.trail)
	}
	return value
}

func trailOfName(name string) trail {
	if redact.IsSecretBlock(name) || redact.IsSensitiveAttribute("", []string{name}) && name != "data" {
		return trail{secrecy: NamedSecret}
	}
	return trail{}
}

func (m *instance) local(name string) *Value {
	if n := m.config.module(m.dir).locals[name]; n != nil {
		return site{instance: m}.attribute(n)
	}
	return unknown(Place{}, "")
}

func (m *instance) variable(name string) *Value {
	blocks := m.config.Blocks(m.dir, "variable", name)
	plain := site{instance: m, isPlain: true}
	if m.isSurvey && len(m.calls) == 0 && m.inputs[name].InDoubt {
		return unknown(Place{}, "")
	}
	var value *Value
	if argument := attribute(m.call, name); argument != nil {
		value = m.caller.attribute(argument)
	} else if input := m.inputs[name]; len(m.calls) == 0 && input.Expr != nil {
		value = plain.attribute(&Node{File: input.File, Expr: input.Expr})
	}
	if value == nil || value.Kind == Null && constant(Argument(blocks, "nullable")) == "false" {
		value = unknown(Place{}, "")
		if fallback := attribute(blocks, "default"); fallback != nil {
			value = plain.attribute(fallback)
		}
	}
	if declared := attribute(blocks, "type"); declared != nil {
		plain.file = declared.File
		value = plain.typed(value, declared.Expr)
	}
	if isSensitive(blocks) {
		return value.after(trail{secrecy: Sensitive})
	}
	return value
}

var scalarKinds = map[string]Kind{"string": String, "number": Number, "bool": Bool}

// typed converts a value to a variable's type, with the defaults of its optional attributes.
func (s site) typed(v *Value, declared hcl.Expression) *Value {
	if kind, ok := scalarKinds[hcl.ExprAsKeyword(declared)]; ok && v.IsScalar() {
		converted := *v
		converted.Kind = kind
		return &converted
	}
	call, diags := hcl.ExprCall(declared)
	if diags.HasErrors() || len(call.Arguments) == 0 {
		return v
	}
	inner := call.Arguments[0]
	if wrapped, ok := inner.(metered); ok {
		inner = wrapped.Expression
	}
	if call.Name == "optional" {
		if v.Kind == Null && len(call.Arguments) > 1 {
			v = s.value(call.Arguments[1])
		}
		return s.typed(v, inner)
	}
	if !v.IsCollection() || call.Name == "tuple" || !s.spend(len(v.members)) {
		return v
	}
	var members []Member
	add := func(m Member, declared hcl.Expression) {
		members = append(members, lazy(m.Key, func() *Value { return s.typed(m.Value(), declared) }))
	}
	if pairs, _ := hcl.ExprMap(inner); call.Name == "object" {
		for _, pair := range pairs {
			m, ok := v.Member(constant(pair.Key))
			if !ok {
				m = given(literal(String, constant(pair.Key), s.place(pair.Key.Range())), cmp.Or(v.rest, &Value{Kind: Null, At: v.At}))
			}
			add(m, pair.Value)
		}
		return object(v.At, members).after(v.trail)
	}
	for m := range v.Members() {
		add(m, inner)
	}
	converted := *v
	converted.members = members
	switch call.Name {
	case "set":
		return converted.asSet()
	case "list":
		return list(v.At, members).after(v.trail)
	}
	return &converted
}

// outputs returns the outputs of a module call, or of each of its instances.
func (m *instance) outputs(name string) *Value {
	s, call := site{instance: m}, m.config.Blocks(m.dir, "module", name)
	forEach, count := attribute(call, "for_each"), attribute(call, "count")
	of := func(key *Value) Member {
		return lazy(key, func() *Value { return s.choose(call, key.Text).enter(name, call).ownOutputs() })
	}
	var members []Member
	switch {
	case forEach != nil:
		if all := s.attribute(forEach).asSet(); all.IsCollection() && s.spend(len(all.members)) {
			for element := range all.Members() {
				members = append(members, of(element.Key))
			}
			return object(all.At, members)
		}
	case count != nil:
		if n, err := strconv.Atoi(s.attribute(count).Text); err == nil && 0 <= n && n <= maxInstances && s.spend(n) {
			for i := range n {
				members = append(members, of(&Value{Text: strconv.Itoa(i)}))
			}
			return list(Place{File: count.File, Line: count.Line}, members)
		}
	default:
		return s.enter(name, call).ownOutputs()
	}
	return unknown(Place{}, "")
}

// ownOutputs is unknown for a module that could not be entered.
func (m *instance) ownOutputs() *Value {
	if m == nil || len(m.call) == 0 || len(m.config.Files(m.dir)) == 0 {
		return unknown(Place{}, "")
	}
	var members []Member
	for _, block := range m.config.Blocks(m.dir, "output") {
		blocks := m.config.Blocks(m.dir, "output", block.Labels...)
		if value := attribute(blocks, "value"); value != nil && len(block.Labels) == 1 && m.spend(1) {
			output := lazy(literal(String, block.Labels[0], Place{File: block.File, Line: block.Line}), func() *Value { return site{instance: m}.attribute(value) })
			if isSensitive(blocks) {
				output.trail.secrecy = Sensitive
			}
			members = append(members, output)
		}
	}
	return object(Place{File: m.call[0].File, Line: m.call[0].Line}, members)
}
