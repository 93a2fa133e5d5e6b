package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
)

func newBundleCommand(g *globals) *cobra.Command {
	d := &diagnosisFlags{globals: g, outputs: pipeline.Outputs{LogFormat: "text"}}
	cmd := &cobra.Command{
		Use:   "bundle -o FILE INPUT...",
		Short: "Write a small, redacted record of a failure to attach to a ticket",
		Long: `Bundle keeps only what explains the failures in its inputs, without credentials
and secret values. The file is plain text: read it before you send it. Replay
gives the same diagnosis from it as from the inputs.`,
		Example: `  tfgloss bundle -o ticket.json apply.log console.txt
  tfgloss bundle --anonymize -o ticket.json apply.log`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if d.outputs.Bundle == "" {
				return errors.New("name the file to write with -o FILE")
			}
			inputs, err := expandInputs(args)
			if err != nil {
				return err
			}
			options, destination, err := d.open(inputs...)
			if err != nil {
				return err
			}
			defer destination.Close()
			options.NoPatch = true
			bar := input.NewBar(os.Stderr, inputs)
			outcome, err := pipeline.Replay{Options: options, Progress: bar.Add}.Run(inputs)
			if bar.Clear(); err != nil {
				return err
			}
			if err := destination.Write(outcome); err != nil {
				return err
			}
			for _, note := range outcome.Report.Notes {
				destination.Log.Note(note)
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s (findings: %d). Read it before you send it.\n", d.outputs.Bundle, len(outcome.Report.Findings))
			return err
		},
	}
	cmd.Flags().StringVarP(&d.outputs.Bundle, "output", "o", "", "write the bundle to `FILE`")
	d.addSensitiveConfigFlag(cmd)
	d.addBaselineFlag(cmd)
	d.addDriftFlag(cmd)
	d.addAnonymizeFlag(cmd)
	return cmd
}
