package launch

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/tfgloss/tfgloss/internal/logs"
)

const (
	// maxBacklog is how far the diagnosis may fall behind one of the command's outputs.
	maxBacklog = 32 << 20
	// pieceSize is the length up to which writes are joined into one piece.
	pieceSize = 64 << 10
)

// A backlog passes writes on from a goroutine of its own, so that the command's
// output never waits for its diagnosis. When it is full it drops older output,
// since a command prints its errors last, and passes on [logs.Gap] in its place.
type backlog struct {
	unread func(why string)
	wake   chan struct{}
	done   chan struct{}

	mu      sync.Mutex
	pieces  []piece
	size    int   // the bytes in pieces
	dropped int64 // bytes
}

// A piece is output that is passed on, or dropped, as a whole.
type piece struct {
	text     []byte
	hasError bool // one of Terraform's errors begins in it
	afterGap bool // the piece before it was dropped
}

func newBacklog(to io.Writer, unread func(why string)) *backlog {
	b := &backlog{unread: unread, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go func() {
		defer close(b.done)
		guarded := &guardedWriter{to, unread}
		for range b.wake {
			for next, ok := b.take(); ok; next, ok = b.take() {
				if next.afterGap {
					_, _ = io.WriteString(guarded, logs.Gap)
				}
				_, _ = guarded.Write(next.text)
			}
		}
	}()
	return b
}

func (b *backlog) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for part := range slices.Chunk(p, pieceSize) {
		if len(b.pieces) == 0 || len(b.pieces[len(b.pieces)-1].text) >= pieceSize {
			b.pieces = append(b.pieces, piece{})
		}
		last := &b.pieces[len(b.pieces)-1]
		last.text = append(last.text, part...)
		last.hasError = last.hasError || bytes.Contains(part, []byte("Error: "))
		for b.size += len(part); b.size > maxBacklog; {
			b.drop(b.leastNeeded())
		}
	}
	select {
	case b.wake <- struct{}{}:
	default:
	}
	return len(p), nil
}

// leastNeeded returns the index of an old piece, if possible one that is not
// at or beside an error: a wrapper may print much after one of its Terraforms
// has failed. It is never the first, which may continue an error that is being read.
func (b *backlog) leastNeeded() int {
	for i := 1; i < len(b.pieces)/2; i++ {
		if !b.pieces[i-1].hasError && !b.pieces[i].hasError && !b.pieces[i+1].hasError {
			return i
		}
	}
	return 1
}

func (b *backlog) drop(i int) {
	b.size -= len(b.pieces[i].text)
	b.dropped += int64(len(b.pieces[i].text))
	b.pieces = slices.Delete(b.pieces, i, i+1)
	b.pieces[i].afterGap = true
}

// take removes the oldest piece, and reports false if there is none.
func (b *backlog) take() (oldest piece, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.pieces) == 0 {
		return piece{}, false
	}
	oldest = b.pieces[0]
	b.pieces, b.size = slices.Delete(b.pieces, 0, 1), b.size-len(oldest.text)
	return oldest, true
}

// finish waits until all has been passed on. No write may follow.
func (b *backlog) finish() {
	close(b.wake)
	<-b.done
	if b.dropped > 0 {
		b.unread(fmt.Sprintf("it came faster than it could be read, so %d MiB from its middle were skipped; to have all of it read, save it and use tfgloss replay", (b.dropped+1<<20-1)>>20))
	}
}
