//go:build unix

package launch

import (
	"io"
	"os/exec"
)

// A groupProbe is an idle cat(1) in our process group. The system does not say
// whether a signal was sent to a process or to its group, but only the second
// kind kills the probe. It ends with us, since we hold its stdin.
type groupProbe struct {
	cmd   *exec.Cmd
	stdin io.Closer
}

// startGroupProbe returns nil when none can be started.
func startGroupProbe(dir string) *groupProbe {
	path, err := exec.LookPath("cat")
	if err != nil {
		path = "/bin/cat" // a build's PATH may hold only its own tools
	}
	cmd := exec.Command(path)
	cmd.Dir = dir // where Ctrl-\ would leave its core
	stdin, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		return nil
	}
	return &groupProbe{cmd, stdin}
}

// dismiss ends the probe, and reports whether a signal had killed it. With
// no probe the answer is yes: a missed interrupt loses no state, and a
// doubled one does.
func (p *groupProbe) dismiss() (killed bool) {
	if p == nil {
		return true
	}
	p.stdin.Close()
	return p.cmd.Wait() != nil
}
