package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/capture"
	"github.com/tfgloss/tfgloss/internal/inspect"
	"github.com/tfgloss/tfgloss/internal/launch"
)

func newDoctorCommand() *cobra.Command {
	var o capture.Options
	cmd := &cobra.Command{
		Use:   "doctor [flags]",
		Short: "Say what can be captured on this machine, and how to get more",
		Long: `Doctor examines the platform, the environment, the kubeconfig and the configuration,
and says what "tfgloss run" would see here. It sends nothing and changes nothing.`,
		Example: `  tfgloss doctor
  tfgloss doctor --config-dir infra/prod`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := os.ReadDir(cmp.Or(o.ConfigDir, ".")); err != nil {
				return fmt.Errorf("--config-dir: %w", err)
			}
			folder, err := launch.NewFolder()
			if err != nil {
				return err
			}
			defer folder.Remove() //nolint:errcheck // the next start removes what is left
			o.Environ, o.Dir = os.Environ(), folder.Path
			inspection := inspect.Doctor(o.Environ, os.Getenv, o.ConfigDir)
			_, err = io.WriteString(cmd.OutOrStdout(), capture.Doctor(capture.ThisPlatform(o.CADir), o, inspection))
			return err
		},
	}
	cmd.Flags().StringVar(&o.CADir, "ca-dir", capture.DefaultCADir(), "look for the lasting CA in `DIR`")
	cmd.Flags().StringVar(&o.ConfigDir, "config-dir", "", "examine the Terraform configuration in `DIR` (default the working directory)")
	return cmd
}
