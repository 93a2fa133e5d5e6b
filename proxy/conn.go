package proxy

import (
	"bufio"
	"bytes"
	"errors"
	"net"
	"net/http"
	"sync"
)

// A wrappedConn gives back bytes that were read too early, and tells its owner
// when it is closed.
type wrappedConn struct {
	net.Conn
	putBack []byte
	onClose func() // may be nil
}

func (c *wrappedConn) Read(p []byte) (int, error) {
	if len(c.putBack) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.putBack)
	c.putBack = c.putBack[n:]
	return n, nil
}

func (c *wrappedConn) Close() error {
	if c.onClose != nil {
		defer c.onClose()
	}
	return c.Conn.Close()
}

func (c *wrappedConn) CloseWrite() error { return closeWrite(c.Conn) }

// NetConn returns the connection beneath, as [tls.Conn.NetConn] does.
func (c *wrappedConn) NetConn() net.Conn { return c.Conn }

// withBuffered returns c with what r has read ahead of it put back.
func withBuffered(c net.Conn, r *bufio.Reader) net.Conn {
	ahead, _ := r.Peek(r.Buffered())
	return &wrappedConn{Conn: c, putBack: bytes.Clone(ahead)}
}

// A losslessHijacker keeps the bytes that a client sends right behind its
// CONNECT, which goproxy's ConnectHijack would drop.
type losslessHijacker struct{ http.ResponseWriter }

func (w losslessHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	c, rw, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	return withBuffered(c, rw.Reader), rw, nil
}

func closeWrite(c net.Conn) error {
	if half, ok := c.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return c.Close()
}

// reset closes c so that its peer reads "connection reset by peer".
func reset(c net.Conn) {
	defer c.Close()
	for inner := c; ; {
		switch conn := inner.(type) {
		case *net.TCPConn:
			_ = conn.SetLinger(0) // fails only when it is closed already
			conn.Close()
			return
		case interface{ NetConn() net.Conn }:
			inner = conn.NetConn()
		default:
			return
		}
	}
}

// isSocketError tells a connection that broke from one that was closed in good
// order. Clients retry the two differently.
func isSocketError(err error) bool {
	_, ok := errors.AsType[*net.OpError](err)
	return ok
}

// A connQueue is a listener for connections that were accepted elsewhere.
type connQueue struct {
	addr   net.Addr
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func newConnQueue(addr net.Addr) *connQueue {
	return &connQueue{addr: addr, conns: make(chan net.Conn), closed: make(chan struct{})}
}

func (q *connQueue) put(c net.Conn) {
	select {
	case q.conns <- c:
	case <-q.closed:
		c.Close()
	}
}

func (q *connQueue) Accept() (net.Conn, error) {
	select {
	case c := <-q.conns:
		return c, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

func (q *connQueue) Close() error {
	q.once.Do(func() { close(q.closed) })
	return nil
}

func (q *connQueue) Addr() net.Addr { return q.addr }

const bufferSize = 32 << 10

// bufferPool implements [httputil.BufferPool].
type bufferPool struct{ pool sync.Pool }

var buffers = &bufferPool{pool: sync.Pool{New: func() any { return new([bufferSize]byte) }}}

func (p *bufferPool) Get() []byte  { return p.pool.Get().(*[bufferSize]byte)[:] }
func (p *bufferPool) Put(b []byte) { p.pool.Put((*[bufferSize]byte)(b)) }
