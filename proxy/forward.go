package proxy

import (
	"errors"
	"io"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

// flushInterval is the longest that part of a response of known length waits for
// the rest. Responses of unknown length, such as watches, do not wait at all.
const flushInterval = 20 * time.Millisecond

// A call forwards one request that cannot be relayed byte for byte: one over
// HTTP/1, or one for a [Target], whose host must be rewritten.
type call struct {
	w         http.ResponseWriter
	in        *http.Request
	target    *url.URL
	transport http.RoundTripper
	failures  *failureMirror
	observe   func(*exchange.Exchange) // nil for a request that is not observed

	sent     time.Time
	upload   *upload // nil without a request body
	response *http.Response
	received time.Time
	body     io.ReadCloser // the response's, as the transport gave it
	empty    bool          // the response has neither a body nor trailers
	download bodyCopy
	err      error // the upstream's failure
}

func (c *call) forward() {
	if !c.failures.beginRequest() {
		panic(http.ErrAbortHandler)
	}
	c.sent = time.Now()
	defer c.finish() // also when ReverseProxy aborts the handler
	if c.in.ContentLength != 0 {
		c.upload = newUpload(c.in)
		// Otherwise HTTP/1 discards the request's body once the response begins.
		_ = http.NewResponseController(c.w).EnableFullDuplex()
	}
	(&httputil.ReverseProxy{
		Rewrite:        c.rewrite,
		Transport:      c.transport,
		ModifyResponse: c.receive,
		ErrorHandler:   c.abort,
		FlushInterval:  flushInterval,
		BufferPool:     buffers,
		ErrorLog:       discardLog,
	}).ServeHTTP(responseWriter{c.w, c}, c.in)
}

// rewrite undoes ReverseProxy's cleaning of the query and the headers. The
// hop-by-hop ones may pass, since both hops speak the same protocol.
func (c *call) rewrite(r *httputil.ProxyRequest) {
	r.Out.URL = c.target
	for name, values := range r.In.Header {
		r.Out.Header[name] = values
	}
	r.Out.Trailer = r.In.Trailer // filled in only when the body ends
	if c.upload != nil {
		r.Out.Body, r.Out.GetBody = c.upload.newReader(), c.upload.getBody
	}
}

func (c *call) receive(res *http.Response) error {
	c.response, c.received = res, time.Now()
	if res.StatusCode == http.StatusSwitchingProtocols {
		return nil // the body is the connection
	}
	// A nil value keeps the server from adding a header that the upstream left out.
	header := c.w.Header()
	header["Date"], header["Content-Type"], header["Content-Length"] = nil, nil, nil
	if res.Close && c.in.ProtoMajor == 1 {
		header.Set("Connection", "close")
	}
	c.empty = res.ContentLength == 0 && len(res.Trailer) == 0
	c.download.begin(c.in.Method, c.target.RawQuery, res.StatusCode, res.ContentLength)
	c.body, res.Body = res.Body, responseBody{c}
	return nil
}

func (c *call) abort(_ http.ResponseWriter, _ *http.Request, err error) {
	c.err = err
	panic(http.ErrAbortHandler)
}

func (c *call) finish() {
	if c.in.Context().Err() != nil || c.upload.failed() {
		c.err = nil // the client gave up
	}
	c.download.stop()
	if c.observe != nil {
		c.observe(c.exchange())
	}
	flush := http.NewResponseController(c.w).Flush
	if c.err != nil && c.body != nil {
		_ = flush() // the client gets as much of a cut response as arrived
	}
	c.failures.endRequest(c.err)
	if c.in.ProtoMajor == 1 && c.body != nil && c.upload.unfinished() {
		// The server answered early. In full duplex, net/http leaves it to the
		// handler to discard the rest of the body before the next request.
		_ = flush()
		c.in.Body.Close()
	}
}

// A responseBody copies the response as it passes, and notes how it ended.
type responseBody struct{ *call }

func (b responseBody) Read(p []byte) (int, error) {
	n, err := b.body.Read(p)
	b.download.write(p[:n], errors.Is(err, io.EOF))
	if err != nil && !errors.Is(err, io.EOF) {
		b.err = err
	}
	return n, err
}

func (b responseBody) Close() error { return b.body.Close() }

// A responseWriter keeps an empty response in one piece. gRPC sends an error as
// headers that also end the stream, and a flush would split the two.
type responseWriter struct {
	http.ResponseWriter
	call *call
}

func (w responseWriter) FlushError() error {
	if w.call.empty {
		return nil
	}
	return http.NewResponseController(w.ResponseWriter).Flush()
}

func (w responseWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
