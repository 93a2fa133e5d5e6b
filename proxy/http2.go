package proxy

import (
	"errors"
	"io"
	"math"
	"net"
	"sync"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

const (
	// initialHeaderTable is the size at which HPACK starts (RFC 9113, 6.5.2).
	initialHeaderTable = 4 << 10
	// maxHeaders bounds one message's headers, and HPACK's table.
	maxHeaders = 1 << 20
)

// An http2Recorder rebuilds the exchanges of an HTTP/2 connection from its frames,
// while the bytes are relayed unchanged. Client and server then handle flow control,
// pings, resets and retries themselves, and the proxy has none of them to imitate.
type http2Recorder struct {
	link *link

	mu        sync.Mutex
	streams   map[uint32]*http2Stream // nil once recording has stopped
	goingAway bool                    // the server takes no new streams, so the client will send them elsewhere
	fault     error                   // how the server ended the connection
}

// relayHTTP2 relays between two decrypted connections until they end.
func (l *link) relayHTTP2(client, upstream net.Conn) {
	l.proxy.requests.RLock()
	defer l.proxy.requests.RUnlock()
	rec := &http2Recorder{link: l, streams: map[uint32]*http2Stream{}}
	spliceWith(client, upstream, rec.readClient, rec.readServer)
}

func (rec *http2Recorder) readClient(r *relay) {
	_, _ = io.CopyN(io.Discard, r, int64(len(http2.ClientPreface))) // the server checks it
	rec.readFrames(r, rec.clientSent)
	if r.dstErr == nil {
		rec.endAll(nil) // the client gave up
	}
}

func (rec *http2Recorder) readServer(r *relay) {
	rec.readFrames(r, rec.serverSent)
	switch {
	case r.dstErr != nil, errors.Is(r.srcErr, net.ErrClosed): // the client or the proxy has gone
		rec.endAll(nil)
	case errors.Is(r.srcErr, io.EOF):
		rec.endAll(io.ErrUnexpectedEOF)
	default:
		rec.endAll(r.srcErr)
	}
}

// readFrames calls handle for each frame until r ends. If it cannot parse one, it
// stops recording, and relays the rest unread.
func (rec *http2Recorder) readFrames(r *relay, handle func(http2.Frame)) {
	defer r.copyRest()
	defer func() {
		if recover() != nil || !r.ended() {
			rec.stopRecording()
		}
	}()
	frames := http2.NewFramer(nil, r)
	frames.SetReuseFrames()
	frames.MaxHeaderListSize = maxHeaders
	frames.ReadMetaHeaders = hpack.NewDecoder(initialHeaderTable, nil)
	frames.ReadMetaHeaders.SetAllowedMaxDynamicTableSize(maxHeaders)
	for {
		frame, err := frames.ReadFrame()
		if err != nil && errors.As(err, &http2.StreamError{}) {
			continue // its receiver will reset that stream
		}
		// The framer skips the headers of a PUSH_PROMISE, so its HPACK table would be out of date.
		if err != nil || frame.Header().Type == http2.FramePushPromise {
			return
		}
		func() {
			rec.mu.Lock()
			defer rec.mu.Unlock()
			handle(frame)
		}()
	}
}

func (rec *http2Recorder) clientSent(frame http2.Frame) {
	id := frame.Header().StreamID
	s := rec.streams[id]
	if s == nil {
		if f, ok := frame.(*http2.MetaHeadersFrame); ok && f.PseudoValue("method") != "" && rec.streams != nil && !rec.goingAway {
			rec.streams[id] = newHTTP2Stream(displayHost(rec.link.server.address), f)
			if rec.fault != nil {
				rec.end(id, rec.fault)
			}
		}
		return
	}
	switch f := frame.(type) {
	case *http2.MetaHeadersFrame:
		s.upload.write(nil, f.StreamEnded())
	case *http2.DataFrame:
		s.upload.write(f.Data(), f.StreamEnded())
	case *http2.RSTStreamFrame:
		rec.end(id, nil)
	}
}

func (rec *http2Recorder) serverSent(frame http2.Frame) {
	if f, ok := frame.(*http2.GoAwayFrame); ok && f.ErrCode == http2.ErrCodeNo {
		rec.goingAway = f.LastStreamID < math.MaxInt32 // the highest id only warns of the real one (RFC 9113, 6.8)
		for id := range rec.streams {
			if id > f.LastStreamID {
				delete(rec.streams, id) // not processed, so the client sends it again
			}
		}
	}
	id := frame.Header().StreamID
	s := rec.streams[id]
	if s == nil {
		return
	}
	switch f := frame.(type) {
	case *http2.MetaHeadersFrame:
		if s.receiveHeaders(f); f.StreamEnded() {
			rec.end(id, s.complete())
		}
	case *http2.DataFrame:
		if s.receiveData(f.Data()); f.StreamEnded() {
			rec.end(id, s.complete())
		}
	case *http2.RSTStreamFrame:
		if f.ErrCode == http2.ErrCodeRefusedStream {
			delete(rec.streams, id) // as for GOAWAY
		} else {
			rec.end(id, http2.StreamError{StreamID: id, Code: f.ErrCode, Cause: errFromPeer})
		}
	}
}

// errFromPeer has net/http's wording, which is in Terraform's error too.
var errFromPeer = errors.New("received from peer")

// end hands a stream to the observer. The caller holds rec.mu.
func (rec *http2Recorder) end(id uint32, fault error) {
	rec.link.proxy.queue.add(rec.streams[id].exchange(fault))
	delete(rec.streams, id)
}

func (rec *http2Recorder) endAll(fault error) {
	rec.mu.Lock()
	defer rec.mu.Unlock()
	rec.fault = fault
	for id := range rec.streams {
		rec.end(id, fault)
	}
}

func (rec *http2Recorder) stopRecording() {
	rec.mu.Lock()
	defer rec.mu.Unlock()
	rec.streams = nil
	rec.link.proxy.warnf("a connection to %s was forwarded but not read to its end, since its HTTP/2 could not be followed", displayHost(rec.link.server.address))
}
