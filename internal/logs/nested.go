package logs

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// outputInDocument reads the output or the error body that another program's JSON holds
// in its strings.
func (p *parser) outputInDocument(doc gjson.Result, keys map[string]gjson.Result, at span) bool {
	l := line{number: at.first, stamp: keys["timestamp"].Str}
	if payload := keys["textPayload"]; payload.Exists() {
		l.text = payload.Str
		p.nested(l)
		return true
	}
	found := false
	var walk func(v gjson.Result, depth int)
	walk = func(v gjson.Result, depth int) {
		for key, child := range v.ForEach {
			switch {
			case child.Type == gjson.String && (holdsOutputOrBody(child.Str) || isOutput(key.Str, child.Str)):
				l.text, found = child.Str, true
				p.nestedWhole(l)
			case child.Type == gjson.JSON && depth < 3:
				walk(child, depth+1)
			}
		}
	}
	walk(doc, 0)
	return found
}

// isOutput reports whether a member's name says that it holds a program's output.
func isOutput(key, value string) bool {
	switch strings.ToLower(key) {
	case "stderr", "stdout":
		return strings.Contains(value, " ")
	case "msg", "output":
		return strings.Contains(value, "\n")
	}
	return false
}

// holdsOutputOrBody reports whether a string is a program's output or a response,
// rather than a sentence.
func holdsOutputOrBody(s string) bool {
	if opensJSON(strings.Replace(s[:min(len(s), 20)], "\n", "", 1)) && (strings.Contains(s, `"error"`) || strings.Contains(s, `"Failure"`)) {
		return true
	}
	return holdsOutput(s) || strings.Contains(s, "\n{") || strings.HasPrefix(s, "{\n") || opensJSON(s) && strings.Contains(s, "\n")
}

func holdsOutput(s string) bool {
	if strings.Contains(s, boxSide) || strings.Contains(s, "[0m") {
		return true
	}
	if strings.Contains(s, "\n") {
		for text := range strings.Lines(s) {
			if text = strings.TrimSpace(text); beginsOwnBlock(text) || isEntry(text) {
				return true
			}
		}
	}
	return false
}

// escapedOutput reads a line into which another program has put the whole of
// Terraform's output: as a quoted value, or with %0A for its line breaks.
func (p *parser) escapedOutput(l line) bool {
	text := strings.TrimSpace(l.text)
	if p.open != nil && p.open.state() == awaitsEnd || opensJSON(text) || isMember(text) || p.depth == maxWrapping {
		return false
	}
	if strings.Contains(text, "%0A") && percentBreak.MatchString(text) {
		p.percentEscaped(l)
		return true
	}
	if !strings.Contains(text, `\n`) || p.open != nil || beginsOwnBlock(text) || hasAnyPrefix(text, "error:", "+ ", "- ", "~ ") {
		return false
	}
	for _, at := range goString.FindAllStringIndex(text, maxFields) {
		before, value := text[:at[0]], gjson.Parse(strings.ReplaceAll(text[at[0]:at[1]], `\x1b`, `\u001b`)).Str
		// A body that a sentence quotes stays with that sentence.
		isField := strings.HasSuffix(before, "=") || strings.HasSuffix(before, `": `)
		if strings.Contains(value, "\n") && (holdsOutput(value) || isField && holdsOutputOrBody(value)) {
			l.text = value
			p.nestedWhole(l)
			return true
		}
	}
	return false
}

// workflowCommand reads a line such as "::error::first%0Asecond", in which a
// GitHub action repeats all of a program's output.
func (p *parser) workflowCommand(l line) bool {
	if !strings.Contains(l.text, "%0A") || p.depth == maxWrapping {
		return false
	}
	start := commandStart.FindString(l.text[:min(len(l.text), maxHeader)])
	if start != "" {
		l.text = l.text[len(start):]
		p.percentEscaped(l)
	}
	return start != ""
}

func (p *parser) percentEscaped(l line) {
	l.text = percentEscapes.Replace(l.text)
	closeBlock(&p.open)
	p.nestedWhole(l)
}

var (
	commandStart = regexp.MustCompile(`^[^"]*?(?:::|##\[)(?:error|warning|debug)(?:::|\])(?:std(?:out|err): )?`)
	// percentBreak tells a line break from one in a URL.
	percentBreak   = regexp.MustCompile(`%0A(?:$|%0A|[ │╷])|\s[^\s=/]*%0A`)
	percentEscapes = strings.NewReplacer("%0D", "", "%0A", "\n", "%25", "%")
)

// quotedLine reads a line that is one JSON string, as jq prints it.
func (p *parser) quotedLine(l line, text string) bool {
	if !strings.HasPrefix(text, `"`) || !gjson.Valid(text) {
		return false
	}
	if l.text = gjson.Parse(text).Str; !holdsOutputOrBody(l.text) {
		return false
	}
	p.nestedWhole(l)
	return true
}

// nested reads text that stood within one line of another log.
func (p *parser) nested(l line) {
	if p.depth == maxWrapping {
		p.tooDeep(l.number, "a log within a log", maxWrapping)
		p.addLoose(l)
		return
	}
	p.flushLoose()
	if p.inner == nil {
		p.inner = p.parser(p.depth + 1)
	}
	for l.text = range strings.SplitSeq(strings.TrimSuffix(l.text, "\n"), "\n") {
		p.inner.feed(l)
	}
}

// nestedWhole is nested for text that no later line continues.
func (p *parser) nestedWhole(l line) {
	if p.nested(l); p.inner != nil {
		p.inner.flush(closeBlock)
	}
}
