package proxy

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/url"
	"syscall"
	"time"
)

// A Target is a server for which the proxy acts as a reverse proxy, at an address
// of its own called a front. That suits clients which pin the server's CA or bypass
// HTTPS_PROXY, but can be given another address and CA.
type Target struct {
	// Address is the server's host and port.
	Address string

	// ServerName is the name that the server's certificate must bear. If empty,
	// it is the host of Address.
	ServerName string

	// Roots verify the server. If nil, the system's roots do.
	Roots *x509.CertPool

	// Certificate is shown to clients. It is required.
	Certificate *tls.Certificate

	// Upstream, if not nil, is used in place of [Config.Upstream].
	Upstream func(*url.URL) (*url.URL, error)

	// Identity returns the certificate to present to the server for a client
	// that has proved to hold the key of chain[0]. The chain is not verified.
	// A client that presents no certificate never gets one. If Identity is nil
	// or returns nil, the target is tunnelled from then on.
	Identity func(chain []*x509.Certificate) *tls.Certificate
}

const (
	// acceptPause is how long to wait for descriptors when there are none left.
	acceptPause = 50 * time.Millisecond
	// frontDialTimeout is just under a client's handshake time-out: the client is
	// connected already, so the dial counts as part of its handshake.
	frontDialTimeout = handshakeTimeout - time.Second
)

// Front intercepts the TLS connections on l, and forwards them to t. It returns
// at once. Unless it returns an error, the proxy owns l and closes it. When t
// cannot be reached, a client's handshake fails.
func (p *Proxy) Front(l net.Listener, t Target) error {
	host, _, err := net.SplitHostPort(t.Address)
	if err != nil {
		return fmt.Errorf("bad target: %w", err)
	}
	if t.Certificate == nil {
		return fmt.Errorf("the target %s has no certificate to show to clients", t.Address)
	}
	s := &server{
		address:     t.Address,
		name:        cmp.Or(t.ServerName, host),
		roots:       t.Roots,
		dialer:      p.dialer,
		certificate: t.Certificate,
		identity:    t.Identity,
		fronted:     true,
	}
	if t.Upstream != nil {
		s.dialer.upstream = t.Upstream
	}
	context.AfterFunc(p.ctx, func() { l.Close() })
	go p.acceptFronted(l, s)
	return nil
}

func (p *Proxy) acceptFronted(l net.Listener, s *server) {
	for p.ctx.Err() == nil {
		client, err := l.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			time.Sleep(acceptPause)
		default:
			go p.newLink(client, s).serveFronted()
		}
	}
}

func (l *link) serveFronted() {
	ctx, cancel := context.WithTimeout(l.ctx, frontDialTimeout)
	upstream, err := l.dialOrReport(ctx)
	cancel()
	switch {
	case errors.Is(err, syscall.ECONNRESET):
		reset(l.client)
	case err != nil:
		l.refuseHandshake()
	case l.server.tunnelOnly.Load():
		splice(l.client, upstream)
	default:
		l.intercept(upstream)
	}
}

// refuseHandshake tells a client that is connected already that the server is
// unreachable. It sends a TLS alert because clients give up on that, as they do on
// a refused connection. They would retry a reset.
func (l *link) refuseHandshake() {
	defer l.client.Close()
	if l.ctx.Err() != nil {
		return
	}
	l.proxy.warnf(`%s could not be reached; behind the proxy, clients report that as "tls: internal error"`, displayHost(l.server.address))
	ctx, cancel := context.WithTimeout(l.ctx, handshakeTimeout)
	defer cancel()
	refuse := func(*tls.ClientHelloInfo) (*tls.Config, error) { return nil, net.ErrClosed }
	_ = tls.Server(l.client, &tls.Config{GetConfigForClient: refuse}).HandshakeContext(ctx)
}
