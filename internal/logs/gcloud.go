package logs

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/pair"
)

const (
	gcloudRequestStart  = "==== request start ===="
	gcloudResponseStart = "---- response start ----"
)

// A gcloudCall is one request or one response in the output of --log-http.
type gcloudCall struct {
	parser *parser
	span
	isRequest, ended bool
	part             dumpPart
	method, uri      string
	status           int
	message          exchange.Message
}

func (c *gcloudCall) add(l line) bool {
	text := strings.TrimSpace(l.text)
	if c.first == 0 {
		c.span, c.isRequest = spanOf(l), text == gcloudRequestStart
		return true
	}
	if text == gcloudResponseStart || beginsOwnBlock(text) {
		return false
	}
	c.last = l.number
	if hasAnyPrefix(text, "== ", "-- ", "==== ", "---- ") {
		switch strings.Trim(text, "=- ") {
		case "headers start":
			c.part = headers
		case "body start":
			c.part = body
		case "headers end", "body end":
			c.part = startLine
		case "request end", "response end":
			c.ended = true
		}
		return true
	}
	name, value, _ := strings.Cut(text, ": ")
	switch name, value = trimBytesLiteral(name), trimBytesLiteral(value); {
	case c.part == body:
		if c.message.Truncated = c.message.Truncated || len(c.message.Body)+len(l.text) > maxBody; !c.message.Truncated {
			c.message.Body = append(append(c.message.Body, l.text...), '\n')
		}
	case name == "status":
		c.status, _ = strconv.Atoi(value) // 0 when it is damaged
	case c.part == headers && name != "" && name[0] != '-':
		addHeader(&c.message, name, value)
	case name == "uri":
		c.uri = value
	case name == "method":
		c.method = value
	}
	return true
}

// trimBytesLiteral undoes Python's b'...'.
func trimBytesLiteral(s string) string {
	if inner, found := strings.CutPrefix(s, "b'"); found {
		return strings.TrimSuffix(inner, "'")
	}
	return s
}

func (c *gcloudCall) state() state {
	if c.ended {
		return complete
	}
	return awaitsEnd
}

func (c *gcloudCall) close() {
	p := c.parser
	p.recognised = true
	c.message.Time, c.message.Body = p.clock.Time(c.stamp), bytes.TrimSpace(c.message.Body)
	if c.isRequest {
		r := newRequest(c.method, c.uri)
		r.Message = c.message
		p.addRequest(&pair.Request{Request: r, Client: "gcloud", Line: c.first, EndLine: c.last})
	} else if c.status != 0 || len(c.message.Body) > 0 {
		p.answer("gcloud", p.origin(event.Log, c.span), exchange.Response{Status: c.status, Message: c.message})
	}
}
