package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// A draft is one incident's finding, before those with one cause are folded.
type draft struct {
	finding.Finding
	incident    *incident.Incident
	values      map[string]string // all that its rule could name
	field       string            // the attribute of a plan, or the field that a server rewrote
	isSpecific  bool              // for a plan: its rule's tier is
	replaces    bool              // for a difference in a plan: it replaces the resource
	endsWait    bool              // its rule says only that a wait ended badly
	onlyFollows bool              // its rule says that another error caused it
	ties        []string
	proof       []incident.Proof
	folded      []*draft // the drafts that were folded into it
	compared    comparables
	patience    time.Duration // for an obstacle: how long its wait must have lasted to be worth a hint
}

func newDraft(in *incident.Incident, m *rules.Match) *draft {
	d := &draft{Finding: m.Finding(), incident: in, values: m.Values(), endsWait: m.Rule.EndsWait, onlyFollows: m.OnlyFollows(), ties: m.Ties}
	d.Fingerprint = fingerprint(append([]string{d.Rule}, m.Key()...)...)
	if address := d.values["address"]; address != "" {
		d.Resource = &finding.Resource{Address: address, Field: m.Field()}
	}
	return d
}

// answerFor gives d the names of the draft that the error's words alone would get.
func (d *draft) answerFor(former *draft) {
	d.FormerRule, d.FormerFingerprints = former.Rule, append([]string{former.Fingerprint}, former.FormerFingerprints...)
}

// pointAtError takes the place that Terraform's error names, if any.
func (d *draft) pointAtError() {
	if r := &d.incident.Resource; r.File != "" {
		d.Resource = cmp.Or(d.Resource, &finding.Resource{})
		d.Resource.File, d.Resource.Line = r.File, r.Line
	}
}

func (d *draft) address() string {
	if d.Resource == nil {
		return ""
	}
	return d.Resource.Address
}

// members returns the draft, and those that were folded into it.
func (d *draft) members() []*draft { return append([]*draft{d}, d.folded...) }

// isFinal reports whether a program reported the incident as its result.
func (d *draft) isFinal() bool { return d.incident.Standing() == event.Final }

// isUrgent reports whether to say a finding at once: no retry can help, or retries have not.
func (d *draft) isUrgent() bool {
	if d.incident.Obstacle != nil {
		return slices.ContainsFunc(d.members(), func(m *draft) bool {
			return m.isFinal() || m.incident.Obstacle != nil && m.incident.Waits[0].Lasted >= m.patience
		})
	}
	isFinal := slices.ContainsFunc(d.members(), (*draft).isFinal)
	if d.endsWait && !isFinal { // only the error that follows is joined to the wait's cause
		return false
	}
	isHopeless := d.Confidence != finding.Unknown && (!d.RetryHelps || isFinal)
	return d.Severity != finding.Info && (isHopeless || d.LastSeen.Sub(d.FirstSeen) >= patience)
}
