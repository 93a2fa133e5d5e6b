package logs

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

// markup is an XML or HTML body.
type markup struct {
	parser *parser
	span
	text          strings.Builder
	paused, ended bool
}

func isMarkup(text string) bool {
	return text[0] == '<' && hasAnyPrefix(strings.ToLower(text[:min(len(text), 16)]), "<?xml", "<error>", "<!doctype html", "<html")
}

func (m *markup) add(l line) bool {
	text := strings.TrimSpace(l.text)
	if m.text.Len() > 0 && (beginsOwnBlock(text) || m.paused && isProse(text) || m.text.Len()+len(text) > maxBody) {
		return false
	}
	m.text.WriteString(l.text)
	m.text.WriteByte('\n')
	m.paused, m.ended = text == "", strings.HasSuffix(text, "</Error>") || strings.HasSuffix(strings.ToLower(text), "</html>")
	if text != "" {
		m.last = l.number
	}
	return true
}

func (m *markup) state() state {
	if m.ended {
		return complete
	}
	return openEnded // Google's error pages have no closing tag
}

func (m *markup) close() {
	if text := m.text.String(); !m.parser.errorBody(text, event.Console, m.span) {
		m.parser.addLoose(line{number: m.first, text: strings.TrimSpace(text), stamp: m.stamp})
		m.parser.flushLoose()
	}
}
