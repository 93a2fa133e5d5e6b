package pipeline

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/correlate"
	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// ReadBaseline reads the logs or bundles of a run that worked. What it returns is already redacted.
func ReadBaseline(o Options, inputs []input.Input) (*event.Baseline, error) {
	o.KeepSuccess = true
	f, baseline := newFinisher(o), &event.Baseline{Origin: event.Origin{Source: "baseline"}, Versions: map[string]string{}}
	var successes []correlate.Success
	for i := range inputs {
		runs, err := Replay{Options: o}.read(f, &inputs[i])
		if err != nil {
			return nil, errors.New(inputs[i].Name + ": " + f.redactor.Text(err.Error()))
		}
		for _, r := range runs {
			successes = append(successes, r.success)
		}
	}
	f.redactor.LearnSensitive(f.sources.Values(), nil, nil)
	for _, s := range successes {
		maps.Copy(baseline.Versions, s.Versions)
		baseline.Principal = cmp.Or(baseline.Principal, f.redactor.Text(s.Caller.Principal))
		baseline.Accepted = append(baseline.Accepted, f.outlines(s)...)
	}
	if len(baseline.Versions)+len(baseline.Accepted) == 0 && baseline.Principal == "" {
		return nil, errors.New("it shows no accepted call, provider version or caller; give a TF_LOG=DEBUG log, or the bundle of a run that worked")
	}
	return baseline, nil
}

// newDiagnoser returns one that knows the baseline, and what the user has said.
func (o *Options) newDiagnoser() *diagnose.Diagnoser {
	d := diagnose.New(o.Rules)
	if o.Baseline != nil {
		d.Add(o.Baseline)
	}
	if o.Drift {
		d.Add(&event.Unedited{Origin: event.Origin{Channel: event.Console, Source: "--drift"}})
	}
	return d
}

// successOf costs nothing unless it was asked for.
func (o *Options) successOf(d *diagnose.Diagnoser) correlate.Success {
	if !o.KeepSuccess {
		return correlate.Success{}
	}
	return d.Success()
}

// outlines returns those of the accepted requests, without their secrets.
func (f *finisher) outlines(s correlate.Success) []*event.Outline {
	outlines := slices.Clone(s.Outlines)
	for _, r := range s.Requests {
		clean := exchange.Request{Method: r.Method, Host: r.Host, Path: f.redactor.Text(r.Path)}
		clean.Body = []byte(f.redactor.RequestBody(r.Path, string(decoders.Body(&r.Message))))
		if query, err := url.ParseQuery(f.redactor.Text("?" + r.Query)[1:]); err == nil && len(outline.BodyFields(clean.Body)) > 0 {
			clean.Query = query.Encode()
			outlines = append(outlines, outline.Of(&clean))
		}
	}
	return outlines
}

// recordOf returns the events for a run's bundle. That of a run without errors
// has its caller and its accepted calls too, so that it can be a baseline.
func (f *finisher) recordOf(result *diagnose.Result, s correlate.Success) []event.Event {
	if !isHealthy(result) {
		return result.Record
	}
	record := slices.Clone(result.Record)
	for _, proof := range s.Caller.Proof {
		record = append(record, proof.Event)
	}
	for _, o := range f.outlines(s) {
		record = append(record, &event.Accepted{Outline: o})
	}
	return record
}

func isHealthy(result *diagnose.Result) bool {
	return !slices.ContainsFunc(result.Findings, func(found finding.Finding) bool { return found.Severity == finding.Error })
}
