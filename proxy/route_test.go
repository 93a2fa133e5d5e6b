package proxy

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"
)

func always(via *url.URL) func(*url.URL) (*url.URL, error) {
	return func(*url.URL) (*url.URL, error) { return via, nil }
}

// gateway is a company's proxy. It wants a password, and leads every name to upstream.
func gateway(upstream *httptest.Server) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		login := http.Request{Header: http.Header{"Authorization": r.Header["Proxy-Authorization"]}}
		switch user, password, _ := login.BasicAuth(); {
		case user != "me" || password != "p@ss:word":
			w.WriteHeader(http.StatusProxyAuthRequired)
		case r.Method != http.MethodConnect:
			_, _ = io.WriteString(w, "gateway "+r.RequestURI)
		default:
			conn, _, _ := http.NewResponseController(w).Hijack()
			_, _ = io.WriteString(conn, "HTTP/1.1 200 OK\r\n\r\n")
			splice(conn, must(net.Dial("tcp", upstream.Listener.Addr().String())))
		}
	})
}

func viaGateway(s *httptest.Server, password string) func(*Config) {
	via := must(url.Parse(s.URL))
	via.User = url.UserPassword("me", password)
	return func(c *Config) { c.Upstream = always(via) }
}

func TestAnUpstreamProxyGetsItsCredentials(t *testing.T) {
	upstream := startUpstream(t, sayHello)
	plain := httptest.NewServer(gateway(upstream))
	defer plain.Close()
	for _, gate := range []*httptest.Server{plain, startUpstream(t, gateway(upstream))} {
		proxy := startTestProxy(t, viaGateway(gate, "p@ss:word"))
		wantBody(t, newClient(t, 2, proxy.url, proxyCA), "https://API.example.test/read", "hello")
		wantBody(t, newClient(t, 2, proxy.url, publicCA), "https://api.mtls.example.test/tunnelled", "hello")
		wantBody(t, newClient(t, 1, proxy.url), "http://api.example.test/a?b;c", "gateway http://api.example.test/a?b;c")
		if seen := proxy.all(); len(seen) != 1 || seen[0].Request.Host+seen[0].Request.Path != "api.example.test/read" {
			t.Errorf("observed %+v", seen)
		}
	}
}

func TestASOCKSProxyGetsTheNameAndItsCredentials(t *testing.T) {
	upstream, l := startUpstream(t, sayHello), listenLoopback(t)
	go func() {
		conn := must(l.Accept())
		for _, step := range [][2]string{ // RFC 1928 and RFC 1929
			{"\x05\x02\x00\x02", "\x05\x02"},
			{"\x01\x02me\x04p@ss", "\x01\x00"},
			{"\x05\x01\x00\x03\x10api.example.test\x01\xbb", "\x05\x00\x00\x01\x00\x00\x00\x00\x00\x00"},
		} {
			got := make([]byte, len(step[0]))
			if _, err := io.ReadFull(conn, got); err != nil || string(got) != step[0] {
				t.Errorf("got %q, %v; want %q", got, err, step[0])
			}
			_, _ = io.WriteString(conn, step[1])
		}
		splice(conn, must(net.Dial("tcp", upstream.Listener.Addr().String())))
	}()
	proxy := startTestProxy(t, func(c *Config) { c.Upstream = always(must(url.Parse("socks5://me:p%40ss@" + l.Addr().String()))) })
	wantBody(t, newClient(t, 2, proxy.url, proxyCA), "https://api.example.test/", "hello")
}

func TestAnUpstreamProxysRefusalIsPassedOn(t *testing.T) {
	gate := httptest.NewServer(gateway(nil))
	defer gate.Close()
	proxy := startTestProxy(t, viaGateway(gate, "wrong-password"))
	for _, host := range []string{"api.example.test", "tunnelled.test"} {
		_, err := get(newClient(t, 2, proxy.url, proxyCA), "https://"+host)
		if err == nil || !strings.HasSuffix(err.Error(), `": Proxy Authentication Required`) {
			t.Errorf("the client got %v", err)
		}
		if x := await(t, proxy.seen); x.Request.Host != host || !strings.Contains(x.Fault, "407") || strings.Contains(x.Fault, "wrong-password") {
			t.Errorf("observed %+v", x)
		}
	}
}

func TestItNeverDialsItself(t *testing.T) {
	upstream, plain := startUpstream(t, sayHello), httptest.NewServer(sayHello)
	defer plain.Close()
	for _, name := range []string{loopback, "localhost"} {
		self := make(chan *url.URL, 1)
		proxy := startTestProxy(t, func(c *Config) {
			c.Upstream = func(*url.URL) (*url.URL, error) { via := <-self; self <- via; return via, nil }
		})
		self <- &url.URL{Scheme: "http", Host: name + ":" + proxy.url.Port()}
		wantBody(t, newClient(t, 2, proxy.url, proxyCA), upstream.URL, "hello")
		wantBody(t, newClient(t, 1, proxy.url), plain.URL, "hello")
	}
}

