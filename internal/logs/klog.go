package logs

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/logs/prefix"
)

// cutKlog splits a line such as "I0107 12:51:22.369045    7658 loader.go:372] text".
func cutKlog(text string) (severity byte, message string, ok bool) {
	if len(text) < 22 || strings.IndexByte("IWEF", text[0]) < 0 || text[5] != ' ' || prefix.StampLen(text[6:]) == 0 {
		return 0, "", false
	}
	end := strings.IndexByte(text[:min(len(text), 120)], ']')
	if end < 0 || strings.Trim(text[1:5], "0123456789") != "" {
		return 0, "", false
	}
	return text[0], strings.TrimPrefix(text[end+1:], " "), true
}

func isKlog(text string) bool {
	_, _, ok := cutKlog(text)
	return ok
}

// klog takes a line that kubectl, helm or a controller logged.
func (p *parser) klog(l line) bool {
	severity, message, ok := cutKlog(strings.TrimSpace(l.text))
	if !ok {
		return false
	}
	p.flushLoose()
	if l.text = message; severity != 'I' {
		// Loose text takes the further lines, which have no header.
		p.flushResponse()
		p.addLoose(l)
		return true
	}
	e := &klogEntry{parser: p, span: spanOf(l), message: message}
	switch p.open = e; {
	case strings.HasSuffix(message, "=<"):
		e.end = ">"
	case strings.HasSuffix(message, "[{"):
		e.end = "}]"
	case !strings.HasSuffix(message, "Body:"):
		closeBlock(&p.open)
	}
	return true
}

// A klogEntry is an info line, with the value of many lines that may follow it.
type klogEntry struct {
	parser *parser
	span
	message       string // with the fields that follow the value
	value         strings.Builder
	end           string // begins the line that ends the value
	ended, paused bool
}

func (e *klogEntry) add(l line) bool {
	text := strings.TrimSpace(l.text)
	// Prefix stripping takes a closing ">" for a quotation's, and leaves a blank.
	if text == "" {
		e.paused = true
		return true
	}
	if beginsOwnBlock(text) || e.end == "" && !isHexDump(text) || e.paused && e.end == ">" && l.text[0] > ' ' && !strings.Contains(text, "illiseconds=") {
		return false
	}
	e.last, e.paused = l.number, false
	if e.end == ">" && !strings.HasPrefix(l.text, "\t") && (strings.HasPrefix(text, ">") || strings.Contains(text, "illiseconds=")) || text == e.end && e.end != "" {
		e.message += " " + strings.TrimPrefix(text, ">")
		e.ended = !strings.HasSuffix(text, "=<")
	} else if e.value.Len()+len(text) <= 5*maxBody { // a hex dump takes five characters for a byte
		e.value.WriteString(text)
		e.value.WriteByte('\n')
	}
	return true
}

func (e *klogEntry) state() state {
	switch {
	case e.ended:
		return complete
	case e.end == "" || e.paused:
		return openEnded
	}
	return awaitsEnd
}

func (e *klogEntry) close() {
	e.parser.kubectlEntry(e.message, strings.TrimSpace(e.value.String()), e.span)
}
