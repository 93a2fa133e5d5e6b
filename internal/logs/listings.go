package logs

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/listing"
)

// commandReach is how many lines of text may lie between a command and its output.
const commandReach = 6

// listings is how far a parser has come with kubectl's output. Its first line
// seldom proves what it is, so the lines are held, and read again if it was not.
type listings struct {
	reader   listing.Reader // nil when none is open
	lines    []line
	size     int
	replayed bool // the lines are being read again

	subject event.Ref // what the last command named
	reach   int       // the last line at which its output may begin
}

// listingLine takes a line that continues or may begin kubectl's output.
func (p *parser) listingLine(l line, beginsEntry bool) bool {
	s := &p.listings
	if s.replayed || p.unread != nil { // a running program's output is left as it is
		return false
	}
	if s.reader != nil {
		if p.addToListing(l) {
			return true
		}
		p.closeListing()
	}
	if beginsEntry || p.isInValue(l) {
		return false
	}
	if l.number > s.reach {
		s.subject = event.Ref{}
	} else if isBlank(l.text) {
		s.reach++
	}
	if s.reader = p.listingReader(l); s.reader != nil && p.addToListing(l) {
		return true
	}
	s.reader, s.size = nil, 0
	if subject, ok := listing.Command(l.text); ok {
		s.subject, s.reach = subject, l.number+commandReach
	}
	return false
}

// listingReader returns nil unless kubectl's output may begin at the line.
func (p *parser) listingReader(l line) listing.Reader {
	// Providers log JSON and YAML too. Tables and descriptions begin with a capital.
	followsEntry := p.log.last != nil
	if followsEntry && l.number > p.listings.reach && (l.text == "" || l.text[0] < 'A' || l.text[0] > 'Z') {
		return nil
	}
	d, followsError := p.open.(*diagnostic)
	if (followsEntry || followsError && strings.TrimRight(d.lastLine, ",[") == d.lastLine) && strings.TrimSpace(l.text) == "{" {
		return &openingBrace{parser: p}
	}
	return listing.Begins(l.text, p.listings.subject, func() event.Origin { return p.origin(event.Console, spanOf(l)) })
}

// An openingBrace waits for the next line. If that shows kubectl's JSON, it is no part of the error or entry before it.
type openingBrace struct{ parser *parser }

func (b *openingBrace) Add(l listing.Line) bool {
	if hasAnyPrefix(strings.TrimSpace(l.Text), `"apiVersion":`, `"kind": "EventList"`) {
		b.parser.endText()
		b.parser.log.last = nil
	}
	return len(b.parser.listings.lines) == 0 || isBlank(l.Text)
}

func (*openingBrace) Objects() ([]event.Object, bool) { return nil, false }

// isInValue reports whether the line may be part of a body, a planned value or an output.
func (p *parser) isInValue(l line) bool {
	if g := p.log.last; g != nil && g.open != nil && g.open.state() == awaitsEnd {
		return true
	}
	switch b := p.open.(type) {
	case *outputs:
		return b.heredoc != ""
	case *planBlock, *document:
		return strings.HasPrefix(l.text, " ")
	case *gcloudCall:
		return true
	}
	return false
}

func (p *parser) addToListing(l line) bool {
	s := &p.listings
	if s.size += len(l.text) + lineCost; s.size > maxListing && len(s.lines) > 0 {
		p.closeListing()
		p.pastListingLimit(l.number)
		return false
	}
	text := strings.TrimSpace(l.text)
	_, isCommand := listing.Command(text)
	foreign := isCommand || beginsOwnBlock(text) || isEntry(text) || isHeading(text) || strings.HasPrefix(text, "$ ")
	if !s.reader.Add(listing.Line{Number: l.number, Text: l.text, Foreign: foreign}) {
		return false
	}
	s.lines = append(s.lines, l)
	return true
}

func (p *parser) closeListing() {
	s := &p.listings
	if s.reader == nil {
		return
	}
	objects, ok := s.reader.Objects()
	lines := s.lines
	s.reader, s.lines, s.size = nil, nil, 0
	if !ok {
		s.replayed = true
		for _, l := range lines {
			p.strip(l)
		}
		p.releaseHeld()
		s.replayed = false
		return
	}
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	at := span{lines[0].number, lines[len(lines)-1].number, lines[0].stamp}
	if at.first <= s.reach {
		s.reach = at.last + 1 // one command may print several
	}
	p.endText()
	p.log.last = nil
	p.emitListing(objects, text.String(), at)
}

// emitListing sends the text first, so that its secrets are known.
func (p *parser) emitListing(objects []event.Object, text string, at span) {
	origin := p.origin(event.Console, at)
	p.emit(&event.Diagnostic{Origin: origin, Standing: event.Data, Summary: text})
	p.emit(&event.Listing{Origin: origin, Objects: objects})
}

// listedObject reads one object of `kubectl get -o json`.
func (p *parser) listedObject(doc gjson.Result, at span) bool {
	objects, ok := listing.FromJSON(doc, p.origin(event.Console, at))
	if ok {
		p.flushLoose()
		p.emitListing(objects, strings.Clone(doc.Raw), at)
	}
	return ok
}

// listItem reads an item of kubectl's List. One of another kind is read as text.
func (p *parser) listItem(item gjson.Result, at span) {
	if !p.listedObject(item, at) {
		p.addLooseLines(item.Raw, at)
		p.flushLoose()
	}
}
