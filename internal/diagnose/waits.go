package diagnose

import (
	"cmp"
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// How long a wait must have lasted before an obstacle is mentioned.
const (
	// briefPatience lets pass what another resource of the same apply is about to cure.
	briefPatience = 5 * time.Second
	// longPatience is for one that a slow start shows too, such as a probe that is refused.
	longPatience = time.Minute
)

// Awaited returns what the run is working on in a cluster at that time.
func (d *Diagnoser) Awaited(now time.Time) []incident.Awaited { return d.correlator.Awaited(now) }

// explainObstacles returns a draft for each cause that holds up an incident's waits.
// timeout is the draft that its error alone would get, or nil.
func (e *explainer) explainObstacles(whole *incident.Incident, timeout *draft) (drafts []*draft) {
	for _, in := range whole.ByObstacle {
		subject := newSubject(in, analyze.Run(in))
		m, isForWaits := e.matchObstacle(subject)
		if m == nil {
			continue
		}
		d := newDraft(in, m)
		if slices.ContainsFunc(drafts, func(other *draft) bool { return other.Rule == d.Rule && other.Title == d.Title }) {
			continue
		}
		if d.patience = briefPatience; isForWaits && d.RetryHelps || mayGetNode(in) {
			d.patience = longPatience
		}
		if d.Confidence == finding.Unknown {
			d.Fingerprint, d.FormerFingerprints = unknownFingerprints(in)
		} else if in.Waits[0].IsGuess {
			d.Confidence = finding.Likely
		}
		switch value := m.Values()["value"]; {
		case d.Resource == nil:
		case m.Field() != "":
			d.Suspects = []finding.Suspect{suspectOfRule(d, m.Field(), subject.Facts)}
			d.Suspects[0].Value = value
		case value != "" && in.Resource.Type == "helm_release": // only the configuration can show which of its values that is
			d.Suspects = []finding.Suspect{{Field: "values", Attribute: "values", Value: value, Why: d.Title}}
		}
		if timeout != nil {
			d.answerFor(timeout)
		}
		d.pointAtError()
		drafts = append(drafts, d)
	}
	// A message that is only quoted adds nothing to a cause.
	return lists.Prefer(drafts, func(d *draft) bool { return d.Confidence != finding.Unknown })
}

// mayGetNode reports whether an autoscaler may be adding a node for a pod. Only the pod's events would show that.
func mayGetNode(in *incident.Incident) bool {
	return in.Obstacle.Reason == "FailedScheduling" && !in.Waits[0].Inspected &&
		slices.Contains([]system.Platform{system.GKE, system.EKS, system.AKS}, in.System.Platform)
}

// matchObstacle tries the rules on waits first, since they know whose words a
// kubelet's are. A general rule on failures is about a call's status, and no call failed.
func (e *explainer) matchObstacle(subject *rules.Subject) (m *rules.Match, isForWaits bool) {
	isNarrow := func(m *rules.Match) bool { return m != nil && m.Rule.Tier != rules.General }
	forWaits := e.rules.Match(subject)
	if !isNarrow(forWaits) {
		asFailure := *subject
		asFailure.Kind = rules.OnFailure
		if m := e.rules.Match(&asFailure); isNarrow(m) {
			return m, false
		}
	}
	return forWaits, true
}

// addObstacle shows the reader where the obstacle was read, in place of a failed call.
func (d *draft) addObstacle() {
	in := d.incident
	w, o := in.Waits[0], in.Obstacle
	d.API = apiOf(in)
	d.API.Format, d.API.Host, d.API.Path, d.API.Status = finding.FormatCondition, w.Host, w.Path, 0
	if shownBy := cmp.Or(o.Object, w.Object); shownBy.Kind != "" {
		d.API.Object = shownBy.Kind + " " + shownBy.Name
	}
	text := o.String()
	d.Evidence = append([]finding.Evidence{evidenceAt(cmp.Or(o.Origin, w.Origin), text)}, d.Evidence...)
	if !w.Began.IsZero() {
		d.Timeline = append(d.Timeline, finding.Moment{Time: w.Began, Text: "began to wait"})
	}
	d.Timeline = append(d.Timeline, finding.Moment{Time: w.Time, Text: text, Failed: true})
}
