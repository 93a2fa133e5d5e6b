package patch

import (
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/tfgloss/tfgloss/internal/config"
)

// These match the numbers that Terraform turns back into the same text.
var (
	smallInteger = regexp.MustCompile(`^(0|-?[1-9]\d{0,8})$`)
	plainNumber  = regexp.MustCompile(`^(0|-?[1-9]\d*|-?(0|[1-9]\d*)\.\d*[1-9])$`)
)

func quote(text string) string { return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()) }

func isBool(text string) bool { return text == "true" || text == "false" }

// literal spells a value. It has the type of the one that it replaces, if it can.
func literal(text string, replaced cty.Type) string {
	if replaced != cty.String && (isBool(text) || smallInteger.MatchString(text)) || replaced == cty.Number && plainNumber.MatchString(text) {
		return text
	}
	return quote(text)
}

func literals(texts []string, replaced cty.Type) []string {
	spelt := make([]string, len(texts))
	for i, text := range texts {
		spelt[i] = literal(text, replaced)
	}
	return spelt
}

func listOf(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// objectKey spells the key of an object.
func objectKey(name string) string {
	if hclsyntax.ValidIdentifier(name) && name != "for" && name != "null" && !isBool(name) {
		return name
	}
	return quote(name)
}

// literalValue returns the text and the type of a string, a number, a bool or null that is written as it is.
func literalValue(expr hclsyntax.Expression) (text string, _ cty.Type, ok bool) {
	switch e := expr.(type) {
	case *hclsyntax.LiteralValueExpr:
		ok = true
	case *hclsyntax.TemplateExpr:
		ok = len(e.Parts) == 0 || e.IsStringLiteral()
	case *hclsyntax.UnaryOpExpr:
		_, ok = e.Val.(*hclsyntax.LiteralValueExpr)
	}
	if !ok {
		return "", cty.NilType, false
	}
	value, _ := expr.Value(nil)
	converted, err := convert.Convert(value, cty.String)
	if err != nil || !converted.IsKnown() || converted.IsNull() {
		return "", cty.DynamicPseudoType, value.IsNull()
	}
	return converted.AsString(), value.Type(), true
}

// itemType returns the type of a list's first literal.
func itemType(list *hclsyntax.TupleConsExpr) cty.Type {
	for _, item := range list.Exprs {
		if _, kind, ok := literalValue(item); ok {
			return kind
		}
	}
	return cty.DynamicPseudoType
}

// is reports whether a value is known to be a text. One that its variable's type cannot hold is nothing.
func is(v *config.Value, text string) bool {
	switch {
	case v == nil || !v.IsKnown():
		return false
	case v.Kind == config.Bool:
		return v.Text == text && isBool(text)
	case v.Kind == config.Number:
		return v.Text == text && plainNumber.MatchString(text)
	}
	return v.Text == text
}

// has reports whether a value, or one of its members, is a text.
func has(v *config.Value, text string) bool {
	if v == nil {
		return false
	}
	for m := range v.Members() {
		if is(m.Value(), text) {
			return true
		}
	}
	return is(v, text)
}

func itemsOf(v *config.Value) (items []*config.Value) {
	for m := range v.Members() {
		items = append(items, m.Value())
	}
	return items
}

func isList(v *config.Value) bool { return v != nil && (v.Kind == config.List || v.Kind == config.Set) }

// member returns the value of an attribute, or nil if it has none.
func member(body *config.Value, name string) *config.Value {
	if body == nil {
		return nil
	}
	if m, ok := body.Member(name); ok && m.Value().Kind != config.Null {
		return m.Value()
	}
	return nil
}
