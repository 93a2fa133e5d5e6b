package proxy

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// A server is an upstream, and what is needed to intercept its connections.
type server struct {
	address     string // host and port
	name        string // on its certificate
	roots       *x509.CertPool
	dialer      dialer
	certificate *tls.Certificate // shown to clients

	// The rest is set only for a [Target] of [Proxy.Front].
	fronted    bool
	identity   func([]*x509.Certificate) *tls.Certificate
	tunnelOnly atomic.Bool // intercepting has failed once
}

// A link is one client connection and the upstream connections made for it.
// None is shared, so that an upstream's failure hits the same requests as it
// would without the proxy, and one client never gets another's identity.
type link struct {
	proxy  *Proxy
	server *server
	client *wrappedConn
	ctx    context.Context // ends, with the upstream connections, when client is closed

	// The rest is set once the connection is intercepted.
	protocols []string         // for ALPN: what the server chose
	identity  *tls.Certificate // nil for none
	firstConn atomic.Pointer[tls.Conn]
	transport *http.Transport // nil if the client must reconnect, to be tunnelled
	failures  failureMirror
}

func (p *Proxy) newLink(client net.Conn, s *server) *link {
	ctx, cancel := context.WithCancel(p.ctx)
	context.AfterFunc(ctx, func() { client.Close() })
	if p.config.Connected != nil {
		context.AfterFunc(ctx, p.config.Connected(s.address))
	}
	return &link{proxy: p, server: s, client: &wrappedConn{Conn: client, onClose: cancel}, ctx: ctx}
}

// dial opens a connection to the server that lasts no longer than the link.
func (l *link) dial() (net.Conn, error) { return l.dialWithin(l.ctx) }

func (l *link) dialWithin(ctx context.Context) (net.Conn, error) {
	conn, err := l.server.dialer.dial(ctx, l.server.address)
	if err != nil {
		return nil, err
	}
	stop := context.AfterFunc(l.ctx, func() { conn.Close() })
	return &wrappedConn{Conn: conn, onClose: func() { stop() }}, nil
}

// dialOrReport dials, and tells the observer of a failure, since there is no
// request yet whose exchange could hold it.
func (l *link) dialOrReport(ctx context.Context) (net.Conn, error) {
	start := time.Now()
	conn, err := l.dialWithin(ctx)
	if err != nil {
		l.proxy.reportUnreachable(l.server.address, start, err)
	}
	return conn, err
}

// handshakeServer verifies the server, and reports whether it asked for a client
// certificate.
func (l *link) handshakeServer(raw net.Conn, protocols []string) (conn *tls.Conn, wantsClientCert bool, err error) {
	conn = tls.Client(raw, &tls.Config{
		ServerName: l.server.name,
		RootCAs:    l.server.roots,
		NextProtos: protocols,
		GetClientCertificate: func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
			wantsClientCert = true
			if l.identity == nil {
				return &tls.Certificate{}, nil
			}
			return l.identity, nil
		},
	})
	ctx, cancel := context.WithTimeout(l.ctx, handshakeTimeout)
	defer cancel()
	if err := conn.HandshakeContext(ctx); err != nil {
		raw.Close()
		if ctx.Err() != nil {
			err = errHandshakeTimeout
		}
		return nil, wantsClientCert, err
	}
	return conn, wantsClientCert, nil
}

// firstConnTimeout is how long the connection that verified the server is kept for
// the first request. Nothing reads it until then, so nothing would notice the server
// closing it.
const firstConnTimeout = time.Second

func (l *link) keepFirstConn(conn *tls.Conn) {
	l.firstConn.Store(conn)
	time.AfterFunc(firstConnTimeout, l.closeFirstConn)
}

func (l *link) closeFirstConn() {
	if conn := l.firstConn.Swap(nil); conn != nil {
		conn.Close()
	}
}

// dialTLS gives the link's transport a connection: the first one, or a new one
// when the server has closed that or sent GOAWAY.
func (l *link) dialTLS(context.Context, string, string) (net.Conn, error) {
	if conn := l.firstConn.Swap(nil); conn != nil {
		return conn, nil
	}
	raw, err := l.dial()
	if err != nil {
		return nil, err
	}
	conn, _, err := l.handshakeServer(raw, l.protocols)
	if err != nil {
		return nil, err
	}
	return conn, nil
}

func newTransport() *http.Transport {
	return &http.Transport{
		DisableCompression:    true, // or it asks for gzip and unpacks it
		ExpectContinueTimeout: time.Second,
	}
}
