package proxy

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
)

// An upload is a request body on its way upstream. Its start is kept, for the
// observer and to send it again: an HTTP/2 server that is going away turns down
// requests unprocessed, and a directly connected client would silently repeat those.
type upload struct {
	ctx    context.Context
	source io.Reader
	length int64 // -1 when unknown
	chunks chan chunk

	mu        sync.Mutex
	started   bool
	kept      []byte
	truncated bool  // more was read than is kept
	err       error // how source ended
}

type chunk struct {
	data []byte
	err  error
}

func newUpload(r *http.Request) *upload {
	return &upload{ctx: r.Context(), source: r.Body, length: r.ContentLength, chunks: make(chan chunk)}
}

// readClient reads the client on a goroutine of its own. The transport must be able to
// give up on a read, as when a server ends a stream that the client holds open,
// and closing the client's body to do so would rule out sending it again.
func (u *upload) readClient() {
	size := int64(bufferSize)
	if u.length > 0 {
		size = min(size, u.length)
	}
	// One buffer is filled while the other is being sent.
	var pair [2][]byte
	for i := 0; ; i = 1 - i {
		if pair[i] == nil {
			pair[i] = make([]byte, size)
		}
		n, err := u.source.Read(pair[i])
		select {
		case u.chunks <- chunk{pair[i][:n], err}:
		case <-u.ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// next returns more of the body. The first call starts reading, since that is
// what tells a waiting client "100 Continue".
func (u *upload) next(closed <-chan struct{}) chunk {
	u.mu.Lock()
	if !u.started {
		u.started = true
		go u.readClient()
	}
	u.mu.Unlock()
	select {
	case c := <-u.chunks:
		u.mu.Lock()
		defer u.mu.Unlock()
		room := maxBody - len(u.kept)
		u.kept = append(u.kept, c.data[:min(room, len(c.data))]...)
		u.truncated = u.truncated || len(c.data) > room
		u.err = c.err
		return c
	case <-closed:
		return chunk{err: http.ErrBodyReadAfterClose}
	case <-u.ctx.Done():
		return chunk{err: u.ctx.Err()}
	}
}

func (u *upload) newReader() *uploadReader {
	return &uploadReader{upload: u, closed: make(chan struct{})}
}

// getBody implements [http.Request.GetBody].
func (u *upload) getBody() (io.ReadCloser, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.truncated {
		return nil, errors.New("the server turned down a request that is too large to send again")
	}
	r := u.newReader()
	r.pending = chunk{u.kept, u.err}
	return r, nil
}

// snapshot returns what is kept, and whether that is less than the whole body.
func (u *upload) snapshot() (body []byte, truncated bool) {
	if u == nil {
		return nil, false
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	whole := errors.Is(u.err, io.EOF) || int64(len(u.kept)) == u.length
	return append([]byte(nil), u.kept...), u.truncated || !whole
}

// failed reports whether the client broke off its request.
func (u *upload) failed() bool {
	if u == nil {
		return false
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.err != nil && !errors.Is(u.err, io.EOF)
}

// unfinished reports whether the body was begun but not read to its end.
func (u *upload) unfinished() bool {
	if u == nil {
		return false
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.started && u.err == nil
}

// An uploadReader is one attempt at sending an upload.
type uploadReader struct {
	upload  *upload
	pending chunk
	closed  chan struct{}
	once    sync.Once
}

func (r *uploadReader) Read(p []byte) (int, error) {
	if len(r.pending.data) == 0 && r.pending.err == nil {
		r.pending = r.upload.next(r.closed)
	}
	n := copy(p, r.pending.data)
	if r.pending.data = r.pending.data[n:]; len(r.pending.data) > 0 {
		return n, nil
	}
	return n, r.pending.err
}

func (r *uploadReader) Close() error {
	r.once.Do(func() { close(r.closed) })
	return nil
}
