// Package pipeline merges the sources and connects the stages: events are
// diagnosed, and findings are filtered, located, redacted and clipped. Nothing
// reaches a report by another way.
package pipeline

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/locate"
	"github.com/tfgloss/tfgloss/internal/redact"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/sensitive"
)

// Options are what live runs and replays share.
type Options struct {
	Rules *rules.Set
	// ConfigDir holds the Terraform configuration. If empty, none is read.
	ConfigDir string
	// ConfigFS, if not nil, holds ConfigDir and WorkDir in place of the disk.
	ConfigFS fs.FS
	// WorkDir is where the paths of a patch begin. When ConfigDir is empty, its files say
	// which values are sensitive and whether a patch is on offer, but findings do not point into it.
	WorkDir string
	// PatchFile is where the patch goes, if the user has asked for it: a file, or "-" for standard output.
	PatchFile string
	// NoPatch is for a command that cannot write one, and so offers none.
	NoPatch bool
	// Environ is the environment that Terraform has, or had.
	Environ []string
	Filter  Filter
	// Baseline, if not nil, is a run that worked, from [ReadBaseline].
	Baseline *event.Baseline
	// Drift says that the user changed nothing, so that each change in a plan wants explaining.
	Drift bool
	// KeepSuccess adds to the Runs of an Outcome what a baseline needs.
	KeepSuccess bool
}

func (o Options) openConfig(dir string) *config.Config {
	if o.ConfigFS != nil {
		return config.New(o.ConfigFS, dir, "")
	}
	return config.Open(dir)
}

// An Outcome is a finished diagnosis.
type Outcome struct {
	Report *finding.Report
	// Runs hold the events behind the findings, not yet redacted.
	Runs []bundle.Run
	// Redactor has learned the secrets of every input.
	Redactor *redact.Redactor
	// Ties maps a rule that won to those with as good a claim.
	Ties map[string][]string
}

// A finisher makes findings fit to be shown.
type finisher struct {
	Options
	config *config.Config
	// nearest is config, or else the one in WorkDir. Either may be nil.
	nearest  *config.Config
	sources  *sensitive.Sources
	redactor *redact.Redactor

	mu sync.Mutex
	// secrets are those of the configurations that are inputs.
	secrets []*event.Values
}

func newFinisher(o Options) *finisher {
	f := &finisher{Options: o, redactor: redact.New()}
	if o.ConfigDir != "" {
		f.config = o.openConfig(o.ConfigDir)
	}
	if f.nearest = f.config; f.nearest == nil && o.WorkDir != "" {
		f.nearest = o.openConfig(o.WorkDir)
	}
	f.sources = sensitive.New(f.nearest, o.Environ)
	return f
}

// learn must see every event, before the diagnosis does.
func (f *finisher) learn(e event.Event) {
	f.redactor.Learn(e)
	f.sources.Observe(e)
}

// learnSensitive must come before finish and report, with a diagnosis's
// findings and the events behind them. A run that has nothing to show reads no file.
func (f *finisher) learnSensitive(findings []finding.Finding, record []event.Event) {
	if len(findings) > 0 || f.KeepSuccess {
		f.redactor.LearnSensitive(f.sensitiveValues(), findings, record)
	}
}

// keepSecrets takes the values of a configuration that is an input.
func (f *finisher) keepSecrets(values []*event.Values) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, v := range values {
		if slices.ContainsFunc(v.Leaves, func(leaf event.Leaf) bool { return leaf.Secrecy != event.Clear }) {
			f.secrets = append(f.secrets, v)
		}
	}
}

func (f *finisher) sensitiveValues() []*event.Values {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Concat(f.sources.Values(), f.secrets)
}

func (f *finisher) finish(found *finding.Finding) {
	if f.config != nil && found.Resource != nil && !found.IsElsewhere {
		locate.Fill(f.config, found.Resource)
		for i := range found.Also {
			locate.Fill(f.config, &found.Also[i])
		}
		f.locateSuspects(found)
	}
	f.redactor.Finding(found)
	addSent(found)
	found.Clip()
}

func (f *finisher) report(findings []finding.Finding, notes []string) *finding.Report {
	report := &finding.Report{Version: finding.FormatVersion, Findings: []finding.Finding{}, Notes: []string{}, ConfigDir: f.ConfigDir}
	for _, found := range findings {
		if f.Filter.keeps(&found) {
			f.finish(&found)
			report.Findings = append(report.Findings, found)
		}
	}
	if len(report.Findings) > 0 && f.nearest != nil {
		if names := slices.Concat(f.nearest.Glob("main.tf"), f.nearest.Glob("*.tf"), f.nearest.Glob("*.tofu")); len(names) > 0 {
			report.MainFile = filepath.Join(cmp.Or(f.ConfigDir, f.WorkDir), names[0])
		}
	}
	if note := f.sources.Note(); note != "" {
		notes = append(slices.Clip(notes), note)
	}
	for _, note := range notes {
		report.Notes = append(report.Notes, f.redactor.Text(note))
	}
	if report.Hidden = len(findings) - len(report.Findings); report.Hidden > 0 {
		report.Notes = append(report.Notes, fmt.Sprintf("filters and the ignore list hide %d of %d findings", report.Hidden, len(findings)))
	}
	return report
}
