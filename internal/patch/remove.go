package patch

import (
	"errors"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
)

func (e *editor) remove() (change, error) {
	found, err := e.find()
	if err != nil {
		return change{}, err
	}
	var spots []spot
	for _, s := range found {
		if s.isBlock && isList(s.value) && s.value.Rest() == nil {
			spots = append(spots, s.items()...)
		} else if !s.isAbsent() {
			spots = append(spots, s)
		}
	}
	at, err := e.choose(spots)
	switch {
	case len(spots) == 0, errors.Is(err, errStale) && (len(found) > 1 || spots[0].isBlock): // those that are left are others
		return change{}, nil
	case err != nil:
		return change{}, err
	case !at.isBlock && (at.taken[len(at.taken)-1].Index != fieldpath.AnyItem || e.Was != "" && len(itemsOf(at.value)) > 1):
		return change{}, errors.New("only a whole attribute, key or block can be removed")
	case at.isBlock:
		return e.removeBlock(at)
	case at.holderIsBlock:
		return e.removeAttribute(at)
	}
	return e.removeKey(at)
}

func (e *editor) removeBlock(at spot) (change, error) {
	s, block, err := e.blockAt(at.value.At.File, at.value.At.Line)
	if err != nil {
		return change{}, err
	}
	if block.Type != at.member.Key.Text {
		return change{}, errors.New("it is a dynamic block")
	}
	path := "" // without the last index, since the blocks behind it move up
	for i, taken := range at.taken {
		if path = outline.Join(path, taken.Name); i < len(at.taken)-1 {
			path += index(taken)
		}
	}
	return s.change(path, s.cut(block.Range())), nil
}

func (e *editor) removeAttribute(at spot) (change, error) {
	node := at.member.Node
	s, err := e.syntaxOf(node.File)
	if err != nil {
		return change{}, err
	}
	attribute, ok := findNode(s, func(a *hclsyntax.Attribute) bool { return a.Name == node.Name && a.NameRange.Start.Line == node.Line })
	if !ok {
		return change{}, errComputed
	}
	return s.change(at.path, s.cut(attribute.SrcRange)), nil
}

func (e *editor) removeKey(at spot) (change, error) {
	key := at.member.Key.At
	if !e.isInResource(key.File, key.Line) || key.InData {
		return change{}, errors.New("the key is not written in the resource itself")
	}
	s, err := e.syntaxOf(key.File)
	if err != nil {
		return change{}, err
	}
	isKey := func(item hclsyntax.ObjectConsItem) bool { return item.KeyExpr.Range().ContainsOffset(key.Byte) }
	object, ok := findNode(s, func(o *hclsyntax.ObjectConsExpr) bool { return slices.ContainsFunc(o.Items, isKey) })
	if !ok {
		return change{}, errComputed
	}
	return s.change(at.path, s.cut(pairRange(object.Items[slices.IndexFunc(object.Items, isKey)]))), nil
}

func (e *editor) isInResource(f *config.File, line int) bool {
	return slices.ContainsFunc(e.resource.Blocks, func(b *config.Node) bool { return b.File == f && b.Line <= line && line <= b.EndLine })
}
