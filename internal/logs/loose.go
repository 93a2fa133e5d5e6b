package logs

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// Loose text is cut at the first paragraph's end after looseSize, at a line's
// end after twice that, and within a line only at maxMessage.
const looseSize = 6 << 10

// addLoose keeps a line that nothing has claimed.
func (p *parser) addLoose(l line) {
	text := strings.TrimSpace(l.text)
	if d := p.loose; d != nil {
		switch size := d.summary.Len(); {
		case text == "":
			d.blanks++
			return
		case l.number < d.last: // the lines of a block that closed late
			p.flushLoose()
		case d.locate(text):
			d.last = l.number
			return
		case size > looseSize && d.blanks > 0, size+len(text) > 2*looseSize:
			p.flushLoose()
		}
	}
	if text == "" {
		return
	}
	for rest := l.text; rest != ""; {
		l.text = rest[:min(len(rest), maxMessage)]
		if i := strings.LastIndexByte(l.text, ' '); len(rest) > maxMessage && i > maxMessage/2 {
			l.text = rest[:i]
		}
		if p.loose == nil {
			p.loose = &diagnostic{parser: p, span: spanOf(l), Diagnostic: event.Diagnostic{Standing: event.Loose}}
		}
		d := p.loose
		d.reportsError = d.reportsError && d.blanks == 0 || reportsError(l.text)
		d.write(l)
		if rest = rest[len(l.text):]; rest != "" {
			p.flushLoose()
		}
	}
}

func (p *parser) addLooseLines(text string, at span) {
	l := line{number: at.first, stamp: at.stamp}
	for l.text = range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		p.addLoose(l)
		l.number = min(l.number+1, at.last)
	}
}

// continues reports whether d is loose text in the middle of a paragraph.
func (d *diagnostic) continues() bool { return d != nil && d.blanks == 0 }

func (p *parser) flushLoose() {
	if d := p.loose; d != nil {
		p.loose = nil
		if d.detail.Len() > 0 { // what followed an "on" line
			d.summary.WriteString("\n" + d.detail.String())
			d.detail.Reset()
		}
		d.close()
	}
}

func (in *input) emitLoose(e *event.Diagnostic) {
	in.recognised = in.recognised || e.Address != ""
	in.out.send(e)
}
