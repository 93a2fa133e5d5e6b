//go:build unix

package launch

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func TestBytesPassUnchanged(t *testing.T) {
	s := newSession(t, "sh", "-c", "cat; cat noise >&2; printf end")
	noise := make([]byte, 3<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	s.write("noise", string(noise[1:]))
	s.Stdin = strings.NewReader(string(noise))
	equal(t, "status", s.start().wait(), "exit status 0")
	equal(t, "stdout", s.stdout.String(), string(noise)+"end")
	equal(t, "stderr", s.stderr.String(), string(noise[1:]))
	equal(t, "copy of stdout", s.read("stdout.copy"), s.stdout.String())
	equal(t, "copy of stderr", s.read("stderr.copy"), s.stderr.String())
}

func TestOneDestinationKeepsTheOrder(t *testing.T) {
	s := newSession(t, "sh", "-c", "for i in $(seq 200); do echo out $i; echo err $i >&2; done")
	s.Stderr = s.Stdout
	s.start().wait()
	var want strings.Builder
	for i := 1; i <= 200; i++ {
		fmt.Fprintf(&want, "out %d\nerr %[1]d\n", i)
	}
	equal(t, "output", s.stdout.String(), want.String())
	equal(t, "copy", s.read("stdout.copy"), want.String())
}

func TestStateIsNotCopied(t *testing.T) {
	s := newSession(t, "terraform", "-chdir=x", "output", "-raw", "password").start()
	s.finish()
	s.wait()
	equal(t, "lines", strings.Count(s.stdout.String(), "\n"), 10001)
	equal(t, "copy", s.read("stdout.copy"), "")
}

func TestTerminal(t *testing.T) {
	s := newSession(t, "sh", "-c", `printf 'Enter a value: '; exec terraform`)
	keyboard := s.startAtTerminal()
	s.expect("Enter a value: ready\r\nwidth 120\r\n", 1) // one CR: the user's terminal's
	_, _ = keyboard.WriteString("yes\n")
	s.expect("read yes", 1)
	if err := pty.Setsize(keyboard, &pty.Winsize{Rows: 40, Cols: 91}); err != nil {
		t.Fatal(err)
	}
	s.expect("width 91", 1)
	s.finish()
	equal(t, "status", s.wait(), "exit status 0")
	equal(t, "lines copied", strings.Count(s.read("stdout.copy"), "progress\n"), 10000)
}

func TestCommandSurvivesOurDeath(t *testing.T) {
	t.Parallel()
	t.Run("pipe", func(t *testing.T) {
		s := newSession(t, "terraform").start()
		s.expect("ready", 1)
		s.kill(s.Process.Pid, syscall.SIGKILL)
		s.wait()
		s.finish()
	})
	t.Run("terminal", func(t *testing.T) {
		s := newSession(t, "terraform")
		s.startAtTerminal()
		s.expect("ready", 1)
		s.kill(s.Process.Pid, syscall.SIGKILL)
		s.wait()
		s.finish()
	})
}

func TestClosedStdoutStopsNothing(t *testing.T) {
	s := newSession(t, "terraform")
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	r.Close()
	defer w.Close()
	s.Stdout = w
	s.start().finish()
	equal(t, "status", s.wait(), "exit status 0")
	equal(t, "lines copied", strings.Count(s.read("stdout.copy"), "progress\n"), 10000)
}

func TestStrayDoesNotHoldTheExit(t *testing.T) {
	t.Parallel()
	for name, stray := range map[string]string{"silent": "sleep 3600", "chatty": "while echo more; do sleep 0.01; done"} {
		script := stray + " & echo done"
		t.Run(name+" on a pipe", func(t *testing.T) {
			s := newSession(t, "sh", "-c", script).start()
			equal(t, "status", s.wait(), "exit status 0")
			s.expect("done", 1)
		})
		t.Run(name+" on a terminal", func(t *testing.T) {
			s := newSession(t, "sh", "-c", script)
			s.startAtTerminal()
			equal(t, "status", s.wait(), "exit status 0")
			s.expect("done", 1)
		})
	}
}

func TestScriptReopensItsStdout(t *testing.T) {
	s := newSession(t, "sh", "-c", `echo first; until [ -e seen ]; do sleep 0.01; done; echo second and longer >/dev/stdout; echo third`).start()
	s.expect("first", 1)
	s.write("seen", "")
	s.wait()
	equal(t, "stdout", s.stdout.String(), "first\nsecond and longer\nthird\n")
}
