package correlate

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// didNoHarm reports whether the run shows that it got past a trouble.
func (c *Correlator) didNoHarm(t *trouble, messages []*message) bool {
	if t.message != nil {
		return t.Standing == event.Echo && c.endedAfter(t.origin.Order) && !slices.ContainsFunc(messages, t.mayExplain)
	}
	f := t.options[0].failure
	if f.cured || c.succeeded.order > f.last.order || t.work != nil && t.work.endedWell() {
		return true
	}
	if request := f.request(); request.Method == http.MethodConnect && !apicall.IsGoogleHost(request.Host) && c.lastFinal != nil {
		// Programs try hosts that they can do without, such as those for telemetry.
		host, _, _ := strings.Cut(request.Host, ":")
		return !slices.ContainsFunc(messages, func(m *message) bool { return m.isTimeout || strings.Contains(m.text, host) })
	}
	callers := lists.Where(f.inFlight.tasks, func(work *task) bool { return f.own.affinity(work.resourceType) != foreign })
	if c.messages.forgotten > 0 && slices.ContainsFunc(callers, func(work *task) bool { return work.failed }) {
		return false // the error that reported it may be among the forgotten
	}
	ended := all(callers, (*task).ended) && (len(callers) > 0 || c.endedAfter(f.last.order))
	return ended && !slices.ContainsFunc(messages, func(m *message) bool { return f.mayBeReportedBy(m, callers) })
}

// mayExplain reports whether an echo could be the cause of a time-out, or the detail
// of an error that has only its summary, although the evidence was too thin to link them.
func (m *message) mayExplain(final *message) bool {
	return final.Standing == event.Final &&
		(final.isTimeout && m.isRetriedEcho() && m.mayLieBehind(final) || strings.HasPrefix(m.words.String(), final.words.String()))
}

// endedAfter reports whether Terraform gave its result after an event.
func (c *Correlator) endedAfter(order int) bool {
	return c.succeeded.order > order || c.lastFinal != nil && c.lastFinal.origin.Order > order && c.lastFinal.address != ""
}

// mayBeReportedBy reports whether an error could be this failure, although the evidence was too thin to link them.
func (f *failure) mayBeReportedBy(m *message, callers []*task) bool {
	if m.Standing != event.Final || f.quotedLength(m) == 0 && (!m.isTimeout || f.total() < 2) {
		return false
	}
	wasThere := len(callers) == 0 || m.address == "" || slices.ContainsFunc(callers, func(work *task) bool { return work.address() == m.address })
	return wasThere && f.own.affinity(m.resourceType) != foreign
}
