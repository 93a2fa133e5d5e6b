package proxy

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"

	"github.com/tfgloss/tfgloss/exchange"
)

// Each way of failing, and how far the response had got, with other requests in
// flight: they must live or die just as they do on a direct connection.
func TestFailuresAreMirrored(t *testing.T) {
	failures := map[string]failure{
		"reset": func(_ http.ResponseWriter, r *http.Request, _ context.CancelCauseFunc) { reset(connOf(r)) },
		"close": func(_ http.ResponseWriter, r *http.Request, _ context.CancelCauseFunc) { connOf(r).Close() },
		"abort": func(http.ResponseWriter, *http.Request, context.CancelCauseFunc) { panic(http.ErrAbortHandler) },
		"server's time-out": func(w http.ResponseWriter, _ *http.Request, _ context.CancelCauseFunc) {
			_ = http.NewResponseController(w).SetWriteDeadline(time.Unix(1, 0))
			_, _ = io.WriteString(w, "late")
			flush(w)
		},
		"client's time-out":     givingUp(context.DeadlineExceeded),
		"client's cancellation": givingUp(context.Canceled),
	}
	for _, way := range routes {
		for name, fail := range failures {
			for _, stage := range []string{"before the headers", "in a sized body", "in a streamed body"} {
				for _, others := range []int{0, 3} {
					t.Run(fmt.Sprintf("%v/%s %s/%d others", way, name, stage, others), func(t *testing.T) {
						t.Parallel()
						proxy := startTestProxy(t)
						want := failWithOthers(t, newClient(t, way.version, nil, publicCA), fail, stage, others)
						got := failWithOthers(t, proxy.client(t, way), fail, stage, others)
						if want["victim"] == "" || strings.HasSuffix(want["victim"], ": ") {
							t.Fatalf("it did not fail directly: %q", want)
						}
						if diff := cmp.Diff(want, got); diff != "" {
							t.Errorf("-directly +proxied:\n%s", diff)
						}
						faulted := slices.ContainsFunc(proxy.all(), func(x *exchange.Exchange) bool { return x.Request.Path == "/victim" && x.Fault != "" })
						if faulted == strings.HasPrefix(name, "client") {
							t.Errorf("a fault was observed: %t", faulted)
						}
					})
				}
			}
		}
	}
}

// A failure is the end of a handler. It can also make the client give up.
type failure func(http.ResponseWriter, *http.Request, context.CancelCauseFunc)

// givingUp stalls until the server learns that the client has left.
func givingUp(cause error) failure {
	return func(_ http.ResponseWriter, r *http.Request, giveUp context.CancelCauseFunc) {
		giveUp(cause)
		<-r.Context().Done()
		panic(http.ErrAbortHandler) // a proper end could still reach the client
	}
}

// failWithOthers returns what each request read and how it ended.
func failWithOthers(t *testing.T, client *http.Client, fail failure, stage string, others int) map[string]string {
	var puts atomic.Int32
	ctx, giveUp := context.WithCancelCause(t.Context())
	defer giveUp(nil)
	partRead, victimDone := make(chan struct{}), make(chan struct{})
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		switch r.URL.Path {
		case "/warm":
			return
		case "/other":
			_, _ = io.WriteString(w, "part")
			flush(w)
			<-victimDone
			_, _ = io.WriteString(w, " rest")
			return
		}
		puts.Add(1)
		if stage == "in a sized body" {
			w.Header().Set("Content-Length", "1000")
		}
		if stage != "before the headers" {
			_, _ = io.WriteString(w, "part")
			flush(w)
			<-partRead
		}
		fail(w, r, giveUp)
	}))
	// Only one call on a socket learns of a reset. This gets the writes of
	// HTTP/2's start out of the way, so that it is the read.
	wantBody(t, client, upstream.URL+"/warm", "")
	wantBody(t, client, upstream.URL+"/warm", "")
	var streams []io.Reader
	for range others {
		res := must(client.Get(upstream.URL + "/other")) //nolint:bodyclose // it is closed, but must hides that
		defer res.Body.Close()
		must(io.ReadFull(res.Body, make([]byte, 4)))
		streams = append(streams, res.Body)
	}

	outcome := map[string]string{}
	res, err := client.Do(must(http.NewRequestWithContext(ctx, http.MethodPut, upstream.URL+"/victim", strings.NewReader("state"))))
	if err == nil {
		defer res.Body.Close()
		must(io.ReadFull(res.Body, make([]byte, 4)))
		close(partRead)
		_, err = io.ReadAll(res.Body)
	}
	outcome["victim"] = fmt.Sprintf("response %t: %s", res != nil, ending(err))
	close(victimDone)
	for i, stream := range streams {
		rest, err := io.ReadAll(stream)
		outcome[fmt.Sprint("other ", i)] = fmt.Sprintf("%q: %s", rest, ending(err))
	}
	outcome["puts"] = fmt.Sprint(puts.Load())
	return outcome
}

