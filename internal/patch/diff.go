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
	"github.com/tfgloss/tfgloss/internal/lists"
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
	diff, err := udiff.ToUnifiedDiff(label("a/"+o.name), label("b/"+o.name), before, udiff.Lines(before, o.mark+string(source)), 1)
	if err != nil {
		return "", false
	}
	lines, hunks := slices.Collect(strings.Lines(before)), diff.Hunks
	diff.Hunks = nil
	for i, h := range hunks {
		if h.Lines[0].Kind == udiff.Equal && o.mayHoldSecret(h.FromLine) {
			h.Lines, h.FromLine, h.ToLine = h.Lines[1:], h.FromLine+1, h.ToLine+1
		}
		if o.quotesSecret(h) {
			return "", false
		}
		from, to := 1, len(lines)+1
		if i > 0 {
			from = endOf(diff.Hunks[len(diff.Hunks)-1])
		}
		if i+1 < len(hunks) {
			to = hunks[i+1].FromLine
		}
		if o.widen(h, lines, from, to); i > 0 && h.FromLine == from {
			last := diff.Hunks[len(diff.Hunks)-1]
			last.Lines = append(last.Lines, h.Lines...)
		} else {
			diff.Hunks = append(diff.Hunks, h)
		}
	}
	return diff.String(), true
}

// endOf returns the number of the old line that follows a hunk.
func endOf(h *udiff.Hunk) int {
	return h.FromLine + len(lists.Where(h.Lines, func(l udiff.Line) bool { return l.Kind != udiff.Insert }))
}

// widen gives a hunk the usual context, within some lines. If that is only brackets it goes on, or git
// would put the hunk into another block of a file that has since changed.
func (o *original) widen(h *udiff.Hunk, lines []string, from, to int) {
	const more = udiff.DefaultContextLines - 1
	for n := 0; n < more && h.FromLine > from && h.Lines[0].Kind == udiff.Equal && !o.mayHoldSecret(h.FromLine-1); n++ {
		h.FromLine, h.ToLine = h.FromLine-1, h.ToLine-1
		h.Lines = slices.Insert(h.Lines, 0, udiff.Line{Kind: udiff.Equal, Content: lines[h.FromLine-1]})
	}
	hasWords := func(l udiff.Line) bool {
		return l.Kind != udiff.Insert && strings.ContainsFunc(l.Content, unicode.IsLetter)
	}
	for n, next := 0, endOf(h); (n < more || !slices.ContainsFunc(h.Lines, hasWords)) && next < to && !o.mayHoldSecret(next); n, next = n+1, next+1 {
		h.Lines = append(h.Lines, udiff.Line{Kind: udiff.Equal, Content: lines[next-1]})
	}
}

// quotesSecret also takes a hunk that has nothing left to quote, which could not be placed.
func (o *original) quotesSecret(h *udiff.Hunk) bool {
	end := endOf(h)
	for number := h.FromLine; number < end; number++ {
		if o.secretLines[number] {
			return true
		}
	}
	return end == h.FromLine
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
func heading(made finding.Patch, fixes, notes []string) string {
	var text strings.Builder
	text.WriteString(finding.PatchOpening + " Apply it with `" + made.Command() + "`, and read the next plan.\n")
	for _, section := range []struct {
		name  string
		lines []string
	}{{"Fixes", fixes}, {"Mind", notes}, {"Also changes", made.Remarks}, {"Leaves out", made.LeftOut}} {
		if len(section.lines) > 0 {
			text.WriteString("#\n# " + section.name + ":\n")
		}
		for _, line := range section.lines {
			text.WriteString("#   " + strings.Join(strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsPrint(r) }), " ") + "\n")
		}
	}
	return text.String() + "\n"
}
