package correlate

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const (
	// nearby is how many lines may lie between an error and the loose text that goes with it.
	nearby       = 3
	maxPrintings = 8
)

// A message is an error or a warning in words, with its exact repeats.
type message struct {
	*event.Diagnostic
	origin       incident.Proof // the diagnostic, or the call that carried a warning
	text         string         // normalized
	words        errtext.Words
	decoded      *decoders.Failure // the API's error that it quotes, or nil
	address      string
	resourceType string
	isTimeout    bool // it says only that Terraform stopped waiting
	count        int
	lookalikes   int // the count of forgotten messages with its shape
	latest       event.Origin
	printings    []incident.Printing

	before, after diagnostic // loose text around it
	task          *task      // the work that it ended
	inFlight      *snapshot  // when it names no resource
}

func textOf(d *event.Diagnostic) string { return strings.TrimSpace(d.Summary + "\n\n" + d.Detail) }

func (c *Correlator) addDiagnostic(d diagnostic) {
	switch d.event.Standing {
	case event.Warning:
		keepMessage(c.warnings, d.proof(), d.event)
	case event.Loose:
		c.lastLoose = d
		if final := c.lastFinal; final != nil && final.after.event == nil && adjacent(final.Diagnostic, d.event) {
			final.after = d
		}
		fallthrough
	case event.Echo:
		if text := textOf(d.event); decoders.Text(text) != nil ||
			c.judge.Matters(&incident.Incident{Kind: incident.Failure, Messages: []incident.Message{{Text: errtext.Normalize(text)}}}) {
			keepMessage(c.messages, d.proof(), d.event)
		}
	case event.Final:
		c.addFinal(d)
	}
}

func (c *Correlator) addFinal(d diagnostic) {
	if saysInterrupted(d.event) {
		c.interrupt = d
	}
	m := keepMessage(c.messages, d.proof(), d.event)
	ended := c.tasks.fail(m.address)
	if c.lastFinal = m; m.count > 1 {
		return
	}
	if m.task = ended; m.address == "" {
		m.inFlight = c.tasks.inFlight()
	}
	if c.lastLoose.event != nil && adjacent(c.lastLoose.event, d.event) {
		m.before = c.lastLoose
	}
}

func adjacent(first, second *event.Diagnostic) bool {
	return first.Source == second.Source && second.Line >= first.Line && second.Line-max(first.Line, first.EndLine) <= nearby
}

// keepMessage files a diagnostic, or counts it as a repeat.
func keepMessage(into *store[message], origin incident.Proof, d *event.Diagnostic) *message {
	text, prefix := textOf(d), string(d.Channel)+string(d.Standing)
	m, isNew := into.obtain(prefix+d.Address+text, func() string { return prefix + errtext.Shape(text) }, 4*len(text))
	if isNew {
		*m = message{Diagnostic: d, origin: origin, text: errtext.Normalize(text), decoded: decoders.Text(text), lookalikes: m.lookalikes}
		m.words = errtext.WordsOf(m.text)
		m.address = cmp.Or(d.Address, addressInText(m.text))
		m.resourceType = cmp.Or(address.TypeOf(m.address), d.ResourceType)
		m.isTimeout = saysInterrupted(d) ||
			m.saysOnly("timeout while waiting", "timed out waiting", "deadline exceeded", "context canceled", "request cancel")
	}
	m.count++
	m.latest = d.Origin
	if len(m.printings) < maxPrintings {
		m.printings = append(m.printings, incident.Printing{Origin: d.Origin, Text: text})
	}
	return m
}

func forgetMessage(gone, lookalike *message) {
	if lookalike != nil {
		lookalike.lookalikes += gone.count + gone.lookalikes
	}
}

// saysOnly reports whether a message holds one of the phrases, and quotes no API's status.
func (m *message) saysOnly(phrases ...string) bool {
	return (m.decoded == nil || m.decoded.Status == 0) &&
		slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(m.words.String(), errtext.Letters(phrase)) })
}

// Terraform's checks on a provider's answers have no "with" line. They name the resource in their detail.
var providerCheck = regexp.MustCompile(`When (?:applying changes to|expanding the plan for) (.+?)(?:, provider| to include new values)` +
	`|(?:planned an invalid value|produced an invalid value after apply|returned an invalid value) for (\S+?):? `)

// addressInText returns the address that such a check names, or "".
func addressInText(text string) string {
	if groups := providerCheck.FindStringSubmatch(text); groups != nil {
		// An attribute's path may follow the address.
		for named := groups[1] + groups[2]; named != ""; named = named[:max(0, strings.LastIndexByte(named, '.'))] {
			if _, ok := address.Parse(named); ok {
				return named
			}
		}
	}
	return ""
}

// A signature is the part of a message by which its copies are known.
type signature struct {
	words, address, file string
	channel              event.Channel
}

func (m *message) signature() signature {
	return signature{m.words.String(), m.address, m.File, m.Channel}
}

// isCopyOf reports whether o is a lesser copy of other: the debug log has only
// the summary of what the console prints whole, and sometimes no address.
func (o signature) isCopyOf(other signature) bool {
	if o.address == other.address && o.channel == other.channel && o.words != other.words {
		return false
	}
	sameResource := o.address == other.address || o.address == "" && o.file == "" ||
		o.channel != other.channel && (address.Contains(o.address, other.address) || address.Contains(other.address, o.address))
	return sameResource && strings.HasPrefix(other.words, o.words)
}

// value returns the message as an incident holds it.
func (m *message) value() incident.Message {
	looseText := func(d diagnostic) string {
		if d.event == nil {
			return ""
		}
		return errtext.Normalize(d.event.Summary)
	}
	return incident.Message{
		Standing: m.Standing, Summary: m.Summary, Text: m.text, Before: looseText(m.before), After: looseText(m.after),
		ProviderBlock: m.ProviderBlock, Printings: slices.Clone(m.printings),
	}
}
