// Package web does the work of the web page: it replays files that are not on
// disk, and returns the report and the downloads. It knows nothing of browsers.
package web

import (
	"bytes"
	"slices"
	"sync/atomic"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/report"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/web/job"
)

const noteUnlocated = "the files do not show which configuration these findings belong to, so none was used to locate a log's errors or to make a patch; " +
	"choose one on the page, or give one ticket at a time"

// The names of the outputs.
const (
	HTML             = "report.html"
	Markdown         = "report.md"
	JSON             = "report.json"
	Patch            = "fix.patch"
	Bundle           = "bundle.json"
	AnonymizedBundle = "bundle-anonymized.json"
)

// Diagnose does what `tfgloss replay` and `tfgloss bundle` do with the same files.
func Diagnose(set *rules.Set, r job.Request) (*job.Result, error) {
	inputs, err := listInputs(r.Files)
	if err != nil {
		return nil, err
	}
	roots := findRoots(inputs)
	outcome, used, err := replayInRoot(set, r, inputs, roots)
	if err != nil {
		return nil, err
	}
	result := &job.Result{Configuration: job.NoConfiguration, Tickets: len(outcome.Report.Tickets)}
	for _, root := range roots {
		result.Configurations = append(result.Configurations, root.name)
	}
	if used != nil {
		result.Configuration = used.name
	}
	result.Outputs, err = write(outcome, r.ToolVersion)
	return result, err
}

// replayInRoot also returns the root that it used, or nil.
func replayInRoot(set *rules.Set, r job.Request, inputs []input.Input, roots []root) (*pipeline.Outcome, *root, error) {
	var used *root
	if r.Configuration == "" {
		used = rootOfInputs(roots, inputs)
	} else if i := slices.IndexFunc(roots, func(root root) bool { return root.name == r.Configuration }); i >= 0 {
		used = &roots[i]
	}
	outcome, err := replay(set, r, inputs, used)
	if err != nil || used != nil || len(roots) == 0 || r.Configuration != "" || len(outcome.Report.Findings) == 0 {
		return outcome, used, err
	}
	if used = rootOfFindings(roots, outcome); used != nil {
		outcome, err = replay(set, r, inputs, used)
	} else if slices.ContainsFunc(outcome.Report.Findings, func(f finding.Finding) bool { return f.Resource != nil }) {
		outcome.Report.Notes = append(outcome.Report.Notes, noteUnlocated)
	}
	return outcome, used, err
}

func replay(set *rules.Set, r job.Request, inputs []input.Input, in *root) (*pipeline.Outcome, error) {
	p := pipeline.Replay{Options: pipeline.Options{Rules: set, Drift: r.Drift, KeepSuccess: true, PatchFile: Patch}}
	if in != nil {
		p.ConfigFS, p.ConfigDir, p.WorkDir = in.tree, in.dir, in.dir
	}
	if r.Progress != nil {
		var read atomic.Int64
		var total int64
		for _, in := range inputs {
			total += in.Size
		}
		p.Progress = func(n int) { r.Progress(read.Add(int64(n)), total) }
	}
	return p.Run(inputs)
}

func write(outcome *pipeline.Outcome, version string) (map[string][]byte, error) {
	outputs := map[string][]byte{}
	for name, format := range map[string]report.Format{HTML: report.HTML, Markdown: report.Markdown, JSON: report.JSON, Patch: report.Patch} {
		var text bytes.Buffer
		if err := report.Write(&text, format, outcome.Report, report.Options{ToolVersion: version}); err != nil {
			return nil, err
		}
		if text.Len() > 0 {
			outputs[name] = text.Bytes()
		}
	}
	for _, name := range []string{Bundle, AnonymizedBundle} {
		var text bytes.Buffer
		options := bundle.Options{Redactor: outcome.Redactor, Anonymize: name == AnonymizedBundle, ToolVersion: version}
		if err := bundle.Encode(&text, outcome.Runs, options); err != nil {
			return nil, err
		}
		outputs[name] = text.Bytes()
	}
	return outputs, nil
}
