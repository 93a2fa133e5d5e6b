package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/rs/zerolog"
	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// A Log reports findings and notes while a run goes on. Each is one zerolog
// event, which a textWriter renders for people and a jsonWriter passes on.
//
// It is safe for concurrent use. It ignores write errors, since a closed
// terminal must not disturb an apply.
type Log struct {
	logger zerolog.Logger

	mu     sync.Mutex // also keeps the events of a summary together
	hinted []hint
	noted  []string
}

// An eventKind is the "event" field of a log line. docs/report.md lists them.
type eventKind string

const (
	eventHint      eventKind = "hint"
	eventUpdate    eventKind = "update"
	eventCured     eventKind = "cured"
	eventWithdrawn eventKind = "withdrawn"
	eventNote      eventKind = "note"
	eventSummary   eventKind = "summary"
	// eventUnchanged repeats a hint in the summary. It tells a program nothing
	// new, so it has the debug level, which the JSON lines leave out.
	eventUnchanged eventKind = "unchanged"
)

// NewLog returns a log that writes to console in the format "text" or "json",
// and as JSON lines to file unless that is nil.
func NewLog(console io.Writer, format string, file io.Writer) (*Log, error) {
	var writers []io.Writer
	switch format {
	case "text", "":
		writers = append(writers, newTextWriter(console))
	case "json":
		writers = append(writers, newJSONWriter(console))
	default:
		return nil, fmt.Errorf("unknown log format %q: use text or json", format)
	}
	if file != nil {
		writers = append(writers, newJSONWriter(file))
	}
	return &Log{logger: zerolog.New(zerolog.MultiLevelWriter(writers...)).With().Timestamp().Logger()}, nil
}

// Hint logs a finding in full, and remembers it for the summary. If the finding is Cleared, it withdraws that hint.
func (l *Log) Hint(f *finding.Finding) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if f.Cleared {
		cleared := hintOf(f)
		l.hinted = slices.DeleteFunc(l.hinted, func(h hint) bool { return h.advice == cleared.advice && slices.Equal(h.keys, cleared.keys) })
		l.logWithdrawn(layoutAlone, cleared)
		return
	}
	l.hinted = append(l.hinted[max(0, len(l.hinted)+1-maxHints):], hintOf(f))
	l.logFinding(eventHint, layoutAlone, f)
}

// Note logs a remark about the run, once.
func (l *Log) Note(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.logNote(layoutAlone, text)
}

func (l *Log) newEvent(level zerolog.Level, kind eventKind, as layout) *zerolog.Event {
	return l.logger.WithLevel(level).Str("event", string(kind)).Str("layout", string(as))
}

// logNote logs a note, unless it has been logged before.
func (l *Log) logNote(as layout, text string) {
	if !slices.Contains(l.noted, text) {
		l.noted = append(l.noted, text)
		l.newEvent(zerolog.InfoLevel, eventNote, as).Msg(text)
	}
}

func (l *Log) logWithdrawn(as layout, h hint) {
	l.newEvent(zerolog.InfoLevel, eventWithdrawn, as).Str("rule", h.rule).Str("fingerprint", h.fingerprint).Msg(h.headline)
}

// logFinding logs the fields that the finding has in the JSON report, except
// the bodies and the timeline, which are too long for a log.
func (l *Log) logFinding(kind eventKind, as layout, f *finding.Finding) {
	brief := *f
	ensureLists(&brief)
	brief.Timeline = nil
	if f.API != nil {
		api := *f.API
		api.Request, api.Response = "", ""
		brief.API = &api
	}
	event := l.newEvent(levelOf(kind, f.Severity), kind, as)
	encoded, err := json.Marshal(brief)
	for name, value := range gjson.ParseBytes(encoded).ForEach {
		event.RawJSON(name.Str, []byte(value.Raw))
	}
	event.Err(err).Msg(headline(f))
}

func levelOf(kind eventKind, s finding.Severity) zerolog.Level {
	switch {
	case kind == eventUnchanged:
		return zerolog.DebugLevel
	case s == finding.Warning:
		return zerolog.WarnLevel
	case s == finding.Info:
		return zerolog.InfoLevel
	}
	return zerolog.ErrorLevel
}

// A jsonWriter writes events as JSON lines, without the layout, which only text has.
type jsonWriter struct{ out io.Writer }

func newJSONWriter(out io.Writer) io.Writer {
	return &zerolog.FilteredLevelWriter{Writer: zerolog.LevelWriterAdapter{Writer: jsonWriter{out}}, Level: zerolog.InfoLevel}
}

func (w jsonWriter) Write(line []byte) (int, error) {
	layoutField := []byte(`,"layout":` + gjson.GetBytes(line, "layout").Raw)
	_, _ = w.out.Write(escapeJSON(bytes.Replace(line, layoutField, nil, 1)))
	return len(line), nil
}
