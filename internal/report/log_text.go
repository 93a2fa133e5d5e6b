package report

import (
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// A layout says how an event is shown as text.
type layout string

const (
	layoutAlone layout = "alone" // a hint or a note, printed at once

	// The items of a summary, which wait for its last event.
	layoutFull        layout = "full"
	layoutReplacement layout = "replacement" // in full, in place of an earlier hint
	layoutReminder    layout = "reminder"    // the main points of an earlier hint
	layoutLine        layout = "line"

	// The last event of a summary, which prints its items or drops them.
	layoutSummary layout = "summary"
	layoutHidden  layout = "hidden"
)

// A textEvent is a log event, decoded.
type textEvent struct {
	Kind    eventKind `json:"event"`
	Layout  layout    `json:"layout"`
	Message string    `json:"message"`
	finding.Finding
}

// A textWriter renders log events for people.
type textWriter struct {
	out     io.Writer
	options Options
	items   []textEvent // of the summary that is being logged
}

func newTextWriter(out io.Writer) *textWriter {
	options := OptionsFor(out)
	options.Live = true
	return &textWriter{out: out, options: options}
}

func (w *textWriter) Write(line []byte) (int, error) {
	var e textEvent
	if err := json.Unmarshal(line, &e); err != nil {
		return 0, err
	}
	e.Title = cmp.Or(e.Title, e.Message) // a finding that could not be encoded has only its headline
	switch e.Layout {
	case layoutAlone:
		w.printAlone(&e)
	case layoutSummary:
		w.printSummary(e.Message)
		w.items = nil
	case layoutHidden:
		w.items = nil
	default:
		w.items = append(w.items, e)
	}
	return len(line), nil
}

func (w *textWriter) printAlone(e *textEvent) {
	p := newPage(w.options)
	switch e.Kind {
	case eventNote:
		p.addAdvice(p.faint("tfgloss: "), e.Message)
	case eventWithdrawn:
		p.addWrapped(p.faint("tfgloss: ")+p.green("✓")+" ", e.Message+" (withdrawn: this has cleared)", unpainted)
	default:
		p.line() // the child may be in the middle of a line
		p.banner("tfgloss")
		p.finding(&e.Finding, false)
		p.banner("")
	}
	_ = p.flush(w.out)
}

func (w *textWriter) printSummary(title string) {
	p := newPage(w.options)
	p.line()
	p.banner("tfgloss: " + title)
	for i := range w.items {
		p.summaryItem(&w.items[i])
	}
	_, _ = io.WriteString(w.out, strings.TrimRight(p.String(), "\n")+"\n")
}

func (p *page) summaryItem(e *textEvent) {
	switch e.Layout {
	case layoutLine:
		p.summaryLine(e)
	case layoutReminder:
		p.reminder(&e.Finding)
	default:
		p.endParagraph()
		if e.Layout == layoutReplacement {
			p.line(p.faint("This replaces the hint above:"))
		}
		p.finding(&e.Finding, false)
		p.endParagraph()
	}
}

func (p *page) summaryLine(e *textEvent) {
	switch e.Kind {
	case eventNote:
		p.note(e.Message)
	case eventCured:
		p.addWrapped(p.green("✓")+" ", e.Message+" (cured: "+gotPast+")", unpainted)
	case eventWithdrawn:
		p.addWrapped(p.green("✓")+" ", e.Message+" (withdrawn: the run did not bear this hint out)", unpainted)
	default:
		p.addWrapped(p.mark(e.Severity), e.Message+" ("+gotPast+")", p.faint)
	}
}

// reminder repeats enough of a hint to act on, since people read only the end of a long log.
func (p *page) reminder(f *finding.Finding) {
	p.endParagraph()
	p.heading(f, append(tags(f), "in full above"))
	if f.IsAboutWait() || f.Count > 1 && f.API != nil && call(f.API) != "" {
		p.call(f)
	}
	p.sourceLines(f)
	p.fix(f.Fix[:min(len(f.Fix), 1)])
	p.list("Also", firstFew(otherResources(f))...)
	p.endParagraph()
}
