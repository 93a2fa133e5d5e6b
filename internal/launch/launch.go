// Package launch runs a command as if nothing stood between it and the user,
// while it copies the command's console output and Terraform's debug log.
//
// Terraform loses state when it is interrupted twice, hung up on, or killed by
// a broken pipe, and it hangs on a log that nobody reads. So the command stays
// in our process group and keeps our stdin, and it writes only to ptys and
// regular files, which outlast their reader.
package launch

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// A Command is a program to run, and where its output goes.
type Command struct {
	Args []string // the program and its arguments
	Env  []string // its whole environment; the last value of a name counts
	// Folder holds the run's private files.
	Folder *Folder

	Stdin, Stdout, Stderr *os.File

	// StdoutCopy and StderrCopy get a copy of the output. When Stdout and
	// Stderr are one file, StdoutCopy gets both, in order. Neither holds the
	// command up: one that fails or panics loses the rest of its copy, and one
	// that falls far behind gets a write of logs.Gap for each part that it misses.
	StdoutCopy, StderrCopy io.Writer
	// Log gets Terraform's debug log. When it is nil, none is asked for.
	Log io.Writer
	// Note is told when the user's settings leave out some of the debug log.
	Note func(text string)
	// Warn is told when output is lost, to the user or to a copy.
	Warn func(text string)
}

// Run runs the command, and returns once it and every Terraform that it
// started have ended and their output has been passed on. An error means that
// nothing was started.
func (c *Command) Run() (Status, error) {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Env = append(slices.Clip(c.Env), c.Folder.mark())
	cmd.Stdin = c.Stdin

	console, err := openConsole(c)
	if err != nil {
		return Status{}, fmt.Errorf("cannot set up the command's console: %w", err)
	}
	cmd.Stdout, cmd.Stderr = console.stdout, console.stderr
	finishers := []func(){console.finish}
	if c.Log != nil {
		env, finish := followLog(c)
		cmd.Env = append(cmd.Env, env...)
		finishers = append(finishers, finish)
	}

	relay := newRelay(c.Folder.Path, console.resize)
	defer relay.close()
	// Deferred, so that a failed start releases the same things.
	defer func() { relay.await(inParallel(finishers)) }()
	if err := relay.start(cmd); err != nil {
		return Status{}, &StartError{Program: c.Args[0], Err: err}
	}

	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = cmd.Wait() // ProcessState holds the result
	}()
	uncaught := map[os.Signal]bool{}
	relay.forward(ended, func(s os.Signal) {
		uncaught[s] = !process{pid: cmd.Process.Pid}.catches(s)
		_ = cmd.Process.Signal(s)
	})
	status := statusOf(cmd.ProcessState)
	if uncaught[status.signal] {
		// A script that our signal killed outright cannot have passed it on.
		c.Folder.signalTerraforms(status.signal)
	}
	awaitRemainingTerraforms(c.Folder, relay)
	return status, nil
}

// awaitRemainingTerraforms waits for the Terraforms that a wrapper left behind. A shell
// script dies of Ctrl-C at once, while its Terraform still needs our proxy to
// save the state. Other processes, such as a provisioner's daemon, are left alone.
func awaitRemainingTerraforms(folder *Folder, relay *relay) {
	if len(folder.users(isTerraform)) == 0 {
		return
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		for len(folder.users(isTerraform)) > 0 {
			time.Sleep(100 * time.Millisecond)
		}
	}()
	relay.forward(ended, folder.signalTerraforms)
}

// inParallel calls each function, and closes the channel when all have returned.
func inParallel(calls []func()) <-chan struct{} {
	done := make(chan struct{})
	var wg sync.WaitGroup
	for _, call := range calls {
		wg.Go(call)
	}
	go func() {
		wg.Wait()
		close(done)
	}()
	return done
}
