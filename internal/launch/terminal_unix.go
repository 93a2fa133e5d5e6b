//go:build unix

package launch

import (
	"bytes"
	"io"
	"os"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// After the command's end, a leftover process may keep its terminal open and even
// write on. These bound what is still read; a pty holds far less than lastBytes.
const (
	lastWait  = 500 * time.Millisecond
	lastBytes = 1 << 20
)

// openTerminal makes a channel of a pty, so that the command sees a terminal
// of the user's size. It is nobody's controlling terminal, so closing it hangs
// up on nobody, and it is raw, so bytes cross it unchanged.
func openTerminal(to *tee) (*channel, error) {
	master, end, err := pty.Open()
	if err != nil {
		return nil, err
	}
	if _, err := term.MakeRaw(int(end.Fd())); err != nil {
		master.Close()
		end.Close()
		return nil, err
	}
	resize := func() { _ = pty.InheritSize(to.user, master) }
	resize()

	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		pump(readChunks(master, stopped), to, stop)
	}()
	return &channel{end: end, resize: resize, finish: func() {
		end.Close()
		close(stop)
		<-stopped
		master.Close()
	}}, nil
}

// readChunks reads master until its last writer has closed it.
func readChunks(master *os.File, unwanted <-chan struct{}) <-chan []byte {
	chunks := make(chan []byte)
	go func() {
		defer close(chunks)
		buffer := make([]byte, 32<<10)
		for {
			n, err := master.Read(buffer)
			if err != nil {
				return
			}
			select {
			case chunks <- bytes.Clone(buffer[:n]):
			case <-unwanted:
				return
			}
		}
	}()
	return chunks
}

// pump writes chunks until they end or, after stop, until what is left can
// only be a leftover process's.
func pump(chunks <-chan []byte, to io.Writer, stop <-chan struct{}) {
	for running := true; running; {
		select {
		case chunk, ok := <-chunks:
			if !ok {
				return
			}
			_, _ = to.Write(chunk)
		case <-stop:
			running = false
		}
	}
	// Only waiting counts against the time: the user's terminal may be slow.
	for wait, size := lastWait, 0; wait > 0 && size < lastBytes; {
		began := time.Now()
		select {
		case chunk, ok := <-chunks:
			if !ok {
				return
			}
			wait -= time.Since(began)
			size += len(chunk)
			_, _ = to.Write(chunk)
		case <-time.After(wait):
			return
		}
	}
}
