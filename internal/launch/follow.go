package launch

import (
	"bytes"
	"io"
	"os"
	"time"
)

const (
	// pollInterval is the time between two looks at a file.
	pollInterval = 50 * time.Millisecond
	// overlap is how much is read twice, to notice that a file began anew.
	overlap = 32
	// discardStep is a multiple of every file system's block size.
	discardStep = 64 << 10
)

// A follower copies what other processes append to a regular file.
type follower struct {
	file *os.File
	to   io.Writer // never fails
	// private says that the file is ours, so what has been read may be freed.
	private bool
	// written, unless nil, is told of each write, so that it need not wait for the next look.
	written <-chan struct{}
	// full, unless nil, is called whenever the disk is found to be full.
	full func()

	offset, discarded int64
	tail              []byte // the bytes before offset
	buffer            []byte

	copyNow       chan chan struct{}
	stop, stopped chan struct{}
}

func (f *follower) start() {
	f.buffer = make([]byte, 128<<10)
	f.copyNow = make(chan chan struct{})
	f.stop, f.stopped = make(chan struct{}), make(chan struct{})
	go f.run()
}

func (f *follower) run() {
	defer close(f.stopped)
	defer f.file.Close()
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			f.copyNew()
		case <-f.written:
			f.copyNew()
		case done := <-f.copyNow:
			f.copyNew()
			close(done)
		case <-f.stop:
			f.copyNew()
			return
		}
	}
}

// finish copies what the file holds by now, and closes it.
func (f *follower) finish() {
	close(f.stop)
	<-f.stopped
}

// catchUp returns when what the file holds by now has been copied, or soon if
// the copy is stuck.
func (f *follower) catchUp() {
	done, timeout := make(chan struct{}), time.After(pollInterval)
	select {
	case f.copyNow <- done:
		select {
		case <-done:
		case <-timeout:
		}
	case <-f.stopped:
	case <-timeout:
	}
}

// copyNew copies up to the file's present end and no further, so that a writer
// that never stops cannot hold us.
func (f *follower) copyNew() {
	info, err := f.file.Stat()
	if err != nil {
		return
	}
	if f.full != nil && !hasRoom(f.file, discardStep) {
		f.full()
	}
	for {
		n, _ := f.file.ReadAt(f.buffer, f.offset-int64(len(f.tail)))
		fresh, continues := bytes.CutPrefix(f.buffer[:n], f.tail)
		if !continues {
			// Truncated: on Linux a script's ">/dev/stderr" does that.
			f.offset, f.discarded, f.tail = 0, 0, f.tail[:0]
			continue
		}
		if len(fresh) == 0 {
			return
		}
		_, _ = f.to.Write(fresh)
		f.offset += int64(len(fresh))
		f.tail = append(f.tail[:0], f.buffer[max(0, n-overlap):n]...)
		if done := (f.offset - overlap) / discardStep * discardStep; f.private && done > f.discarded {
			discard(f.file, done)
			f.discarded = done
		}
		if f.offset >= info.Size() {
			return
		}
	}
}
