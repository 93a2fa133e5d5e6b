package diagnose

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/system"
)

// record returns, in order, the events that give the same findings again.
func record(proof []incident.Proof, findings []*draft) []event.Event {
	for _, f := range findings {
		for _, d := range f.members() {
			proof = append(append(proof, d.proof...), d.ownProof()...)
		}
	}
	// Of two copies of one call, the one that kept its status tells more.
	status := func(p incident.Proof) int {
		if c, ok := p.Event.(*event.Call); ok {
			return c.Response.Status
		}
		return 0
	}
	slices.SortStableFunc(proof, func(a, b incident.Proof) int { return cmp.Or(a.Order-b.Order, status(b)-status(a)) })
	var events []event.Event
	for _, p := range slices.CompactFunc(proof, isSameEvent) {
		events = append(events, p.Event)
	}
	return events
}

// ownProof leaves out the loose text around an error where it made no difference. It may be anything.
func (d *draft) ownProof() []incident.Proof {
	mayShowSystem := d.incident.System.Provider == system.Other && d.incident.Resource.Type == ""
	if d.Rule != "" || mayShowSystem || !d.isFinal() {
		return d.incident.Proof
	}
	return slices.DeleteFunc(slices.Clone(d.incident.Proof), func(p incident.Proof) bool {
		text, ok := p.Event.(*event.Diagnostic)
		return ok && text.Standing == event.Loose
	})
}

// isSameEvent knows the copies of one call too. One response that stands for
// several, each now with its own request, is several events.
func isSameEvent(a, b incident.Proof) bool {
	callA, aIsCall := a.Event.(*event.Call)
	callB, bIsCall := b.Event.(*event.Call)
	if a.Order != b.Order || !aIsCall || !bIsCall {
		return a == b
	}
	x, y := &callA.Request, &callB.Request
	return callA.Response.Status == 0 || callB.Response.Status == 0 ||
		incident.Target(x) == incident.Target(y) && x.Query == y.Query && bytes.Equal(x.Body, y.Body)
}
