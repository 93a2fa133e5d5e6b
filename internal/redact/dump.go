package redact

import (
	"regexp"
	"strings"
)

// A fileDump follows an HTTP dump in a debug log, and withholds its body when
// that is a file's content, which may be anything.
type fileDump struct {
	part dumpPart
	// column is the width of the log's prefix. Its end tells the dump's lines
	// from those that other writers put between them.
	column    int
	prefixEnd string
	succeeded bool
	isFile    bool
}

type dumpPart int

const (
	outsideDump dumpPart = iota
	dumpStartLine
	dumpHeaders
	dumpBody
)

const dumpEnd = "-----------------------------------------------------"

var startLine = regexp.MustCompile(`(?:^|: )(?:[A-Z]+ (/[^\s?]*)\S* HTTP/|HTTP/[\d.]+ (\d))`)

// scanLine reports whether the line was part of a file.
func (d *fileDump) scanLine(line string, found func(span)) bool {
	switch {
	case strings.Contains(line, "---[ RE"):
		*d = fileDump{part: dumpStartLine}
		return false
	case d.part == outsideDump:
		return false
	case d.part == dumpStartLine:
		d.begin(line)
		return false
	}
	text := ""
	if len(line) >= d.column && strings.HasSuffix(line[:d.column], d.prefixEnd) {
		text = line[d.column:]
	} else if len(line) > d.column || !strings.HasSuffix(strings.TrimSuffix(line, ":")+": ", d.prefixEnd) { // an empty line has less of the prefix
		return false
	}
	switch {
	case text == dumpEnd, d.part == dumpBody && !d.isFile:
		d.part = outsideDump
	case d.part == dumpBody:
		found(span{start: len(line) - len(text), end: len(line)})
		return true
	case text == "":
		d.part = dumpBody
	case d.succeeded: // a log does not say which request a response answers
		name, value, _ := strings.Cut(strings.ToLower(text), ": ")
		d.isFile = d.isFile || name == "x-goog-generation" || name == "content-type" && !containsAny(value, "json", "protobuf")
	}
	return false
}

func (d *fileDump) begin(line string) {
	at := startLine.FindStringSubmatchIndex(line)
	if at == nil {
		return
	}
	if d.column = at[0]; strings.HasPrefix(line[at[0]:], ": ") {
		d.column += len(": ")
	}
	const comparedBytes = 6
	d.part, d.prefixEnd = dumpHeaders, strings.Clone(line[max(d.column-comparedBytes, 0):d.column])
	d.isFile = at[2] >= 0 && IsFileTransfer("", line[at[2]:at[3]], "")
	d.succeeded = at[4] >= 0 && line[at[4]] == '2'
}
