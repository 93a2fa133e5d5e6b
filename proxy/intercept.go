package proxy

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"
)

// errHandshakeTimeout has net/http's wording, which users know.
var errHandshakeTimeout = errors.New("net/http: TLS handshake timeout")

// pingInterval is how often client-go checks a silent HTTP/2 connection. Its
// pings do not cross [Proxy.Front], so the proxy sends its own.
const pingInterval = 30 * time.Second

// intercept decrypts the connection if that is safe, and tunnels it otherwise.
// The client sees no certificate until the server's has been verified.
func (l *link) intercept(raw net.Conn) {
	hello, ok := peekHello(l.client)
	if !ok || !l.server.fronted && hello.serverName != "" && canonicalHost(hello.serverName) != l.server.name {
		splice(l.client, raw)
		return
	}

	start := time.Now()
	upstream, wantsClientCert, err := l.handshakeServer(raw, hello.protocols)
	if err != nil && !wantsClientCert {
		l.proxy.reportUnreachable(l.server.address, start, err)
	}
	if err != nil || wantsClientCert && !l.server.fronted {
		if upstream != nil {
			upstream.Close()
			l.proxy.warnf("%s asks for a client certificate, so it is tunnelled unread", displayHost(l.server.address))
		}
		l.tunnel()
		return
	}
	if chosen := upstream.ConnectionState().NegotiatedProtocol; chosen != "" {
		l.protocols = []string{chosen}
	}

	client, err := l.handshakeClient(wantsClientCert)
	if err != nil {
		l.client.Close()
		return
	}
	if !l.server.fronted && slices.Contains(l.protocols, "h2") {
		l.relayHTTP2(client, upstream)
		return
	}
	l.keepFirstConn(upstream)
	l.failures.client = client
	if l.chooseIdentity(client.ConnectionState()) {
		l.transport = newTransport()
		l.transport.DialTLSContext = l.dialTLS
		l.transport.ForceAttemptHTTP2 = true
		// A gRPC client offers only h2, and its server may close a connection that pings too often.
		if slices.Contains(hello.protocols, "http/1.1") {
			l.transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: pingInterval}
		}
	}
	l.proxy.decrypted.put(client)
}

// tunnel connects the client to the real server, which it verifies with its own roots.
func (l *link) tunnel() {
	upstream, err := l.dial()
	if err != nil {
		reset(l.client)
		return
	}
	splice(l.client, upstream)
}

// A linkedConn lets a handler find the link beneath its TLS connection.
type linkedConn struct {
	*wrappedConn
	link *link
}

// handshakeClient completes the client's handshake.
func (l *link) handshakeClient(askForCertificate bool) (*tls.Conn, error) {
	config := &tls.Config{
		Certificates:           []tls.Certificate{*l.server.certificate},
		NextProtos:             l.protocols,
		SessionTicketsDisabled: true, // they would be good for this config only
	}
	if askForCertificate {
		config.ClientAuth = tls.RequestClientCert
	}
	client := tls.Server(linkedConn{l.client, l}, config)
	err := client.HandshakeContext(l.ctx)
	if err != nil && refusedCertificate(err) {
		if l.server.fronted {
			l.server.tunnelOnly.Store(true)
			l.proxy.warnf("a client pins the CA of %s and refused the proxy's certificate; later connections are tunnelled unread", displayHost(l.server.address))
		} else {
			l.proxy.warnf("a client refused the proxy's certificate for %s: it does not trust the proxy's CA", displayHost(l.server.address))
		}
	}
	return client, err
}

// refusedCertificate reports whether a handshake ended with the client's alert.
// OpenSSL sends that one unencrypted, which Go reads as a bad record.
func refusedCertificate(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && (op.Op == "remote error" || strings.Contains(op.Error(), "bad record MAC"))
}

// chooseIdentity picks the client certificate to present to the server. It
// reports false if the client used one for which the proxy has no key.
func (l *link) chooseIdentity(client tls.ConnectionState) bool {
	if len(client.PeerCertificates) == 0 {
		return true
	}
	l.closeFirstConn() // it was opened without a client certificate
	if l.server.identity != nil {
		l.identity = l.server.identity(client.PeerCertificates)
	}
	if l.identity == nil {
		l.server.tunnelOnly.Store(true)
		l.proxy.warnf("the proxy has no key for a client certificate that is used with %s; later connections are tunnelled unread", displayHost(l.server.address))
	}
	return l.identity != nil
}

func (p *Proxy) serveIntercepted(w http.ResponseWriter, r *http.Request) {
	p.requests.RLock()
	defer p.requests.RUnlock()
	l := r.Context().Value(connKey{}).(*tls.Conn).NetConn().(linkedConn).link
	if l.transport == nil {
		// Forwarding would make the user anonymous. This makes the client send
		// the same request on a new connection, which is tunnelled.
		w.Header().Set("Connection", "close")
		w.Header().Set("Location", r.RequestURI)
		w.WriteHeader(http.StatusTemporaryRedirect)
		return
	}
	if l.server.fronted {
		r.Host = displayHost(l.server.address)
	}
	target := *r.URL
	target.Scheme, target.Host = "https", l.server.address
	// Opaque keeps the path from being escaped anew, but reads "//" as a host.
	if path, _, _ := strings.Cut(r.RequestURI, "?"); strings.HasPrefix(path, "/") && !strings.HasPrefix(path, "//") {
		target.Opaque = path
	}
	c := &call{w: w, in: r, target: &target, transport: l.transport, failures: &l.failures, observe: p.queue.add}
	c.forward()
}

// A clientHello is what a client asks for at the start of a TLS connection.
type clientHello struct {
	serverName string
	protocols  []string
}

// peekHello reads a ClientHello and puts it back. It reports false unless the
// client speaks TLS, and HTTP within that.
func peekHello(client *wrappedConn) (h clientHello, ok bool) {
	peek := &peekConn{Conn: client}
	_ = client.SetReadDeadline(time.Now().Add(handshakeTimeout)) // in some protocols the server speaks first
	_ = tls.Server(peek, &tls.Config{GetConfigForClient: func(info *tls.ClientHelloInfo) (*tls.Config, error) {
		h.serverName = info.ServerName
		h.protocols = slices.DeleteFunc(slices.Clone(info.SupportedProtos), func(p string) bool { return p != "h2" && p != "http/1.1" })
		ok = len(h.protocols) > 0 || len(info.SupportedProtos) == 0
		return nil, io.EOF
	}}).Handshake()
	_ = client.SetReadDeadline(time.Time{})
	client.putBack = peek.seen
	return h, ok
}

// A peekConn remembers what is read and sends nothing.
type peekConn struct {
	net.Conn
	seen []byte
}

func (c *peekConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.seen = append(c.seen, p[:n]...)
	return n, err
}

func (c *peekConn) Write(p []byte) (int, error) { return len(p), nil }
