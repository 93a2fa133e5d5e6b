package proxy

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

const (
	loopback = "127.0.0.1"
	// testTimeout is long because it is only ever used up by a test that fails.
	testTimeout = 30 * time.Second
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func poolOf(cas ...*CA) *x509.CertPool {
	pool := x509.NewCertPool()
	for _, ca := range cas {
		pool.AppendCertsFromPEM(ca.PEM())
	}
	return pool
}

func listenLoopback(t testing.TB) net.Listener {
	l := must(net.Listen("tcp", loopback+":0"))
	t.Cleanup(func() { l.Close() })
	return l
}

func await[T any](t testing.TB, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(testTimeout):
		t.Fatal("timed out")
		panic("unreachable")
	}
}

// publicCA signs for the upstreams, and proxyCA for the proxy.
var (
	publicCA = must(NewCA(loopback, "*.example.test"))
	proxyCA  = must(NewCA(loopback, "*.example.test"))
)

// startUpstream serves h over TLS, as HTTP/1.1 and HTTP/2.
func startUpstream(t testing.TB, h http.Handler, adjust ...func(*httptest.Server)) *httptest.Server {
	s := httptest.NewUnstartedServer(h)
	s.EnableHTTP2 = true
	s.TLS = &tls.Config{
		Certificates: []tls.Certificate{*must(publicCA.Issue(loopback, "*.example.test", "api.mtls.example.test"))},
		NextProtos:   []string{"h2", "http/1.1"},
	}
	s.Config.ErrorLog = discardLog
	s.Config.ConnContext = func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) }
	for _, f := range adjust {
		f(s)
	}
	s.StartTLS()
	t.Cleanup(func() { s.CloseClientConnections(); s.Close() })
	return s
}

func connOf(r *http.Request) net.Conn { return r.Context().Value(connKey{}).(net.Conn) }

// A testProxy is a running proxy and what it has told.
type testProxy struct {
	*Proxy
	url      *url.URL
	seen     chan *exchange.Exchange
	warnings chan string
}

func startTestProxy(t testing.TB, adjust ...func(*Config)) *testProxy {
	l := listenLoopback(t)
	r := &testProxy{
		url:      &url.URL{Scheme: "http", Host: l.Addr().String()},
		seen:     make(chan *exchange.Exchange, 1000),
		warnings: make(chan string, 1000),
	}
	config := Config{
		Hosts:   []string{loopback, "*.example.test"},
		CA:      proxyCA,
		Roots:   poolOf(publicCA),
		Observe: func(x *exchange.Exchange) { r.seen <- x },
		Warn:    func(text string) { r.warnings <- text },
	}
	for _, f := range adjust {
		f(&config)
	}
	r.Proxy = must(Start(l, config))
	t.Cleanup(func() { r.Close() })
	return r
}

// all closes the proxy and returns the exchanges that have not been taken yet.
func (r *testProxy) all() []*exchange.Exchange {
	r.Close()
	var all []*exchange.Exchange
	for len(r.seen) > 0 {
		all = append(all, <-r.seen)
	}
	return all
}

// newClient speaks the given major version of HTTP, through via unless it is nil.
func newClient(t testing.TB, version int, via *url.URL, trusted ...*CA) *http.Client {
	transport := &http.Transport{
		TLSClientConfig:       &tls.Config{RootCAs: poolOf(trusted...)},
		Proxy:                 http.ProxyURL(via),
		ForceAttemptHTTP2:     version == 2,
		DisableCompression:    true,
		ExpectContinueTimeout: testTimeout,
	}
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport, Timeout: testTimeout}
}

// A route is one of the paths that a request can take through the proxy.
type route struct {
	version int
	fronted bool
}

var routes = []route{{version: 1}, {version: 2}, {version: 2, fronted: true}}

func (w route) String() string {
	return fmt.Sprint("HTTP", w.version, map[bool]string{true: " fronted"}[w.fronted])
}

// client returns one that reaches any address in the given way.
func (r *testProxy) client(t testing.TB, w route) *http.Client {
	if !w.fronted {
		return newClient(t, w.version, r.url, proxyCA)
	}
	c := newClient(t, w.version, nil, proxyCA)
	c.Transport.(*http.Transport).DialContext = func(ctx context.Context, _, address string) (net.Conn, error) {
		return r.dialFronted(ctx, address)
	}
	return c
}

func (r *testProxy) dialFronted(ctx context.Context, address string) (net.Conn, error) {
	l := must(net.Listen("tcp", loopback+":0"))
	if err := r.Front(l, Target{Address: address, Roots: poolOf(publicCA), Certificate: must(proxyCA.Issue(loopback))}); err != nil {
		return nil, err
	}
	return directDialer.DialContext(ctx, "tcp", l.Addr().String())
}

// get returns the body at url.
func get(c *http.Client, url string) (string, error) {
	res, err := c.Get(url)
	if err != nil {
		return "", err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	return string(body), err
}

func wantBody(t testing.TB, c *http.Client, url, want string) {
	t.Helper()
	if got, err := get(c, url); got != want || err != nil {
		t.Fatalf("GET %s = %q, %v; want %q", url, got, err, want)
	}
}

var sayHello = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") })

func flush(w http.ResponseWriter) { w.(http.Flusher).Flush() }
