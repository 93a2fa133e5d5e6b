package redact

import (
	"encoding/json"
	"slices"
	"strings"
)

func isJSON(s string) bool {
	return (strings.HasPrefix(s, "{") || strings.HasPrefix(s, "[")) && json.Valid([]byte(s))
}

// withinStrings returns the parts of the spans that lie in the strings of a
// JSON document, widened to whole escapes, and the spans of numbers. A string
// that ends in an opening quote makes a span run on over what follows.
func withinStrings(doc string, spans []span) []span {
	secret := make([]bool, len(doc))
	var parts []span
	for _, sp := range spans {
		if sp.number = sp.number || isWholeNumber(doc, sp); sp.number {
			parts = append(parts, sp)
		}
		for i := sp.start; i < sp.end; i++ {
			secret[i] = true
		}
	}
	inString := false
	for i := 0; i < len(doc); {
		end := i + 1
		if strings.HasPrefix(doc[i:], `\u`) {
			end = i + len(`\u0000`)
		} else if doc[i] == '\\' {
			end++
		}
		switch last := len(parts) - 1; {
		case doc[i] == '"':
			inString = !inString
		case !inString || !slices.Contains(secret[i:end], true):
		case last >= 0 && parts[last].end == i:
			parts[last].end = end
		default:
			parts = append(parts, span{start: i, end: end})
		}
		i = end
	}
	return parts
}

// isWholeNumber reports whether a span is a number of a JSON document, and not digits in a string.
func isWholeNumber(doc string, sp span) bool {
	if !isNumber(doc[sp.start:sp.end]) {
		return false
	}
	return json.Valid([]byte(doc[:sp.start] + `""` + doc[sp.end:]))
}
