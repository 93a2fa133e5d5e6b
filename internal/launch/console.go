package launch

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"golang.org/x/term"
)

// minFreeSpace is the free space below which output does not go through a file.
const minFreeSpace = 16 << 20

// A console is the pair of files that the command writes to in place of ours.
type console struct {
	stdout, stderr *os.File
	channels       []*channel
}

// A channel carries one of the command's outputs to ours.
type channel struct {
	end     *os.File // what the command writes to
	finish  func()   // passes on the rest, and closes the channel
	resize  func()   // nil unless it is a terminal
	catchUp func()   // nil unless it is read with a delay
}

func openConsole(c *Command) (*console, error) {
	con := &console{stdout: c.Stdout}
	var earlier func()
	if !printsState(c.Args) {
		out, err := openChannel(c, "stdout", &tee{user: c.Stdout}, c.StdoutCopy)
		if err != nil {
			return nil, err
		}
		con.stdout, con.channels, earlier = out.end, []*channel{out}, out.catchUp
		if sameFile(c.Stdout, c.Stderr) {
			con.stderr = out.end // only one file can keep their order
			return con, nil
		}
	}
	// A CI runner merges two pipes by time of arrival. Terraform's errors
	// must not overtake the progress that it printed before them.
	errs, err := openChannel(c, "stderr", &tee{user: c.Stderr, before: earlier}, c.StderrCopy)
	if err != nil {
		con.finish()
		return nil, err
	}
	con.stderr, con.channels = errs.end, append(con.channels, errs)
	return con, nil
}

func (con *console) resize() {
	for _, ch := range con.channels {
		if ch.resize != nil {
			ch.resize()
		}
	}
}

func (con *console) finish() {
	var finishers []func()
	for _, ch := range con.channels {
		finishers = append(finishers, ch.finish)
	}
	<-inParallel(finishers)
}

func sameFile(a, b *os.File) bool {
	infoA, errA := a.Stat()
	infoB, errB := b.Stat()
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// A tee writes to the user and to the diagnosis. It never fails: the command
// must run on when our own output has closed.
type tee struct {
	user   *os.File
	copy   io.Writer
	before func()
	failed error // the first write to the user that did
}

func (t *tee) Write(p []byte) (int, error) {
	if t.before != nil {
		t.before()
	}
	if _, err := t.user.Write(p); t.failed == nil {
		t.failed = err
	}
	return t.copy.Write(p)
}

func openChannel(c *Command, name string, to *tee, copyTo io.Writer) (ch *channel, err error) {
	copies := newBacklog(copyTo, c.unread("the command's "+name))
	to.copy = copies
	if term.IsTerminal(int(to.user.Fd())) {
		ch, err = openTerminal(to)
	} else {
		ch, err = openSpool(c, name, to)
	}
	if err != nil {
		copies.finish()
		return nil, err
	}
	finish := ch.finish
	ch.finish = func() {
		finish()
		copies.finish()
		// A reader that left, such as head, did so on purpose.
		if to.failed != nil && !errors.Is(to.failed, syscall.EPIPE) {
			c.Warn(fmt.Sprintf("some of the command's %s was lost: %v", name, to.failed))
		}
	}
	return ch, nil
}

// openSpool makes a channel of a regular file. Unlike a pipe, it neither kills
// nor blocks its writer when we are gone.
func openSpool(c *Command, name string, to *tee) (*channel, error) {
	path := filepath.Join(c.Folder.Path, name)
	end, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		end.Close()
		return nil, err
	}
	if !hasRoom(file, minFreeSpace) {
		end.Close()
		file.Close()
		c.Warn("the temporary directory is nearly full, so the command's output was passed on unread; free some space, or set TMPDIR")
		return &channel{end: to.user, finish: func() {}}, nil
	}
	written, stopWatching := watch(path)
	_ = os.Remove(path) // Windows refuses; there it goes with the folder
	f := &follower{file: file, to: to, private: true, written: written}
	f.full = sync.OnceFunc(func() {
		c.Warn("the temporary directory filled up, so some of the command's output may be lost; free some space, or set TMPDIR")
	})
	f.start()
	return &channel{end: end, catchUp: f.catchUp, finish: func() {
		end.Close()
		f.finish()
		stopWatching()
	}}, nil
}
