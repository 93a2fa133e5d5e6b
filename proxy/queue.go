package proxy

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

const (
	// maxQueued is how many bytes may wait for the observer.
	maxQueued = 16 << 20
	// exchangeOverhead estimates an exchange's headers and bookkeeping.
	exchangeOverhead = 2 << 10
)

// A queue passes exchanges to the observer on its own goroutine. Adding never waits.
type queue struct {
	observe func(*exchange.Exchange)
	warn    func(string)
	wake    chan struct{}
	done    chan struct{}

	mu           sync.Mutex
	items        []item
	size         int // of the items that wait
	failuresSize int // the part of size that must not be dropped
	dropped      int
	closed       bool
}

// An item is an exchange or a warning.
type item struct {
	exchange *exchange.Exchange
	warning  string
	size     int
	failure  bool
}

func newQueue(observe func(*exchange.Exchange), warn func(string)) *queue {
	if warn == nil {
		warn = func(string) {}
	}
	q := &queue{observe: observe, warn: warn, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go q.run()
	return q
}

func (q *queue) add(x *exchange.Exchange) {
	if q.observe == nil {
		return
	}
	grpc := cmp.Or(x.Response.Trailer.Get("Grpc-Status"), x.Response.Header.Get("Grpc-Status"), "0")
	q.push(item{
		exchange: x,
		size:     exchangeOverhead + cap(x.Request.Body) + cap(x.Response.Body),
		failure:  x.Fault != "" || x.Response.Status >= http.StatusBadRequest || grpc != "0",
	})
}

func (q *queue) addWarning(text string) {
	q.push(item{warning: text, failure: true})
}

func (q *queue) push(it item) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return
	}
	if it.failure && q.size+it.size > maxQueued && q.size > q.failuresSize {
		before := len(q.items)
		q.items = slices.DeleteFunc(q.items, func(it item) bool { return !it.failure })
		q.dropped += before - len(q.items)
		q.size = q.failuresSize
	}
	if q.size+it.size > maxQueued {
		q.dropped++
		return
	}
	q.items = append(q.items, it)
	q.addSize(it, +1)
	q.signal()
}

func (q *queue) addSize(it item, sign int) {
	q.size += sign * it.size
	if it.failure {
		q.failuresSize += sign * it.size
	}
}

func (q *queue) signal() {
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// pop returns the oldest item. If there is none, it reports whether the queue is closed.
func (q *queue) pop() (it item, ok, closed bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.items) == 0 {
		return item{}, false, q.closed
	}
	it, q.items[0], q.items = q.items[0], item{}, q.items[1:]
	q.addSize(it, -1)
	return it, true, false
}

func (q *queue) run() {
	defer close(q.done)
	for {
		switch it, ok, closed := q.pop(); {
		case ok:
			q.deliver(it)
		case closed:
			return
		default:
			<-q.wake
		}
	}
}

func (q *queue) deliver(it item) {
	defer func() {
		// The panic's value is left out: it may quote the traffic.
		if v := recover(); v != nil && it.exchange != nil {
			q.addWarning(fmt.Sprintf("an exchange with %s was forwarded but not read: the observer panicked (%T)", it.exchange.Request.Host, v))
		}
	}()
	if it.exchange == nil {
		q.warn(it.warning)
	} else {
		q.observe(it.exchange)
	}
}

func (q *queue) droppedCount() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.dropped
}

// close waits for the observer to catch up, and drops what is left at timeout.
func (q *queue) close(timeout time.Duration) {
	q.mu.Lock()
	q.closed = true
	q.signal()
	q.mu.Unlock()
	select {
	case <-q.done:
	case <-time.After(timeout):
		q.mu.Lock()
		defer q.mu.Unlock()
		q.dropped += len(q.items)
		q.items = nil
	}
}
