package logs

import "strings"

// errorWords are what a sentence about a failure can hardly do without.
var errorWords = [...]string{"error", "err", "failed", "denied", "forbidden", "unable", "is invalid", "unauthorized"}

var errorWordStarts = func() (starts [256]bool) {
	for _, word := range errorWords {
		starts[word[0]] = true
	}
	return starts
}()

func reportsError(s string) bool { return errorWordAt(s) >= 0 }

// errorWordAt returns where the start of a message speaks of a failure, or -1.
// It passes over quotations and stops at a brace, since a healthy resource can
// have any name and description.
func errorWordAt(s string) int {
	s = s[:min(len(s), 400)]
	if startsWithErrorWord(s) {
		return 0
	}
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c > '"' && c != '{':
		case c == '{':
			return -1
		case c == '"':
			end := strings.IndexByte(s[i+1:], '"')
			if end < 0 {
				return -1
			}
			i += end + 1
		case (c == ' ' || c == '\t') && startsWithErrorWord(s[i+1:]):
			return i + 1
		}
	}
	return -1
}

func startsWithErrorWord(s string) bool {
	if len(s) < len("err") || !errorWordStarts[s[0]|0x20] {
		return false
	}
	for _, word := range errorWords {
		if n := len(word); word[0] == s[0]|0x20 && word[1] == s[1]|0x20 && n <= len(s) && strings.EqualFold(s[:n], word) &&
			(n == len(s) || strings.IndexByte(" :,.=", s[n]) >= 0) {
			return true
		}
	}
	return false
}

// qualifiesError reports whether a line ends in a word that "error" would
// follow, so that an "error:" on the next line was wrapped there.
func qualifiesError(line string) bool {
	switch strings.ToLower(line[strings.LastIndexByte(line, ' ')+1:]) {
	case "an", "with", "decoding", "internal", "parse", "remote", "rpc", "server", "syntax", "unexpected", "unknown", "validation":
		return true
	}
	return false
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		// The first byte settles most, and spares a call.
		if len(s) >= len(prefix) && s[0] == prefix[0] && s[:len(prefix)] == prefix {
			return true
		}
	}
	return false
}

func isBlank(s string) bool { return strings.TrimSpace(s) == "" }

// isHeading reports whether the line is a heading in Markdown, or closes a part
// of a ticket.
func isHeading(s string) bool { return hasAnyPrefix(s, "## ", "### ", "#### ", "</details>") }

// isProse tells a line of someone's words from a line of JSON, markup or what
// stands for a part that was left out.
func isProse(s string) bool {
	s = strings.TrimSpace(s)
	return s != "" && strings.IndexByte(`{}[]"<.*,`, s[0]) < 0 && !isChunkSize(s) && !strings.HasPrefix(s, "…")
}
