package kubestatus

import (
	"mime"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var (
	// warning matches the first value of a header: a code, an agent, a text and perhaps a date (RFC 7234, 5.5).
	warning = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^\s*(\d{3}) [^ \p{Cc}]+ "((?:[^"\\]|\\.)*)"\s*(?:"[^"]*"\s*)?(?:,|$)`)
	})
	escaped = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)\\(.)`) })
)

// Warnings returns the texts of the API server's warnings in one header, up to the first that is malformed.
func Warnings(header string) (texts []string) {
	const persistent = "299" // the other codes come from caches
	for {
		m := warning().FindStringSubmatch(header)
		if m == nil {
			return texts
		}
		text := escaped().ReplaceAllString(m[2], "$1")
		if decoded, err := new(mime.WordDecoder).DecodeHeader(text); err == nil {
			text = decoded
		}
		if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			return texts
		}
		if header = header[len(m[0]):]; m[1] == persistent {
			texts = append(texts, text)
		}
	}
}
