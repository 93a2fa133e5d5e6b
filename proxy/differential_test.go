package proxy

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBothEndsSeeTheSameAsDirectly(t *testing.T) {
	large := strings.Repeat("0123456789abcdef", 3*maxBody/16)
	header := func(pairs ...string) func(*http.Request) {
		return func(r *http.Request) {
			for i := 0; i < len(pairs); i += 2 {
				r.Header.Add(pairs[i], pairs[i+1])
			}
		}
	}
	tests := []struct {
		name, method, target, body string
		adjust                     func(*http.Request)
		script                     http.HandlerFunc
		notFronted                 bool
		closes                     bool // the connection, and so runs alone
	}{
		{name: "plain", script: respond(200, `{}`, "Content-Type", "application/json")},
		{name: "no content type", script: func(w http.ResponseWriter, _ *http.Request) {
			w.Header()["Content-Type"] = nil
			_, _ = io.WriteString(w, "<html>")
		}},
		{name: "no user agent", adjust: header("User-Agent", "")},
		{name: "gzip", adjust: header("Accept-Encoding", "gzip"), script: respond(500, gzipped("boom"), "Content-Encoding", "gzip")},
		{name: "forwarding headers", adjust: header("X-Forwarded-For", "192.0.2.1", "Forwarded", "for=192.0.2.1", "X-Forwarded-Proto", "http", "Via", "1.1 a")},
		{name: "repeated headers", adjust: header("X-A", "1", "X-A", "", "Te", "trailers"), script: respond(200, "", "Warning", `299 - "a"`, "Warning", `299 - "b"`, "Set-Cookie", "a=1", "Set-Cookie", "b=2")},
		{name: "another host header", adjust: func(r *http.Request) { r.Host = "compute.example.test" }, notFronted: true},
		{name: "head", method: "HEAD", script: respond(200, "", "Content-Length", "12345678")},
		{name: "head without length", method: "HEAD", script: respond(200, "")},
		{name: "204", method: "DELETE", script: respond(204, "")},
		{name: "304", adjust: header("If-None-Match", `"a"`), script: respond(304, "", "Etag", `"a"`)},
		{name: "gateway time-out", script: respond(504, "upstream request timeout", "Retry-After", "3")},
		{name: "redirect", script: respond(302, "", "Location", "https://elsewhere.example.test/")},
		{name: "resumable upload", method: "PUT", body: "part", script: respond(308, "", "Range", "bytes=0-3")},
		{name: "odd query", target: "/?a=1;b=2&c=%zz&&d=%2f+%20&a"},
		{name: "empty query", target: "/a?"},
		{name: "escaped path", target: "/b/o/a%2Fb%2f%41:get"},
		{name: "unclean path", target: "//a/../b/./"},
		{name: "unescaped path", adjust: func(r *http.Request) { r.URL.Opaque = "/a|b/{c}" }},
		{name: "empty post", method: "POST"},
		{name: "get with a body", body: "{}"},
		{name: "large both ways", method: "PUT", body: large, script: respond(200, large)},
		{name: "large error", script: respond(500, large, "Content-Length", fmt.Sprint(len(large)))},
		{name: "request trailers", method: "POST", adjust: func(r *http.Request) {
			r.Body, r.ContentLength = io.NopCloser(strings.NewReader("data")), -1
			r.Trailer = http.Header{"Checksum": {"abc"}}
		}},
		{name: "announced trailers", script: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Trailer", "Checksum")
			_, _ = io.WriteString(w, "data")
			w.Header().Set("Checksum", "abc")
		}},
		{name: "unannounced trailers", script: func(w http.ResponseWriter, _ *http.Request) {
			flush(w)
			w.Header().Set(http.TrailerPrefix+"Grpc-Status", "7")
		}},
		{name: "early hints", script: func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusEarlyHints)
			_, _ = io.WriteString(w, "late")
		}},
		{name: "expect, accepted", method: "PUT", body: "data", adjust: header("Expect", "100-continue")},
		// Go's HTTP/2 server hides Expect from handlers, so a front answers that itself.
		{name: "expect, refused", method: "PUT", target: "/unread", body: "data", adjust: header("Expect", "100-continue"), script: respond(401, "no"), notFronted: true},
		{name: "early answer", method: "PUT", target: "/unread", body: large[:64<<10], script: respond(403, "no")},
		{name: "client closes", adjust: func(r *http.Request) { r.Close = true }, closes: true},
		{name: "server closes", script: respond(200, "bye", "Connection", "close"), closes: true},
	}
	for _, way := range routes {
		t.Run(way.String(), func(t *testing.T) {
			server := &recordingServer{}
			upstream := startUpstream(t, server)
			proxy := startTestProxy(t)
			directly, proxied := newClient(t, way.version, nil, publicCA), proxy.client(t, way)
			var together []func()
			for _, tt := range tests {
				if tt.notFronted && way.fronted {
					continue
				}
				tell := func(client *http.Client) bothViews {
					req := must(http.NewRequest(tt.method, upstream.URL+tt.target, strings.NewReader(tt.body)))
					if tt.adjust != nil {
						tt.adjust(req)
					}
					if tt.script == nil {
						return server.roundTrip(client, req, sayHello)
					}
					return server.roundTrip(client, req, tt.script)
				}
				want := tell(directly)
				if want.Client.Ending != "" || !strings.HasPrefix(want.Client.Line, fmt.Sprint("HTTP/", way.version)) {
					t.Fatalf("%s, directly: %+v", tt.name, want)
				}
				compare := func(how string) {
					if diff := cmp.Diff(want, tell(proxied)); diff != "" {
						t.Errorf("%s, %s: -directly +proxied:\n%s", tt.name, how, diff)
					}
				}
				compare("alone")
				if x := await(t, proxy.seen); x.Fault != "" {
					t.Errorf("%s: fault %q", tt.name, x.Fault)
				}
				if !tt.closes {
					together = append(together, func() { compare("among the others") })
				}
			}
			server.roundTrip(proxied, must(http.NewRequest(http.MethodGet, upstream.URL, nil)), sayHello) // so that HTTP/2's streams share one connection
			var wg sync.WaitGroup
			for _, compare := range together {
				wg.Go(compare)
			}
			wg.Wait()
		})
	}
}
