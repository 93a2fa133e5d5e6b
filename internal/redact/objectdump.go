package redact

import (
	"regexp"
	"strings"
)

// An objectDump follows a log entry in which a provider prints a whole manifest
// or all of a chart's values. Nothing in it shows where a string ends, so all of
// it goes. The call that follows shows the same object as JSON.
type objectDump struct {
	// linesLeft counts down the lines of other entries, which may come between those of this one.
	linesLeft int
	isYAML    bool
}

const maxLinesBetween = 20

var dumpStart = regexp.MustCompile(`\[payload\.FromTFValue\]=|Final merged values: |Processing Set\w* element at index \d+: |\{Atomic:|Metadata after conversion: |---\[ values\.yaml \]-*`)

// scanLine reports whether the line was part of such an entry.
func (d *objectDump) scanLine(line string, found func(span)) bool {
	start := -1
	if strings.Contains(line, "tftypes.String<") {
		start = strings.Index(line, "tftypes.")
	} else if containsAny(line, "[payload.", "Final merged", "Processing Set", "{Atomic:", "Metadata after", "[ values.yaml") {
		if at := dumpStart.FindStringIndex(line); at != nil {
			start = at[1]
		}
	}
	_, continued, isContinued := strings.Cut(line, "  | ")
	switch {
	case isContinued && (d.linesLeft > 0 || start >= 0):
		start = len(line) - len(continued)
	case start >= 0:
		d.isYAML = strings.Contains(line, "values.yaml")
	case d.linesLeft == 0:
		return false
	case strings.Contains(line, "tf_http_"), d.isYAML && strings.HasPrefix(line, ": "): // another entry's body, or this one's fields
		d.linesLeft = 0
		return false
	case d.isYAML && !containsAny(line, " [TRACE] ", " [DEBUG] ", " [INFO] "):
		start = 0
	default:
		d.linesLeft--
		return false
	}
	if d.linesLeft = maxLinesBetween; strings.Contains(line, "@caller") && !d.isYAML {
		d.linesLeft = 0
	}
	found(span{start: start, end: len(line)})
	return true
}
