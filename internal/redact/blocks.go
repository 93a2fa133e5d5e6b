package redact

import (
	"regexp"
	"strings"
)

// A privateKey follows a PEM block over its lines.
type privateKey struct{ open bool }

var (
	keyBegin = regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----`)
	// The line breaks of a key may have become spaces or escapes.
	keyBody = regexp.MustCompile(`^(?:(?:\\+[nr]|[\s│])*[A-Za-z0-9+/=]{16,})+(?:(?:\\+[nr]|[\s│])+[A-Za-z0-9+/=]+(?:\\+[nr]|[\s│])*-----END)?`)
	keyLine = regexp.MustCompile(`(?:^|[\s"])([A-Za-z0-9+/]{16,}={0,2}|[A-Za-z0-9+/]+={1,2})(?:\\+n)?(?:$|"|\s*-----END)`)
)

func (k *privateKey) scanLine(line string, found func(span)) {
	if k.open {
		// Other lines of the log may come between those of the key.
		if at := keyLine.FindStringSubmatchIndex(line); at != nil {
			found(span{start: at[2], end: at[3], class: certain})
		}
		k.open = !strings.Contains(line, "-----")
	}
	if !strings.Contains(line, "PRIVATE KEY") {
		return
	}
	for _, at := range keyBegin.FindAllStringIndex(line, -1) {
		rest := line[at[1]:]
		body := strings.TrimSuffix(keyBody.FindString(rest), "-----END")
		found(span{start: at[1], end: at[1] + len(body), class: certain})
		k.open = !strings.Contains(rest, "-----END")
	}
}

// A yamlBlock follows what is indented under "data:", "env:" and their like.
// It goes by columns, since a log's prefix has the same width on each line.
type yamlBlock struct {
	holds  holder
	column int
	label  string // the name of the environment variable
}

func (b *yamlBlock) scanLine(line string, found func(span)) {
	if b.holds != ordinary && b.scanMember(line, found) {
		return
	}
	b.holds = ordinary
	head, ok := strings.CutSuffix(strings.TrimRight(line, "|->+ "), ":")
	if !ok {
		return
	}
	column := strings.LastIndexByte(head, ' ') + 1
	if strings.HasSuffix(strings.TrimRight(head[:column], " "), ":") || !strings.ContainsFunc(head[max(column-2, 0):column], isLetter) {
		key := head[column:]
		if h := holderNamed(key); h == data || h == environment {
			*b = yamlBlock{holds: h, column: column}
		} else if _, secret := classOfName(key); secret && line[len(line)-1] != ':' { // a block of text
			*b = yamlBlock{holds: opaque, column: column}
		}
	}
}

func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }

// scanMember reports whether the line is still inside the block.
func (b *yamlBlock) scanMember(line string, found func(span)) bool {
	if len(line) <= b.column {
		return strings.TrimSpace(line) == ""
	}
	if line[b.column] != ' ' && !strings.HasPrefix(line[b.column:], "- ") {
		return false
	}
	member := strings.TrimLeft(line[b.column:], " -")
	key, value, isPair := strings.Cut(member, ": ")
	if b.holds == opaque || !isPair || strings.ContainsAny(key, ` "=`) {
		if b.holds == environment && strings.HasSuffix(member, ":") {
			return true
		}
		key, value = "", member
	}
	sp := span{start: len(line) - len(value), end: len(line), name: key, class: stored}
	switch {
	case b.holds == opaque:
		sp.class = inPlace
	case b.holds == environment && (key == "name" || key == "key" || key == "fieldPath"):
		b.label = value
		return true
	case b.holds == environment:
		if sp.class = variable; key == "value" {
			sp.name = b.label
		}
	}
	if len(value) > 1 && (value[0] == '"' || value[0] == '\'') && value[len(value)-1] == value[0] {
		sp.start, sp.end = sp.start+1, sp.end-1
	}
	if strings.Trim(value, "|->+") != "" {
		found(sp)
	}
	return true
}

// A protobufDump follows a Kubernetes body that a provider logged as escaped
// lines after "| ". Nothing in it shows where a secret is, so all of it goes,
// unless it is an error.
type protobufDump struct {
	open bool
	line int
}

// scanLine reports whether the line was part of such a body.
func (d *protobufDump) scanLine(line string, found func(span)) bool {
	if strings.HasSuffix(line, `| k8s\x00`) {
		*d = protobufDump{open: true}
		return true
	}
	if !d.open {
		return false
	}
	const kindLine = 2 // after the lengths of the envelope
	d.line++
	prefix, body, ok := strings.Cut(line, "  | ")
	if d.open = ok && !strings.Contains(prefix, "=") && (d.line != kindLine || !strings.Contains(body, `\x06Status`)); d.open && d.line >= kindLine {
		found(span{start: len(line) - len(body), end: len(line)})
	}
	return d.open
}