func TestWhatArrivedBeforeACutIsDelivered(t *testing.T) {
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000")
		_, _ = io.WriteString(w, "part")
	}))
	for _, way := range routes {
		proxy := startTestProxy(t)
		body, err := get(proxy.client(t, way), upstream.URL)
		if body != "part" || ending(err) != "unexpected EOF" {
			t.Errorf("%v: got %q, %v", way, body, err)
		}
		if x := await(t, proxy.seen); !x.Response.Truncated || x.Fault != "unexpected EOF" {
			t.Errorf("%v: observed %+v", way, x)
		}
	}
}

func TestAClientThatGivesUpReachesTheServerAndIsNoFault(t *testing.T) {
	for _, way := range routes {
		for _, want := range []string{"canceled", "timeout"} {
			t.Run(fmt.Sprint(way, "/", want), func(t *testing.T) {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				upstream := startUpstream(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
					if want == "canceled" {
						cancel()
					}
					<-r.Context().Done() // or the upstream's Close hangs the test
					panic(http.ErrAbortHandler)
				}))
				proxy := startTestProxy(t)
				client := proxy.client(t, way)
				if want == "timeout" {
					client.Transport.(*http.Transport).ResponseHeaderTimeout = 200 * time.Millisecond
				}
				if got := observe(client, must(http.NewRequestWithContext(ctx, http.MethodGet, upstream.URL, nil))); got.Ending != want {
					t.Errorf("the client saw %+v", got)
				}
				if x := await(t, proxy.seen); x.Fault != "" || x.Response.Status != 0 {
					t.Errorf("observed %+v", x)
				}
				upstream.Close()
			})
		}
	}
}

func TestABrokenOffUploadIsNotWholeUpstream(t *testing.T) {
	for _, way := range routes {
		body, feed := io.Pipe()
		result := make(chan error, 1)
		upstream := startUpstream(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			must(io.ReadFull(r.Body, make([]byte, 1)))
			feed.CloseWithError(io.ErrNoProgress)
			_, err := io.ReadAll(r.Body)
			result <- err
		}))
		proxy := startTestProxy(t)
		go func() { _, _ = feed.Write(make([]byte, 64<<10)) }()
		observe(proxy.client(t, way), must(http.NewRequest(http.MethodPut, upstream.URL, body)))
		if await(t, result) == nil {
			t.Errorf("%v: the server took half a body for a whole one", way)
		}
		if x := await(t, proxy.seen); x.Fault != "" || !x.Request.Truncated {
			t.Errorf("%v: fault %q, truncated %t", way, x.Fault, x.Request.Truncated)
		}
	}
}

// Google's front ends send GOAWAY to connections that have grown old.
func TestARequestTurnedDownByGoAwayIsSentAgain(t *testing.T) {
	for _, tt := range []struct{ fronted, sized bool }{{false, true}, {true, true}, {true, false}} {
		var once sync.Once
		upstream := startUpstream(t, nil, func(s *httptest.Server) {
			s.Config.TLSNextProto = map[string]func(*http.Server, *tls.Conn, http.Handler){"h2": func(_ *http.Server, c *tls.Conn, _ http.Handler) {
				old := false
				once.Do(func() { old = true })
				echoOrGoAway(c, old)
			}}
		})
		var body io.Reader = strings.NewReader("state")
		if !tt.sized {
			body = unsized{body}
		}
		proxy := startTestProxy(t)
		got := observe(proxy.client(t, route{2, tt.fronted}), must(http.NewRequest(http.MethodPost, upstream.URL, body)))
		if got.Body != "state" || got.Ending != "" {
			t.Errorf("%+v: the client saw %+v", tt, got)
		}
		if seen := proxy.all(); len(seen) != 1 || seen[0].Fault != "" {
			t.Errorf("%+v: observed %+v, want only the attempt that was processed", tt, seen)
		}
	}
}

// echoOrGoAway reads one request, and then echoes it or says it was not processed.
func echoOrGoAway(c *tls.Conn, goAway bool) {
	_, _ = io.ReadFull(c, make([]byte, len(http2.ClientPreface)))
	frames := http2.NewFramer(c, c)
	_ = frames.WriteSettings()
	var body []byte
	for {
		frame, err := frames.ReadFrame()
		if err != nil {
			return
		}
		data, ok := frame.(*http2.DataFrame)
		if !ok {
			continue
		}
		if body = append(body, data.Data()...); !data.StreamEnded() {
			continue
		}
		if goAway {
			_ = frames.WriteGoAway(0, http2.ErrCodeNo, nil)
			continue
		}
		var block bytes.Buffer
		_ = hpack.NewEncoder(&block).WriteField(hpack.HeaderField{Name: ":status", Value: "200"})
		_ = frames.WriteHeaders(http2.HeadersFrameParam{StreamID: data.StreamID, BlockFragment: block.Bytes(), EndHeaders: true})
		_ = frames.WriteData(data.StreamID, true, body)
	}
}
