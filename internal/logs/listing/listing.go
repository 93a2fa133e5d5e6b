// Package listing transcribes what kubectl prints about a cluster's objects:
// tables, descriptions, JSON and YAML. It does not judge them.
//
// Pastes lose their columns and indents, so the readers go by words where they can.
package listing

import (
	"regexp"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A Line is one line of input, without colours and prefixes.
type Line struct {
	Number int
	Text   string
	// Foreign says that it looks like the start of something else, such as an error.
	Foreign bool
}

// A Reader reads one table, one description or one YAML object.
type Reader interface {
	// Add takes the next line, or reports false if the output ended before it.
	Add(Line) bool
	// Objects returns what the lines tell. It reports false if they were not
	// kubectl's after all, or are about a kind that is better read as plain text.
	Objects() ([]event.Object, bool)
}

// Begins returns a Reader, which must be given this line too, if kubectl's output
// may begin there. The subject is that of the command above it, as far as known.
// Each Origin that the reader gives is a copy of from, with its own lines.
func Begins(text string, subject event.Ref, from func() event.Origin) Reader {
	trimmed := strings.TrimSpace(text)
	if len(trimmed) < len("Name: x") {
		return nil
	}
	switch {
	case beginsYAML(trimmed):
		return &yamlObject{from: from(), subject: subject, indent: indentOf(text)}
	case beginsDescription(trimmed):
		return newDescription(subject, from())
	case beginsEvents(trimmed):
		return &eventTable{from: from(), subject: event.Ref{Namespace: subject.Namespace}}
	case beginsTable(trimmed):
		return &table{from: from(), namespace: subject.Namespace}
	}
	return nil
}

const (
	maxParts = 64   // an object's containers, conditions or claims
	maxText  = 2048 // bytes
)

// clip copies the start of a text. It keeps no part of a word, which could be a secret that redaction no longer knows.
func clip(text string) string {
	if len(text) > maxText {
		text = text[:max(0, strings.LastIndexByte(text[:maxText], ' '))]
	}
	return strings.Clone(text)
}

// pattern compiles at first use, since most runs hold no listing.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func onLines(from event.Origin, first, last int) event.Origin {
	from.Line, from.EndLine = first, last
	return from
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }

// isOmission reports whether the line stands for a part that someone left out.
func isOmission(text string) bool {
	switch strings.ToLower(strings.Trim(text, ".…[]()<>#- \t")) {
	case "", "snip", "snipped", "omitted", "redacted", "truncated":
		return text != ""
	}
	return false
}

// cutWord returns the first word, and what follows it.
func cutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], strings.TrimLeft(text[i:], " \t")
	}
	return text, ""
}
