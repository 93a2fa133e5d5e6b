package listing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	seen = `(?P<age>` + age + `)(?:\s+\(x\d+\s+over\s+` + age + `\))?`
	kind = `(?P<type>Normal|Warning)\s+(?P<reason>[A-Za-z][\w.-]*)`
)

var (
	// listedEvent is a row of `kubectl get events` or `kubectl events`.
	listedEvent = pattern(`^(?:(?P<namespace>[a-z0-9-]+)\s+)?` + seen + `\s+` + kind + `\s+(?P<object>[A-Za-z][\w.]*/[\w.:-]+)(?:\s+|$)`)
	// describedEvent is a row under "Events:". Its age and its source may be missing.
	describedEvent = pattern(`^` + kind + `(?:\s+` + seen + `)?(?:\s+|$)`)
	eventSource    = pattern(`^(?:kubelet|[a-z][\w.]*[-/_.][^\s,]*[^\s,:]|[a-z]+\s\s)(?:, \S+)?\s*`)
	// The columns that -o wide puts before and after the message.
	wideStart = pattern(`^(?:spec\.\w+\{([^}]*)\}\s+)?`)
	wideEnd   = pattern(`\s+` + age + `\s+\d+\s+\S+$`)

	listedHeader    = pattern(`^(?:NAMESPACE\s+)?LAST SEEN\s+TYPE\s+REASON\s+OBJECT\s`)
	describedHeader = pattern(`^Type\s+Reason\s+Age\s+From\s+Message$`)
)

// An eventTable is a table of events, or rows that were taken from one.
type eventTable struct {
	from    event.Origin
	subject event.Ref // of the rows that name none
	// described says that it stands under "Events:".
	described    bool
	wide, paused bool
	rows         []eventRow
}

type eventRow struct {
	event.Report
	about   event.Ref
	source  string
	seconds int      // since it was last seen
	pieces  []string // of the message, one for each line, with their spaces
	widths  []int    // of those lines
}

func beginsEvents(text string) bool {
	head := text[:min(len(text), 130)]
	return (text[0] == 'L' || text[0] == 'N') && listedHeader().MatchString(head) ||
		(strings.Contains(head, "Warning") || strings.Contains(head, "Normal")) && listedEvent().MatchString(text)
}

func (t *eventTable) Add(l Line) bool {
	text := strings.TrimSpace(l.Text)
	paused := t.paused
	t.paused = text == ""
	switch {
	case text == "":
		return !paused
	case listedHeader().MatchString(text) && !t.described, describedHeader().MatchString(text) && t.described:
		t.wide = strings.Contains(text, "SUBOBJECT")
		return len(t.rows) == 0
	case isOmission(text) || t.addRow(l, text):
		return true
	case len(t.rows) == 0:
		return t.wide && text == strings.ToUpper(text) // the rest of the header
	case paused || l.Foreign || Begins(text, event.Ref{}, func() event.Origin { return t.from }) != nil:
		return false
	}
	// What follows a warning at once is more of its message. Whatever follows
	// another row could be an error, which nobody would then see.
	row := &t.rows[len(t.rows)-1]
	if !row.Warning && l.Number == row.EndLine+1 && failure().MatchString(text) {
		return false
	}
	row.pieces, row.widths, row.EndLine = append(row.pieces, l.Text), append(row.widths, len(l.Text)), l.Number
	return true
}

var failure = pattern(`(?i)\b(?:error|failed|denied|forbidden|unable)\b`)

func (t *eventTable) addRow(l Line, text string) bool {
	layout := listedEvent()
	if t.described {
		layout = describedEvent()
	}
	m := layout.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	cell := func(column string) string { return clip(m[layout.SubexpIndex(column)]) }
	row := eventRow{about: t.subject, seconds: secondsOf(cell("age")), widths: []int{len(l.Text)}}
	row.Origin, row.Warning, row.Reason = onLines(t.from, l.Number, l.Number), cell("type") == "Warning", cell("reason")
	message := text[len(m[0]):]
	if !t.described {
		row.about = refOf(cell("object"))
		row.about.Namespace = cmp.Or(cell("namespace"), t.subject.Namespace)
	}
	if t.wide {
		start := wideStart().FindStringSubmatch(message)
		row.Container, message = clip(start[1]), message[len(start[0]):]
	}
	if t.wide || t.described {
		row.source = eventSource().FindString(message)
		message = message[len(row.source):]
	}
	// Newer versions put the container's path before the message.
	if m := containerPath().FindStringSubmatch(message); m != nil {
		row.Container, message = clip(m[1]), message[len(m[0]):]
	}
	row.pieces = []string{message + l.Text[len(strings.TrimRight(l.Text, " \t")):]}
	t.rows = append(t.rows, row)
	return true
}

var containerPath = pattern(`^spec\.\w+\{([^}]*)\}: `)

var unitSeconds = map[byte]int{'s': 1, 'm': 60, 'h': 3600, 'd': 24 * 3600, 'y': 365 * 24 * 3600}

// secondsOf reads an age such as "3d4h". One that is not known is 0.
func secondsOf(age string) (seconds int) {
	for i := strings.IndexAny(age, "smhdy"); i > 0; i = strings.IndexAny(age, "smhdy") {
		n, _ := strconv.Atoi(age[:i]) // 0 for "<invalid>"
		seconds, age = seconds+n*unitSeconds[age[i]], age[i+1:]
	}
	return seconds
}

// reports returns the rows, the oldest first, with their messages.
func (t *eventTable) reports() []eventRow {
	separator := " "
	if t.isBrokenAtEdge() {
		separator = ""
	}
	for i := range t.rows {
		message := squeeze(strings.Join(t.rows[i].pieces, separator))
		if t.wide {
			message = wideEnd().ReplaceAllString(message, "")
		}
		t.rows[i].Message = clip(message)
	}
	slices.SortStableFunc(t.rows, func(a, b eventRow) int { return b.seconds - a.seconds })
	return t.rows
}

// isBrokenAtEdge reports whether a terminal broke the rows at its edge, and so within words.
func (t *eventTable) isBrokenAtEdge() bool {
	var broken []int
	widest := 0
	for _, row := range t.rows {
		broken, widest = append(broken, row.widths[:len(row.widths)-1]...), max(widest, slices.Max(row.widths))
	}
	return len(broken) > 0 && slices.Min(broken) == widest && (len(broken) > 1 || widest%20 == 0)
}

func (t *eventTable) Objects() (objects []event.Object, ok bool) {
	for _, row := range t.reports() {
		objects = append(objects, row.object(row.about))
	}
	return objects, len(objects) > 0
}

// object gives each row an Object of its own, so that a limit on those holds for events too.
func (r *eventRow) object(about event.Ref) event.Object {
	return event.Object{Origin: r.Origin, Ref: about, Reports: []event.Report{r.Report}}
}
