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
		lines = append(lines, fill(words, width, width, func(word string) bool {
			return strings.Contains(word, " ") || strings.Contains(word, "https://")
		})...)
	}
	return lines
}

// wrap breaks text into a line of at most first columns, and further lines of
// at most rest.
func wrap(text string, first, rest int) []string {
	return fill(strings.Fields(visible(text)), first, rest, func(string) bool { return false })
}

func fill(words []string, width, rest int, whole func(word string) bool) []string {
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
			case size <= room, line == "" && whole(word):
				line, word = line+gap+word, ""
			case line != "" && (size <= rest || whole(word) || room < rest/3):
				flush()
			default:
				head := cut(word, room)
				line, word = line+gap+head, word[len(head):]
				flush()
			}
		}
	}
	return append(lines, line)
}

// cut returns a start of word that fits in room, ending after a separator when
// one is near. It is never empty.
func cut(word string, room int) string {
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
