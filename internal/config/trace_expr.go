package config

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/redact"
)

// value never fails: what it cannot work out is unknown.
func (s site) value(expr hcl.Expression) *Value {
	at := s.place(expr.Range())
	if !s.spend(1) || s.depth == maxTraceDepth {
		return tooLarge(at)
	}
	s.depth++
	defer func() { s.depth-- }()
	if s.isSurvey {
		return s.withBasis(s.trace(expr, at), expr)
	}
	return s.trace(expr, at)
}

func (s site) trace(expr hcl.Expression, at Place) *Value {
	switch e := expr.(type) {
	case metered:
		return s.value(e.Expression)
	case *hclsyntax.ParenthesesExpr:
		return s.value(e.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return s.value(e.Wrapped)
	case *hclsyntax.LiteralValueExpr:
		return s.constant(e.Val, at, nil)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(e.Wrapped); name != "" && !e.ForceNonLiteral {
			return literal(String, name, at)
		}
		return s.value(e.Wrapped)
	case *hclsyntax.TemplateExpr:
		return s.interpolate(e, at)
	case *hclsyntax.TemplateJoinExpr:
		if pieces := s.value(e.Tuple); pieces.IsCollection() {
			return s.join(at, pieces.items())
		}
		return unknown(at, "")
	case *hclsyntax.ScopeTraversalExpr:
		return s.traversal(e.Traversal, at)
	case *hclsyntax.RelativeTraversalExpr:
		return s.follow(s.value(e.Source), e.Traversal, at)
	case *hclsyntax.IndexExpr:
		return s.index(s.value(e.Collection), s.value(e.Key), at)
	case *hclsyntax.SplatExpr:
		return s.splat(e, at)
	case *hclsyntax.AnonSymbolExpr:
		return s.traversal(hcl.Traversal{hcl.TraverseRoot{Name: splatItem}}, at)
	case *hclsyntax.ConditionalExpr:
		return s.conditional(e, at)
	case *hclsyntax.ForExpr:
		return s.loop(e, at)
	case *hclsyntax.FunctionCallExpr:
		return s.call(e, at)
	case *hclsyntax.UnaryOpExpr:
		return s.compute(e.Op.Impl, "", []*Value{s.value(e.Val)}, at)
	case *hclsyntax.BinaryOpExpr:
		return s.operation(e, at)
	}
	return s.written(expr, at)
}

// written returns a list or an object in either syntax, or any other value in JSON.
func (s site) written(expr hcl.Expression, at Place) *Value {
	var members []Member
	if items, diags := hcl.ExprList(expr); !diags.HasErrors() && s.spend(len(items)) {
		for _, item := range items {
			members = append(members, lazy(&Value{}, func() *Value { return s.value(item) }))
		}
		return list(at, members)
	}
	if pairs, diags := hcl.ExprMap(expr); !diags.HasErrors() && s.spend(len(pairs)) {
		for _, pair := range pairs {
			members = append(members, lazy(s.value(pair.Key), func() *Value { return s.value(pair.Value) }))
		}
		return keyed(at, members)
	}
	if s.steps.isSpent() {
		return tooLarge(at)
	}
	if source := constant(expr); !s.isPlain && isTemplate(source) {
		if template := s.template(source); template != nil {
			s.fixed = at
			return s.value(template)
		}
		return unknown(at, "")
	}
	return s.constant(constantValue(expr), at, nil)
}

// keyed returns an object, of whose keys some may not be known.
func keyed(at Place, members []Member) *Value {
	isUnknown := func(m Member) bool { return !m.Key.IsKnown() }
	var rest *Value
	if i := slices.IndexFunc(members, isUnknown); i >= 0 {
		rest = members[i].Key.obstacle(at)
	}
	v := object(at, slices.DeleteFunc(members, isUnknown))
	v.rest = rest
	return v
}

// obstacle returns an unknown value at a place, which names what kept v from being known.
func (v *Value) obstacle(at Place) *Value {
	cause := v
	for cause.By == "" {
		i := slices.IndexFunc(cause.parts, func(part *Value) bool { return strings.Contains(part.Text, Gap) })
		if i < 0 {
			break
		}
		cause = cause.parts[i]
	}
	blocked := unknown(at, cause.By)
	blocked.secrecy, blocked.isError = v.Secrecy(), v.isError
	return blocked
}

func (s site) traversal(steps hcl.Traversal, at Place) *Value {
	root := steps.RootName()
	for b := s.names; b != nil; b = b.outer {
		if b.name == root {
			return s.follow(b.member.Value(), steps[1:], at)
		}
	}
	names := stepNames(steps)
	if len(names) < 2 || len(stepNames(steps[:2])) < 2 {
		return unknown(at, root)
	}
	value := s.follow(s.reference(root, names[1], at), steps[2:], at)
	if !slices.Contains([]string{"var", "local", "module"}, root) && resourceValue(names).IsMarked() {
		return value.after(trail{secrecy: Sensitive})
	}
	return value
}

func (s site) follow(v *Value, steps hcl.Traversal, at Place) *Value {
	for _, step := range steps {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			v = s.index(v, literal(String, step.Name, at), at)
		case hcl.TraverseIndex:
			v = s.index(v, s.constant(step.Key, at, nil), at)
		}
	}
	return v
}

