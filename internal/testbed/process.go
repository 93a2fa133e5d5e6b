package testbed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// testTimeout is how long anything may take before its test fails. It is far
// beyond what a loaded machine needs.
const testTimeout = 4 * time.Minute

// forkLock keeps the writing of scripts and the starting of processes apart.
var forkLock sync.RWMutex

// A Process is a command that has been started. Its group is killed when the
// test ends.
type Process struct {
	*exec.Cmd
	// Out and Err gather the outputs that the command had no other place for.
	Out, Err Buffer

	tb      testing.TB
	report  string
	ended   chan struct{}
	watched chan struct{} // nil without Watch
}

// ResetSignals gives children the default handling of the signals that the tests ignore
// under nohup or as a background job. Children inherit an ignored signal, but not a handler.
func ResetSignals() {
	for _, s := range []os.Signal{syscall.SIGHUP, os.Interrupt} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
}

// Start starts a command from [Bed.Command].
func Start(tb testing.TB, cmd *exec.Cmd) *Process {
	tb.Helper()
	p, err := start(cmd)
	check(tb, err)
	p.tb = tb
	tb.Cleanup(p.kill)
	return p
}

func start(cmd *exec.Cmd) (*Process, error) {
	p := &Process{Cmd: cmd, ended: make(chan struct{})}
	if cmd.Stdout == nil {
		cmd.Stdout = &p.Out
	}
	if cmd.Stderr == nil {
		cmd.Stderr = &p.Err
	}
	forkLock.RLock()
	defer forkLock.RUnlock()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // ProcessState holds the result
	}()
	return p, nil
}

// runTool runs one of the system's tools. It dies with the tests, so that an
// installer never writes on after they have let go of their lock.
func runTool(name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = ownGroup()
	p, err := start(cmd)
	if err != nil {
		return err
	}
	if <-p.ended; !p.ProcessState.Success() {
		return fmt.Errorf("%s: %s\n%s%s", name, p.ProcessState, &p.Out, &p.Err)
	}
	return nil
}

func (p *Process) kill() {
	killGroup(p.Process)
	select {
	case <-p.ended:
	case <-time.After(10 * time.Second): // a leftover process in another group holds its pipes
	}
}

// Watch copies the screen of the process's terminal to Out.
func (p *Process) Watch(screen io.Reader) {
	p.watched = make(chan struct{})
	go func() {
		defer close(p.watched)
		_, _ = io.Copy(&p.Out, screen)
	}()
}

// waitForScreen waits for the terminal's last output, but not for a leftover process that holds it open.
func (p *Process) waitForScreen() {
	if p.watched != nil {
		select {
		case <-p.watched:
		case <-time.After(2 * time.Second):
		}
	}
}

// Ended reports whether the process has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// Wait waits for the process to end.
func (p *Process) Wait() Result {
	p.tb.Helper()
	select {
	case <-p.ended:
	case <-time.After(testTimeout):
		p.tb.Fatalf("%s has not ended\n%s\n%s", p.Cmd, &p.Out, &p.Err)
	}
	p.waitForScreen()
	r := Result{Code: p.ProcessState.ExitCode(), Stdout: p.Out.String(), Stderr: p.Err.String()}
	if p.report != "" {
		data, err := os.ReadFile(p.report)
		if r.JSON = string(data); err != nil || json.Unmarshal(data, &r.Report) != nil {
			p.tb.Fatalf("%s left no report: %v", p.Cmd, r)
		}
	}
	return r
}

// Until waits for something to hold, and fails if the process ends before.
func (p *Process) Until(what string, holds func() bool) {
	p.tb.Helper()
	Eventually(p.tb, what, func() bool {
		ended := p.Ended()
		if ended {
			p.waitForScreen()
		}
		if holds() {
			return true
		}
		if ended {
			p.tb.Fatalf("%s ended before %s\n%s\n%s", p.Cmd, what, &p.Out, &p.Err)
		}
		return false
	})
}

// Expect waits for text to appear in Out or Err.
func (p *Process) Expect(text string) {
	p.tb.Helper()
	p.Until(fmt.Sprintf("the output %q", text), func() bool {
		return strings.Contains(p.Out.String(), text) || strings.Contains(p.Err.String(), text)
	})
}

// Eventually waits for something to hold.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(testTimeout); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A Buffer is text that one goroutine writes while another reads.
type Buffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *Buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *Buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
