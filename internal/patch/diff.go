package patch

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// diff joins the files' hunks. They have no "diff --git" headers: git takes
// those paths from the top of a repository, and in a subdirectory would silently skip them.
func (p *patcher) diff() (text string, leavesWorkDir bool) {
	for _, name := range slices.Sorted(maps.Keys(p.diffs)) {
		text += p.diffs[name]
		leavesWorkDir = leavesWorkDir || strings.HasPrefix(p.files[name].name, "../")
	}
	return text, leavesWorkDir
}

// diff returns the hunks that lead to a new source, with as much context as holds no secret.
func (o *original) diff(source []byte) (string, bool) {
	before := o.mark + string(o.source)
	edits := udiff.Lines(before, o.mark+string(source))
	for context := udiff.DefaultContextLines; context > 0; context-- {
		diff, err := udiff.ToUnifiedDiff(label("a/"+o.name), label("b/"+o.name), before, edits, context)
		if err == nil && !slices.ContainsFunc(diff.Hunks, func(h *udiff.Hunk) bool { return !o.avoidSecrets(h) }) {
			return diff.String(), true
		}
	}
	return "", false
}

// avoidSecrets shortens a hunk's leading context, and reports whether it is then free of
// secrets. The context after a change cannot all go: git would look for it at the end of the file.
func (o *original) avoidSecrets(h *udiff.Hunk) bool {
	for i := slices.IndexFunc(h.Lines, func(l udiff.Line) bool { return l.Kind != udiff.Equal }); i > 0; i-- {
		if o.secretLines[h.FromLine+i-1] {
			h.Lines, h.FromLine, h.ToLine = h.Lines[i:], h.FromLine+i, h.ToLine+i
			break
		}
	}
	number := h.FromLine
	for _, line := range h.Lines {
		if line.Kind != udiff.Insert {
			if o.secretLines[number] {
				return false
			}
			number++
		}
	}
	return number > h.FromLine
}

// secretLines returns the lines that the redactor would change, or that give a sensitive variable its value.
func secretLines(f *config.File, redactor *redact.Redactor) map[int]bool {
	secret := map[int]bool{}
	clean, number := redactor.Lines(), 0
	for line := range bytes.Lines(f.Source) {
		text := strings.TrimRight(string(line), "\r\n")
		if number++; clean(text) != text {
			secret[number] = true
		}
	}
	mark := func(n *config.Node) {
		for line := n.Line; line <= n.EndLine; line++ {
			secret[line] = true
		}
	}
	for _, assignment := range f.Assignments {
		if f.IsSensitive(assignment) {
			mark(assignment)
		}
	}
	for _, block := range f.Blocks {
		for _, child := range block.Children {
			if block.Name == "variable" && child.Name == "default" && f.IsSensitive(block) {
				mark(child)
			}
		}
	}
	return secret
}

// label spells a path as git does.
func label(name string) string {
	escaped := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`, "\n", `\n`, "\r", `\r`).Replace(name)
	switch {
	case escaped != name:
		return `"` + escaped + `"`
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
}

// heading returns the comment before the first file, which git passes over.
func heading(made finding.Patch, titles []string) string {
	var text strings.Builder
	text.WriteString(finding.PatchOpening + " Apply it with `" + made.Command() + "`, and read the next plan.\n")
	for _, section := range []struct {
		name  string
		lines []string
	}{{"Fixes", titles}, {"Also changes", made.Remarks}, {"Leaves out", made.LeftOut}} {
		if len(section.lines) > 0 {
			text.WriteString("#\n# " + section.name + ":\n")
		}
		for _, line := range section.lines {
			text.WriteString("#   " + strings.Join(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }), " ") + "\n")
		}
	}
	return text.String() + "\n"
}
