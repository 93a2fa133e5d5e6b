package patch

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// findOne returns the only spot of the edit's path.
func (e *editor) findOne() (spot, error) {
	spots, err := e.find()
	if err != nil {
		return spot{}, err
	}
	return e.choose(spots)
}

func (e *editor) append() (change, error) {
	at, err := e.findOne()
	if err != nil {
		return change{}, err
	}
	return e.extend(at, nil, lists.Where(e.Values, func(value string) bool { return !isList(at.value) || !has(at.value, value) }))
}

// extend adds values to a list. One that is not there yet starts with the defaults.
func (e *editor) extend(at spot, defaults, values []string) (change, error) {
	whole := listOf(literals(slices.Concat(defaults, values), cty.DynamicPseudoType))
	switch {
	case len(values) == 0:
		return change{}, nil
	case at.value == nil:
		return e.add(at, whole)
	case at.value.Kind == config.Null:
		return e.overwrite(at.value, at.path, func(cty.Type) string { return whole })
	case at.isBlock:
		return change{}, errors.New("it is a block, and no list")
	}
	s, list, err := e.listAt(at.value)
	if err != nil {
		return change{}, err
	}
	return s.change(at.path, s.addItems(list, literals(values, itemType(list)))...), nil
}

func (e *editor) addBlock() (change, error) {
	at, err := e.findOne()
	switch {
	case err != nil:
		return change{}, err
	case at.value == nil && at.holderIsBlock:
		return e.add(at, "")
	case !at.isBlock || at.value.Rest() != nil || isList(at.value) && len(itemsOf(at.value)) == 0:
		return change{}, errors.New("a dynamic block or an attribute has that name")
	}
	return change{}, nil
}

// add writes a value, with the blocks or objects that are missing around it. With no value it writes an empty block.
func (e *editor) add(at spot, value string) (change, error) {
	steps, path := at.missing, at.path
	blocks := 0 // how many of the steps are
	if at.holderIsBlock {
		if blocks = len(steps); value != "" {
			blocks = attributeIn(steps)
		}
	}
	for i, s := range steps {
		if s.Index > 0 || s.Item != "" || s.Index == 0 && i >= blocks || at.holderIsBlock && i <= blocks && !hclsyntax.ValidIdentifier(s.Name) {
			return change{}, errors.New("the block or item that would hold it is not there")
		}
		if path = outline.Join(path, s.Name); i < blocks && i < len(steps)-1 {
			path += "[0]"
		}
	}
	text := ""
	for i, s := range slices.Backward(steps) {
		switch {
		case i < blocks:
			text = blockText(s.Name, text)
		case i == len(steps)-1:
			text = objectKey(s.Name) + " = " + value
		default:
			text = objectKey(s.Name) + " = { " + text + " }"
		}
	}
	if !at.holderIsBlock {
		return e.addToObject(at.holder, path, text)
	}
	s, block, err := e.blockAt(at.holder.At.File, at.holder.At.Line)
	switch {
	case err != nil:
		return change{}, err
	case blocks > 0:
		return s.change(path, s.addLast(block, text)), nil
	}
	return s.change(path, s.addAttribute(block, text)), nil
}

// attributeIn returns which of the steps from a block is the attribute. Those before it are blocks.
func attributeIn(steps []step) int {
	if i := slices.IndexFunc(steps[1:], func(s step) bool { return s.isKey }); i >= 0 {
		return i
	}
	return len(steps) - 1
}

func blockText(header, inside string) string {
	if inside == "" {
		return header + " {}"
	}
	return header + " {\n\t" + strings.ReplaceAll(inside, "\n", "\n\t") + "\n}"
}

func (e *editor) addToObject(holder *config.Value, path, pair string) (change, error) {
	if holder.Kind == config.Null {
		return e.overwrite(holder, path, func(cty.Type) string { return "{ " + pair + " }" })
	}
	if err := checkSource(holder); err != nil {
		return change{}, err
	}
	s, object, err := expressionAt[*hclsyntax.ObjectConsExpr](e, holder.At, nil)
	if err != nil {
		return change{}, err
	}
	return s.change(path, s.addPair(object, pair)...), nil
}
