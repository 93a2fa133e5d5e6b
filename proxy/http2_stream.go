package proxy

import (
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http2"

	"github.com/tfgloss/tfgloss/exchange"
)

// An http2Stream is one exchange that an [http2Recorder] is rebuilding.
type http2Stream struct {
	request          exchange.Request
	response         exchange.Response
	upload, download bodyCopy
	bytesLeft        int64 // of the bytes that Content-Length announced
}

func newHTTP2Stream(host string, f *http2.MetaHeadersFrame) *http2Stream {
	path, query, _ := strings.Cut(f.PseudoValue("path"), "?")
	s := &http2Stream{request: exchange.Request{
		Method:  f.PseudoValue("method"),
		Host:    host,
		Path:    path,
		Query:   query,
		Message: exchange.Message{Time: time.Now(), Header: headerOf(f)},
	}}
	s.upload.write(nil, f.StreamEnded())
	return s
}

func (s *http2Stream) receiveHeaders(f *http2.MetaHeadersFrame) {
	if s.response.Status != 0 {
		s.response.Trailer = headerOf(f)
		return
	}
	status, _ := strconv.Atoi(f.PseudoValue("status"))
	if status < http.StatusOK {
		return // an interim response
	}
	s.response.Status, s.response.Time, s.response.Header = status, time.Now(), headerOf(f)
	if f.StreamEnded() {
		return // as for HEAD, where the length is that of a body not sent
	}
	s.bytesLeft = -1
	if length, err := strconv.ParseInt(s.response.Header.Get("Content-Length"), 10, 64); err == nil {
		s.bytesLeft = length
	}
	s.download.begin(s.request.Method, s.request.Query, status, s.bytesLeft)
}

func (s *http2Stream) receiveData(data []byte) {
	s.bytesLeft -= int64(len(data))
	s.download.write(data, false)
}

// complete notes that the server has ended its response, and returns an error if
// that was too soon.
func (s *http2Stream) complete() error {
	if s.bytesLeft > 0 && s.request.Method != http.MethodHead && s.response.Status != http.StatusNotModified {
		return io.ErrUnexpectedEOF
	}
	s.download.write(nil, true)
	return nil
}

func (s *http2Stream) exchange(fault error) *exchange.Exchange {
	s.download.stop()
	x := &exchange.Exchange{Request: s.request, Response: s.response}
	x.Request.Body, x.Request.Truncated = s.upload.result()
	if x.Response.Status != 0 {
		x.Response.Body, x.Response.Truncated = s.download.result()
	}
	if fault != nil {
		x.Fault = fault.Error()
	}
	return x
}

func headerOf(f *http2.MetaHeadersFrame) http.Header {
	fields := f.RegularFields()
	header := make(http.Header, len(fields))
	for _, field := range fields {
		header.Add(field.Name, field.Value)
	}
	return header
}
