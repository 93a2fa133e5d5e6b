package report

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/shell"
)

const (
	margin     = "  "
	labelWidth = 7
	// labelIndent is the indent of the text beside a label.
	labelIndent = "         "

	maxListed      = 10 // inputs or resources in one list
	maxDetailLines = 4  // of a message that a rule has already explained
)

// finding adds a finding in full. Among many runs it also says where and when it was seen.
func (p *page) finding(f *finding.Finding, manyRuns bool) {
	p.heading(f, headingTags(f, manyRuns))
	p.endParagraph()
	p.failure(f)
	p.endParagraph()
	p.sourceLines(f)
	p.endParagraph()
	if text := cause(f); text != "" {
		p.addAdvice(p.label("Cause"), text)
	}
	p.fix(steps(f))
	p.list("Check", otherSuspects(f)...)
	p.sent(f)
	p.list("Owner", ownerAndRetry(f))
	p.list("Also", firstFew(otherResources(f))...)
	if manyRuns {
		p.list("Seen", period(f))
		p.list("In", firstFew(placesInInputs(f))...)
	} else {
		p.logPlaces(f)
	}
	p.escalation(f)
}

func (p *page) logPlaces(f *finding.Finding) {
	if !p.live {
		p.list("Log", strings.Join(firstFew(citations(f)), "; "))
	}
}

// heading adds the headline, with the tags at the right if there is room and below it if not.
func (p *page) heading(f *finding.Finding, tags []string) {
	room := p.width - len(margin)
	lines := wrap(headline(f), room, room)
	if len(lines) > 1 && headline(f) != f.Title { // the title reads best in one piece
		lines = slices.Concat(wrap(address(f)+":", room, room), wrap(f.Title, room, room))
	}
	for i := range lines {
		lines[i] = p.bold(lines[i])
	}
	tagged, last := oneLine(strings.Join(tags, " · ")), len(lines)-1
	if free := room - ansi.StringWidth(lines[last]+tagged); free >= 3 && tagged != "" {
		lines[last] += strings.Repeat(" ", min(free, 5)) + p.faint(tagged)
		tagged = ""
	}
	p.addHanging(p.mark(f.Severity), lines, unpainted)
	if tagged != "" {
		p.addWrapped(margin, tagged, p.faint)
	}
}

// failure adds the failed call, and what the server said.
func (p *page) failure(f *finding.Finding) {
	if f.API != nil && call(f.API) != "" {
		p.call(f)
	}
	for _, s := range serverDetails(f) {
		switch text := s.Name + ": " + s.Value; {
		case unexplained(f) || s.Name == hiddenDetail:
			p.indented(text, 3*maxDetailLines, unpainted)
		case s.Name == "message" && f.API.Status >= 500 && f.API.Detail != "":
			// Beside the hidden detail, "Internal error encountered" says nothing.
		default:
			p.indented(text, maxDetailLines, p.faint)
		}
	}
	if quote := rawError(f); quote != "" {
		p.indented(quote, 3*maxDetailLines, unpainted)
	}
}

// call adds the request, and keeps its outcome on one line.
func (p *page) call(f *finding.Finding) {
	text := oneLine(call(f.API))
	if f.Count > 1 {
		text += " (" + times(f.Count) + ")"
	}
	request, result, found := strings.Cut(text, " → ")
	words := strings.Fields(request)
	if found {
		words = append(words, "→ "+result)
	}
	lines := fillLines(words, p.width-len(margin), p.width-2*len(margin), func(string) bool { return false })
	p.line(margin, lines[0])
	p.addHanging(margin+margin, lines[1:], unpainted)
}

// indented adds text whose later lines are indented further. It cuts them off at limit.
func (p *page) indented(text string, limit int, colour paint) {
	lines := firstLines(wrap(text, p.width-len(margin), p.width-2*len(margin)), limit, p.width-2*len(margin))
	p.line(margin, colour(lines[0]))
	p.addHanging(margin+margin, lines[1:], colour)
}

var spacesOnly = strings.NewReplacer("\t", "  ", "\n", " ")

// sourceLines adds the lines of code, with their bars under each other.
func (p *page) sourceLines(f *finding.Finding) {
	places, width := codePlaces(f), 0
	for _, at := range places {
		width = max(width, ansi.StringWidth(oneLine(place(at.File, at.Line))))
	}
	for _, at := range places {
		if len(places) > 1 {
			at.Snippet = strings.TrimSpace(at.Snippet)
		}
		if len(f.Suspects) > 0 {
			at.Snippet = bringIntoView(at.Snippet, f.Suspects[0].Value, p.width-width-len(margin+" | …"))
		}
		p.snippet(at, width)
	}
	if text := valueSource(f); text != "" {
		p.addWrapped(margin, text, p.faint)
	}
}

