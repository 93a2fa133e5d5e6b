package plan

import (
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// maxHeredoc is the most lines that a string in a plan is followed for, in case
// its end was cut off.
const maxHeredoc = 20000

// cutMark splits a line into the plan's mark and the rest. Tools that post a
// plan as a diff move the mark to the margin and write "!" for "~".
func cutMark(line string) (mark, rest string) {
	line = strings.TrimSpace(line)
	mark, rest, _ = strings.Cut(line, " ")
	switch mark {
	case "!":
		return "~", strings.TrimLeft(rest, " ")
	case "+", "-", "~", "-/+", "+/-", "+/.", "./+", "<=":
		return mark, strings.TrimLeft(rest, " ")
	}
	return "", line
}

func op(mark string) event.Op {
	switch mark {
	case "+", "-", "~":
		return event.Op(strings.Clone(mark))
	}
	return event.Unchanged
}

// cutAssignment splits "key = value", where a quoted key is a map's. Any other
// text is all value.
func cutAssignment(text string) (key, value string) {
	end := 0
	if strings.HasPrefix(text, `"`) {
		key, _ = strconv.QuotedPrefix(text) // empty when the quote is not closed
		end = len(key)
	} else {
		for end < len(text) && inName(text[end]) {
			end++
		}
	}
	value, found := strings.CutPrefix(strings.TrimLeft(text[end:], " "), "= ")
	if end == 0 || !found || text[end] != ' ' {
		return "", text
	}
	return text[:end], strings.TrimLeft(value, " ")
}

func isAssignment(text string) bool {
	key, _ := cutAssignment(text)
	return key != ""
}

func inName(c byte) bool {
	return c == '-' || c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// isElement reports whether the text can be an element of a list.
func isElement(text string) bool {
	return strings.ContainsAny(text[:1], `"{[(<0123456789`) || text == "true" || text == "false" || text == "null" || text == "jsonencode("
}

// cutArrow splits a value at the "->" that stands outside any string.
func cutArrow(value string) (before, after string, found bool) {
	first, _ := strconv.QuotedPrefix(value) // empty when the value is no string
	before, after, found = strings.Cut(value[len(first):], " -> ")
	return first + before, after, found
}

// isElision reports whether someone put the line in place of others.
func isElision(line string) bool {
	switch strings.Trim(line, "[]()<> .…*-") {
	case "snip", "redacted", "truncated", "omitted":
		return true
	}
	return strings.Trim(line, "[]()<> .…*") == "" && strings.ContainsAny(line, ".…*")
}

func (t *Text) addHeredoc(line string) bool {
	h := t.heredoc
	mark, text := cutMark(line)
	if rest, ends := strings.CutPrefix(text, h.end); ends && mark == "" && (rest == "" || rest[0] == ' ' || rest[0] == ',') {
		t.heredoc = nil
		h.ForcesReplacement = h.ForcesReplacement || strings.HasSuffix(rest, forces)
		value := quoteLines(h.after)
		if h.Op == event.Changed {
			value = quoteLines(h.before) + " -> " + value
		}
		t.leaf(h.Attribute, value)
		return true
	}
	if h.Op != event.Changed { // then a dash is the text's own
		mark, text = "", strings.TrimSpace(line)
	}
	text = strings.Clone(text)
	if mark != "+" {
		h.before = append(h.before, text)
	}
	if mark != "-" {
		h.after = append(h.after, text)
	}
	return len(h.before)+len(h.after) < 2*maxHeredoc && !heading.MatchString(text)
}

func quoteLines(lines []string) string { return strconv.Quote(strings.Join(lines, "\n")) }
