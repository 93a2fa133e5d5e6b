package logs

import (
	"bytes"
	"slices"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/pair"
)

// How far back an eventQueue can undo a pair.
const (
	maxHeld      = 512 // events
	maxHeldBytes = 8 << 20
)

// An eventQueue passes events on, in order.
//
// A log that lacks its start lacks the requests that were open then, and their
// responses seem to answer later ones. That shows only when a response is left
// with no request at all. So the queue holds back a pair that rests on nothing
// but elimination, and takes it apart if such a response follows.
type eventQueue struct {
	sink    func(event.Event)
	held    []event.Event
	bytes   int
	guessed []*event.Call // each is held, or is about to be sent
}

// holdIfGuessed is told of each response in a log without a start, before it is sent.
func (o *eventQueue) holdIfGuessed(call *event.Call) {
	switch {
	case call.Request.Method != "":
		if !pair.Names(&call.Response, call.Request) {
			o.guessed = append(o.guessed, call)
		}
	case len(call.Candidates) > 0:
		o.guessed = append(o.guessed, call)
	case slices.ContainsFunc(o.guessed, differsFrom(call)): // among repeats, a swap would change nothing
		for _, earlier := range o.guessed {
			if earlier.Request.Method != "" {
				earlier.Request, earlier.Candidates = exchange.Request{}, []exchange.Request{earlier.Request}
			}
			earlier.Candidates = append(earlier.Candidates, exchange.Request{}) // the one that was cut off
		}
		o.guessed = nil
	}
}

func differsFrom(a *event.Call) func(*event.Call) bool {
	return func(b *event.Call) bool {
		return a.Response.Status != b.Response.Status || !bytes.Equal(a.Response.Body, b.Response.Body)
	}
}

func (o *eventQueue) send(e event.Event) {
	if len(o.guessed) == 0 && len(o.held) == 0 {
		o.sink(e)
		return
	}
	o.held, o.bytes = append(o.held, e), o.bytes+textSize(e)
	for len(o.held) > 0 && (len(o.guessed) == 0 || o.held[0] != o.guessed[0] || len(o.held) > maxHeld || o.bytes > maxHeldBytes) {
		o.sendOldest()
	}
}

// release sends all that is held.
func (o *eventQueue) release() {
	for len(o.held) > 0 {
		o.sendOldest()
	}
}

func (o *eventQueue) sendOldest() {
	e := o.held[0]
	if len(o.guessed) > 0 && e == o.guessed[0] {
		o.guessed[0], o.guessed = nil, o.guessed[1:]
	}
	o.held[0], o.held, o.bytes = nil, o.held[1:], o.bytes-textSize(e)
	o.sink(e)
}

func textSize(e event.Event) int {
	switch e := e.(type) {
	case *event.Call:
		return len(e.Response.Body)
	case *event.Diagnostic:
		return len(e.Summary) + len(e.Detail)
	}
	return 0
}
