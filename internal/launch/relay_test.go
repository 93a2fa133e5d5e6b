//go:build unix

package launch

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// settled waits long enough for a doubled signal to show, and counts them.
func (s *session) settled(interrupts int) {
	s.t.Helper()
	s.expect("interrupted", interrupts)
	time.Sleep(3 * duplicateWindow)
	equal(s.t, "interrupts", strings.Count(s.stdout.String(), "interrupted"), interrupts)
}

func TestOneSignalIsOneInterrupt(t *testing.T) {
	t.Parallel()
	const alone, group = 1, -1
	for name, c := range map[string]struct {
		signal  syscall.Signal
		targets []int
	}{
		"SIGINT alone":             {syscall.SIGINT, []int{alone}},
		"SIGINT to the group":      {syscall.SIGINT, []int{group}},
		"SIGTERM alone":            {syscall.SIGTERM, []int{alone}},
		"SIGTERM to the group":     {syscall.SIGTERM, []int{group}},
		"as timeout(1) sends it":   {syscall.SIGTERM, []int{alone, group}},
		"SIGHUP alone":             {syscall.SIGHUP, []int{alone}},
		"as a closing shell sends": {syscall.SIGHUP, []int{group, group, group}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSession(t, "terraform").start()
			s.expect("ready", 1)
			for _, target := range c.targets {
				s.kill(target*s.Process.Pid, c.signal)
			}
			s.settled(1)
			s.finish()
			equal(t, "status", s.wait(), "exit status 0")
		})
	}
}

func TestEachCtrlCGetsThrough(t *testing.T) {
	s := newSession(t, "terraform")
	keyboard := s.startAtTerminal()
	s.expect("ready", 1)
	for n := 1; n <= 2; n++ {
		_, _ = keyboard.WriteString("\x03")
		s.settled(n)
	}
}

func TestSignalAloneAfterOneToTheGroup(t *testing.T) {
	s := newSession(t, "terraform").start()
	s.expect("ready", 1)
	s.kill(-s.Process.Pid, syscall.SIGINT)
	s.settled(1)
	// One that comes too soon is taken for an echo, so try until it is not.
	s.eventually("a second interrupt", func() bool {
		s.kill(s.Process.Pid, syscall.SIGINT)
		time.Sleep(2 * duplicateWindow)
		return strings.Count(s.stdout.String(), "interrupted") > 1
	})
}

func TestHangupAddsNoSecondInterrupt(t *testing.T) {
	s := newSession(t, "terraform").start()
	s.expect("ready", 1)
	s.kill(-s.Process.Pid, syscall.SIGINT)
	s.settled(1)
	s.kill(-s.Process.Pid, syscall.SIGHUP)
	s.settled(1)
	s.finish()
}

func TestNohupKeepsItsMeaning(t *testing.T) {
	s := newSession(t)
	s.Path, s.Args = "/bin/sh", []string{"sh", "-c", `trap "" HUP; exec wrapper terraform`}
	s.start().expect("ready", 1)
	s.kill(-s.Process.Pid, syscall.SIGHUP)
	s.settled(0)
	s.finish()
	equal(t, "status", s.wait(), "exit status 0")
}

func TestCtrlZ(t *testing.T) {
	s := newSession(t)
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Fatal(err)
	}
	s.Path, s.Args = bash, []string{"bash", "--norc", "-i"}
	keyboard := s.startAtTerminal()
	_, _ = keyboard.WriteString("wrapper terraform\n")
	s.expect("ready", 1)
	_, _ = keyboard.WriteString("\x1a")
	s.expect("Stopped", 1)
	_, _ = keyboard.WriteString("fg; echo status $?\n")
	s.eventually("the prompt answered", func() bool {
		_, _ = keyboard.WriteString("true\n") // harmless, should the shell read it
		time.Sleep(100 * time.Millisecond)
		return strings.Contains(s.stdout.String(), "read true")
	})
	s.finish()
	s.expect("status 0", 1)
}

func TestWaitsForTheTerraformOfADeadScript(t *testing.T) {
	s := newSession(t, "sh", "-c", "terraform; echo went on").start()
	s.expect("ready", 1)
	s.kill(-s.Process.Pid, syscall.SIGTERM)
	s.settled(1)
	s.finish()
	equal(t, "status", s.wait(), "signal: terminated")
	equal(t, "lines passed on", strings.Count(s.stdout.String(), "progress"), 10000)
}

func TestSignalAloneReachesAScriptsTerraformOnce(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"that dies of it":            "terraform; echo went on",
		"that passes it on and dies": `terraform & trap 'kill $!; trap - TERM; kill $$' TERM; echo trapped; wait`,
	} {
		t.Run(name, func(t *testing.T) {
			s := newSession(t, "sh", "-c", script).start()
			s.expect("ready", 1)
			s.expect("trapped", strings.Count(script, "trapped"))
			s.kill(s.Process.Pid, syscall.SIGTERM)
			s.settled(1)
			s.finish()
			equal(t, "status", s.wait(), "signal: terminated")
		})
	}
}

func TestStatus(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		"exit 0":        "exit status 0",
		"exit 2":        "exit status 2",
		"exit 130":      "exit status 130",
		"kill -INT $$":  "signal: interrupt",
		"kill -TERM $$": "signal: terminated",
		"kill -KILL $$": "signal: killed",
		"kill -PIPE $$": "exit status 141",
	} {
		t.Run(script, func(t *testing.T) {
			s := newSession(t, "sh", "-c", script).start()
			equal(t, "status", s.wait(), want)
			equal(t, "folders left", len(s.folders()), 0)
		})
	}
}
