package incident

import (
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
)

// A Message is an error or a warning in a program's words.
type Message struct {
	Standing event.Standing
	Summary  string // as printed
	Text     string // the summary and the detail, normalized
	// ProviderBlock is the provider's name, when the error is in its configuration.
	ProviderBlock string
	// Before and After are the loose text next to it, normalized.
	Before, After string
	// Printings are the first few places where it stands, in any channel.
	Printings []Printing
}

// A Printing is one place where a message stands, and its text there.
type Printing struct {
	event.Origin
	Text string
}

// Printed returns the text of all the messages.
func (in *Incident) Printed() string {
	texts := make([]string, len(in.Messages))
	for i, m := range in.Messages {
		texts[i] = m.Text
	}
	return strings.Join(texts, " ")
}

// Nearby returns the loose text around the first message.
func (in *Incident) Nearby() string {
	if len(in.Messages) == 0 {
		return ""
	}
	return strings.TrimSpace(in.Messages[0].Before + " " + in.Messages[0].After)
}

// Wording returns all that was said of the trouble, on one line: the messages,
// then what the API said and they left out. A time-out is not part of it when
// the failure behind it is known.
func (in *Incident) Wording() string {
	text := in.Printed()
	if in.IsBehindTimeout() {
		text = ""
	}
	if o := in.Obstacle; o != nil {
		text = errtext.Normalize(o.String())
	}
	f := &in.Failure
	parts := []string{f.Message, f.Detail}
	for _, violation := range f.Violations {
		parts = append(parts, DescribeViolation(violation))
	}
	parts = append(parts, f.Reasons...)
	for _, key := range slices.Sorted(maps.Keys(f.Metadata)) {
		parts = append(parts, key+": "+f.Metadata[key])
	}
	for _, part := range parts {
		if part = errtext.Normalize(part); !strings.Contains(text, part) && len(text) < 2*errtext.MaxLength {
			text += " " + part
		}
	}
	return strings.TrimSpace(text)
}

// DescribeViolation gives a violation as one line.
func DescribeViolation(v decoders.Violation) string {
	return strings.Join(slices.DeleteFunc([]string{v.Type, v.Subject, v.Description}, func(s string) bool { return s == "" }), ": ")
}
