package proxy

import (
	"errors"
	"io"
	"net"
	"sync"
)

// splice copies both ways until both sides are done, and passes on a half
// close or a reset as such.
func splice(a, b net.Conn) {
	spliceWith(a, b, (*relay).copyRest, (*relay).copyRest)
}

// spliceWith is splice, with a function that drives each direction to its end.
func spliceWith(a, b net.Conn, fromA, fromB func(*relay)) {
	defer a.Close()
	defer b.Close()
	var wg sync.WaitGroup
	wg.Go(func() { (&relay{src: a, dst: b}).run(fromA) })
	(&relay{src: b, dst: a}).run(fromB)
	wg.Wait()
}

// A relay copies src to dst, a chunk at a time. Read returns each chunk just before it
// is sent, so that a parser can watch the bytes. No chunk waits for the next.
type relay struct {
	src, dst net.Conn
	buffer   []byte
	unsent   []byte
	unread   []byte // the part of unsent that Read has not returned
	srcErr   error
	dstErr   error
}

func (r *relay) run(drive func(*relay)) {
	r.buffer = buffers.Get()
	defer buffers.Put(r.buffer)
	drive(r)
	switch {
	case r.dstErr != nil:
		// The other direction may still hold the last data from dst. It ends
		// when it has passed that on.
	case errors.Is(r.srcErr, io.EOF), errors.Is(r.srcErr, io.ErrUnexpectedEOF):
		_ = closeWrite(r.dst) // a dead dst ends the other direction too
	default:
		reset(r.dst)
	}
}

// advance sends one chunk and waits for another. It reports whether the relay goes on.
func (r *relay) advance() bool {
	if len(r.unsent) > 0 {
		_, r.dstErr = r.dst.Write(r.unsent)
	}
	r.unsent, r.unread = nil, nil
	if r.srcErr != nil || r.dstErr != nil {
		return false
	}
	var n int
	n, r.srcErr = r.src.Read(r.buffer)
	r.unsent, r.unread = r.buffer[:n], r.buffer[:n]
	return true
}

func (r *relay) copyRest() {
	for more := true; more; {
		more = r.advance()
	}
}

// Read returns io.EOF however the relay ended.
func (r *relay) Read(p []byte) (int, error) {
	for len(r.unread) == 0 {
		if !r.advance() {
			return 0, io.EOF
		}
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

func (r *relay) ended() bool { return r.srcErr != nil || r.dstErr != nil }
