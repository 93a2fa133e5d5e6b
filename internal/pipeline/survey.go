package pipeline

import (
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/logs/listing"
)

// noteOnDrift is left out of a report that has findings.
const noteOnDrift = "the plan changes resources that exist, and nothing shows that to be wrong; if you changed nothing, add --drift to have each change explained"

const (
	noteNothingFailed  = "the input holds no error, plan, API call or resource, so there is nothing to diagnose. " + logs.WhatToAskFor
	noteOnlyConfigured = "only a configuration was read, and the rules find no fault in it; that does not show that it applies. " +
		"To go further, get the whole output of `terraform plan`, or of the command that fails"
	noteNoVersions = "the configuration shows no provider's version, which some rules need; add .terraform.lock.hcl or the output of `terraform version`"
)

// content is what sort of thing an input holds.
type content struct {
	listed     bool // kubectl's output
	commanded  bool // the output or the log of Terraform, Helm or the like
	updates    bool // a plan that changes what exists
	applies    bool // an apply of any plan
	failed     bool // any error, which beside kubectl's output may be its own or a container's
	configured bool // resources in HCL
}

func (c content) isOnlyListed() bool { return c.listed && !c.commanded }
func (c content) isRun() bool        { return c.commanded || c.failed && !c.listed }

// A survey sees the events of a replay beside its diagnosis.
type survey struct {
	content
	objects     []event.Object
	sources     []*event.Source
	sourceBytes int // of all that were seen
	// isPlanned holds the addresses in a plan, without their keys, and hasVersion the programs whose version is known.
	isPlanned, hasVersion map[string]bool
	isDeclared            map[string]bool // as isPlanned, for a configuration
}

// mark adds to a set that may be nil. A full one stays as it is.
func mark(set *map[string]bool, key string) {
	const limit = 100_000
	if *set == nil {
		*set = map[string]bool{}
	}
	if len(*set) < limit {
		(*set)[key] = true
	}
}

func (s *survey) add(e event.Event) {
	switch e := e.(type) {
	case *event.Listing:
		s.listed, s.objects = true, append(s.objects, e.Objects[:min(len(e.Objects), event.MaxListed-len(s.objects))]...)
	case *event.Diagnostic:
		s.failed = s.failed || e.Standing == event.Final
		s.commanded = s.commanded || e.Address != "" || e.File != "" || e.Standing == event.Final && givesUp(e.Summary)
	case *event.Source:
		if s.sourceBytes += len(e.Text); s.sourceBytes <= maxSourceBytes {
			s.sources = append(s.sources, e)
		}
	case *event.Version:
		mark(&s.hasVersion, e.Program)
	case *event.Change:
		mark(&s.isPlanned, blockOf(e.Address))
		s.commanded, s.updates = true, s.updates || e.Action != event.Create && e.Action != event.Delete && e.Action != event.Read
	case *event.Progress:
		s.commanded, s.applies = true, s.applies || e.Action != event.Read
	case *event.Call, *event.Success:
		s.commanded = true
	}
}

// givesUp reports whether an error that names no resource is one with which Terraform or Helm stops waiting.
func givesUp(summary string) bool {
	return slices.ContainsFunc([]string{"timed out waiting", "timeout while waiting", "context deadline", "Waiting for", " FAILED: "},
		func(phrase string) bool { return strings.Contains(summary, phrase) })
}

// conclude first shows the rules, as loose text, what the cluster said and no obstacle covers.
// That must wait for the end, since the last listing may explain the first.
func (s *survey) conclude(live *Live) *diagnose.Result {
	func() {
		defer live.survive()
		for _, remark := range listing.Remarks(s.objects) {
			live.diagnose(remark)
		}
	}()
	s.addPasted(live)
	result := compact(live.conclude())
	s.askForMore(result)
	if s.updates && !s.applies && !live.finisher.Drift {
		result.Notes = append(result.Notes, noteOnDrift)
	}
	return result
}

// askForMore adds the notes of an input that holds nothing to diagnose.
func (s *survey) askForMore(result *diagnose.Result) {
	if s.configured {
		result.Notes = slices.DeleteFunc(result.Notes, func(note string) bool { return note == logs.Unrecognised })
	}
	switch {
	case len(result.Findings) > 0 || s.commanded || s.failed || s.listed:
	case s.configured:
		result.Notes = append(result.Notes, noteOnlyConfigured)
		if !slices.ContainsFunc(slices.Collect(maps.Keys(s.hasVersion)), isProvider) {
			result.Notes = append(result.Notes, noteNoVersions)
		}
	case len(result.Notes) == 0:
		result.Notes = append(result.Notes, noteNothingFailed)
	}
}

func isProvider(program string) bool { return program != "terraform" && program != "opentofu" }

// blockOf returns the type and name in an address. A pasted block shows neither its module nor its keys.
func blockOf(resource string) string {
	parsed, _ := address.Parse(resource)
	return parsed.Type + "." + parsed.Name
}

// withListings returns a record that has the objects in place of what was concluded from them.
func (s *survey) withListings(record []event.Event) []event.Event {
	record = slices.DeleteFunc(record, func(e event.Event) bool {
		status, ok := e.(*event.Status)
		return ok && status.Channel == event.Console
	})
	return append(record, &event.Listing{Origin: event.Origin{Channel: event.Console}, Objects: s.objects})
}
