package proxy

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/http2"
)

// A view is what one end saw of one message.
type view struct {
	Line            string // the request or status line
	Interim         []int
	Header, Trailer http.Header
	Length          int64
	Body            string
	Ending          string
}

// A bothViews is what both ends saw.
type bothViews struct {
	Client view
	Server []view // more than one if the request was repeated
}

// ending names the kind of an error as a client's retry logic would see it.
func ending(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.Canceled):
		return "canceled"
	case errors.Is(err, context.DeadlineExceeded), strings.Contains(err.Error(), "timeout awaiting response headers"):
		return "timeout"
	case errors.As(err, &http2.StreamError{}):
		return "stream reset"
	case isSocketError(err):
		return "connection reset"
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "unexpected EOF"
	case errors.Is(err, io.EOF):
		return "EOF"
	}
	return err.Error()
}

func summary(body []byte) string {
	if len(body) <= 100 {
		return string(body)
	}
	return fmt.Sprintf("%d bytes, %x", len(body), sha256.Sum256(body))
}

// A recordingServer is an upstream that notes each request before its script answers.
// It tells requests apart by a header, so many can be in flight.
type recordingServer struct {
	mu      sync.Mutex
	scripts []http.HandlerFunc
	views   [][]view
}

const caseHeader = "Case-Number"

func (s *recordingServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n := must(strconv.Atoi(r.Header.Get(caseHeader)))
	v := view{Line: r.Method + " " + r.Host + r.RequestURI + " " + r.Proto, Header: r.Header.Clone(), Length: r.ContentLength}
	v.Header.Del(caseHeader)
	if r.URL.Path != "/unread" {
		body, err := io.ReadAll(r.Body)
		v.Body, v.Trailer, v.Ending = summary(body), r.Trailer, ending(err)
	}
	s.mu.Lock()
	s.views[n] = append(s.views[n], v)
	script := s.scripts[n]
	s.mu.Unlock()
	w.Header()["Date"] = nil // it differs from run to run, and must not be added
	script(w, r)
}

// roundTrip sends req, has script answer it, and returns what both ends saw.
func (s *recordingServer) roundTrip(client *http.Client, req *http.Request, script http.HandlerFunc) bothViews {
	s.mu.Lock()
	n := len(s.scripts)
	s.scripts, s.views = append(s.scripts, script), append(s.views, nil)
	s.mu.Unlock()
	req.Header.Set(caseHeader, strconv.Itoa(n))
	v := observe(client, req)
	s.mu.Lock()
	defer s.mu.Unlock()
	return bothViews{Client: v, Server: s.views[n]}
}

func observe(client *http.Client, req *http.Request) (v view) {
	req = req.WithContext(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{
		Got1xxResponse: func(code int, _ textproto.MIMEHeader) error {
			// Interim responses of one kind may be repeated (RFC 9110, 15.2).
			if len(v.Interim) == 0 || v.Interim[len(v.Interim)-1] != code {
				v.Interim = append(v.Interim, code)
			}
			return nil
		},
	}))
	res, err := client.Transport.RoundTrip(req)
	if err != nil {
		return view{Ending: ending(err)}
	}
	defer res.Body.Close()
	body, err := io.ReadAll(res.Body)
	v.Line, v.Header, v.Trailer, v.Length = res.Proto+" "+res.Status, res.Header, res.Trailer, res.ContentLength
	v.Body, v.Ending = summary(body), ending(err)
	return v
}

// unsized hides a reader's length, so that it is sent chunked.
type unsized struct{ io.Reader }

func respond(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Add(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func gzipped(text string) string {
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	_, _ = io.WriteString(z, text)
	z.Close()
	return b.String()
}
