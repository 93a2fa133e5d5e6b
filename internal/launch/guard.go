package launch

import (
	"fmt"
	"io"
)

// A guardedWriter never fails. At the first error or panic of the writer that
// it wraps, it calls unread, and from then on it discards all.
type guardedWriter struct {
	to     io.Writer
	unread func(why string)
}

func (g *guardedWriter) Write(p []byte) (n int, _ error) {
	giveUp := func(why string) {
		g.to, n = io.Discard, len(p)
		g.unread(why)
	}
	defer func() {
		if v := recover(); v != nil {
			giveUp(fmt.Sprint(v))
		}
	}()
	if _, err := g.to.Write(p); err != nil {
		giveUp(err.Error())
	}
	return len(p), nil
}

// unread returns a function that tells the user why part of an output was not read.
func (c *Command) unread(what string) func(why string) {
	return func(why string) { c.Warn(fmt.Sprintf("not all of %s was read: %s", what, why)) }
}
