//go:build unix

package launch

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// duplicateWindow is how long one request to stop may take to reach everyone.
// timeout(1) signals us and then our group; systemd goes process by process.
const duplicateWindow = 200 * time.Millisecond

// A relay sees to it that the command gets each interrupt exactly once.
//
// The command shares our process group, which is what makes prompts, Ctrl-Z,
// pagers and calling scripts behave. So it has already got a signal that went
// to the group, and we must pass on only those that came to us alone.
type relay struct {
	interrupts, hangups, resizes chan os.Signal

	resize      func()
	dir         string
	groupProbe  *groupProbe
	interrupted bool
}

func newRelay(dir string, resize func()) *relay {
	r := &relay{
		interrupts: make(chan os.Signal, 1),
		hangups:    make(chan os.Signal, 1),
		resizes:    make(chan os.Signal, 1),
		resize:     resize,
		dir:        dir,
	}
	signal.Notify(r.interrupts, syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT)
	// A stopped job is not told of a new size, so look again on SIGCONT.
	signal.Notify(r.resizes, syscall.SIGWINCH, syscall.SIGCONT)
	// A closed stdout becomes a write error. This is never undone, since the
	// summary is still to be written. Ignore would be inherited.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	return r
}

// start starts the command with SIGHUP ignored, which Terraform inherits
// through any wrapper. It would otherwise die of it, with its state unsaved.
func (r *relay) start(cmd *exec.Cmd) error {
	underNohup := signal.Ignored(syscall.SIGHUP)
	signal.Ignore(syscall.SIGHUP)
	r.groupProbe = startGroupProbe(r.dir)
	err := cmd.Start()
	if !underNohup {
		signal.Notify(r.hangups, syscall.SIGHUP)
	}
	return err
}

// forward hands send the signals that the command would otherwise miss.
func (r *relay) forward(until <-chan struct{}, send func(os.Signal)) {
	for {
		select {
		case <-until:
			return
		case s := <-r.interrupts:
			r.interrupted = true
			if !r.reachedGroup() {
				send(s)
			}
		case <-r.hangups:
			// A closing terminal sends several, maybe after a Ctrl-C.
			if !r.interrupted && len(r.interrupts) == 0 {
				r.interrupted = true
				send(syscall.SIGINT)
			}
		case <-r.resizes:
			r.resize()
			send(syscall.SIGWINCH) // the terminal's own came before the new size
		}
	}
}

// reachedGroup reports whether the interrupt at hand went to our whole group.
// It takes those that follow within duplicateWindow for the same one.
func (r *relay) reachedGroup() bool {
	time.Sleep(duplicateWindow)
	old := r.groupProbe
	r.groupProbe = startGroupProbe(r.dir) // first, so that we are never without one
	killed := old.dismiss()
	select {
	case <-r.interrupts:
	default:
	}
	return killed
}

// await waits for the last output to be passed on. Should that be stuck, as
// behind a pager, an interrupt ends the wait.
func (r *relay) await(done <-chan struct{}) {
	select {
	case <-done:
	case <-r.interrupts:
		// It may be the very signal that ended the command.
		select {
		case <-done:
		case <-time.After(5 * time.Second):
		}
	}
}

func (r *relay) close() {
	r.groupProbe.dismiss()
	signal.Stop(r.interrupts)
	signal.Stop(r.resizes)
	// Hangups stay caught: a second one must not cost the report.
}
