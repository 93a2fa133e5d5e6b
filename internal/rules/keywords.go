package rules

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// minKeyword is the length of the shortest keyword, in bytes.
const minKeyword = 4

// Keywords are folded strings, of which every match of a pattern holds at least one.
type keywords []string

// keywordsOf returns each set of keywords that re requires, the most selective first.
func keywordsOf(re *syntax.Regexp) []keywords {
	switch re.Op {
	case syntax.OpLiteral:
		if word := fold(string(re.Rune)); len(word) >= minKeyword {
			return []keywords{{word}}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return keywordsOf(re.Sub[0])
	case syntax.OpConcat:
		var all []keywords
		for _, sub := range re.Sub {
			all = append(all, keywordsOf(sub)...)
		}
		slices.SortStableFunc(all, func(a, b keywords) int { return b.shortest() - a.shortest() })
		return all
	case syntax.OpAlternate:
		var either keywords
		for _, sub := range re.Sub {
			required := keywordsOf(sub)
			if len(required) == 0 {
				return nil
			}
			either = append(either, required[0]...)
		}
		return []keywords{either}
	}
	return nil
}

func (k keywords) shortest() int {
	return len(slices.MinFunc(k, func(a, b string) int { return len(a) - len(b) }))
}

func (k keywords) foundIn(folded string) bool {
	return slices.ContainsFunc(k, func(word string) bool { return strings.Contains(folded, word) })
}

// planMarks begin the lines of a change's text.
const planMarks = "+-~="

// marksOf returns the plan marks of which one must begin a match of re, or "".
// Patterns for plans often have such a mark, and only common words.
func marksOf(re *syntax.Regexp) string {
	if re.Op != syntax.OpConcat || len(re.Sub) < 2 || re.Sub[0].Op != syntax.OpBeginText {
		return ""
	}
	var marks []rune
	switch first := re.Sub[1]; first.Op {
	case syntax.OpLiteral:
		marks = first.Rune[:1]
	case syntax.OpCharClass:
		for span := range slices.Chunk(first.Rune, 2) {
			if span[0] != span[1] {
				return ""
			}
			marks = append(marks, span[0])
		}
	}
	if slices.ContainsFunc(marks, func(r rune) bool { return !strings.ContainsRune(planMarks, r) }) {
		return ""
	}
	return string(marks)
}

// fold keeps the visible ASCII of a text, in lower case, so that a keyword is
// found however the text was wrapped.
func fold(text string) string {
	folded, n := make([]byte, len(text)), 0
	for i := range len(text) {
		c := text[i]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		if folded[n] = c; ' ' < c && c < utf8.RuneSelf {
			n++
		}
	}
	return string(folded[:n])
}

// A searchText is a text made ready for the quick tests of many patterns.
type searchText struct {
	text   string
	folded string
	marks  string // the plan marks that begin its lines
}

func newSearchText(text string) searchText {
	t := searchText{text: text, folded: fold(text)}
	for line := range strings.Lines(text) {
		if mark := line[:1]; strings.Contains(planMarks, mark) && !strings.Contains(t.marks, mark) {
			t.marks += mark
		}
	}
	return t
}
