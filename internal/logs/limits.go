package logs

import (
	"fmt"
	"strings"

	"github.com/tfgloss/tfgloss/exchange"
)

// The limits, which docs/replay.md and docs/run.md state.
const (
	// These bound a line too, since a plan or a HAR file can be one line of JSON.
	maxSavedDocument   = 128 << 20
	maxWatchedDocument = 16 << 20

	maxBody     = 4 << 20
	maxListing  = 16 << 20 // one of kubectl's tables, descriptions or YAML objects
	lineCost    = 100      // what holding one of its lines takes, beside the text
	maxMessage  = 256 << 10
	maxNesting  = 200  // of JSON's brackets
	maxFields   = 1000 // of one entry
	maxWrapping = 3    // of logs in the strings of other logs
)

func (in *input) pastLimit(number int, what string, limit int) {
	size := fmt.Sprintf("%d KiB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	why := fmt.Sprintf("%s is longer than the limit of %s, and its end was skipped", what, size)
	if in.unread == nil {
		in.note(number, why+"; if that part matters, replay it as a file of its own")
	} else if !in.noted[why] {
		in.noted[why] = true
		in.unread(why)
	}
}

func (in *input) pastListingLimit(number int) {
	in.note(number, fmt.Sprintf("one of kubectl's tables or objects is longer than the limit of %d MiB, and its end may be misread; list one namespace at a time", maxListing>>20))
}

func (in *input) tooDeep(number int, what string, limit int) {
	in.note(number, fmt.Sprintf("%s is nested deeper than the limit of %d, and was read as plain text; if it matters, replay the inner part as a file of its own", what, limit))
}

// shallowSize is the length up to which no nesting can strain a reader's stack.
const shallowSize = 16 << 10

// limitBody cuts a body where it gets too long or too deep.
func (in *input) limitBody(m *exchange.Message, number int) {
	if len(m.Body) > maxBody {
		m.Body, m.Truncated = m.Body[:maxBody], true
	}
	if len(m.Body) <= shallowSize || m.Body[0] != '{' && m.Body[0] != '[' {
		return
	}
	var b brackets
	if b.scan(string(m.Body)); b.deepest > maxNesting {
		m.Body, m.Truncated = m.Body[:shallowSize], true
		in.note(number, fmt.Sprintf("a body is nested deeper than the limit of %d, and only its start was read", maxNesting))
	}
}

// message returns a copy of an error's text, within the limit.
func (in *input) message(text string, number int) string {
	if len(text) > maxMessage {
		in.pastLimit(number, "an error message", maxMessage)
		text = text[:maxMessage]
	}
	return strings.Clone(strings.TrimSpace(text))
}
