// Package wrap is the run command: it ties the proxy, the child process and
// the diagnosis together.
package wrap

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/inspect"
	"github.com/tfgloss/tfgloss/internal/launch"
	"github.com/tfgloss/tfgloss/internal/pipeline"
)

// A Run is a command to run under diagnosis.
type Run struct {
	Args      []string // the program and its arguments
	Capture   string   // auto, proxy or log
	Kube      bool
	Inspect   bool
	Version   string   // of tfgloss
	Intercept []string // hosts to read besides Google's
	CADir     string   // where the lasting CA is, on the platforms that need it

	Diagnosis   pipeline.Options
	Destination *pipeline.Destination
}

// Do runs the command, and reports on it. An error means that it did not
// start. Whatever fails later is only mentioned, so the status is the command's.
func (r Run) Do() (launch.Status, error) {
	plan, err := capture.Decide(r.Capture, capture.ThisPlatform(r.CADir))
	if err != nil {
		return launch.Status{}, err
	}
	if r.Capture == "log" && (r.Kube || len(r.Intercept) > 0) {
		return launch.Status{}, errors.New("--kube and --intercept need the proxy, which --capture log turns off; leave one or the other out")
	}
	r.Diagnosis.ConfigDir = cmp.Or(r.Diagnosis.ConfigDir, launch.ConfigDir(r.Args))
	var question prompt
	live := pipeline.NewLive(r.Diagnosis, func(found *finding.Finding) {
		r.Destination.Log.Hint(found)
		if term.IsTerminal(int(os.Stderr.Fd())) {
			question.repeat(os.Stderr)
		}
	})
	live.LearnCommand(r.Args, os.Environ())

	status, err := r.watch(plan, live, &question)
	if err != nil {
		live.Finish(false)
		return status, err
	}
	r.bestEffort(func() error {
		outcome := live.Finish(launch.Succeeded(r.Args, status))
		r.Destination.Log.Summary(outcome.Report)
		return r.Destination.Write(outcome)
	})
	return status, nil
}

// watch runs the command with the plan's sources feeding live.
func (r Run) watch(plan capture.Plan, live *pipeline.Live, question *prompt) (launch.Status, error) {
	folder, err := launch.NewFolder()
	if err != nil {
		return launch.Status{}, err
	}
	defer r.bestEffort(folder.Remove)

	warn := func(text string) { // said at once, since it may be a reason to stop
		r.Destination.Log.Note(text)
		live.Note(text)
	}
	live.Unread = warn
	command := &launch.Command{
		Args: r.Args, Env: os.Environ(), Folder: folder,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		StdoutCopy: io.MultiWriter(question, live.Console("stdout")), StderrCopy: live.Console("stderr"), Note: live.Note, Warn: warn,
	}
	if plan.Log {
		command.Log = live.DebugLog()
	}
	inspection := inspect.Options{Run: live, Args: r.Args, Getenv: os.Getenv, ConfigDir: r.Diagnosis.ConfigDir, Version: r.Version, Note: warn}
	var notes []string
	var listener *net.TCPListener
	// Only a connection may show which cluster Helm uses, and a tunnel needs no trust.
	tunnel := r.Inspect && r.Capture != "log"
	if plan.Proxy || r.Kube || tunnel {
		if listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}); err != nil {
			return launch.Status{}, fmt.Errorf("cannot start the proxy: %w; try --capture log", err)
		}
		session, err := capture.Start(capture.Options{
			Environ: os.Environ(), Listener: listener, Dir: folder.Path, CADir: plan.CADir, Intercept: r.Intercept,
			Kube: r.Kube, KubeOnly: !plan.Proxy, Tunnel: tunnel, ConfigDir: r.Diagnosis.ConfigDir,
			Observe: live.Observe, Warn: live.Note,
		})
		if err != nil {
			return launch.Status{}, err
		}
		defer r.bestEffort(session.Close)
		live.Reword(session.RestoreClusterError)
		command.Env = slices.Concat(command.Env, session.Env())
		notes, inspection.Traffic = session.Notes(), session
	}
	for _, note := range append(notes, plan.Note) {
		if note != "" {
			warn(note)
		}
	}
	dismiss := launch.Standby(listener, StandbyCommand, folder.Path)
	defer dismiss()
	if r.Inspect {
		stop := inspect.Start(inspection)
		defer stop()
	}
	return command.Run()
}

// bestEffort does work whose failure must not change the command's result.
func (r Run) bestEffort(work func() error) {
	defer func() {
		if cause := recover(); cause != nil {
			r.Destination.Log.Note(fmt.Sprintf("a bug in tfgloss cut its report short: %v", cause))
		}
	}()
	if err := work(); err != nil {
		r.Destination.Log.Note(err.Error())
	}
}
