package proxy

import (
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

const (
	// maxBody is how much of a body is copied.
	maxBody = 1 << 20
	// endlessAfter is when a successful response that has not ended counts as endless.
	endlessAfter = 10 * time.Second
)

// endlessQuery marks the watches and followed logs of Kubernetes.
var endlessQuery = regexp.MustCompile(`(^|&)(watch|follow)=(true|1)(&|$)`)

// A bodyCopy is the bounded copy of a body. The start of a request or an error is
// worth keeping; the start of a huge or endless success is not.
type bodyCopy struct {
	success bool
	timer   *time.Timer

	mu        sync.Mutex
	data      []byte
	truncated bool
	ended     bool
}

// begin says which response the body belongs to. Its length is -1 when unknown.
func (b *bodyCopy) begin(method, query string, status int, length int64) {
	b.success = status < http.StatusBadRequest
	switch {
	case b.success && (length > maxBody || length < 0 && endlessQuery.MatchString(query)):
		b.truncated = method != http.MethodHead
	case b.success && length < 0:
		b.timer = time.AfterFunc(endlessAfter, b.discard)
	}
}

func (b *bodyCopy) write(p []byte, last bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ended = last
	switch room := maxBody - len(b.data); {
	case b.truncated:
	case len(p) <= room:
		b.data = append(b.data, p...)
	case b.success:
		b.data, b.truncated = nil, true
	default:
		b.data, b.truncated = append(b.data, p[:room]...), true
	}
}

func (b *bodyCopy) discard() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.data, b.truncated = nil, true
}

func (b *bodyCopy) stop() {
	if b.timer != nil {
		b.timer.Stop()
	}
}

func (b *bodyCopy) result() (body []byte, truncated bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.data, b.truncated || !b.ended
}

// exchange returns the copy of a call that has ended.
func (c *call) exchange() *exchange.Exchange {
	path, query, _ := strings.Cut(c.target.RequestURI(), "?")
	x := &exchange.Exchange{Request: exchange.Request{
		Method:  c.in.Method,
		Host:    displayHost(c.target.Host),
		Path:    path,
		Query:   query,
		Message: exchange.Message{Time: c.sent, Header: c.in.Header.Clone()},
	}}
	x.Request.Body, x.Request.Truncated = c.upload.snapshot()
	if res := c.response; res != nil {
		x.Response = exchange.Response{
			Status:  res.StatusCode,
			Message: exchange.Message{Time: c.received, Header: res.Header},
		}
		x.Response.Body, x.Response.Truncated = c.download.result()
		if c.download.ended { // until then the transport may write to it
			x.Response.Trailer = res.Trailer
		}
	}
	if c.err != nil {
		x.Fault = c.err.Error()
	}
	return x
}
