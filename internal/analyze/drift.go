package analyze

import (
	"cmp"
	"slices"

	"github.com/tfgloss/tfgloss/internal/drift"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/outline"
)

var drifts = Analyzer{
	Name: "drift",
	Doc: "Of one [difference](#differences) in a plan: its `part` (`value`, `items`, `block`, `text`, `copy`, or the whole `resource`); whether it " +
		"`replaces` the resource; whether Terraform found it done `outside`; whether the server's side `is_empty`; and the `doubt`, if any, " +
		"that two plans leave (`order`, `workspace` or `once`).",
	Kinds: []incident.Kind{incident.Drift},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Drifts = findDrifts(in) },
}

// A Drift is a difference in a plan that no edit of the user's accounts for.
type Drift struct {
	Part     string `cel:"part"`
	Replaces bool   `cel:"replaces"`
	Outside  bool   `cel:"outside"`
	IsEmpty  bool   `cel:"is_empty"`
	Doubt    string `cel:"doubt"`

	Difference drift.Difference `cel:"-"`
	// Returns says that it has outlasted an apply. ReadBack shows that, or else the earlier plan does.
	Returns  bool          `cel:"-"`
	ReadBack *event.Stored `cel:"-"`
	// Managed names the field manager that owns it, if that is not Terraform.
	Managed *event.Stored `cel:"-"`
}

const wholeResource = "resource"

func findDrifts(in *incident.Incident) (found []Drift) {
	h, differences := in.History, drift.Differences(in.Change)
	if len(differences) == 0 || in.Change.Outside {
		if shape := shapeOfResource(in.Change, differences); h.Unedited && shape != "" {
			return []Drift{{Part: wholeResource, Replaces: drift.Replaces(in.Change), Outside: h.Outside != nil, Difference: drift.Difference{Shape: shape}}}
		}
		return nil
	}
	var earlier []drift.Difference
	if h.Earlier != nil {
		earlier = drift.Differences(h.Earlier)
	}
	for _, d := range differences {
		f := Drift{Part: string(d.Part), Replaces: d.Forces, Outside: wasDoneOutside(&d, h.Outside), IsEmpty: d.KeepsNothing(), Difference: d}
		switch f.ReadBack = d.ProvenBy(h.Stored); {
		case f.ReadBack != nil:
			f.Returns = true
		case h.Earlier == nil || !d.CanBeProven():
		case slices.ContainsFunc(earlier, d.IsSame):
			f.Returns, f.Doubt = true, string(h.Doubt)
		case h.Doubt == "" && d.WasAskedBy(h.Earlier):
			if f.Returns = true; d.Shape != drift.Respelled { // nobody does that by hand
				f.Doubt = string(incident.OfOneApply)
			}
		}
		if i := slices.IndexFunc(h.Stored, func(s *event.Stored) bool { return s.How == event.Managed && s.Path == d.Path }); i >= 0 {
			f.Managed = h.Stored[i]
		}
		found = append(found, f)
	}
	// Beside a replacement that the user wants, the provider may well accept the other differences.
	isUnwanted := !drift.Replaces(in.Change) || slices.ContainsFunc(found, func(f Drift) bool { return f.Replaces && f.Returns })
	for i := range found {
		found[i].Returns = found[i].Returns && isUnwanted
	}
	return slices.DeleteFunc(found, func(f Drift) bool { return !f.Returns && !h.Unedited })
}

// shapeOfResource names a change that is not one of attributes, or returns "".
func shapeOfResource(c *event.Change, differences []drift.Difference) drift.Shape {
	switch {
	case c.Outside && len(differences) > 0 && !slices.ContainsFunc(differences, func(d drift.Difference) bool { return !d.IsTrifle() }):
		return "recorded-empty"
	case c.Outside:
		return "recorded"
	case c.Action == event.Read, c.Action == "":
		return ""
	case len(c.Attributes) == 0 && c.Reason == "" && c.Action != event.Create && c.Action != event.Delete:
		return "no-attributes"
	}
	return drift.Shape(cmp.Or(string(c.Reason), string(c.Action)))
}

// wasDoneOutside reports whether the refresh found the server's side of a difference to be new.
func wasDoneOutside(d *drift.Difference, outside *event.Change) bool {
	return outside != nil && slices.ContainsFunc(outside.Attributes, func(a event.Attribute) bool {
		return a.Op != event.Unchanged && outline.IsWithin(drift.AsConfigured(a.Path), d.Path)
	})
}
