package analyze

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/outline"
)

var changes = Analyzer{
	Name:  "changes",
	Doc:   "[Clues](#suspects) from what has changed: the attributes of a failed update, and since the baseline, the provider's version and the caller.",
	Kinds: []incident.Kind{incident.Failure},
	Run: func(in *incident.Incident, facts *Facts) {
		if in.Change != nil && in.Change.Action == event.Update && in.MayBeRequestsFault() {
			facts.Changes = findPlannedChanges(in, &facts.Request)
		}
		if in.Baseline != nil && !in.Harmless {
			facts.Changes = append(facts.Changes, findChangesOfRun(in)...)
		}
	},
}

var (
	// derived are attributes that only repeat others.
	derived = []string{"effective_labels", "terraform_labels", "effective_annotations", "object"}
	// unsent are those that tell the provider how to work, and reach no API.
	unsent = []string{
		"timeouts", "deletion_protection", "deletion_policy", "force_destroy", "force_delete", "allow_stopping_for_update",
		"disable_on_destroy", "delete_contents_on_destroy", "wait", "wait_for_rollout", "field_manager", "computed_fields",
	}
)

func findPlannedChanges(in *incident.Incident, r *Request) (clues []Clue) {
	changed := map[string]bool{}
	for _, a := range in.Change.Attributes {
		isIn := func(name string) bool { return outline.IsWithin(a.Path, name) }
		if a.Op == event.Unchanged || a.After == event.UnknownValue || slices.ContainsFunc(derived, isIn) {
			continue
		}
		if changed[a.Path] = true; isLabel(a.Path) || slices.ContainsFunc(unsent, isIn) {
			continue
		}
		if oneAmong(len(clues)+1) == 0 {
			return nil
		}
		clue := Clue{Check: "changed-in-plan", Field: a.Path, Value: plannedText(a.After), Meant: plannedText(a.Before), proof: in.ChangeProof}
		// An item of a list that changes is one that goes and one that comes.
		if i := slices.IndexFunc(clues, func(c Clue) bool { return c.Field == a.Path }); i < 0 {
			clues = append(clues, clue)
		} else if a.Op == event.Added && clues[i].Value == "" {
			clues[i].Value = clue.Value
		}
	}
	for i, clue := range clues {
		// The update may fail for what was there before, so this is never conclusive.
		clues[i].weight, clues[i].Others = min(oneAmong(len(clues)), strong), len(changed)-1
		if f := r.sentFor(clue.Field, clue.Value); f != nil {
			clues[i].Field = f.Path
		}
	}
	return clues
}

// sentFor returns the request's field for an attribute, by its name or else by its value.
func (r *Request) sentFor(attribute, value string) (sent *outline.Field) {
	if sent = r.find(attribute); sent != nil && sent.IsPlain() || value == "" || value == "true" || value == "false" {
		return sent
	}
	holders := slices.DeleteFunc(slices.Clone(r.fields), func(f *outline.Field) bool {
		return f.Text() != value && !strings.HasSuffix(f.Text(), "/"+value)
	})
	if len(holders) == 1 {
		return holders[0]
	}
	return sent
}

func (c Clue) isField() bool { return c.Check != "other-caller" && c.Check != "other-provider" }

func findChangesOfRun(in *incident.Incident) (clues []Clue) {
	if was, is := in.Baseline.Principal, in.Caller.Principal; was != "" && is != "" && was != is {
		clue := Clue{Check: "other-caller", Field: "caller", Value: is, Meant: was, weight: enough, proof: in.Caller.Proof}
		if !in.MayBeRequestsFault() {
			clue.weight = strong
		}
		clues = append(clues, clue)
	}
	if was, is := in.Resource.FormerProviderVersion, in.Resource.ProviderVersion; was != "" && is != "" && was != is {
		clues = append(clues, Clue{Check: "other-provider", Field: "provider", Value: is, Meant: was, weight: enough})
	}
	return clues
}
