package patch

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/config"
)

func (e *editor) set() (change, error) {
	spots, err := e.find()
	if err != nil {
		return change{}, err
	}
	if !e.IsList && e.Was != "" {
		var withItems []spot
		for _, s := range spots {
			if isList(s.value) && !s.isBlock {
				withItems = append(withItems, s.items()...)
			} else {
				withItems = append(withItems, s)
			}
		}
		spots = withItems
	}
	at, err := e.choose(spots)
	isSet := func(s spot) bool { return e.isSet(s.value) }
	switch {
	case err == nil && isSet(at),
		errors.Is(err, errAmbiguous) && !slices.ContainsFunc(spots, func(s spot) bool { return !isSet(s) }),
		err != nil && !errors.Is(err, errAmbiguous) && slices.ContainsFunc(spots, isSet):
		return change{}, nil
	case err != nil:
		return change{}, err
	case e.IfUnset && !at.isAbsent() && !is(at.value, ""):
		return change{}, errors.New("the configuration sets another value")
	case at.value == nil:
		return e.add(at, e.newValue(at))
	case at.isBlock:
		return change{}, errors.New("it is a block, and has no value")
	case e.IsList && at.value.Kind != config.Null:
		return e.setList(at)
	}
	return e.overwrite(at.value, at.path, func(replaced cty.Type) string {
		if at.value.Kind == config.Null {
			return e.newValue(at)
		}
		return literal(e.Values[0], replaced)
	})
}

func (e *editor) isSet(v *config.Value) bool {
	switch {
	case !e.IsList:
		return is(v, e.Values[0])
	case !isList(v):
		return false
	case v.Kind == config.Set:
		return slices.EqualFunc(itemsOf(v), slices.Compact(slices.Sorted(slices.Values(e.Values))), is)
	}
	return slices.EqualFunc(itemsOf(v), e.Values, is)
}

// newValue spells the edit's value where it replaces none. In a map it is a string, which a manifest's labels must be.
func (e *editor) newValue(at spot) string {
	kind := cty.DynamicPseudoType
	if n := len(at.missing); n > 0 && at.missing[n-1].isKey {
		kind = cty.String
	}
	if e.IsList {
		return listOf(literals(e.Values, kind))
	}
	return literal(e.Values[0], kind)
}

// overwrite replaces the literal that gives a value.
func (e *editor) overwrite(v *config.Value, path string, spell func(replaced cty.Type) string) (change, error) {
	if err := checkSource(v); err != nil {
		return change{}, err
	}
	s, expr, err := expressionAt(e, v.At, func(expr hclsyntax.Expression) bool {
		text, _, ok := literalValue(expr)
		_, isNegative := expr.(*hclsyntax.UnaryOpExpr)
		return ok && text == v.Text && (v.IsLiteral || isNegative)
	})
	if err != nil {
		return change{}, err
	}
	_, replaced, _ := literalValue(expr)
	return s.change(path, replace(expr.Range(), spell(replaced))), nil
}

// listAt returns the list that is written for a value.
func (e *editor) listAt(v *config.Value) (*syntax, *hclsyntax.TupleConsExpr, error) {
	if err := checkSource(v); err != nil {
		return nil, nil, err
	}
	if !isList(v) {
		return nil, nil, errComputed
	}
	return expressionAt[*hclsyntax.TupleConsExpr](e, v.At, nil)
}

// setList rewrites a list of literals. An item on a line of its own keeps its comments.
func (e *editor) setList(at spot) (change, error) {
	s, list, err := e.listAt(at.value)
	if err != nil {
		return change{}, err
	}
	start, _, hasLines := s.after(list.OpenRange.End.Byte)
	end, written := start, map[string]string{}
	for _, item := range list.Exprs {
		text, _, ok := literalValue(item)
		if !ok {
			return change{}, errComputed
		}
		next, hasComma, endsLine := s.after(item.Range().End.Byte)
		if hasLines = hasLines && endsLine; hasLines && hasComma {
			written[text] = string(s.Source[end:next])
		} else if hasLines {
			written[text] = string(s.Source[end:item.Range().End.Byte]) + "," + string(s.Source[item.Range().End.Byte:next])
		}
		end = next
	}
	items := literals(e.Values, itemType(list))
	if !hasLines || len(list.Exprs) == 0 {
		if hasComment(s.text(list.SrcRange)) {
			return change{}, errors.New("the list has comments that could not be kept")
		}
		return s.change(at.path, replace(list.SrcRange, listOf(items))), nil
	}
	var lines strings.Builder
	for i, value := range e.Values {
		if written[value] == "" {
			written[value] = s.lines(items[i]+",", s.indentAt(list.Exprs[0].Range().Start.Byte))
		}
		lines.WriteString(written[value])
	}
	return s.change(at.path, splice{start, end, lines.String()}), nil
}

func hasComment(source string) bool {
	tokens, _ := hclsyntax.LexExpression([]byte(source), "", hcl.InitialPos)
	return slices.ContainsFunc(tokens, func(t hclsyntax.Token) bool { return t.Type == hclsyntax.TokenComment })
}
