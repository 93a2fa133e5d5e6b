package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/drift"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/nesting"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/redact"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// These bound what one finding quotes of a difference.
const (
	maxQuoted     = 300
	maxDriftLines = 4
)

// explainDrifts returns a draft for each difference, unless a rule on plans has explained it already.
func (e *explainer) explainDrifts(in *incident.Incident, whole *rules.Subject) (drafts []*draft) {
	for _, f := range whole.Facts.Drifts {
		m := e.rules.Match(driftSubject(in, whole, f))
		if m == nil {
			continue
		}
		d := newDraft(in, m)
		if d.field = f.Difference.Path; d.Resource != nil {
			d.Resource.Field = cmp.Or(d.Resource.Field, f.Difference.IndexedPath(f.ReadBack))
		}
		d.Evidence, d.proof, d.replaces = driftEvidence(in, &f), driftProof(in, &f), f.Replaces
		if !f.Returns {
			d.dropStaleEdits()
		}
		for i := 0; f.Doubt != "" && i < len(d.Fix); i++ { // the change may be one that the user meant
			d.Fix[i].Edits = nil
		}
		switch known := e.plan.explanationOf(in, &f.Difference); {
		case known == nil:
			drafts = append(drafts, d)
		case f.Returns:
			known.addProofThatItReturns(d)
		}
	}
	return drafts
}

func driftSubject(in *incident.Incident, whole *rules.Subject, f analyze.Drift) *rules.Subject {
	s, facts, d := *whole, *whole.Facts, &f.Difference
	facts.Drift = f
	s.Kind, s.Text, s.Facts, s.Values = rules.OnDrift, string(d.Shape), &facts, maps.Clone(whole.Values)
	if f.Returns {
		s.Kind = rules.OnUnsettled
	}
	s.Values["field"], s.Values["attribute"] = d.Path, d.IndexedPath(f.ReadBack)
	s.Values["ignorable"], s.Values["block_name"] = ignorable(in.Resource.Type, s.Values["attribute"], d)
	if f.Managed != nil {
		s.Values["manager"] = f.Managed.Manager
	}
	if !mayQuote(in, d) {
		return &s
	}
	s.Values["stored"], s.Values["sent"] = quoteLeaves(d.Path, d.Kept), quoteLeaves(d.Path, d.Sent)
	if isPlain := d.Part == drift.Value || d.Part == drift.Items; isPlain && len(d.Kept) == 1 && len(d.Sent) <= 1 && d.Kept[0].IsScalar() {
		if s.Values["value"] = d.Kept[0].Text(); len(d.Sent) == 1 {
			s.Values["was"] = d.Sent[0].Text()
		}
	}
	return &s
}

// ignorable returns a path for ignore_changes or computed_fields, and the name of the block whose index it has guessed, if any.
func ignorable(resourceType, attribute string, d *drift.Difference) (path, blockName string) {
	if inManifest, ok := strings.CutPrefix(attribute, "manifest."); ok {
		return inManifest, ""
	}
	if path = nesting.Ignorable(resourceType, attribute); attribute == d.Path && d.Part == drift.Value && strings.Count(path, "[0]") > 1 {
		blockName = d.Lines[0].Name
	}
	return path, blockName
}

func mayQuote(in *incident.Incident, d *drift.Difference) bool {
	return d.CanBeProven() && !slices.ContainsFunc(d.Lines, func(a event.Attribute) bool { return redact.MayBeSecret(in.Resource.Type, a) })
}

// quoteLeaves returns values as the plan prints them. It returns "" rather than cut
// one or close up its spaces, after which the redactor would not know it.
func quoteLeaves(path string, leaves []drift.Leaf) string {
	var quoted []string
	for _, l := range leaves {
		if inner := strings.TrimPrefix(strings.TrimPrefix(l.Path, path), "."); inner != "" {
			l.Printed = inner + " = " + l.Printed
		}
		quoted = append(quoted, l.Printed)
	}
	if text := strings.Join(quoted, ", "); len(text) <= maxQuoted && text == strings.Join(strings.Fields(text), " ") {
		return text
	}
	return ""
}

func driftEvidence(in *incident.Incident, f *analyze.Drift) (evidence []finding.Evidence) {
	d := &f.Difference
	isQuotable := mayQuote(in, d)
	for _, a := range d.Lines[:min(len(d.Lines), maxDriftLines)] {
		if !isQuotable && a.After != event.UnknownValue {
			a.Before, a.After = "", redact.Mark
		}
		evidence = append(evidence, evidenceOfLine(in.Change, a))
	}
	switch earlier := in.History.Earlier; {
	case len(d.Lines) == 0:
		evidence = append(evidence, evidenceAt(in.Change.Origin, strings.TrimSpace(string(in.Change.Action)+" "+in.Change.Address)))
	case f.ReadBack != nil:
		evidence = append(evidence, evidenceAt(f.ReadBack.Origin, "read back after the apply: "+d.Path+" is as it was"))
	case f.Returns:
		evidence = append(evidence, evidenceAt(earlier.Origin, "the earlier plan, which was applied"))
	}
	return evidence
}

// driftProof holds none of the server's values. The plan has those that matter.
func driftProof(in *incident.Incident, f *analyze.Drift) (proof []incident.Proof) {
	if s := f.ReadBack; s != nil {
		asBefore := &event.Stored{Origin: s.Origin, Address: s.Address, Path: f.Difference.IndexedPath(s), How: event.AsBefore}
		proof = append(proof, incident.Proof{Order: in.Proof[0].Order, Event: asBefore})
	}
	if f.Managed != nil {
		proof = append(proof, incident.Proof{Order: in.Proof[0].Order, Event: f.Managed})
	}
	return proof
}

// explanationOf returns the draft in which a rule on plans gives the cause of a difference, or nil.
func (p *plan) explanationOf(in *incident.Incident, d *drift.Difference) *draft {
	same := lists.Where(p.drafts[in.Resource.Address], func(known *draft) bool {
		path := drift.AsConfigured(known.field)
		isAbout := outline.IsWithin(path, d.Path) || outline.IsWithin(d.Path, path) || d.Path == ""
		// A family says what a replacement destroys, and not why it is planned.
		return isAbout && (known.isSpecific || !d.Forces) && known.incident.Change.HasLinesOf(in.Change)
	})
	if len(same) == 0 {
		return nil
	}
	return same[0]
}

// addProofThatItReturns lets a rule on plans keep its finding, since it knows the cause, and adds what the apply has shown.
func (d *draft) addProofThatItReturns(proven *draft) {
	d.Cause += " " + proven.Cause
	if proven.Confidence.Compare(d.Confidence) < 0 {
		d.Confidence = proven.Confidence
	}
	if !d.HasEdits() {
		d.Fix = append(d.Fix, lists.Where(proven.Fix, func(s finding.Step) bool { return len(s.Edits) > 0 })...)
	}
	d.Evidence = append(d.Evidence, proven.Evidence[len(proven.Evidence)-1])
	d.folded = append(d.folded, proven)
}
