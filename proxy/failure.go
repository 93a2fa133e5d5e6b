package proxy

import (
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/http2"
)

const (
	// otherRequestsTimeout is how long to wait, after one request has failed, for
	// the others on its connection to end. If they go on, the connection still works.
	otherRequestsTimeout = 2 * time.Second
	// pollInterval is also long enough for the HTTP/2 server to write its buffered frames.
	pollInterval = 10 * time.Millisecond
)

// A failureMirror ends a client's connection in the same way that the upstream
// connection ended. That matters because clients retry a reset, an EOF, a reset
// stream and a 502 each by different rules. The connection's requests share one.
type failureMirror struct {
	client net.Conn
	active atomic.Int32 // requests that are being forwarded
	ending sync.RWMutex // held while the connection may be about to end
	ended  bool
}

// beginRequest counts a request, and reports whether it may be forwarded. One that
// arrives as the connection ends may not: the server must not act on a request
// whose response would be lost.
func (m *failureMirror) beginRequest() bool {
	m.ending.RLock()
	defer m.ending.RUnlock()
	if !m.ended {
		m.active.Add(1)
	}
	return !m.ended
}

// endRequest stops counting a request. If err shows that the whole upstream
// connection was lost, it resets or closes the client's connection to match.
func (m *failureMirror) endRequest(err error) {
	m.active.Add(-1)
	if err == nil || errors.As(err, &http2.StreamError{}) {
		return
	}
	deadline := time.Now().Add(otherRequestsTimeout)
	m.ending.Lock()
	defer m.ending.Unlock()
	for m.active.Load() > 0 {
		if time.Now().After(deadline) {
			return
		}
		time.Sleep(pollInterval)
	}
	if m.ended {
		return
	}
	m.ended = true
	time.Sleep(pollInterval)
	if isSocketError(err) {
		reset(m.client)
	} else {
		m.client.Close()
	}
}
