package logs

import (
	"regexp"
	"strings"
)

// headerEnd is what may be left before a provider's name when a line has lost its start.
var headerEnd = regexp.MustCompile(`^[\dTZ:.+-]* ?\[?[A-Z]*\]? *(?:[a-z]*\.)?$`)

// entryWithCutHeader reads a provider's line that has lost part of its header. A paste
// can begin with one, and below TRACE the log filter of Terraform before 0.15
// cuts one in every few dozen.
func (d *debugLog) entryWithCutHeader(text string) (e entry, ok bool) {
	text = strings.TrimLeft(text, " ")
	head := text[:min(len(text), maxHeader)]
	if i := strings.Index(head, providerPrefix); i >= 0 && headerEnd.MatchString(head[:i]) {
		name, message, found := strings.Cut(text[i:], ":")
		// The name alone, with no level, is as likely someone's words.
		if found && !strings.Contains(name, " ") && (strings.Contains(head[:i], "]") || strings.Contains(name, "_v")) {
			return entry{level: "DEBUG", provider: name, message: strings.TrimPrefix(message, " ")}, true
		}
	}
	if i := strings.IndexByte(head, ':'); i >= 0 && d.cutsLines {
		for _, g := range d.loggers[1:] {
			if strings.HasSuffix(g.name, head[:i]) {
				return entry{level: "DEBUG", provider: g.name, message: strings.TrimPrefix(text[i+1:], " ")}, true
			}
		}
	}
	return e, false
}

const maxHeader = 100

// statusLineEnd matches the end of a status line.
var statusLineEnd = regexp.MustCompile(`^(?:\S* )?([1-5]\d\d) [A-Z][A-Za-z ]+$`)
