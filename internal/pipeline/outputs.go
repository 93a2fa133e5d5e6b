package pipeline

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/private"
	"github.com/tfgloss/tfgloss/internal/report"
)

// Outputs say where a diagnosis goes, apart from the terminal.
type Outputs struct {
	Reports     []string // files, whose extensions give their formats
	Bundle      string
	Anonymize   bool
	LogFormat   string // "text" or "json"
	LogFile     string
	GitHub      bool
	ToolVersion string
}

// A Destination is Outputs that have been checked and opened.
type Destination struct {
	// Log takes the hints, the notes and the summary.
	Log *report.Log

	outputs Outputs
	stderr  io.Writer
	logFile *os.File
}

// CheckNotInputs returns an error if an output would overwrite one of the inputs.
func (o Outputs) CheckNotInputs(inputs []input.Input) error {
	isEarlierReport := func(in input.Input) bool { return in.Name != input.Stdin && startsAs(in, report.IsOwn) }
	for _, name := range slices.Concat(o.Reports, []string{o.Bundle, o.LogFile}) {
		output, err := os.Stat(name)
		if err == nil && name == o.PatchFile() && output.Size() == 0 { // an earlier one that had nothing to offer
			continue
		}
		if err == nil && slices.ContainsFunc(inputs, func(in input.Input) bool { return in.IsIn(output) && !isEarlierReport(in) }) {
			return fmt.Errorf("%s is an input too; write to another file", name)
		}
	}
	return nil
}

// Open checks that every file can be written. It is better to hear of a missing
// folder now than after an hour's apply.
func (o Outputs) Open(stderr io.Writer) (*Destination, error) {
	for _, name := range o.Reports {
		if _, err := report.FormatOf(name); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Concat(o.Reports, []string{o.Bundle}) {
		if err := checkWritable(name); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Concat(o.Reports, []string{o.Bundle, o.LogFile}) {
		if target, err := filepath.EvalSymlinks(name); err == nil && (config.IsTerraformFile(name) || config.IsTerraformFile(target)) {
			return nil, fmt.Errorf("%s is one of Terraform's files; write to another", name)
		}
	}
	d := &Destination{outputs: o, stderr: stderr}
	var file io.Writer
	var err error
	if o.LogFile != "" {
		if d.logFile, err = os.OpenFile(o.LogFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
			return nil, fmt.Errorf("--log-file: %w", err)
		}
		file = d.logFile
	}
	if d.Log, err = report.NewLog(stderr, o.LogFormat, file); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func checkWritable(name string) error {
	if name == "" {
		return nil
	}
	if name == "-" {
		return errors.New("cannot write to -; name a file")
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", name)
	}
	probe, err := os.CreateTemp(filepath.Dir(name), ".tfgloss-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// Write writes the reports and the bundle. One that fails does not stop the rest.
func (d *Destination) Write(outcome *Outcome) error {
	o := d.outputs
	var failures []error
	for _, name := range o.Reports {
		failures = append(failures, d.writeReport(name, outcome))
	}
	if o.Bundle != "" {
		options := bundle.Options{Redactor: outcome.Redactor, Anonymize: o.Anonymize, ToolVersion: o.ToolVersion}
		failures = append(failures, bundle.Write(o.Bundle, outcome.Runs, options))
	}
	if o.GitHub { // the runner reads both streams, and stdout belongs to the report or to Terraform
		failures = append(failures, report.GitHub(d.stderr, os.Getenv("GITHUB_STEP_SUMMARY"), outcome.Report))
	}
	return errors.Join(failures...)
}

func (d *Destination) writeReport(name string, outcome *Outcome) error {
	format, err := report.FormatOf(name)
	if err != nil {
		return err
	}
	write := func(w io.Writer) error {
		return report.Write(w, format, outcome.Report, report.Options{ToolVersion: d.outputs.ToolVersion})
	}
	if format == report.Patch { // it quotes the user's files
		d.NotePatch(outcome)
		if err := private.Write(name, write); err != nil {
			return fmt.Errorf("cannot write the patch %s: %w", name, err)
		}
		return nil
	}
	var text bytes.Buffer
	if err := write(&text); err != nil {
		return err
	}
	return os.WriteFile(name, text.Bytes(), 0o644)
}

// PatchFile returns the first report that is a patch, or "".
func (o Outputs) PatchFile() string {
	for _, name := range o.Reports {
		if format, _ := report.FormatOf(name); format == report.Patch {
			return name
		}
	}
	return ""
}

// Close closes the log file.
func (d *Destination) Close() error {
	if d.logFile == nil {
		return nil
	}
	return d.logFile.Close()
}
