// Package errtext compares the texts of errors, however they were wrapped,
// escaped or pasted.
package errtext

import (
	"strings"
	"unicode"
)

// MaxLength bounds what is read of one error. A cause stands at the start or the end.
const MaxLength = 32 << 10

var unescaper = strings.NewReplacer(
	`\\\"`, `"`, `\\"`, `"`, `\"`, `"`, `\'`, `'`, `\\n`, " ", `\n`, " ", `\t`, " ",
	`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\u0027`, "'",
	"‘", "'", "’", "'", "“", `"`, "”", `"`, "│", " ",
)

// Normalize puts a text on one line, and undoes what quoting and word processors do to it.
func Normalize(text string) string {
	if len(text) > MaxLength {
		// Cutting between words leaves no half of a secret for the redactor to miss.
		text = strings.TrimRightFunc(text[:MaxLength*3/4], isNotSpace) + Tail(text, MaxLength/4)
	}
	if strings.Contains(text, `\`) || strings.Contains(text, "\xe2") { // all that unescaper replaces begins with one of these bytes
		text = unescaper.Replace(text)
	}
	line := make([]byte, 0, len(text)+1)
	for word := range strings.FieldsSeq(text) {
		line = append(append(line, word...), ' ')
	}
	return string(line[:max(len(line)-1, 0)])
}

// Tail returns about the last n bytes of a text, without a part of a word.
func Tail(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.TrimLeftFunc(text[len(text)-n:], isNotSpace)
}

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }

// Letters keeps the letters and digits, in lower case, so that two printings of
// one message compare equal.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if isAlphanumeric(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