// index returns the member of a collection that has a key.
func (s site) index(v, key *Value, at Place) *Value {
	passed := key.asChoice()
	passed.secrecy = max(passed.secrecy, trailOfName(key.Text).secrecy)
	switch m, ok := v.Member(key.Text); {
	case v.isError:
		return v
	case v.Kind == Unknown:
		further := *v
		further.By += stepTo(key, v.By)
		if redact.IsSensitiveAttribute("", []string{key.Text}) {
			passed.secrecy = Sensitive
		}
		return further.after(passed)
	case !key.IsKnown():
		return key.obstacle(at).after(trail{secrecy: v.secrecy})
	case ok:
		return m.Value().after(passed)
	case v.rest != nil:
		return v.rest.after(v.trail)
	}
	return failure(at).after(v.trail)
}

// stepTo returns what a key adds to the name of a value that cannot be followed.
func stepTo(key *Value, name string) string {
	const maxName = 200
	switch {
	case name == "" || strings.ContainsAny(name, " (") || len(name)+len(key.Text) > maxName:
		return ""
	case !key.IsKnown() || key.Secrecy() != 0:
		return "[…]"
	case key.Kind == Number:
		return "[" + key.Text + "]"
	case key.IsLiteral && hclsyntax.ValidIdentifier(key.Text):
		return "." + key.Text
	}
	return "[" + strconv.Quote(key.Text) + "]"
}

// splatItem is bound to the item of a splat. No configuration can name it.
const splatItem = "*"

func (s site) splat(e *hclsyntax.SplatExpr, at Place) *Value {
	source := s.value(e.Source)
	switch source.Kind {
	case Unknown:
		return s.with(splatItem, given(nil, source)).value(e.Each)
	case Null:
		return list(at, nil)
	case List, Set:
	default:
		source = listOf(at, []*Value{source})
	}
	if !s.spend(len(source.members)) {
		return tooLarge(at)
	}
	var members []Member
	for m := range source.Members() {
		members = append(members, lazy(m.Key, func() *Value { return s.with(splatItem, m).value(e.Each) }))
	}
	return list(at, members)
}

func (s site) conditional(e *hclsyntax.ConditionalExpr, at Place) *Value {
	condition := s.value(e.Condition)
	switch passed := condition.asChoice(); condition.Text {
	case "true":
		return s.value(e.TrueResult).after(passed)
	case "false":
		return s.value(e.FalseResult).after(passed)
	}
	return condition.obstacle(at).after(trail{secrecy: max(s.value(e.TrueResult).Secrecy(), s.value(e.FalseResult).Secrecy())})
}

func (s site) operation(e *hclsyntax.BinaryOpExpr, at Place) *Value {
	sides := []*Value{s.value(e.LHS), s.value(e.RHS)}
	for _, side := range sides {
		if e.Op == hclsyntax.OpLogicalAnd && side.Text == "false" || e.Op == hclsyntax.OpLogicalOr && side.Text == "true" {
			return (&Value{Kind: Bool, Text: side.Text, At: at}).computed(sides...)
		}
	}
	// To be told from null, a value need not be known in full.
	if isEqual := e.Op == hclsyntax.OpEqual; (isEqual || e.Op == hclsyntax.OpNotEqual) && min(sides[0].Kind, sides[1].Kind) == Null {
		return (&Value{Kind: Bool, Text: strconv.FormatBool(isEqual == (sides[0].Kind == sides[1].Kind)), At: at}).computed(sides...)
	}
	return s.compute(e.Op.Impl, "", sides, at)
}

func (s site) loop(e *hclsyntax.ForExpr, at Place) *Value {
	all := s.value(e.CollExpr)
	if !all.IsCollection() {
		return all.obstacle(at)
	}
	if !s.spend(len(all.members)) {
		return tooLarge(at)
	}
	var members []Member
	rest := all.rest
	for element := range all.Members() {
		inner := s.with(e.KeyVar, given(nil, element.Key)).with(e.ValVar, element)
		if e.CondExpr != nil {
			if condition := inner.value(e.CondExpr); condition.Text != "true" {
				if condition.Text != "false" {
					rest = condition.obstacle(at)
				}
				continue
			}
		}
		key := element.Key
		if e.KeyExpr != nil {
			key = inner.value(e.KeyExpr)
		}
		members = append(members, lazy(key, func() *Value { return inner.value(e.ValExpr) }))
	}
	switch {
	case e.KeyExpr == nil && rest != nil: // the items' indexes are not known
		return rest.obstacle(at).after(trail{secrecy: all.secrecy})
	case e.KeyExpr == nil:
		return list(at, members).after(trail{secrecy: all.secrecy})
	case e.Group:
		members = grouped(members, at)
	}
	v := keyed(at, members)
	v.rest, v.secrecy = cmp.Or(v.rest, rest), all.secrecy
	return v
}

// grouped returns a list for each key.
func grouped(members []Member, at Place) (groups []Member) {
	byKey := map[string][]Member{}
	for _, m := range members {
		byKey[m.Key.Text] = append(byKey[m.Key.Text], m)
	}
	for _, group := range byKey {
		key := group[0].Key
		groups = append(groups, given(key, list(at, group)))
	}
	return groups
}