// bringIntoView cuts the start off a line, if a value would otherwise lie beyond the room for it.
func bringIntoView(line, value string, room int) string {
	before, _, found := strings.Cut(line, `"`+value+`"`)
	if excess := ansi.StringWidth(before+`"`+value+`" …`) - room; found && excess > 0 && ansi.StringWidth(line) > room {
		return ansi.TruncateLeft(line, min(excess, ansi.StringWidth(before)), "…")
	}
	return line
}

func (p *page) sent(f *finding.Finding) {
	if len(f.Sent) > 0 {
		p.list("Sent", nothingStandsOut(f))
	}
	for _, line := range sentSettings(f) {
		p.line(labelIndent+margin, p.code(ansi.Truncate(line, p.width-len(labelIndent+margin), "…")))
	}
}

func (p *page) snippet(r finding.Place, placeWidth int) {
	where := oneLine(place(r.File, r.Line))
	source := spacesOnly.Replace(visible(r.Snippet))
	if strings.TrimSpace(source) == "" {
		p.addWrapped(margin, where, unpainted)
		return
	}
	if placeWidth <= p.width/3 {
		where += strings.Repeat(" ", placeWidth-ansi.StringWidth(where))
	}
	if ansi.StringWidth(margin+where+" │ "+source) > p.width {
		source = oneLine(source)
	}
	if ansi.StringWidth(margin+where+" │ "+source) > p.width && ansi.StringWidth(where) > p.width/3 {
		p.addWrapped(margin, where, unpainted)
		where = " "
	}
	room := p.width - ansi.StringWidth(margin+where+" │ ")
	p.line(margin, where, p.faint(" │ "), p.code(ansi.Truncate(source, room, "…")))
}

func (p *page) fix(list []finding.Step) {
	label := "Fix"
	for i, step := range list {
		number := ""
		if len(list) > 1 {
			number = strconv.Itoa(i+1) + ". "
		}
		text := stepText(step)
		const warning = "DESTRUCTIVE."
		if step.Destructive {
			text = warning + " " + text
		}
		prefix := p.label(label) + number
		lines := p.adviceLines(prefix, text)
		if step.Destructive {
			lines[0] = p.red(warning) + strings.TrimPrefix(lines[0], warning)
		}
		p.addHanging(prefix, lines, unpainted)
		indent := labelIndent + strings.Repeat(" ", len(number)) + margin
		p.verbatim(indent, step.HCL)
		if !shell.CanIndent(step.Command) {
			indent = ""
		}
		p.verbatim(indent, step.Command)
		label = ""
	}
}

// verbatim adds code unwrapped, so that it can be copied as it stands.
func (p *page) verbatim(indent, code string) {
	for line := range strings.Lines(strings.Trim(visible(code), "\n")) {
		if line = strings.TrimSuffix(line, "\n"); line != "" {
			p.text.WriteString(indent + p.code(line))
		}
		p.line()
	}
}

// escalation adds what a support case needs when one is likely, and otherwise
// the ids with which to confirm a likely cause.
func (p *page) escalation(f *finding.Finding) {
	switch {
	case needsEscalation(f):
		p.list("Case", labelled(supportDetails(f))...)
		if query := f.Escalation.LoggingQuery; query != "" {
			p.list("Query", "in Cloud Logging:")
			p.verbatim(labelIndent+margin, query)
		}
	case f.Confidence != finding.Confirmed:
		p.list("Ids", labelled(ids(f))...)
	}
}

// list adds the items that are not empty, one under another beside a label.
func (p *page) list(label string, items ...string) {
	for _, item := range items {
		if item != "" {
			p.addWrapped(p.label(label), item, unpainted)
			label = ""
		}
	}
}

func (p *page) label(name string) string {
	if name == "" {
		return labelIndent
	}
	return margin + p.bold(name) + strings.Repeat(" ", labelWidth-len(name))
}

// headingTags adds, among many runs, the fingerprint by which a cause is tracked and ignored.
func headingTags(f *finding.Finding, manyRuns bool) []string {
	if manyRuns && f.Fingerprint != "" {
		return append(tags(f), f.Fingerprint)
	}
	return tags(f)
}
