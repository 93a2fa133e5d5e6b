package patch

import (
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// expand returns each step's edits, with one for each block that a [*] stands for.
func (p *patcher) expand(found *finding.Finding, at address.Address) map[*finding.Step][]finding.Edit {
	expanded := map[*finding.Step][]finding.Edit{}
	for i := range found.Fix {
		step := &found.Fix[i]
		for _, edit := range step.Edits {
			edits := []finding.Edit{edit}
			if strings.Contains(edit.Path, "[*]") {
				if resource, ok := p.Config.Resource(at, p.Inputs); ok {
					edits = forEachBlock(edit, resource)
				}
			}
			expanded[step] = append(expanded[step], edits...)
		}
	}
	return expanded
}

// forEachBlock repeats an edit whose path begins with name[*].
func forEachBlock(edit finding.Edit, r *config.Resource) (edits []finding.Edit) {
	name, rest, _ := strings.Cut(edit.Path, "[*]")
	blocks := member(r.Body, name)
	if !isList(blocks) {
		return nil
	}
	for i := range itemsOf(blocks) {
		edit.Path = name + "[" + strconv.Itoa(i) + "]" + rest
		edits = append(edits, edit)
	}
	return edits
}
