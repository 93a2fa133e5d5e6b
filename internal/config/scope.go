package config

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/redact"
)

// sensitiveMark is the mark that a sensitive value carries through an expression.
const sensitiveMark = "sensitive"

// A scope is one instance of a module. It evaluates what needs no provider:
// the rest is unknown, but still sensitive if what it refers to is.
type scope struct {
	*evaluation
	dir   string
	calls []string // the names of the module calls that lead here
	// argument returns what the caller gives to a variable.
	argument func(name string) (cty.Value, bool)
	resolved map[string]cty.Value // by reference, such as "local.name"
}

// iterators holds "each", and the iterators of dynamic blocks, by name.
type iterators map[string]cty.Value

// evaluate never fails: what it cannot work out is unknown.
func (s *scope) evaluate(expr hcl.Expression, in iterators) cty.Value {
	if expr == nil {
		return cty.DynamicVal
	}
	// Taking members one by one keeps a secret from casting doubt on its neighbours.
	if items, diags := hcl.ExprList(expr); !diags.HasErrors() {
		values := make([]cty.Value, len(items))
		for i, item := range items {
			values[i] = s.evaluate(item, in)
		}
		return cty.TupleVal(values)
	}
	pairs, diags := hcl.ExprMap(expr)
	if !diags.HasErrors() && !slices.ContainsFunc(pairs, func(p hcl.KeyValuePair) bool { return constant(p.Key) == "" }) {
		members := map[string]cty.Value{}
		for _, pair := range pairs {
			members[constant(pair.Key)] = s.evaluate(pair.Value, in)
		}
		return cty.ObjectVal(members)
	}

	context := s.context(expr, in)
	value, _ := expr.Value(context)
	if value == cty.NilVal {
		value = cty.DynamicVal
	}
	if value.IsWhollyKnown() || !usesSecret(expr, context) {
		return value
	}
	value, _ = cty.Transform(value, func(_ cty.Path, v cty.Value) (cty.Value, error) {
		if !v.IsKnown() {
			v = v.Mark(sensitiveMark)
		}
		return v, nil
	})
	return value
}

// usesSecret reports whether an expression refers to anything sensitive. An
// unknown function or operand drops the marks that would say so.
func usesSecret(expr hcl.Expression, context *hcl.EvalContext) bool {
	uses := slices.ContainsFunc(expr.Variables(), func(reference hcl.Traversal) bool {
		value, _ := reference.TraverseAbs(context)
		return value.ContainsMarked()
	})
	Visit(expr, func(n hclsyntax.Node) {
		switch n := n.(type) {
		case *hclsyntax.FunctionCallExpr:
			uses = uses || n.Name == "sensitive"
		case *hclsyntax.RelativeTraversalExpr: // what follows a computed index
			uses = uses || redact.IsSensitiveAttribute("", stepNames(n.Traversal))
		}
	})
	return uses
}

// context resolves the references of one expression.
func (s *scope) context(expr hcl.Expression, in iterators) *hcl.EvalContext {
	members := map[string]map[string]cty.Value{}
	for _, reference := range expr.Variables() {
		names := stepNames(reference)
		if len(names) < 2 {
			continue
		}
		if members[names[0]] == nil {
			members[names[0]] = map[string]cty.Value{}
		}
		if !members[names[0]][names[1]].IsMarked() {
			members[names[0]][names[1]] = s.resolve(names)
		}
	}
	context := &hcl.EvalContext{Variables: map[string]cty.Value{}, Functions: s.functions}
	for root, named := range members {
		context.Variables[root] = cty.ObjectVal(named)
	}
	maps.Copy(context.Variables, in)
	return context
}

// stepNames returns the names in a reference, without its indexes.
func stepNames(reference hcl.Traversal) (names []string) {
	for _, step := range reference {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			names = append(names, step.Name)
		case hcl.TraverseAttr:
			names = append(names, step.Name)
		}
	}
	return names
}

