package proxy

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestAWatchStreamsAndIsNotKept(t *testing.T) {
	for _, way := range routes {
		events := make(chan string)
		upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Warning", `299 - "deprecated"`)
			flush(w)
			for event := range events {
				_, _ = io.WriteString(w, event)
				flush(w)
			}
		}))
		proxy := startTestProxy(t)
		res := must(proxy.client(t, way).Get(upstream.URL + "/pods?watch=true")) //nolint:bodyclose // it is closed, but must hides that
		lines := bufio.NewReader(res.Body)
		for _, event := range []string{"added\n", "deleted\n"} {
			events <- event
			if got := must(lines.ReadString('\n')); got != event {
				t.Errorf("%v: got %q, want %q", way, got, event)
			}
		}
		close(events)
		res.Body.Close()
		if x := await(t, proxy.seen); x.Response.Body != nil || !x.Response.Truncated || x.Response.Header.Get("Warning") == "" {
			t.Errorf("%v: observed %+v", way, x)
		}
	}
}

func TestUpgradesStreamBothWays(t *testing.T) {
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, rw, _ := http.NewResponseController(w).Hijack()
		defer conn.Close()
		fmt.Fprintf(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: %s\r\n\r\nready\n", r.Header.Get("Upgrade"))
		_, _ = io.Copy(conn, rw)
		_, _ = io.WriteString(conn, "after your EOF\n")
	}))
	proxy := startTestProxy(t)
	for method, protocol := range map[string]string{"GET": "websocket", "POST": "SPDY/3.1"} {
		raw := must(dialer{upstream: always(proxy.url)}.dial(t.Context(), upstream.Listener.Addr().String()))
		conn := tls.Client(raw, &tls.Config{ServerName: loopback, RootCAs: poolOf(proxyCA)})
		defer conn.Close()
		_ = conn.SetDeadline(time.Now().Add(testTimeout))
		fmt.Fprintf(conn, "%s /exec HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: %s\r\n\r\n", method, protocol)
		r := bufio.NewReader(conn)
		res := must(http.ReadResponse(r, nil)) //nolint:bodyclose // it is closed, but must hides that
		res.Body.Close()
		heard := must(r.ReadString('\n'))
		_, _ = io.WriteString(conn, "ping\n")
		heard += must(r.ReadString('\n'))
		_ = conn.CloseWrite()
		heard += string(must(io.ReadAll(r)))
		if res.Header.Get("Upgrade") != protocol || heard != "ready\nping\nafter your EOF\n" {
			t.Errorf("%s: got %v and %q", protocol, res.Header, heard)
		}
		if x := await(t, proxy.seen); x.Response.Status != http.StatusSwitchingProtocols || x.Fault != "" {
			t.Errorf("%s: observed %+v", protocol, x)
		}
	}
}

func TestCopiesAreBounded(t *testing.T) {
	large := strings.Repeat("x", maxBody+1)
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		respond(map[string]int{"/good": 200, "/bad": 500}[r.URL.Path], large)(w, r)
	}))
	proxy := startTestProxy(t)
	for _, way := range routes {
		client := proxy.client(t, way)
		for path, kept := range map[string]int{"/good": 0, "/bad": maxBody} {
			before := time.Now()
			observe(client, must(http.NewRequest(http.MethodPut, upstream.URL+path, strings.NewReader(large))))
			x := await(t, proxy.seen)
			if len(x.Request.Body) != maxBody || len(x.Response.Body) != kept || !x.Request.Truncated || !x.Response.Truncated {
				t.Errorf("%v %s: kept %d and %d bytes", way, path, len(x.Request.Body), len(x.Response.Body))
			}
			if x.Request.Time.Before(before) || x.Response.Time.Before(x.Request.Time) {
				t.Errorf("%v %s: times %v and %v", way, path, x.Request.Time, x.Response.Time)
			}
		}
	}
}

func TestNothingLeaks(t *testing.T) {
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/watch" {
			flush(w)
			<-r.Context().Done()
		}
	}))
	reading := startTestProxy(t, func(c *Config) { c.Observe = nil })
	tunnelling := startTestProxy(t, func(c *Config) { c.Hosts = nil })
	usage := func() (goroutines, descriptors int) {
		open, _ := os.ReadDir("/dev/fd") // on Windows only goroutines are counted
		return runtime.NumGoroutine(), len(open)
	}
	goroutines, descriptors := usage()

	// The classical key exchange keeps the test quick.
	quick := func(c *http.Client) *http.Client {
		c.Transport.(*http.Transport).TLSClientConfig.CurvePreferences = []tls.CurveID{tls.X25519}
		return c
	}
	address := upstream.Listener.Addr().String()
	for i := range 300 {
		via := []*testProxy{reading, tunnelling}[i%2]
		if i%10 >= 8 { // hangs up before TLS
			must(dialer{upstream: always(via.url)}.dial(t.Context(), address)).Close()
			continue
		}
		client := quick(newClient(t, 1+i/2%2, via.url, proxyCA, publicCA))
		wantBody(t, client, upstream.URL, "")
		client.CloseIdleConnections()
	}
	for i := range 200 {
		client := quick(newClient(t, 1+i%2, reading.url, proxyCA))
		var conn net.Conn
		trace := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { conn = got.Conn }})
		res := must(client.Do(must(http.NewRequestWithContext(trace, http.MethodGet, upstream.URL+"/watch", nil)))) //nolint:bodyclose // it is closed, but must hides that
		conn.Close()
		res.Body.Close()
	}

	for deadline := time.Now().Add(testTimeout); ; time.Sleep(20 * time.Millisecond) {
		g, d := usage()
		if g <= goroutines && d <= descriptors {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("goroutines went from %d to %d, and descriptors from %d to %d", goroutines, g, descriptors, d)
		}
	}
}
