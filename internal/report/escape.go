package report

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// colourCode matches the control sequences that colour text and move the
// cursor. They carry no words, so they are dropped rather than shown.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;:?]*[A-Za-z]`)

func withoutColours(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	return colourCode.ReplaceAllString(s, "")
}

// isControl reports whether r acts on the display instead of being displayed.
func isControl(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\n' && r != '\t'
	}
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029'
}

// visible returns s as valid UTF-8 in which every control character but the
// newline and the tab is spelled out.
func visible(s string) string {
	s = strings.ToValidUTF8(s, "\uFFFD")
	if !strings.ContainsFunc(s, isControl) {
		return s
	}
	var b strings.Builder
	for _, r := range strings.ReplaceAll(withoutColours(s), "\r\n", "\n") {
		switch {
		case !isControl(r):
			b.WriteRune(r)
		case r < 0x80:
			fmt.Fprintf(&b, `\x%02x`, r)
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return b.String()
}

// oneLine is visible, with each run of white space made one space.
func oneLine(s string) string {
	return strings.Join(strings.Fields(visible(s)), " ")
}

var (
	// GitHub Actions and Azure Pipelines obey ##[x], Azure ##vso[x] and
	// TeamCity ##teamcity[x], anywhere in a line.
	hashCommand = regexp.MustCompile(`(?i)##((?:vso|teamcity)?\[)`)
	// GitHub Actions obeys ::x at the start of a line, after any white space.
	colonCommand = regexp.MustCompile(`(?m)^([\t\pZ]*):(:)`)
)

// disableCICommands puts a space into whatever a CI runner would take for a command.
// Wrapping can move text to the start of a line, so call this after wrapping.
func disableCICommands(s string) string {
	if strings.Contains(s, "##") {
		s = hashCommand.ReplaceAllString(s, "## $1")
	}
	if strings.Contains(s, "::") {
		s = colonCommand.ReplaceAllString(s, "$1: $2")
	}
	return s
}

// escapeJSON escapes the control characters and CI commands that encoding/json
// leaves in strings. The result decodes to the same values.
func escapeJSON(encoded []byte) []byte {
	if !bytes.Contains(encoded, []byte("##")) && !bytes.ContainsFunc(encoded, isControl) {
		return encoded
	}
	s := string(encoded)
	if strings.Contains(s, "##") {
		s = hashCommand.ReplaceAllString(s, `#\u0023$1`)
	}
	out := make([]byte, 0, len(s))
	for _, r := range s {
		if isControl(r) {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return out
}
