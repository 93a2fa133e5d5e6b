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
	var all []keywords
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return keywordsOf(re.Sub[0])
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
	case syntax.OpConcat:
		// Neighbours with few spellings join into longer keywords.
		run := keywords{""}
		for _, sub := range re.Sub {
			next := spellings(sub)
			if longer := joinEach(run, next); longer != nil {
				run = longer
				continue
			}
			if all, run = append(all, run), next; next == nil {
				all, run = append(all, keywordsOf(sub)...), keywords{""}
			}
		}
		all = append(all, run)
	default:
		all = append(all, spellings(re))
	}
	all = slices.DeleteFunc(all, func(k keywords) bool { return k == nil || k.shortest() < minKeyword })
	slices.SortStableFunc(all, func(a, b keywords) int { return b.shortest() - a.shortest() })
	return all
}

// maxSpellings bounds the keywords that one run of a pattern gives.
const maxSpellings = 8

// spellings returns all that re can match, folded, or nil if that is more than a few strings.
func spellings(re *syntax.Regexp) (all keywords) {
	switch re.Op {
	case syntax.OpLiteral:
		return keywords{fold(string(re.Rune))}
	case syntax.OpEmptyMatch, syntax.OpWordBoundary:
		return keywords{""}
	case syntax.OpCapture:
		return spellings(re.Sub[0])
	case syntax.OpConcat:
		all = keywords{""}
		for _, sub := range re.Sub {
			all = joinEach(all, spellings(sub))
		}
	case syntax.OpQuest, syntax.OpAlternate:
		if re.Op == syntax.OpQuest {
			all = keywords{""}
		}
		for _, sub := range re.Sub {
			more := spellings(sub)
			if all = append(all, more...); more == nil || len(all) > maxSpellings {
				return nil
			}
		}
	}
	return all
}

// joinEach returns each head followed by each tail, or nil if those are none or too many.
func joinEach(heads, tails keywords) (joined keywords) {
	if len(heads)*len(tails) > maxSpellings {
		return nil
	}
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return joined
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
