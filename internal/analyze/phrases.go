package analyze

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

var (
	wordPattern = regexp.MustCompile(`[A-Za-z][A-Za-z0-9_]*`)
	// Links, resource names and constants hold words that name no field.
	namePattern = regexp.MustCompile(`\S+/\S*|\S+@\S+|\b[A-Z]+(?:_[A-Z]+)+\b|\w+(?:-\w+)+`)
	complaint   = regexp.MustCompile(`(?i)invalid|required|must|missing|unsupported|not (?:valid|supported|allowed|specified|set)|cannot|only|should|exceed|out of range|malformed|incorrect`)
)

// phrasesOf returns each run of a few words in an error, folded, and how much it is written like a field's name.
// Away from a complaint, plain words only tell of what happened. In an error about the service or an object's state, ignoreComplaints is set too.
func phrasesOf(text string, ignoreComplaints bool) map[string]weight {
	const maxBytes, maxWords, near = 2000, 5, 24
	text = namePattern.ReplaceAllString(text[:min(len(text), maxBytes)], ";")
	phrases, words := map[string]weight{}, wordPattern.FindAllStringIndex(text, -1)
	for first, start := range words {
		before := text[:start[0]]
		for _, last := range words[first:min(first+maxWords, len(words))] {
			written := text[start[0]:last[1]]
			if !isPhrase.MatchString(written) {
				break
			}
			complains := !ignoreComplaints && complaint.MatchString(text[max(0, start[0]-near):min(len(text), last[1]+near)])
			phrase := fieldpath.Fold(wordJoiner.Replace(written))
			phrases[phrase] = max(phrases[phrase], likenessToField(written, before, complains))
		}
	}
	return phrases
}

var (
	wordJoiner = strings.NewReplacer(" ", "", ".", "")
	isPhrase   = regexp.MustCompile(`^\w+(?:[ .]\w+)*$`)
	afterField = regexp.MustCompile("(?i)\\bfield:? ['\"`]?$")
)

func likenessToField(written, before string, complains bool) weight {
	isOneWord := !strings.Contains(written, " ")
	isCamelCase := strings.ContainsFunc(written[1:], unicode.IsUpper) && written != strings.ToUpper(written)
	switch {
	case isOneWord && (isCamelCase || strings.ContainsAny(written, "._")), afterField.MatchString(before[max(0, len(before)-len(" field: '")):]):
		return strong
	case strings.TrimRight(before, "'\"`") != before, complains && !isOneWord:
		return fair
	case complains:
		return enough
	}
	return slight
}
