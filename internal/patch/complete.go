package patch

import (
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// complete returns each step's edits with what only the configuration can tell: a resource's project, and how many blocks it has.
func (p *patcher) complete(found *finding.Finding, at address.Address) map[*finding.Step][]finding.Edit {
	completed := map[*finding.Step][]finding.Edit{}
	for i := range found.Fix {
		step := &found.Fix[i]
		for _, edit := range step.Edits {
			edits := []finding.Edit{edit}
			if edit.ToProject || strings.Contains(edit.Path, "[*]") {
				if resource, ok := p.Config.Resource(at, p.Inputs); ok {
					edits = forEachBlock(withProject(edit, resource), resource)
				}
			}
			completed[step] = append(completed[step], edits...)
		}
	}
	return completed
}

func withProject(edit finding.Edit, r *config.Resource) finding.Edit {
	if project := projectOf(r); edit.ToProject && project != nil && project.IsKnown() && project.Secrecy() == 0 && !project.InDoubt() {
		edit.ToProject, edit.Values = false, []string{project.Text}
	}
	return edit
}

// forEachBlock repeats an edit whose path begins with name[*].
func forEachBlock(edit finding.Edit, r *config.Resource) (edits []finding.Edit) {
	name, rest, hasWildcard := strings.Cut(edit.Path, "[*]")
	if !hasWildcard {
		return []finding.Edit{edit}
	}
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
