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
	"github.com/tfgloss/tfgloss/internal/locate"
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

// diff returns the hunks that lead to a new source. Their context stops short of all that may be a secret,
// but for the one line after a change that git needs. It fails if it would quote what is known to be one.
func (o *original) diff(source []byte) (string, bool) {
	before := o.mark + string(o.Source)
	edits := udiff.Lines(before, o.mark+string(source))
	for context := udiff.DefaultContextLines; context > 0; context-- {
		diff, err := udiff.ToUnifiedDiff(label("a/"+o.name), label("b/"+o.name), before, edits, context)
		isUnfit := func(h *udiff.Hunk) bool {
			o.trimLeadingContext(h)
			return o.quotesSecret(h, context > 1)
		}
		if err == nil && !slices.ContainsFunc(diff.Hunks, isUnfit) {
			return diff.String(), true
		}
	}
	return "", false
}

func (o *original) trimLeadingContext(h *udiff.Hunk) {
	for i := slices.IndexFunc(h.Lines, func(l udiff.Line) bool { return l.Kind != udiff.Equal }); i > 0; i-- {
		if o.mayHoldSecret(h.FromLine + i - 1) {
			h.Lines, h.FromLine, h.ToLine = h.Lines[i:], h.FromLine+i, h.ToLine+i
			return
		}
	}
}

// quotesSecret also takes a hunk that has nothing left to quote, which could not be placed.
func (o *original) quotesSecret(h *udiff.Hunk, isWary bool) bool {
	number := h.FromLine
	for _, line := range h.Lines {
		if line.Kind == udiff.Insert {
			continue
		}
		if o.secretLines[number] || isWary && line.Kind == udiff.Equal && o.mayHoldSecret(number) {
			return true
		}
		number++
	}
	return number == h.FromLine
}

func (o *original) mayHoldSecret(line int) bool {
	if _, done := o.doubtfulLines[line]; !done {
		o.doubtfulLines[line] = o.secretLines[line] || locate.MayHoldSecret(o.File, line)
	}
	return o.doubtfulLines[line]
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
func heading(made finding.Patch, fixes []string) string {
	var text strings.Builder
	text.WriteString(finding.PatchOpening + " Apply it with `" + made.Command() + "`, and read the next plan.\n")
	for _, section := range []struct {
		name  string
		lines []string
	}{{"Fixes", fixes}, {"Also changes", made.Remarks}, {"Leaves out", made.LeftOut}} {
		if len(section.lines) > 0 {
			text.WriteString("#\n# " + section.name + ":\n")
		}
		for _, line := range section.lines {
			text.WriteString("#   " + strings.Join(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }), " ") + "\n")
		}
	}
	return text.String() + "\n"
}
