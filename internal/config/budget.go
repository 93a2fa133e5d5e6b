package config

import (
	"reflect"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// A budget is the work that an evaluation may still do. One unit is about one
// member of a collection, or bytesPerUnit of a string.
type budget struct{ left int }

const bytesPerUnit = 32

func (b *budget) isSpent() bool { return b.left < 0 }

// spend reports whether there was enough.
func (b *budget) spend(units int) bool {
	b.left -= units
	return !b.isSpent()
}

// spendOn pays for going through a value, and stops as soon as it cannot: one
// that holds another many times over is far larger than the memory that it takes.
func (b *budget) spendOn(value cty.Value, depth int) bool {
	value, _ = value.Unmark()
	switch {
	case depth > maxNesting:
		return b.spend(b.left + 1)
	case !value.IsKnown() || value.IsNull():
	case value.Type() == cty.String:
		b.spend(len(value.AsString()) / bytesPerUnit)
	case value.Type() == cty.Number: // as text, it has a digit for each power of ten
		exponent := value.AsBigFloat().MantExp(nil)
		b.spend(max(exponent, -exponent) / bytesPerUnit)
	case value.CanIterateElements():
		if n := value.LengthInt(); value.Type().IsTupleType() {
			b.spend(n / 500 * n) // making a list of it compares the types of each pair
		}
		for _, member := range value.Elements() {
			if !b.spendOn(member, depth+1) {
				return false
			}
		}
	}
	return b.spend(1)
}

// An EvalContext holds its budget in a variable that no configuration can name.
const budgetVariable = " budget"

var budgetType = cty.Capsule("budget", reflect.TypeFor[budget]())

func budgetOf(context *hcl.EvalContext) *budget {
	for ; context != nil; context = context.Parent() {
		if value, ok := context.Variables[budgetVariable]; ok {
			b, _ := value.EncapsulatedValue().(*budget)
			return b
		}
	}
	return &budget{left: -1}
}

// A metered expression pays for its value from the budget of its context. It is
// unknown when that is spent or missing. HCL has no other way to stop an evaluation.
type metered struct{ *hclsyntax.ParenthesesExpr }

func (m metered) Value(context *hcl.EvalContext) (cty.Value, hcl.Diagnostics) {
	b := budgetOf(context)
	if b.isSpent() {
		return cty.DynamicVal, nil
	}
	value, diags := m.Expression.Value(context)
	if value == cty.NilVal || !b.spend(len(diags)*10) || !b.spendOn(value, 0) {
		return cty.DynamicVal, nil
	}
	return value, diags
}

// meter makes metered each part of a tree whose value is gone through or copied.
func meter(root hclsyntax.Node) {
	wrap := func(parts ...*hclsyntax.Expression) {
		for _, part := range parts {
			if *part != nil {
				*part = metered{&hclsyntax.ParenthesesExpr{Expression: *part, SrcRange: (*part).Range()}}
			}
		}
	}
	_ = hclsyntax.VisitAll(root, func(n hclsyntax.Node) hcl.Diagnostics {
		switch n := n.(type) {
		case *hclsyntax.ForExpr:
			wrap(&n.CollExpr, &n.KeyExpr, &n.ValExpr, &n.CondExpr)
		case *hclsyntax.ConditionalExpr:
			wrap(&n.TrueResult, &n.FalseResult)
		case *hclsyntax.BinaryOpExpr:
			wrap(&n.LHS, &n.RHS)
		case *hclsyntax.SplatExpr:
			wrap(&n.Source)
		case *hclsyntax.FunctionCallExpr:
			for i := range n.Args {
				wrap(&n.Args[i])
			}
		case *hclsyntax.TemplateExpr:
			for i, part := range n.Parts {
				if literal, ok := part.(*hclsyntax.LiteralValueExpr); !ok || literal.Val.Type() != cty.String {
					wrap(&n.Parts[i])
				}
			}
		}
		return nil
	})
}

// parseTemplate returns nil for a broken template.
func parseTemplate(source string) hclsyntax.Expression {
	template, diags := hclsyntax.ParseTemplate([]byte(source), "", hcl.InitialPos)
	if diags.HasErrors() {
		return nil
	}
	meter(template)
	return template
}
