package redact

import (
	"regexp"
	"slices"
	"strings"
)

// A planText follows a value that a plan prints over several lines: a
// here-document, or a secret in JSON. It goes by the column of the attribute,
// since the value is indented further and may hold any bracket or quote.
type planText struct {
	open     bool
	column   int
	isSecret bool
	outside  []frame // the structure around the value
}

var planTextStart = regexp.MustCompile(`(?:("[^"]*"|[\w-]+) += (?:.* -> )?)?(<<-?\w+|jsonencode\()(?: # [a-z ]+)?$`)

// begin takes a line that st has read, which may open such a value.
func (t *planText) begin(line string, st *structure) {
	if t.open || !containsAny(line, "<<", "jsonencode(") {
		return
	}
	at := planTextStart.FindStringSubmatchIndex(line)
	if at == nil {
		return
	}
	key := ""
	if at[2] >= 0 {
		key = line[at[2]:at[3]]
	}
	_, isSecret := st.top().classOfPrinted(key)
	if isSecret || line[at[4]] == '<' {
		*t = planText{open: true, column: at[0], isSecret: isSecret, outside: slices.Clone(st.stack)}
	}
}

// scanLine reports whether the line was part of a secret.
func (t *planText) scanLine(line string, st *structure, found func(span)) bool {
	if !t.open {
		return false
	}
	inside := line[min(t.column, len(line)):]
	if inside != "" && inside[0] != ' ' || len(line) < t.column && strings.Contains(line, "}") {
		t.open, st.stack = false, t.outside
		return false
	}
	if text := strings.TrimLeft(inside, " "); t.isSecret {
		if len(text) > 2 && text[1] == ' ' && strings.ContainsAny(text[:1], "+-~") { // the mark of a change
			text = text[2:]
		}
		found(span{start: len(line) - len(text), end: len(line)})
	}
	return t.isSecret
}
