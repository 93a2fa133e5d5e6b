package report

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// adviceWord matches a word of advice. A span in backticks may be a command, so
// it counts as one word.
var adviceWord = regexp.MustCompile("(?:`[^`]+`|[^ ])+")

// wrapAdvice breaks advice into lines, keeping its own line breaks. A command
// in backticks and a link stay whole even when they are wider than the line.
func wrapAdvice(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(visible(text)), "\n") {
		words := adviceWord.FindAllString(strings.ReplaceAll(paragraph, "\t", " "), -1)
		lines = append(lines, fillLines(words, width, width, func(word string) bool {
			return strings.Contains(word, " ") || strings.Contains(word, "https://")
		})...)
	}
	return lines
}

// wrap breaks text into a line of at most first columns, and further lines of
// at most rest.
func wrap(text string, first, rest int) []string {
	return fillLines(strings.Fields(visible(text)), first, rest, func(string) bool { return false })
}

// firstLines cuts lines of a width off at limit, and shows that it has.
func firstLines(lines []string, limit, width int) []string {
	if len(lines) > limit {
		lines = lines[:limit]
		lines[limit-1] = ansi.Truncate(lines[limit-1], width-2, "") + " …"
	}
	return lines
}

// fillLines puts words on a first line of width columns, and then on lines of rest
// columns. A word that is too long is split, unless keepWhole is true of it.
func fillLines(words []string, width, rest int, keepWhole func(word string) bool) []string {
	var lines []string
	line := ""
	flush := func() { lines, line, width = append(lines, line), "", rest }
	for _, word := range words {
		for word != "" {
			gap := ""
			if line != "" {
				gap = " "
			}
			room, size := width-ansi.StringWidth(line)-len(gap), ansi.StringWidth(word)
			switch {
			case size <= room, line == "" && keepWhole(word):
				line, word = line+gap+word, ""
			case line != "" && (size <= rest || keepWhole(word) || room < rest/3):
				flush()
			default:
				head := splitWord(word, room)
				line, word = line+gap+head, word[len(head):]
				flush()
			}
		}
	}
	return append(lines, line)
}

// splitWord returns a start of word that fits in room, ending after a separator when
// one is near. It is never empty.
func splitWord(word string, room int) string {
	head := ansi.Truncate(word, room, "")
	if head == "" {
		return word
	}
	for _, separators := range []string{"/", ",;&?", ".:=_-"} {
		if i := strings.LastIndexAny(head, separators); i >= len(head)/2 {
			return head[:i+1]
		}
	}
	return head
}
