package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/inspect"
	"github.com/tfgloss/tfgloss/internal/launch"
	"github.com/tfgloss/tfgloss/internal/pipeline"
)

type proxyFlags struct {
	*diagnosisFlags
	capture capture.Options
	shell   capture.Shell
	inspect bool
}

func newProxyCommand(g *globals) *cobra.Command {
	p := &proxyFlags{shell: capture.ShellOf(runtime.GOOS)}
	cmd := &cobra.Command{
		Use:   "proxy [flags]",
		Short: "Run the proxy on its own, for HTTPS_PROXY",
		Long: `Proxy reads the calls that any program makes to *.googleapis.com, and tunnels the
rest. It prints the variables to export on stdout, and hints on stderr. Reports
are written when it is stopped with Ctrl-C or SIGTERM.

Stop it after Terraform has ended, since Terraform needs it to save remote state.
"tfgloss run" sees to that by itself, and also knows which resource failed.`,
		Example: `  tfgloss proxy --report report.html > proxy.env
  . ./proxy.env && terraform apply     # in another terminal

  tfgloss proxy --kube --intercept vault.example.com --ca-dir ./ca`,
		Args: cobra.NoArgs,
		RunE: p.run,
	}
	p.diagnosisFlags = addDiagnosisFlags(cmd, g)
	p.addBundleFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&p.capture.Listen, "listen", "127.0.0.1:8642", "listen on `ADDR`; port 0 picks a free one")
	flags.BoolVar(&p.capture.AllowRemote, "allow-remote", false, "allow an address that is not loopback; whoever reaches it can use the proxy")
	flags.StringVar(&p.capture.CADir, "ca-dir", capture.DefaultCADir(), "keep the CA in `DIR`, as ca.crt and ca.key")
	flags.StringSliceVar(&p.capture.Intercept, "intercept", nil, "also read `HOST`, or *.HOST (repeatable)")
	flags.BoolVar(&p.capture.Kube, "kube", false, "also read the clusters of the kubeconfig that the environment names")
	addInspectFlag(cmd, &p.inspect)
	addChoice(cmd, &p.shell, "shell", "the syntax of the variables on stdout", capture.POSIX, capture.PowerShell)
	return cmd
}

func (p *proxyFlags) run(cmd *cobra.Command, _ []string) error {
	if p.capture.CADir == "" {
		return errors.New("there is no folder for the CA; name one with --ca-dir")
	}
	options, destination, err := p.open()
	if err != nil {
		return err
	}
	defer destination.Close()
	folder, err := launch.NewFolder()
	if err != nil {
		return err
	}
	defer folder.Remove() //nolint:errcheck // the next start removes what is left

	// A closed stderr or terminal must not take the proxy from under an apply.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE, syscall.SIGHUP)
	stopped, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	live := pipeline.NewLive(options, destination.Log.Hint)
	live.LearnCommand(nil, os.Environ())
	note := func(text string) {
		destination.Log.Note(text)
		live.Note(text)
	}
	o := p.capture
	o.Environ, o.Dir, o.KeepBundle, o.ConfigDir, o.Observe, o.Warn = os.Environ(), folder.Path, true, p.configDir, live.Observe, note
	session, err := capture.Start(o)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(cmd.OutOrStdout(), p.shell.Exports(session.Env())); err != nil {
		return errors.Join(err, session.Close())
	}
	destination.Log.Note(fmt.Sprintf("listening on %s and reading %s; stop with Ctrl-C once Terraform has ended", session.Address(), strings.Join(session.Reads(), ", ")))
	for _, text := range session.Notes() {
		note(text)
	}
	if platform := capture.ThisPlatform(o.CADir); !platform.CanIntercept() {
		note(fmt.Sprintf("%s does not trust the CA yet, so Terraform would fail with these variables; `tfgloss doctor` says how to trust it", platform.Name()))
	}

	stopInspecting := func() {}
	if p.inspect {
		stopInspecting = inspect.Start(inspect.Options{Run: live, Traffic: session, Getenv: os.Getenv, ConfigDir: p.configDir, Version: toolVersion(), Note: note})
	}

	<-stopped.Done()
	stop() // a second signal ends it at once
	stopInspecting()
	err = session.Close()
	outcome := live.Finish(false)
	destination.Log.Summary(outcome.Report)
	return errors.Join(err, destination.Write(outcome))
}