func TestAFailureToDialReadsAsItDoesDirectly(t *testing.T) {
	l := listenLoopback(t)
	address := l.Addr().String()
	rigs := []*testProxy{startTestProxy(t), startTestProxy(t, func(c *Config) { c.Hosts = nil })}
	l.Close()
	_, want := get(newClient(t, 2, nil), "https://"+address)
	for _, proxy := range rigs {
		if _, err := get(newClient(t, 2, proxy.url), "https://"+address); err == nil || err.Error() != want.Error() {
			t.Errorf("got %v, want %v", err, want)
		}
		if x := await(t, proxy.seen); x.Request.Host != address || x.Fault == "" || !strings.HasSuffix(want.Error(), x.Fault) {
			t.Errorf("observed %+v", x)
		}
	}
}

func TestItNeverVouchesForAServerThatItCannotVerify(t *testing.T) {
	upstream := startUpstream(t, sayHello)
	proxy := startTestProxy(t, func(c *Config) { c.Roots = poolOf() })
	const unknown = "x509: certificate signed by unknown authority"
	if _, err := get(newClient(t, 2, proxy.url, proxyCA), upstream.URL); err == nil || !strings.Contains(err.Error(), unknown) {
		t.Errorf("the client got %v", err)
	}
	if x := await(t, proxy.seen); !strings.Contains(x.Fault, unknown) {
		t.Errorf("observed %+v", x)
	}
	// A client that knows better than the proxy is not held up by it.
	wantBody(t, newClient(t, 2, proxy.url, publicCA), upstream.URL, "hello")
}

func TestAServerThatAsksForACertificateIsTunnelled(t *testing.T) {
	for _, version := range []uint16{tls.VersionTLS12, tls.VersionTLS13} {
		upstream := startUpstream(t, whoAmI, func(s *httptest.Server) { s.TLS.ClientAuth, s.TLS.MaxVersion = tls.RequireAnyClientCert, version })
		proxy := startTestProxy(t)
		wantBody(t, presenting(newClient(t, 2, proxy.url, proxyCA, publicCA), identityOf("alice")), upstream.URL, "alice")
		if seen := proxy.all(); len(seen) != 0 {
			t.Errorf("observed %+v", seen[0])
		}
	}
}

func TestAClientThatRefusesTheCAIsPointedOut(t *testing.T) {
	proxy := startTestProxy(t)
	if _, err := get(newClient(t, 2, proxy.url, publicCA), startUpstream(t, sayHello).URL); err == nil {
		t.Fatal("the client accepted the certificate")
	}
	if text := await(t, proxy.warnings); !strings.Contains(text, "does not trust") {
		t.Errorf("warned %q", text)
	}
}

func TestWhatIsNotTLSIsTunnelledWithEarlyBytesAndHalfCloses(t *testing.T) {
	l := listenLoopback(t)
	go func() {
		conn := must(l.Accept())
		defer conn.Close()
		heard, _ := io.ReadAll(conn)
		fmt.Fprintf(conn, "heard %s", heard)
	}()
	conn := must(net.Dial("tcp", startTestProxy(t).url.Host))
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(testTimeout))
	fmt.Fprintf(conn, "CONNECT %s HTTP/1.1\r\nHost: a\r\n\r\nearly bytes", l.Addr())
	r := bufio.NewReader(conn)
	if line := must(r.ReadString('\n')); !strings.Contains(line, " 200 ") {
		t.Fatal(line)
	}
	_ = closeWrite(conn)
	if got := string(must(io.ReadAll(r))); got != "\r\nheard early bytes" {
		t.Errorf("got %q", got)
	}
}

func TestATunnelPassesOnAReset(t *testing.T) {
	upstream := startUpstream(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { reset(connOf(r)) }))
	proxy := startTestProxy(t, func(c *Config) { c.Hosts = nil })
	if _, err := get(newClient(t, 1, proxy.url, publicCA), upstream.URL); ending(err) != "connection reset" {
		t.Errorf("got %v", err)
	}
}

func TestAnIdleConnectionOutlivesItsUpstream(t *testing.T) {
	upstream := startUpstream(t, respond(200, "hello", "Connection", "close"))
	client := newClient(t, 2, startTestProxy(t).url, proxyCA)
	for range 3 {
		wantBody(t, client, upstream.URL, "hello")
	}
}

func TestConnectedIsToldOfEachConnectionAndItsEnd(t *testing.T) {
	upstream := startUpstream(t, http.NotFoundHandler())
	for _, way := range routes {
		told := make(chan string, 10)
		p := startTestProxy(t, func(c *Config) {
			c.Connected = func(address string) func() {
				told <- address
				return func() { told <- "closed" }
			}
		})
		client := p.client(t, way)
		must(get(client, upstream.URL))
		if got := await(t, told); got != upstream.Listener.Addr().String() || len(told) > 0 {
			t.Errorf("%v: got %s and %d more", way, got, len(told))
		}
		client.CloseIdleConnections()
		if got := await(t, told); got != "closed" {
			t.Errorf("%v: got %s", way, got)
		}
	}
}
