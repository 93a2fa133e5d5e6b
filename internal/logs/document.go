package logs

import (
	"regexp"
	"strings"
)

// brackets follows the nesting of JSON that may be damaged.
type brackets struct {
	depth, deepest int
}

// scan takes a line. A string ends with its line, so that a lost quote spoils
// no other.
func (b *brackets) scan(text string) {
	for text != "" {
		text = text[b.scanTo(text, -1<<31):]
	}
}

// scanTo stops after the bracket that closes down to depth, and returns how
// much of the text it took.
func (b *brackets) scanTo(text string, depth int) int {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			b.depth++
			b.deepest = max(b.deepest, b.depth)
		case c == '}' || c == ']':
			if b.depth--; b.depth == depth {
				return i + 1
			}
		}
	}
	return len(text)
}

// A document is JSON, or what is left of it.
type document struct {
	parser *parser
	span
	brackets
	text      strings.Builder
	elementAt span // where a list's latest element begins
	fragment  bool // its start is missing, so its brackets cannot tell its end
	list      bool // it may be a list of records, which is read one at a time
	records   bool // it is
	logged    bool
	paused    bool
	past      bool // it is past the limit
}

var member = regexp.MustCompile(`^"[^"\s]+" ?: *(?:["{\[\d-]|true|false|null)`)

func isMember(text string) bool {
	return text != "" && text[0] == '"' && member.MatchString(text[:min(len(text), 300)])
}

func opensJSON(text string) bool {
	if text == "" || text[0] != '{' && text[0] != '[' {
		return false
	}
	rest := strings.TrimLeft(text[1:], " ")
	return rest == "" || text[0] == '{' && rest[0] == '"' || text[0] == '[' && (rest == "{" || hasAnyPrefix(rest, `{"`, `{ "`))
}

func (p *parser) inDocument() bool {
	_, ok := p.open.(*document)
	return ok
}

func (p *parser) beginDocument(l line, text string) bool {
	fragment := isMember(text)
	if !fragment && !opensJSON(text) {
		return p.quotedLine(l, text)
	}
	// JSON in the middle of an error's text is part of that error.
	if d := p.loose; d.continues() && !l.logged && (strings.HasSuffix(d.lastLine, "etails:") || strings.ContainsAny(d.lastLine[len(d.lastLine)-1:], "{[,") || fragment && d.reportsError) {
		return false
	}
	// The loose text stays open: this may turn out to be more of it.
	closeBlock(&p.open)
	p.open = &document{parser: p, span: spanOf(l), fragment: fragment, list: text[0] == '['}
	addToBlock(&p.open, l)
	return true
}

func (d *document) add(l line) bool {
	text := strings.TrimSpace(l.text)
	if l.number != d.first && (strings.HasPrefix(text, dumpEnd) || beginsOwnBlock(text) || d.paused && isProse(text)) {
		return false
	}
	if d.fragment && d.paused && opensJSON(l.text) && d.depth < 0 {
		return false
	}
	d.paused = text == "" || d.depth <= 1 && text == "}"
	d.logged = d.logged || l.logged
	if d.stamp == "" {
		d.stamp = l.stamp
	}
	if text != "" {
		d.last = l.number
	}
	rest := strings.ReplaceAll(l.text, `": ***`, `": "***"`) // a CI system masked a value
	for d.list && rest != "" {
		before := d.depth
		n := d.scanTo(rest, 1)
		if before <= 1 {
			d.elementAt = spanOf(l)
		}
		d.write(rest[:n])
		if d.depth == 1 && strings.HasSuffix(rest[:n], "}") {
			d.element()
		}
		rest = rest[n:]
	}
	d.scan(rest)
	d.write(rest)
	d.write("\n")
	return true
}

func (d *document) write(text string) {
	if d.records && d.text.Len() == 0 {
		text = strings.TrimLeft(text, ", \t\n]")
	}
	if room := d.parser.maxDocument - d.text.Len(); len(text) > room {
		text, d.past = text[:room], true
	}
	d.text.WriteString(text)
}

// element reads a list's element that has just closed, if it is a record.
func (d *document) element() {
	text := strings.TrimLeft(d.text.String(), "[ \t\n")
	if d.list = d.records || isRecord(text); d.list {
		// A record may end the open block, which must not be this list.
		d.records, d.parser.open = true, nil
		d.first, d.stamp = d.elementAt.first, d.elementAt.stamp
		d.read(text)
		closeBlock(&d.parser.open)
		d.parser.open = d
		d.text.Reset()
		d.deepest = 0
	}
}

func (d *document) state() state {
	switch {
	case d.fragment:
		return openEnded
	case d.depth <= 0:
		return complete
	}
	return awaitsEnd
}

func (d *document) close() {
	if d.past {
		d.parser.pastLimit(d.first, "a JSON document", d.parser.maxDocument)
	}
	if d.records && d.depth > 0 {
		d.parser.note(d.last, noteCutJSON)
	}
	d.read(d.text.String())
}

func (d *document) read(text string) {
	p := d.parser
	if d.deepest > maxNesting {
		p.tooDeep(d.first, "JSON", maxNesting)
	} else if p.json(strings.TrimSpace(text), d.span, d.logged) {
		return
	}
	if d.logged && !strings.Contains(text, `"error"`) {
		return // the end of a request, or of a response that went well
	}
	// One line of a JSON log has nothing to do with the next.
	alone := d.first == d.last && !d.fragment && d.depth <= 0 && strings.Count(text, `":`) > 1
	if alone {
		p.flushLoose()
	}
	p.addLooseLines(text, d.span)
	if alone {
		p.flushLoose()
	}
}
