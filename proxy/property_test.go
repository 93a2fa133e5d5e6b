package proxy

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// These are defaults: -rapid.seed=0 on the command line picks a seed at random.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// A script is one request and how the server answers it.
type script struct {
	Method, Path, Query string
	Header              http.Header
	Body                []byte
	Chunked             bool

	Status       int
	AnswerHeader http.Header
	Parts        [][]byte
	Streamed     bool
	Trailer      string
	Aborts       bool // resets the HTTP/2 stream instead
}

var (
	anyHeader = rapid.MapOfN(
		rapid.StringMatching(`X-[A-Z][a-z]{0,6}|Accept-Encoding|Authorization|Content-Type|X-Forwarded-(For|Host)|Cache-Control|Warning`),
		rapid.SliceOfN(rapid.StringMatching(`([!-~]([ -~]{0,20}[!-~])?)?`), 1, 3), 0, 5)
	anyBody = rapid.Custom(func(t *rapid.T) []byte {
		return bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 0, 40).Draw(t, "unit"), rapid.SampledFrom([]int{1, 100, 3000}).Draw(t, "times"))
	})
	anyScript = rapid.Custom(func(t *rapid.T) script {
		return script{
			Method:  rapid.SampledFrom([]string{"GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "PROPFIND"}).Draw(t, "method"),
			Path:    rapid.StringMatching(`(/([a-c.:@|{+]|%[0-7][0-9a-fA-F]){1,5}){1,4}/?`).Draw(t, "path"),
			Query:   rapid.StringMatching(`[a-c%;&=+?/0-9]{0,20}`).Draw(t, "query"),
			Header:  anyHeader.Draw(t, "request header"),
			Body:    anyBody.Draw(t, "request body"),
			Chunked: rapid.Bool().Draw(t, "chunked"),

			Status:       rapid.SampledFrom([]int{200, 201, 299, 302, 400, 404, 429, 500, 502, 599}).Draw(t, "status"),
			AnswerHeader: anyHeader.Draw(t, "response header"),
			Parts:        rapid.SliceOfN(anyBody, 0, 3).Draw(t, "response parts"),
			Streamed:     rapid.Bool().Draw(t, "streamed"),
			Trailer:      rapid.StringMatching(`[a-z]{0,3}`).Draw(t, "trailer"),
			Aborts:       rapid.IntRange(0, 7).Draw(t, "aborts") == 7,
		}
	})
)

func (p script) request(url string) *http.Request {
	var body io.Reader = bytes.NewReader(p.Body)
	if p.Chunked && len(p.Body) > 0 {
		body = unsized{body}
	}
	req := must(http.NewRequest(p.Method, url, body))
	req.URL.Opaque, req.URL.RawQuery, req.Header = p.Path, p.Query, p.Header.Clone()
	return req
}

func (p script) answer(w http.ResponseWriter, r *http.Request) {
	if p.Aborts && r.ProtoMajor == 2 {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), p.AnswerHeader)
	w.WriteHeader(p.Status)
	for _, part := range p.Parts {
		if _, _ = w.Write(part); p.Streamed {
			flush(w)
		}
	}
	if p.Trailer != "" {
		flush(w)
		w.Header().Set(http.TrailerPrefix+"Sum", p.Trailer)
	}
}

// Several exchanges are in flight at once, over HTTP/2 on one connection.
func TestAnyExchangesAreForwardedAndCopiedExactly(t *testing.T) {
	server := &recordingServer{}
	upstream := startUpstream(t, server)
	proxy := startTestProxy(t)
	directly := map[int]*http.Client{1: newClient(t, 1, nil, publicCA), 2: newClient(t, 2, nil, publicCA)}
	proxied := map[route]*http.Client{}
	for _, way := range routes {
		proxied[way] = proxy.client(t, way)
	}

	rapid.Check(t, func(rt *rapid.T) {
		way := rapid.SampledFrom(routes).Draw(rt, "way")
		scripts := rapid.SliceOfN(anyScript, 1, 6).Draw(rt, "scripts")
		tellAll := func(client *http.Client) []bothViews {
			seen := make([]bothViews, len(scripts))
			var wg sync.WaitGroup
			for i, p := range scripts {
				wg.Go(func() { seen[i] = server.roundTrip(client, p.request(upstream.URL), p.answer) })
			}
			wg.Wait()
			return seen
		}
		want, got := tellAll(directly[way.version]), tellAll(proxied[way])

		var wantCopies, gotCopies []string
		for _, p := range scripts {
			if p.Aborts && way.version == 2 {
				p.Status, p.Parts, p.Trailer = 0, nil, ""
			}
			wantCopies = append(wantCopies, fmt.Sprintln(p.Method, p.Path, p.Query, summary(p.Body), p.Status, summary(bytes.Join(p.Parts, nil)), p.Trailer, false))
			x := await(t, proxy.seen)
			gotCopies = append(gotCopies, fmt.Sprintln(x.Request.Method, x.Request.Path, x.Request.Query, summary(x.Request.Body),
				x.Response.Status, summary(x.Response.Body), x.Response.Trailer.Get("Sum"), x.Request.Truncated || x.Response.Truncated))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			rt.Fatalf("-directly +proxied:\n%s", diff)
		}
		slices.Sort(wantCopies)
		slices.Sort(gotCopies)
		if diff := cmp.Diff(wantCopies, gotCopies); diff != "" {
			rt.Fatalf("-sent +copied:\n%s", diff)
		}
	})
}
