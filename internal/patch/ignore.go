package patch

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/nesting"
)

func (e *editor) ignore() (change, error) {
	spots, err := e.find()
	if err != nil {
		return change{}, err
	}
	// A value that cannot be worked out can still be ignored.
	at := spots[0]
	if len(spots) > 1 || at.value != nil && at.value.IsKnown() && !at.value.InDoubt() {
		if at, err = e.choose(spots); err != nil {
			return change{}, err
		}
	}
	if at.inText {
		return change{}, errors.New("a part of a string cannot be ignored")
	}
	steps := slices.Concat(at.taken, at.missing)
	if e.isInManifest(steps) {
		return e.addComputedField(at)
	}
	if at.err != nil && at.holderIsBlock && at.missing[0].Index == fieldpath.AnyItem {
		return change{}, at.err
	}
	if steps, err = e.withIndexes(steps, at); err != nil {
		return change{}, err
	}
	return e.addIgnored(steps)
}

// withIndexes gives each nested block on the way the index that Terraform wants for it.
func (e *editor) withIndexes(steps []step, at spot) ([]step, error) {
	attribute := attributeIn(steps)
	for i := range steps {
		s, isLast := &steps[i], i == len(steps)-1
		if isLast && s.Index == fieldpath.AnyItem {
			break
		}
		kind, isKnown := e.nestingOf(steps[:i+1])
		switch {
		case kind == nesting.Set:
			return nil, fmt.Errorf("%s is a set, into which ignore_changes cannot reach", s.Name)
		case kind == nesting.Single:
			s.Index, steps[min(i+1, len(steps)-1)].isKey = fieldpath.AnyItem, false
		case i >= attribute && !isLast && s.Index == fieldpath.AnyItem:
			steps[i+1].isKey = true
		case !isKnown || isLast && !at.isBlock:
			return nil, fmt.Errorf("%s may be a set, into which ignore_changes cannot reach", s.Name)
		case i == len(at.taken)-1 && at.err != nil && s.Index == fieldpath.AnyItem: // a list that is computed
			return nil, errAmbiguous
		default:
			s.Index = max(s.Index, 0)
			if !isLast {
				steps[i+1].isKey = false
			}
		}
	}
	return steps, nil
}

func index(s step) string {
	if s.Index == fieldpath.AnyItem {
		return ""
	}
	return "[" + strconv.Itoa(s.Index) + "]"
}

// traversal spells steps as a reference.
func traversal(steps []step) string {
	var text strings.Builder
	for i, s := range steps {
		if i > 0 && (s.isKey || !hclsyntax.ValidIdentifier(s.Name)) {
			text.WriteString("[" + quote(s.Name) + "]" + index(s))
		} else {
			text.WriteString("." + s.Name + index(s))
		}
	}
	return text.String()[1:]
}

// covers reports whether a path is that of the steps, or of something around them.
func covers(path string, steps []step) bool {
	outer := fieldpath.Parse(path)
	for i, s := range outer {
		if i >= len(steps) || s.Name != steps[i].Name || s.Index != steps[i].Index && (s.Index != fieldpath.AnyItem || i < len(outer)-1) {
			return false
		}
	}
	return len(outer) > 0
}

func (e *editor) addIgnored(steps []step) (change, error) {
	item := traversal(steps)
	for _, node := range slices.Backward(e.resource.Blocks) { // an override's list replaces the others
		s, block, err := e.blockAt(node.File, node.Line)
		if err != nil {
			return change{}, err
		}
		lifecycle := nestedBlock(block, "lifecycle")
		switch {
		case lifecycle != nil && lifecycle.Body.Attributes["ignore_changes"] != nil:
			return s.mergeIgnored(lifecycle.Body.Attributes["ignore_changes"].Expr, steps)
		case node != e.resource.Blocks[0]:
		case lifecycle != nil:
			return s.change("", s.addAttribute(lifecycle, "ignore_changes = ["+item+"]")), nil
		default:
			return s.change("", s.addLast(block, blockText("lifecycle", "ignore_changes = ["+item+"]"))), nil
		}
	}
	return change{}, errComputed
}

func (s *syntax) mergeIgnored(ignored hclsyntax.Expression, steps []step) (change, error) {
	list, isList := ignored.(*hclsyntax.TupleConsExpr)
	switch {
	case hcl.ExprAsKeyword(ignored) == "all":
		return change{}, nil
	case !isList:
		return change{}, errors.New("its ignore_changes is no list")
	}
	for _, item := range list.Exprs {
		path, _, isQuoted := literalValue(item) // as before Terraform 0.12
		if !isQuoted {
			path = s.text(item.Range())
		}
		if path == "*" || covers(path, steps) {
			return change{}, nil
		}
	}
	return s.change("", s.addItems(list, []string{traversal(steps)})...), nil
}

// defaultComputedFields are those of a kubernetes_manifest that names none.
var defaultComputedFields = []string{"metadata.annotations", "metadata.labels"}

func (e *editor) addComputedField(at spot) (change, error) {
	// The provider tells a map's key from an object's attribute by its spelling.
	steps := slices.Concat(at.taken, at.missing)
	for i, asked := range e.steps() {
		if steps[i].isKey = asked.isKey; steps[i].Item != "" {
			return change{}, errAmbiguous
		}
	}
	steps = steps[1:]
	if !hclsyntax.ValidIdentifier(steps[0].Name) || at.err != nil && !errors.Is(at.err, errComputed) {
		return change{}, errors.New("the list or item that would hold it is not there")
	}
	list := e.follow(spot{value: e.resource.Body, isBlock: true}, []step{named("computed_fields")})[0]
	if list.isAbsent() && slices.ContainsFunc(defaultComputedFields, func(path string) bool { return covers(path, steps) }) ||
		!list.isAbsent() && slices.ContainsFunc(itemsOf(list.value), func(v *config.Value) bool { return covers(v.Text, steps) }) {
		return change{}, nil
	}
	return e.extend(list, defaultComputedFields, []string{traversal(steps)})
}
