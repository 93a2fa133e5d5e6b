package redact

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// maxQuoting is how many times a text may have been put in quotes.
const maxQuoting = 4

// A scanner finds the secrets that show by their place or shape. It keeps its
// state from one line to the next.
type scanner struct {
	structure  structure
	yaml       yamlBlock
	key        privateKey
	protobuf   protobufDump
	file       fileDump
	object     objectDump
	planText   planText
	attributes quotedAttributes
	set        refusedSet
	depth      int
	// messages scans the lines that a JSON log wraps one by one.
	messages *scanner
}

func (sc *scanner) scan(text string) []span {
	var spans []span
	offset := 0
	found := func(sp span) {
		if value := text[offset+sp.start : offset+sp.end]; !isPlaceholder(value) && (sp.class != certain || !isResourceName(value)) {
			sp.start, sp.end = sp.start+offset, sp.end+offset
			spans = append(spans, sp)
		}
	}
	sc.structure.beginText()
	if text == "" { // an empty line of a log, which ends a dump's headers
		sc.scanLine("", found)
	}
	for whole := range strings.Lines(text) {
		sc.structure.offset = offset
		sc.scanLine(strings.TrimRight(whole, "\r\n"), found)
		offset += len(whole)
	}
	return spans
}

func (sc *scanner) scanLine(line string, found func(span)) {
	if strings.Contains(line, "---[ RE") || strings.Contains(line, "----------") {
		sc.structure = structure{offset: sc.structure.offset} // a cut body must not swallow the log
	}
	if sc.file.scanLine(line, found) || sc.protobuf.scanLine(line, found) || sc.object.scanLine(line, found) ||
		sc.planText.scanLine(line, &sc.structure, found) {
		return
	}
	sc.key.scanLine(line, found)
	sc.yaml.scanLine(line, found)
	sc.attributes.scanLine(line, found)
	sc.set.scanLine(line, found)
	findShapes(line, found)
	findCommandPasswords(line, found)
	findAssignments(line, found)
	sc.structure.scanLine(line, found, func(key string, start, end int) {
		sc.scanQuoted(key, line[start:end], func(sp span) {
			sp.start, sp.end, sp.number = sp.start+start, sp.end+start, false
			found(sp)
		})
	})
	sc.planText.begin(line, &sc.structure)
}

// scanQuoted looks inside a string that may hold a document of its own.
func (sc *scanner) scanQuoted(key, quoted string, found func(span)) {
	isMessage := key == "@message"
	if sc.depth >= maxQuoting || !isMessage && !strings.ContainsAny(quoted, `\[`) {
		return
	}
	text, offsets := unquote(quoted)
	if isLoggedBody(key) && json.Valid([]byte(strings.ReplaceAll(quoted, `\"`, `"`))) {
		text, offsets = unescapeQuotes(quoted)
	}
	if strings.HasPrefix(text, protobufMagic) {
		if !isProtobufStatus(text) {
			found(span{end: len(quoted)})
		}
		return
	}
	inner := &scanner{depth: sc.depth + 1}
	if isMessage {
		if sc.messages == nil {
			sc.messages = inner
		}
		inner = sc.messages
	}
	for _, sp := range inner.scan(text) {
		sp.start, sp.end = int(offsets[sp.start]), int(offsets[sp.end])
		found(sp)
	}
}

// unquote undoes backslash escapes. It also returns, for each index of the
// result and for its end, the index in s that it came from.
func unquote(s string) (string, []int32) {
	text := make([]byte, 0, len(s))
	offsets := make([]int32, 0, len(s)+1)
	for i := 0; i < len(s); {
		size := 1
		if s[i] != '\\' {
			text = append(text, s[i])
		} else if r, multibyte, tail, err := strconv.UnquoteChar(s[i:], '"'); err != nil {
			size = min(2, len(s)-i)
			text = append(text, s[i+size-1])
		} else if size = len(s) - i - len(tail); multibyte {
			text = append(text, string(r)...)
		} else {
			text = append(text, byte(r))
		}
		for len(offsets) < len(text) {
			offsets = append(offsets, int32(i))
		}
		i += size
	}
	return string(text), append(offsets, int32(len(s)))
}

// unescapeQuotes is [unquote] for a text in which only quotes are escaped.
func unescapeQuotes(s string) (string, []int32) {
	offsets := make([]int32, 0, len(s)+1)
	for i := 0; i < len(s); i++ {
		if offsets = append(offsets, int32(i)); strings.HasPrefix(s[i:], `\"`) {
			i++
		}
	}
	return strings.ReplaceAll(s, `\"`, `"`), append(offsets, int32(len(s)))
}

var placeholders = []string{"", "redacted", "masked", "hidden", "sensitive", "sensitive value", "null", "nil", "none", "true", "false"}

// isPlaceholder reports whether value stands for a secret, or is too plain to
// be one.
func isPlaceholder(value string) bool {
	if strings.HasPrefix(value, "${") {
		return strings.Index(value, "}") == len(value)-1
	}
	word := strings.Trim(value, "*<>[]() ")
	return len(word) < 16 && slices.Contains(placeholders, strings.ToLower(word))
}
