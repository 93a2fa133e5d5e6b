// Package bundle writes and reads the small record of a failure that is safe to
// attach to a ticket. It holds only the events that the findings rest on, as
// JSON that the sender can read, without secrets.
package bundle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/private"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// FormatVersion changes when an older release could misread a bundle. Adding a
// field or a kind of event does not change it.
const FormatVersion = 1

// maxSize is far more than any real bundle, which is read into memory.
const maxSize = 256 << 20

// A Run is the events of one input, in their order.
type Run struct {
	Name   string
	Events []event.Event
	// Anonymized says that the events come from a bundle that was written with Anonymize.
	Anonymized bool
}

// Options say how to write a bundle.
type Options struct {
	// Redactor should have seen the whole input. Without one, only the secrets
	// that show in the bundle's own events are known.
	Redactor *redact.Redactor
	// Anonymize replaces projects, e-mail addresses, IP addresses and cluster
	// hosts with stand-ins.
	Anonymize   bool
	ToolVersion string
}

// Write replaces the file at path with a bundle that only its owner can read.
// The file is whole, or as it was.
func Write(path string, runs []Run, o Options) error {
	if err := private.Write(path, func(w io.Writer) error { return Encode(w, runs, o) }); err != nil {
		return fmt.Errorf("cannot write the bundle %s: %w", path, err)
	}
	return nil
}

// Encode writes a bundle to w. It does not change the events.
func Encode(w io.Writer, runs []Run, o Options) error {
	if o.Redactor == nil {
		o.Redactor = redact.New()
	}
	for _, run := range runs {
		for _, e := range run.Events {
			o.Redactor.Learn(e)
		}
	}
	doc := document{Format: FormatVersion, About: about, ToolVersion: o.ToolVersion, Anonymized: o.Anonymize, Inputs: []input{}}
	for _, run := range runs {
		doc.Inputs = append(doc.Inputs, recorder{o.Redactor}.input(run))
	}
	if o.Anonymize {
		anonymize(&doc)
	}
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	return enc.Encode(doc)
}

const about = "A record of failed calls and errors, with secrets removed. Diagnose it with: tfgloss replay FILE"

// opening matches a bundle's first key, also when a ticket has put text before
// it or an editor has sorted or reversed the keys.
var opening = regexp.MustCompile(`(?m)(?:^|\x{feff})[ \t]*(\{)\s*(?:"tfgloss_bundle"|"about":\s*"A record of failed calls|"inputs":\s*\[\s*\{\s*"events")`)

// Is reports whether a file that begins with head is a bundle.
func Is(head []byte) bool { return opening.Match(head) }

// Read returns the runs in a bundle of this release or of any earlier one.
func Read(r io.Reader) ([]Run, error) {
	text, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxSize {
		return nil, fmt.Errorf("the bundle is larger than %d MiB; bundle fewer inputs at a time", maxSize>>20)
	}
	start := 0
	if at := opening.FindSubmatchIndex(text); at != nil {
		start = at[2]
	}
	var doc document
	decoder := json.NewDecoder(bytes.NewReader(text[start:]))
	err = decoder.Decode(&doc)
	switch {
	case doc.Format > FormatVersion: // whatever else it could not read
		return nil, fmt.Errorf("the bundle has format version %d, and this tfgloss reads up to %d; upgrade tfgloss", doc.Format, FormatVersion)
	case err != nil:
		return nil, damaged(text, start, err)
	case doc.Format < 1:
		return nil, errors.New("not a bundle: it has no format version")
	}
	after := text[start+int(decoder.InputOffset()):]
	if Is(after) {
		return nil, errors.New("it holds several bundles; give each a file of its own")
	}
	runs := make([]Run, len(doc.Inputs))
	for i, in := range doc.Inputs {
		runs[i] = in.run()
		runs[i].Anonymized = doc.Anonymized || in.WasAnonymized
	}
	if len(runs) > 0 && (!onlyFence.Match(text[:start]) || !onlyFence.Match(after)) {
		runs[0].Events = append(runs[0].Events, &event.Note{Text: "The text around the bundle was not read."})
	}
	return runs, nil
}

var onlyFence = regexp.MustCompile("^\\x{feff}?\\s*(?:```\\w*\\s*)?$")

// damaged explains an error in the JSON that begins at start.
func damaged(text []byte, start int, err error) error {
	const hint = "ask for the file itself, as an attachment"
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the bundle is cut off; " + hint)
	}
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if offset = syntax.Offset; len(bytes.TrimSpace(text[min(start+int(offset), len(text)):])) == 0 {
			return errors.New("the bundle is cut off; " + hint) // and an editor has ended its last line
		}
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = wrong.Offset, fmt.Errorf("%s cannot be a %s", wrong.Field, wrong.Value)
	} else {
		return fmt.Errorf("the bundle is damaged (%w); %s", err, hint)
	}
	line := 1 + bytes.Count(text[:min(start+int(offset), len(text))], []byte("\n"))
	return fmt.Errorf("the bundle is damaged at line %d (%w); %s", line, err, hint)
}
