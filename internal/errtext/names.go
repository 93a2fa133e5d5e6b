package errtext

import (
	"slices"
	"strings"
	"unicode"
)

// Gap stands where [WithoutNames] has left something out.
const Gap = "…"

// WithoutNames returns the first of several wordings of one error, with a [Gap] for
// all that may be a name, a number or a time, and for each word that one of the others lacks.
func WithoutNames(texts []string) string {
	var words []string
	for word := range strings.FieldsSeq(namesPattern.ReplaceAllStringFunc(Normalize(texts[0]), gapForName)) {
		bare := strings.TrimRight(word, ".,:;!?")
		isPlain := bare != "" && !strings.ContainsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' })
		isStatus := len(bare) == 3 && bare >= "400" && bare <= "599" && len(words) > 0 && words[len(words)-1] == "Error"
		lacksIt := func(other string) bool { return !strings.Contains(other, bare) }
		if (isPlain || isStatus) && !slices.ContainsFunc(texts[1:], lacksIt) {
			words = append(words, word)
		} else if len(words) == 0 || words[len(words)-1] != Gap {
			words = append(words, Gap)
		}
	}
	return strings.Join(words, " ")
}

// gapForName keeps the noun of a match such as "project acme".
func gapForName(match string) string {
	if noun, _, _ := strings.Cut(match, " "); unicode.IsLetter(rune(match[0])) {
		return noun + " " + Gap
	}
	return " " + Gap + " "
}
