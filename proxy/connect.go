package proxy

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"
)

// connect answers a CONNECT. It dials first, so that the client sees an
// unreachable server as a failure to connect, and not as an HTTP response.
func (p *Proxy) connect(client net.Conn, to *url.URL) {
	host := canonicalHost(to.Hostname())
	s := &server{
		address: net.JoinHostPort(strings.ToLower(to.Hostname()), cmp.Or(to.Port(), "443")),
		name:    host,
		roots:   p.config.Roots,
		dialer:  p.dialer,
	}
	l := p.newLink(client, s)
	upstream, err := l.dialOrReport(l.ctx)
	if err != nil {
		refuseConnect(l.client, err)
		return
	}
	if _, err := io.WriteString(l.client, "HTTP/1.1 200 Connection established\r\n\r\n"); err != nil {
		l.client.Close()
		return
	}
	if p.hosts.match(host) {
		if s.certificate, err = p.certificateFor(host); err == nil {
			l.intercept(upstream)
			return
		}
	}
	splice(l.client, upstream)
}

func (p *Proxy) certificateFor(host string) (*tls.Certificate, error) {
	if cert, ok := p.certificates.Get(host); ok && time.Until(cert.Leaf.NotAfter) > expiryMargin {
		return cert, nil
	}
	cert, err := p.config.CA.Issue(host)
	if err == nil {
		p.certificates.Add(host, cert)
	}
	return cert, err
}

// refuseConnect fails a CONNECT in the way that is closest to err.
func refuseConnect(client net.Conn, err error) {
	defer client.Close()
	// Go's client makes its error from the reason phrase, so the user reads the
	// same words as without the proxy.
	status := "502 " + strings.Join(strings.Fields(err.Error()), " ")
	header := http.Header{"Content-Length": {"0"}, "Connection": {"close"}}
	if r, ok := errors.AsType[*connectRefusal](err); ok {
		status, header["Proxy-Authenticate"] = r.status, r.challenges
	} else if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return
	} else if isTransient(err) {
		// No client retries a refused CONNECT, but all retry a reset.
		reset(client)
		return
	}
	var answer strings.Builder
	fmt.Fprintf(&answer, "HTTP/1.1 %s\r\n", status)
	_ = header.Write(&answer)
	_, _ = io.WriteString(client, answer.String()+"\r\n") // the client may be gone
}

func isTransient(err error) bool {
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return dns.IsTemporary || dns.IsTimeout
	}
	op, ok := errors.AsType[*net.OpError](err)
	return ok && op.Timeout() || errors.Is(err, syscall.ECONNRESET)
}

func (p *Proxy) newPlainTransport() *http.Transport {
	t := newTransport()
	t.DialContext = directDialer.DialContext
	t.TLSClientConfig = &tls.Config{RootCAs: p.config.Roots}
	t.IdleConnTimeout = 90 * time.Second
	t.Proxy = func(r *http.Request) (*url.URL, error) { return p.dialer.proxyFor(r.Context(), r.URL) }
	return t
}

// servePlain forwards a request for an http:// URL, without observing it.
func (p *Proxy) servePlain(w http.ResponseWriter, r *http.Request) {
	r.Header.Del("Proxy-Authorization")
	r.Header.Del("Proxy-Connection")
	client := r.Context().Value(connKey{}).(net.Conn)
	c := &call{w: w, in: r, target: r.URL, transport: p.plainHTTP, failures: &failureMirror{client: client}}
	c.forward()
}
