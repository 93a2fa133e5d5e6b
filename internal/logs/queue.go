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
func (q *eventQueue) holdIfGuessed(call *event.Call) {
	switch {
	case call.Request.Method != "":
		if !pair.Names(&call.Response, call.Request) {
			q.guessed = append(q.guessed, call)
		}
	case len(call.Candidates) > 0:
		q.guessed = append(q.guessed, call)
	case slices.ContainsFunc(q.guessed, differsFrom(call)): // among repeats, a swap would change nothing
		for _, earlier := range q.guessed {
			if earlier.Request.Method != "" {
				earlier.Request, earlier.Candidates = exchange.Request{}, []exchange.Request{earlier.Request}
			}
			earlier.Candidates = append(earlier.Candidates, exchange.Request{}) // the one that was cut off
		}
		q.guessed = nil
	}
}

func differsFrom(a *event.Call) func(*event.Call) bool {
	return func(b *event.Call) bool {
		return a.Response.Status != b.Response.Status || !bytes.Equal(a.Response.Body, b.Response.Body)
	}
}

func (q *eventQueue) send(e event.Event) {
	if len(q.guessed) == 0 && len(q.held) == 0 {
		q.sink(e)
		return
	}
	q.held, q.bytes = append(q.held, e), q.bytes+textSize(e)
	for len(q.held) > 0 && (len(q.guessed) == 0 || q.held[0] != q.guessed[0] || len(q.held) > maxHeld || q.bytes > maxHeldBytes) {
		q.sendOldest()
	}
}

// release sends all that is held.
func (q *eventQueue) release() {
	for len(q.held) > 0 {
		q.sendOldest()
	}
}

func (q *eventQueue) sendOldest() {
	e := q.held[0]
	if len(q.guessed) > 0 && e == q.guessed[0] {
		q.guessed[0], q.guessed = nil, q.guessed[1:]
	}
	q.held[0], q.held, q.bytes = nil, q.held[1:], q.bytes-textSize(e)
	q.sink(e)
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
