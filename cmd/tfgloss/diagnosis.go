package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
)

// diagnosisFlags are shared by the commands that diagnose: run, proxy and replay.
type diagnosisFlags struct {
	globals   *globals
	configDir string
	baseline  []string
	drift     bool
	filter    pipeline.Filter
	outputs   pipeline.Outputs
}

func addDiagnosisFlags(cmd *cobra.Command, g *globals) *diagnosisFlags {
	d := &diagnosisFlags{globals: g, outputs: pipeline.Outputs{LogFormat: "text"}}
	flags := cmd.Flags()
	flags.StringVar(&d.configDir, "config-dir", "", "point at the code in the Terraform configuration in `DIR`")
	d.addBaselineFlag(cmd)
	addChoice(cmd, &d.filter.Severity, "severity", "show only findings at least this severe", finding.Severities...)
	flags.StringSliceVar(&d.filter.Rules, "rule", nil, "show only this rule `ID`, or glob of ids (repeatable)")
	flags.StringArrayVar(&d.filter.Ignore, "ignore", nil, "hide a rule `ID`, a fingerprint or a resource address (repeatable)")
	flags.StringArrayVar(&d.outputs.Reports, "report", nil, "write a report to `FILE`: .txt, .json, .md, .html, .sarif or .patch (repeatable)")
	addChoice(cmd, &d.outputs.LogFormat, "log-format", "how hints are written to stderr", "text", "json")
	flags.StringVar(&d.outputs.LogFile, "log-file", "", "also append hints to `FILE`, as JSON lines")
	flags.BoolVar(&d.outputs.GitHub, "github", os.Getenv("GITHUB_ACTIONS") == "true", "write annotations and a step summary for GitHub Actions (the default there)")
	return d
}

// addBundleFlags adds the flags with which run and proxy write a bundle.
func (d *diagnosisFlags) addBundleFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&d.outputs.Bundle, "bundle", "", "write a redacted record to `FILE`, to attach to a ticket")
	d.addAnonymizeFlag(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if cmd.Flags().Changed("anonymize") && d.outputs.Anonymize && d.outputs.Bundle == "" {
			return errors.New("--anonymize changes only a bundle, not reports; add --bundle FILE")
		}
		return nil
	}
}

// addSensitiveConfigFlag is --config-dir for a command whose output points at no code.
func (d *diagnosisFlags) addSensitiveConfigFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&d.configDir, "config-dir", "", "learn which values are sensitive from the Terraform configuration in `DIR`")
}

func addInspectFlag(cmd *cobra.Command, on *bool) {
	cmd.Flags().BoolVar(on, "inspect", false, "ask the cluster, with your kubeconfig, why a workload is not ready after 10 seconds")
}

func (d *diagnosisFlags) addBaselineFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&d.baseline, "baseline", nil, "compare failed calls with those in `INPUT`, a debug log or bundle of a run that worked (repeatable)")
}

func (d *diagnosisFlags) addDriftFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&d.drift, "drift", false, "you changed nothing, so explain every change in the plan")
}

func (d *diagnosisFlags) addAnonymizeFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&d.outputs.Anonymize, "anonymize", false, "replace projects, e-mail addresses, IP addresses and hosts in the bundle")
}

// open checks the flags, so that a slip is refused before any work starts. The
// caller closes the destination.
func (d *diagnosisFlags) open(inputs ...input.Input) (pipeline.Options, *pipeline.Destination, error) {
	options := pipeline.Options{ConfigDir: d.configDir, WorkDir: ".", Environ: os.Environ(), Filter: d.filter, Drift: d.drift, KeepSuccess: d.outputs.Bundle != ""}
	options.PatchFile = d.outputs.PatchFile()
	var err error
	if options.Rules, err = d.globals.rules(); err != nil {
		return options, nil, err
	}
	if err := d.filter.Check(options.Rules); err != nil {
		return options, nil, err
	}
	if d.configDir != "" {
		if _, err := os.ReadDir(d.configDir); err != nil {
			return options, nil, fmt.Errorf("--config-dir: %w", err)
		}
	}
	if err := d.outputs.CheckNotInputs(inputs); err != nil {
		return options, nil, err
	}
	if len(d.baseline) > 0 {
		if options.Baseline, err = d.readBaseline(options); err != nil {
			return options, nil, fmt.Errorf("--baseline: %w", err)
		}
	}
	d.outputs.ToolVersion = toolVersion()
	destination, err := d.outputs.Open(os.Stderr)
	if err == nil && options.Baseline != nil && len(options.Baseline.Accepted) == 0 {
		destination.Log.Note("the baseline holds no accepted call, so only versions and the caller are compared")
	}
	return options, destination, err
}

func (d *diagnosisFlags) readBaseline(options pipeline.Options) (*event.Baseline, error) {
	if slices.Contains(d.baseline, "-") { // it is Terraform's, or the failed run's
		return nil, errors.New("it cannot be standard input; name a file")
	}
	inputs, err := input.Expand(d.baseline, nil)
	if err == nil {
		err = d.outputs.CheckNotInputs(inputs)
	}
	if err != nil {
		return nil, err
	}
	return pipeline.ReadBaseline(options, inputs)
}
