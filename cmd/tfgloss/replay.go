package main

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/report"
)

type replayFlags struct {
	*diagnosisFlags
	format           report.Format
	failOn           finding.Severity
	annotate, follow bool
}

func newReplayCommand(g *globals) *cobra.Command {
	r := &replayFlags{format: report.Text}
	cmd := &cobra.Command{
		Use:   "replay [flags] FILE|DIR|-...",
		Short: "Diagnose saved or piped logs",
		Long: `Replay diagnoses debug logs, console output, plans, error bodies, HAR files, audit
logs, bundles and Terraform's configuration, from files, folders, gzip, zip or
standard input. It tells the format by itself. The findings of several runs are
grouped by cause.

It exits with 0 when the input was read, 1 when --fail-on is met, and 2 on bad
usage or unreadable input.`,
		Example: `  tfgloss replay apply.log
  tfgloss replay .
  tfgloss replay --annotate apply.log | less
  tfgloss replay --format html tickets/ > triage.html
  tfgloss replay --format reply tickets/4711
  tfgloss replay --report fix.patch apply.log && git apply fix.patch
  terraform show -json plan | tfgloss replay --fail-on warning -`,
		RunE: r.run,
	}
	r.diagnosisFlags = addDiagnosisFlags(cmd, g)
	r.addDriftFlag(cmd)
	addChoice(cmd, &r.format, "format", "the format of the report on stdout", report.Text, report.JSON, report.Markdown, report.HTML, report.SARIF, report.Patch, report.Reply)
	addChoice(cmd, &r.failOn, "fail-on", "exit with 1 if a finding is at least this severe", finding.Severities...)
	cmd.Flags().BoolVar(&r.annotate, "annotate", false, "print the log itself, redacted, with each hint after the lines that failed")
	cmd.Flags().BoolVarP(&r.follow, "follow", "f", false, "keep reading a growing file, until interrupted")
	return cmd
}

func (r *replayFlags) run(cmd *cobra.Command, args []string) error {
	if r.annotate && (r.follow || cmd.Flags().Changed("format")) {
		return errors.New("--annotate prints a whole log as text, so it takes neither --follow nor --format")
	}
	inputs, err := r.inputs(cmd, args)
	if err != nil {
		return err
	}
	if r.format == report.Patch || r.outputs.PatchFile() != "" {
		r.configDir = cmp.Or(r.configDir, ".")
	}
	options, destination, err := r.open(inputs...)
	if err != nil {
		return err
	}
	defer destination.Close()

	if r.format == report.Patch {
		options.PatchFile = cmp.Or(options.PatchFile, "-")
		makePrivate(os.Stdout)
	}

	bar := input.NewBar(os.Stderr, inputs)
	replay := pipeline.Replay{Options: options, Hint: destination.Log.Hint, Progress: bar.Add}
	var unwritten error
	save := func(outcome *pipeline.Outcome) { // before stdout, whose reader may leave early
		bar.Clear()
		if r.annotate || r.format == report.Patch || r.format == report.Reply { // none of them has a place for them
			for _, note := range outcome.Report.Notes {
				destination.Log.Note(note)
			}
		}
		if r.format == report.Patch {
			destination.NotePatch(outcome)
		}
		destination.Log.Events(outcome.Report)
		unwritten = destination.Write(outcome)
	}
	var outcome *pipeline.Outcome
	if r.annotate {
		outcome, err = replay.Annotate(cmd.OutOrStdout(), inputs, save)
	} else if outcome, err = replay.Run(inputs); err == nil {
		save(outcome)
		layout := report.OptionsFor(cmd.OutOrStdout())
		layout.ToolVersion = toolVersion()
		err = report.Write(cmd.OutOrStdout(), r.format, outcome.Report, layout)
	}
	if err := errors.Join(err, unwritten); err != nil {
		return err
	}
	return r.gate(outcome.Report)
}

// makePrivate gives a file that the shell has just made the mode of a patch.
func makePrivate(stdout *os.File) {
	if info, err := stdout.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		_ = stdout.Chmod(0o600) // it may be another user's, who has chosen its mode
	}
}

// gate applies --fail-on. A pipeline must not pass because its input went missing.
func (r *replayFlags) gate(found *finding.Report) error {
	switch {
	case r.failOn == "":
	case found.Unread:
		return errors.New("--fail-on cannot pass an input that could not be read")
	case slices.ContainsFunc(found.Findings, func(f finding.Finding) bool { return f.Severity.AtLeast(r.failOn) }):
		return &exitError{status: 1}
	}
	return nil
}

func (r *replayFlags) inputs(cmd *cobra.Command, args []string) ([]input.Input, error) {
	if !r.follow {
		return expandInputs(args)
	}
	if len(args) != 1 {
		return nil, errors.New("--follow takes one file")
	}
	interrupted, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	cobra.OnFinalize(stop)
	followed, err := input.Follow(interrupted, args[0])
	return []input.Input{followed}, err
}

// expandInputs reads a pipe without being told to, but does not wait at a terminal.
func expandInputs(args []string) ([]input.Input, error) {
	if len(args) == 0 && term.IsTerminal(int(os.Stdin.Fd())) {
		return nil, errors.New("name a log or a folder, or - to paste one")
	} else if len(args) == 0 {
		args = []string{"-"}
	}
	return input.Expand(args, os.Stdin)
}
