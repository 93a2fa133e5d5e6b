package rules

import (
	"strings"
	"unicode"

	"github.com/tfgloss/tfgloss/internal/shell"
)

// inProse puts a value on one line.
func inProse(_, value string) string { return strings.Join(strings.Fields(value), " ") }

// inShell quotes a value for the place in a command where it stands.
func inShell(before, value string) string {
	quoted, _ := shell.QuoteAfter(before, value) // empty if it cannot be made safe
	return quoted
}

// inHCL escapes a value inside a string, and outside one allows only what can
// be a name, a number or a path such as metadata[0].labels["app"].
func inHCL(before, value string) string {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	inString := false
	for i := 0; i < len(line); i++ {
		switch {
		case line[i] == '\\':
			i++
		case line[i] == '"':
			inString = !inString
		case line[i] == '#' && !inString:
			return inProse("", value)
		}
	}
	if inString {
		return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "${", "$${", "%{", "%%{").Replace(inProse("", value))
	}
	if strings.Count(value, `"`)%2 == 1 || strings.ContainsFunc(value, func(r rune) bool {
		return !isNameRune(r) && !strings.ContainsRune(`.[]"/`, r)
	}) {
		return ""
	}
	return value
}

func isNameRune(r rune) bool {
	return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-')
}
