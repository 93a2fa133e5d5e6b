package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by `make dist`.
var version string

func toolVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

func newRootCommand() *cobra.Command {
	g := &globals{}
	root := &cobra.Command{
		Use:   "tfgloss",
		Short: "Explain why Terraform failed on Google Cloud or Kubernetes",
		Long: `tfgloss reads the API errors behind a Terraform failure, and says what went wrong
and what to change. Without --inspect it runs offline and needs no credentials.

Settings come from flags, then TFGLOSS_* variables, then .tfgloss.yaml.`,
		Example: `  tfgloss demo
  tfgloss run -- terraform apply
  tfgloss replay apply.log`,
		Version:           toolVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error { return applySettings(cmd, g.settingsFile) },
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	g.addFlags(root)
	cobra.EnableCommandSorting = false // the help lists them by how often they are wanted
	root.AddCommand(
		newRunCommand(g), newReplayCommand(g), newProxyCommand(g), newBundleCommand(g),
		newExplainCommand(g), newRulesCommand(g), newDoctorCommand(), newDemoCommand(g), newStandbyCommand(),
	)
	return root
}
