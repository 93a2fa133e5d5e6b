package correlate

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

const interruptedNote = "the run was interrupted; the errors that this alone caused are left out"

// saysInterrupted knows what Terraform reports after Ctrl-C, and at no other time.
func saysInterrupted(d *event.Diagnostic) bool {
	summary := strings.TrimSpace(d.Summary)
	return summary == "execution halted" || summary == "operation canceled"
}

// followsInterrupt reports whether an error tells only that the run was stopped.
// A second Ctrl-C kills the providers, which looks like their crashing.
func (c *Correlator) followsInterrupt(m *message) bool {
	return c.interrupt.event != nil &&
		(saysInterrupted(m.Diagnostic) || m.saysOnly("plugin did not respond", "context canceled", "request cancel"))
}
