// Package skeleton writes a rule to fill in, for an error whose cause is not
// known. Its pattern and its example are in place, so that it passes `rules test`.
package skeleton

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// maxWords is as much of an error as a pattern needs. Later words are more often particular to one run.
const maxWords = 24

// anyCase is implied in a rules file.
const anyCase = "(?i)"

const heading = `# Fill in each TODO, and check the result with: tfgloss rules test FILE
# An example is a run's own error: replace its names before you share the file.
rules:
`

// A rule holds what is known of one.
type rule struct {
	id           string
	patterns     []*regexp.Regexp
	isVague      bool   // the words alone would fit any fault
	resourceType string // narrows a vague rule
	example      string
	outranks     []string
}

// File returns a rules file with a rule for each failure whose cause is not known, or "" if there is none.
// The findings must be redacted already.
func File(findings ...*finding.Finding) string {
	var list []*rule
	taken := map[string]int{}
	for _, f := range findings {
		r := ruleFor(f)
		if r == nil || slices.ContainsFunc(list, func(other *rule) bool { return other.takes(r) && (other.id == r.id || r.takes(other)) }) {
			continue
		}
		if taken[r.id]++; taken[r.id] > 1 {
			r.id += "-" + strconv.Itoa(taken[r.id])
		}
		list = append(list, r)
	}
	if len(list) == 0 {
		return ""
	}
	texts := make([]string, len(list))
	for i, r := range list {
		for _, wider := range list {
			if wider != r && wider.takes(r) {
				r.outranks = append(r.outranks, wider.id)
			}
		}
		texts[i] = r.String()
	}
	return heading + strings.Join(texts, "\n")
}

func ruleFor(f *finding.Finding) *rule {
	if f.Confidence != finding.Unknown || f.Count == 0 {
		return nil
	}
	text, parts := wordsOf(f)
	r := &rule{id: "todo-" + f.Fingerprint[:min(len(f.Fingerprint), 8)], example: "Error: " + text}
	for _, part := range parts {
		if pattern := patternOf(part); pattern != "" {
			r.patterns = append(r.patterns, regexp.MustCompile(anyCase+pattern))
		}
	}
	if r.isVague = errtext.SaysNothing(strings.Join(parts, " ")); r.isVague && f.Resource != nil {
		if r.resourceType = address.TypeOf(f.Resource.Address); r.resourceType != "" {
			r.example += "\n\n  with " + r.resourceType + ".example,\n  on main.tf line 1:"
		}
	}
	if len(r.patterns) == 0 {
		return nil
	}
	return r
}

// wordsOf returns the error as Terraform would print it, and the parts of that which every kind of input shows.
func wordsOf(f *finding.Finding) (text string, parts []string) {
	if api := f.API; api != nil && api.Message != "" {
		parts = []string{oneLine(api.Message), oneLine(api.Detail)}
		if text = strings.TrimSpace(strings.Join(parts, " ")); api.Format == "google" && api.Status != 0 {
			text = fmt.Sprintf("googleapi: Error %d: %s", api.Status, text)
		}
		return text, parts
	}
	if len(f.Evidence) == 0 {
		return "", nil
	}
	text = strings.TrimPrefix(oneLine(f.Evidence[0].Text), "Error: ")
	return text, []string{text}
}

// oneLine is a text as rules see it. A pattern reads a byte that is not UTF-8 as U+FFFD.
func oneLine(text string) string { return string([]rune(errtext.Normalize(text))) }

// patternOf matches the plain words of a text, with anything in place of its names.
func patternOf(text string) string {
	words := strings.Fields(errtext.WithoutNames([]string{quotation.ReplaceAllStringFunc(text, unquoteSentence)}))
	var pieces []string
	for piece := range strings.SplitSeq(strings.Join(words[:min(len(words), maxWords)], " "), errtext.Gap) {
		if piece = strings.Trim(piece, " .,:;!?"); piece != "" {
			pieces = append(pieces, regexp.QuoteMeta(piece))
		}
	}
	return cmp.Or(strings.Join(pieces, ".*"), regexp.QuoteMeta(strings.TrimSuffix(finding.Clipped(text, 80), errtext.Gap)))
}

var quotation = regexp.MustCompile(`"[^"]*"`)

// unquoteSentence keeps a quoted message from being taken for a name.
func unquoteSentence(quoted string) string {
	if len(strings.Fields(quoted)) < 4 {
		return quoted
	}
	return strings.ReplaceAll(quoted, `"`, " "+errtext.Gap+" ")
}

// takes reports whether the rule matches another's example.
func (r *rule) takes(other *rule) bool {
	misses := func(pattern *regexp.Regexp) bool { return !pattern.MatchString(other.example) }
	return (r.resourceType == "" || r.resourceType == other.resourceType) && !slices.ContainsFunc(r.patterns, misses)
}

func (r *rule) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "  - id: %s # TODO: name the cause\n    tier: specific\n", r.id)
	if len(r.outranks) > 0 {
		fmt.Fprintf(&b, "    outranks: [%s]\n", strings.Join(r.outranks, ", "))
	}
	b.WriteString("    owner: unknown # TODO: whose move it is, such as configuration, permissions or google\n")
	b.WriteString("    confidence: likely # or confirmed, if the match proves the cause\n")
	b.WriteString("    match:\n")
	if r.isVague {
		b.WriteString("      # TODO: many faults have these words. Narrow the match with `when`, `about` or `service`.\n")
	}
	b.WriteString("      - text:\n")
	for _, pattern := range r.patterns {
		fmt.Fprintf(&b, "          - %s\n", quoted(strings.TrimPrefix(pattern.String(), anyCase)))
	}
	if r.resourceType != "" {
		fmt.Fprintf(&b, "        resource_type: %s\n", quoted(regexp.QuoteMeta(r.resourceType)))
	}
	b.WriteString("    title: what is wrong, in one line (TODO)\n    cause: Why it happens (TODO).\n    fix:\n      - text: What to do (TODO).\n")
	b.WriteString("    examples:\n      - input: ")
	if isPrintable(strings.ReplaceAll(r.example, "\n", "")) {
		b.WriteString("|\n          " + strings.ReplaceAll(strings.ReplaceAll(r.example, "\n", "\n          "), "\n          \n", "\n\n") + "\n")
	} else {
		b.WriteString(strconv.Quote(r.example) + "\n")
	}
	return b.String()
}

// quoted returns a YAML string. Go's escapes are YAML's too.
func quoted(text string) string {
	if isPrintable(text) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(text)
}

func isPrintable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) })
}
