package logs

import "strings"

// minCleanEntries is how many entries in a row must have needed no cleaning before a
// log is trusted to need none.
const minCleanEntries = 100

// fastPath takes the lines of a debug log that has no colours and no prefixes.
func (p *parser) fastPath(l line) bool {
	if p.log.cleanEntries < minCleanEntries || p.lead != "" || p.listings.reader != nil || l.text == "" || strings.IndexByte(l.text, 0x1b) >= 0 || strings.IndexByte(l.text, '\r') >= 0 {
		return false
	}
	if l.text[0] == '2' {
		if e, ok := parseEntry(l.text); ok {
			p.entry(e, l)
			// The entry may have ended a document that held another logger's.
			if g := p.log.last; e.provider != "" && e.level == "DEBUG" && g != nil && g.name == e.provider {
				p.log.header, p.log.stampLen = strings.TrimSuffix(l.text[:len(l.text)-len(e.message)], ": "), len(e.stamp)
			}
			return true
		}
	}
	return l.text[0] == ' ' && !p.log.cutsLines && !isEntry(l.text) && p.continueEntry(l)
}

// dumpLines takes the lines at the start of chunk that continue a dump under
// the very header of the line before, as most lines of a debug log do. It adds
// them to count, and returns the rest.
func (p *parser) dumpLines(chunk string, count *int) string {
	g, header := p.log.last, p.log.header
	if g == nil || header == "" || p.lead != "" || p.listings.reader != nil {
		return chunk
	}
	d, _ := g.open.(*dump)
	l := line{stamp: header[:p.log.stampLen], logged: true}
	for d != nil && !d.ended && strings.HasPrefix(chunk, header) {
		rest := chunk[len(header):]
		end := strings.IndexByte(rest, '\n')
		if end < 0 {
			break
		}
		text, parted := strings.CutPrefix(strings.TrimSuffix(rest[:end], "\r"), ": ")
		if text != "" && (!parted || text[0] == '2' || text[0] == '[' || hasFields(text)) {
			break // it may begin an entry
		}
		if l.number, l.text = *count+1, text; !d.add(l) {
			break
		}
		*count, g.line = l.number, l.number
		chunk = rest[end+1:]
	}
	if d != nil && d.ended {
		closeBlock(&g.open)
	}
	return chunk
}