// resolve returns the value of the first two names of a reference.
func (s *scope) resolve(names []string) cty.Value {
	var find func(name string) cty.Value
	switch names[0] {
	case "var":
		find = s.variable
	case "local":
		find = func(name string) cty.Value { return s.evaluate(Argument(s.config.Blocks(s.dir, "locals"), name), nil) }
	case "module":
		find = s.module
	case "path":
		if names[1] == "module" {
			return cty.StringVal(s.dir)
		}
		return cty.StringVal(".")
	default:
		return resourceValue(names)
	}
	key := names[0] + "." + names[1]
	if _, done := s.resolved[key]; !done {
		s.resolved[key] = cty.DynamicVal // in case it refers to itself
		s.resolved[key] = find(names[1])
	}
	return s.resolved[key]
}

// resourceValue stands for what only a provider knows.
func resourceValue(names []string) cty.Value {
	isEphemeral := names[0] == "ephemeral"
	if names[0] == "data" {
		names = names[1:]
	}
	if isEphemeral || redact.IsSensitiveAttribute(names[0], names[min(2, len(names)):]) {
		return cty.DynamicVal.Mark(sensitiveMark)
	}
	return cty.DynamicVal
}

func (s *scope) variable(name string) cty.Value {
	blocks := s.config.Blocks(s.dir, "variable", name)
	value, given := s.argument(name)
	if !given || value.IsNull() {
		value = constantValue(Argument(blocks, "default"))
	}
	if isSensitive(blocks) {
		s.declare(value)
		return value.Mark(sensitiveMark)
	}
	return value
}

// constantValue evaluates a default or an input, in which "${" in JSON is plain text.
func constantValue(expr hcl.Expression) cty.Value {
	if expr == nil {
		return cty.DynamicVal
	}
	value, _ := expr.Value(nil)
	return value
}

// isSensitive takes a variable's or an output's block, and its overrides.
func isSensitive(blocks []*Node) bool {
	return constant(Argument(blocks, "sensitive")) == "true" || constant(Argument(blocks, "ephemeral")) == "true"
}

// module reads each instance of a module call, and returns its outputs.
func (s *scope) module(name string) cty.Value {
	calls := append(slices.Clone(s.calls), name)
	dir, _, ok := s.config.ModuleDir(calls)
	if s.modulesLeft--; !ok || s.modulesLeft < 0 || len(calls) > maxModuleDepth {
		return cty.DynamicVal
	}
	blocks := s.config.Blocks(s.dir, "module", name)
	forEach := Argument(blocks, "for_each")
	byKey := map[string]cty.Value{}
	for _, in := range s.iterate(forEach, "each", nil) {
		child := &scope{evaluation: s.evaluation, dir: dir, calls: calls, resolved: map[string]cty.Value{}}
		child.argument = func(name string) (cty.Value, bool) {
			expr := Argument(blocks, name)
			return s.evaluate(expr, in), expr != nil
		}
		key := ""
		if forEach != nil {
			key = text(in["each"].GetAttr("key"))
		}
		byKey[key] = child.read()
	}
	outputs, isSingle := byKey[""]
	switch {
	case !isSingle:
		return cty.ObjectVal(byKey)
	case forEach == nil && Argument(blocks, "count") == nil:
		return outputs
	case outputs.ContainsMarked():
		return cty.DynamicVal.Mark(sensitiveMark)
	}
	return cty.DynamicVal
}

// iterate returns outer once for each element of forEach, with the element
// under the iterator's name. An unknown collection counts as one unknown element.
func (s *scope) iterate(forEach hcl.Expression, iterator string, outer iterators) (all []iterators) {
	if forEach == nil {
		return []iterators{outer}
	}
	add := func(key, value cty.Value) {
		in := iterators{}
		maps.Copy(in, outer)
		in[iterator] = cty.ObjectVal(map[string]cty.Value{"key": key, "value": value})
		all = append(all, in)
	}
	marked := s.evaluate(forEach, outer)
	collection, marks := marked.Unmark()
	if !collection.IsKnown() || collection.IsNull() || !collection.CanIterateElements() || collection.LengthInt() > s.instancesLeft {
		_, marks = marked.UnmarkDeep()
		add(cty.DynamicVal, cty.DynamicVal.WithMarks(marks))
		return all
	}
	s.instancesLeft -= collection.LengthInt()
	for key, value := range collection.Elements() {
		add(key, value.WithMarks(marks))
	}
	return all
}
