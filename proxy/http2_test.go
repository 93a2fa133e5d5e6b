package proxy

import (
	"bytes"
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
	"pgregory.net/rapid"
)

// dialRawHTTP2 connects through the proxy to a server that runs serve.
func dialRawHTTP2(t *testing.T, proxy *testProxy, serve func(*tls.Conn)) func() *tls.Conn {
	upstream := startUpstream(t, nil, func(s *httptest.Server) {
		s.Config.TLSNextProto = map[string]func(*http.Server, *tls.Conn, http.Handler){
			"h2": func(_ *http.Server, c *tls.Conn, _ http.Handler) { serve(c) },
		}
	})
	return func() *tls.Conn {
		raw := must(dialer{upstream: always(proxy.url)}.dial(t.Context(), upstream.Listener.Addr().String()))
		return tls.Client(raw, &tls.Config{ServerName: loopback, RootCAs: poolOf(proxyCA), NextProtos: []string{"h2"}})
	}
}

func headerBlock(pairs ...string) []byte {
	var block bytes.Buffer
	encoder := hpack.NewEncoder(&block)
	for i := 0; i < len(pairs); i += 2 {
		_ = encoder.WriteField(hpack.HeaderField{Name: pairs[i], Value: pairs[i+1]})
	}
	return block.Bytes()
}

func TestAnyBytesCrossTheHTTP2RelayUnchanged(t *testing.T) {
	proxy := startTestProxy(t, func(c *Config) { c.Observe, c.Warn = nil, nil })
	dial := dialRawHTTP2(t, proxy, func(c *tls.Conn) {
		_, _ = io.ReadFull(c, make([]byte, len(http2.ClientPreface)))
		_, _ = io.Copy(c, c)
	})
	payloads := rapid.OneOf(rapid.SliceOfN(rapid.Byte(), 0, 12), rapid.SampledFrom([][]byte{
		headerBlock(":method", "GET", ":path", "/"), headerBlock(":status", "200"), make([]byte, 4), make([]byte, 8),
	}))
	rapid.Check(t, func(rt *rapid.T) {
		var sent bytes.Buffer
		frames := http2.NewFramer(&sent, nil)
		for range rapid.IntRange(0, 8).Draw(rt, "frames") {
			_ = frames.WriteRawFrame(http2.FrameType(rapid.IntRange(0, 10).Draw(rt, "type")),
				rapid.SampledFrom([]http2.Flags{0, 1, 4, 5, 0xff}).Draw(rt, "flags"),
				rapid.Uint32Range(0, 3).Draw(rt, "stream"), payloads.Draw(rt, "payload"))
		}
		sent.Write(rapid.SliceOfN(rapid.Byte(), 0, 12).Draw(rt, "unfinished frame"))

		conn := dial()
		defer conn.Close()
		must(io.WriteString(conn, http2.ClientPreface+sent.String()))
		// The connection stays open, so this also shows that no byte waits for more.
		echo := make([]byte, sent.Len())
		if _, err := io.ReadFull(conn, echo); err != nil || !bytes.Equal(echo, sent.Bytes()) {
			rt.Fatalf("sent %x, got %x, %v", sent.Bytes(), echo, err)
		}
	})
}

func TestFramesAreReadHoweverTheyAreSplit(t *testing.T) {
	var request, response bytes.Buffer
	request.WriteString(http2.ClientPreface)
	block := headerBlock(":method", "PUT", ":path", "/a?b", "x-long", strings.Repeat("v", 50))
	frames := http2.NewFramer(&request, nil)
	_ = frames.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: block[:10], PadLength: 3})
	_ = frames.WriteContinuation(1, true, block[10:])
	_ = frames.WriteDataPadded(1, true, []byte("state"), make([]byte, 7))
	frames = http2.NewFramer(&response, nil)
	_ = frames.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: headerBlock(":status", "100"), EndHeaders: true})
	_ = frames.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: headerBlock(":status", "409"), EndHeaders: true})
	_ = frames.WriteData(1, true, []byte("locked"))
	_ = frames.WritePushPromise(http2.PushPromiseParam{StreamID: 1, PromiseID: 2, EndHeaders: true})
	trickle := func(w io.Writer, data []byte) {
		for i := range data {
			_, _ = w.Write(data[i : i+1])
		}
	}

	proxy := startTestProxy(t)
	conn := dialRawHTTP2(t, proxy, func(c *tls.Conn) {
		_, _ = io.ReadFull(c, make([]byte, request.Len()))
		trickle(c, response.Bytes())
	})()
	defer conn.Close()
	trickle(conn, request.Bytes())
	if got := must(io.ReadAll(conn)); !bytes.Equal(got, response.Bytes()) {
		t.Errorf("got %x, want %x", got, response.Bytes())
	}
	x := await(t, proxy.seen)
	if len(x.Request.Header.Get("X-Long")) != 50 || string(x.Request.Body) != "state" || x.Response.Status != http.StatusConflict || string(x.Response.Body) != "locked" {
		t.Errorf("observed %+v", x)
	}
	if text := await(t, proxy.warnings); !strings.Contains(text, "not read to its end") {
		t.Errorf("warned %q of the promise", text)
	}
}

func TestClosingTheProxyHandsOverWhatIsInFlightWithNoFault(t *testing.T) {
	upstream := startUpstream(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		flush(w)
		<-r.Context().Done()
	}))
	for _, way := range routes {
		proxy := startTestProxy(t)
		res := must(proxy.client(t, way).Get(upstream.URL)) //nolint:bodyclose // it is closed, but must hides that
		if seen := proxy.all(); len(seen) != 1 || seen[0].Fault != "" || !seen[0].Response.Truncated {
			t.Errorf("%v: observed %+v", way, seen)
		}
		res.Body.Close()
	}
}

func TestAStreamOpenedAfterGoAwayIsNoFault(t *testing.T) {
	var request, farewell bytes.Buffer
	request.WriteString(http2.ClientPreface)
	_ = http2.NewFramer(&request, nil).WriteHeaders(http2.HeadersFrameParam{
		StreamID: 1, BlockFragment: headerBlock(":method", "GET", ":path", "/"), EndHeaders: true, EndStream: true,
	})
	_ = http2.NewFramer(&farewell, nil).WriteGoAway(0, http2.ErrCodeNo, nil)

	proxy := startTestProxy(t)
	conn := dialRawHTTP2(t, proxy, func(c *tls.Conn) {
		_, _ = c.Write(farewell.Bytes())
		_, _ = io.ReadFull(c, make([]byte, request.Len()))
	})()
	defer conn.Close()
	must(io.ReadFull(conn, make([]byte, farewell.Len())))
	must(conn.Write(request.Bytes()))
	must(io.ReadAll(conn))
	if seen := proxy.all(); len(seen) != 0 {
		t.Errorf("observed %+v", seen[0])
	}
}
