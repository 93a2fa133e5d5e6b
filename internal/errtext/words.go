package errtext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words is a text made ready to be searched for another. The search passes over
// spaces and punctuation, since terminals wrap lines inside words, but it never
// takes a part of a name for the whole: events-t44 does not hold events-t4.
type Words struct {
	joined string // the words, in lower case and without what stood between them
	breaks []int  // the offsets in joined at which a word begins or ends, in order
}

// WordsOf splits a normalized text. Hyphens, underscores and dots inside a word belong to it.
func WordsOf(text string) Words {
	var joined strings.Builder
	breaks := []int{0}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isNameRune(r) && r != '.' }) {
		joined.WriteString(strings.ToLower(strings.ReplaceAll(word, ".", "")))
		breaks = append(breaks, joined.Len())
	}
	return Words{joined.String(), breaks}
}

func isNameRune(r rune) bool { return isAlphanumeric(r) || r == '-' || r == '_' }

// String returns the words joined. It is the same for two printings of one text.
func (w Words) String() string { return w.joined }

// Holds reports whether w holds all of part, from the start of a word to the end of one.
func (w Words) Holds(part Words) bool {
	for from := 0; part.joined != ""; from++ {
		i := strings.Index(w.joined[from:], part.joined)
		if i < 0 {
			break
		}
		if from += i; w.breaksAt(from) && w.breaksAt(from+len(part.joined)) {
			return true
		}
	}
	return false
}

func (w Words) breaksAt(offset int) bool {
	_, found := slices.BinarySearch(w.breaks, offset)
	return found
}

// HoldsStart reports whether part is longer than n bytes, and w holds that many of its first.
func (w Words) HoldsStart(part Words, n int) bool {
	return len(part.joined) > n && strings.Contains(w.joined, part.joined[:n])
}

// Mentions counts how often a text gives a name whole. A name that could be a
// plain word counts only in quotes, in brackets or in a path.
func Mentions(text, name string) (count int) {
	couldBeWord := !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, at := range placesOf(text, name) {
		if !couldBeWord || at > 0 && strings.IndexByte(`"'[(/`, text[at-1]) >= 0 {
			count++
		}
	}
	return count
}

// WithoutName removes a name wherever it stands whole.
func WithoutName(text, name string) string {
	for _, at := range slices.Backward(placesOf(text, name)) {
		text = text[:at] + text[at+len(name):]
	}
	return text
}

// placesOf returns the offsets at which a name stands, other than as part of a longer one.
func placesOf(text, name string) (places []int) {
	for from := 0; name != ""; from += len(name) {
		i := strings.Index(text[from:], name)
		if i < 0 {
			break
		}
		from += i
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text[from+len(name):], "."))
		if !isNameRune(before) && before != '.' && !isNameRune(after) {
			places = append(places, from)
		}
	}
	return places
}
