package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/launch"
	"github.com/tfgloss/tfgloss/internal/wrap"
)

func newRunCommand(g *globals) *cobra.Command {
	run := wrap.Run{Capture: "auto", Version: toolVersion()}
	cmd := &cobra.Command{
		Use:   "run [flags] -- COMMAND...",
		Short: "Run Terraform, and explain its failures as they arise",
		Long: `Run starts a command and reads its API traffic, its debug log and its console.
Hints go to stderr as they arise, with a summary at the end. The command's input,
output and exit status pass unchanged.`,
		Example: `  tfgloss run -- terraform apply
  tfgloss run --report report.html -- tofu -chdir=envs/prod plan
  tfgloss run --inspect -- terraform apply
  tfgloss run --kube -- helm upgrade shop ./chart`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("no command to run; try tfgloss run -- terraform apply")
			}
			return nil
		},
	}
	diagnosis := addDiagnosisFlags(cmd, g)
	diagnosis.addBundleFlags(cmd)
	diagnosis.addDriftFlag(cmd)
	addChoice(cmd, &run.Capture, "capture", "read the traffic, the debug log, or all that is safe here", "auto", "proxy", "log")
	flags := cmd.Flags()
	flags.BoolVar(&run.Kube, "kube", false, "also read the traffic to the kubeconfig's clusters")
	addInspectFlag(cmd, &run.Inspect)
	flags.StringSliceVar(&run.Intercept, "intercept", nil, "also read the traffic to `HOST` (repeatable)")
	flags.StringVar(&run.CADir, "ca-dir", "", "on macOS and Windows, the `DIR` of the CA that the system trusts")
	flags.SetInterspersed(false) // so that the command's own flags need no "--"

	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		run.Args = args
		if run.Diagnosis, run.Destination, err = diagnosis.open(); err != nil {
			return err
		}
		status, err := run.Do()
		_ = run.Destination.Close() // its writes are not buffered
		if start, ok := errors.AsType[*launch.StartError](err); ok {
			return &exitError{start.ExitCode(), start}
		}
		if err == nil {
			status.Exit()
		}
		return err
	}
	return cmd
}

func newStandbyCommand() *cobra.Command {
	return &cobra.Command{
		Use:              wrap.StandbyCommand + " FOLDER",
		Short:            "Stand in for a run that was killed",
		Hidden:           true,
		Args:             cobra.ExactArgs(1),
		PersistentPreRun: func(*cobra.Command, []string) {}, // no setting may stop it
		Run:              func(_ *cobra.Command, args []string) { wrap.TakeOver(args[0]) },
	}
}
