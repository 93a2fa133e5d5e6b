package diagnose

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// maxReasons is how many clues a suspect's Why tells of.
const maxReasons = 2

// A wordedSuspect is a suspect with the rule that has words for its best clue.
type wordedSuspect struct {
	finding.Suspect
	fact   *analyze.Suspect
	match  *rules.Match
	quoted []string
}

// addSuspects returns a failure's draft with its suspects. Where the wording
// gave no cause, or only a guess, the first suspect gives the advice instead.
func (e *explainer) addSuspects(d *draft, m *rules.Match, subject *rules.Subject) *draft {
	facts := subject.Facts
	worded := e.wordSuspects(subject, cmp.Or(d.incident.Resource.Type, outline.Noun(d.incident.Request())))
	d.Examined, d.proof = facts.Request.Examined, append(d.proof, facts.ProofOfSuspects(d.incident)...)
	isGuess := m != nil && d.Confidence == finding.Likely && facts.Request.Opaque
	switch {
	case m != nil && m.Rule.Custom && d.Confidence != finding.Unknown:
	case len(worded) > 0 && (d.Confidence == finding.Unknown || isGuess && worded[0].fact.IsSure() && !isSameField(worded[0].Field, m.Field())):
		return d.blaming(worded)
	}
	if m != nil && m.Field() != "" && d.Confidence != finding.Unknown {
		d.Suspects = []finding.Suspect{suspectOfRule(d, m.Field(), facts)}
	}
	for _, s := range worded {
		// A known cause leaves room only for what the error lists, and for what has changed about the run.
		isSame := func(other finding.Suspect) bool { return isSameField(s.Field, other.Field) }
		if (isGuess || s.fact.IsListed() || !s.fact.IsField()) && len(d.Suspects) < finding.MaxSuspects && !slices.ContainsFunc(d.Suspects, isSame) {
			d.addSuspect(s)
		}
	}
	return d
}

func (d *draft) addSuspect(s wordedSuspect) {
	if d.Quoted == nil {
		d.Quoted = map[string][]string{}
	}
	d.Suspects, d.Quoted[s.Field] = append(d.Suspects, s.Suspect), s.quoted
}

// blaming returns a draft that has the first suspect's advice in place of d's.
func (d *draft) blaming(worded []wordedSuspect) *draft {
	first := worded[0]
	blaming := newDraft(d.incident, first.match)
	blaming.Fingerprint = fingerprint(blaming.Rule, productOf(d.incident), withoutIndexes(first.Field))
	blaming.Wording.Key = map[string]string{"attribute": blaming.values["attribute"]}
	blaming.answerFor(d)
	blaming.Cause, blaming.RetryHelps, blaming.proof = first.Why, blaming.RetryHelps && d.RetryHelps, d.proof
	if blaming.RetryHelps { // the fault may yet be the service's
		blaming.Fix = append(blaming.Fix, d.Fix...)
	}
	if blaming.Resource != nil && first.fact.IsField() {
		blaming.Resource.Field = first.Field
	}
	for _, s := range worded {
		blaming.addSuspect(s)
	}
	return blaming
}

// wordSuspects asks the rules for the words. A clue whose rule is turned off counts for nothing.
func (e *explainer) wordSuspects(failure *rules.Subject, resourceType string) (worded []wordedSuspect) {
	for i := range failure.Facts.Suspects {
		fact := &failure.Facts.Suspects[i]
		s := wordedSuspect{Suspect: finding.Suspect{Field: fact.Field, Value: fact.Value, Misnamed: fact.IsMisnamed()}, fact: fact}
		if fact.IsField() {
			s.Attribute = outline.Attribute(fact.Field, resourceType)
		}
		if e.addReasons(&s, failure); s.match != nil {
			worded = append(worded, s)
		}
		if len(worded) == finding.MaxSuspects {
			break
		}
	}
	return worded
}

func (e *explainer) addReasons(s *wordedSuspect, failure *rules.Subject) {
	var reasons []string
	for _, clue := range s.fact.Clues[:min(len(s.fact.Clues), maxReasons)] {
		m := e.rules.Match(clueSubject(failure, clue, s.Attribute))
		if m == nil || s.match != nil && clue.Field != s.Field { // one about its block adds nothing
			break
		}
		s.match, s.quoted = cmp.Or(s.match, m), append(s.quoted, clue.Value, clue.Meant)
		reasons = append(reasons, m.Finding().Cause)
	}
	s.Why = strings.Join(slices.Compact(reasons), " ")
}

// clueSubject shows the rules one clue, beside all that they know of the failure.
func clueSubject(failure *rules.Subject, clue analyze.Clue, attribute string) *rules.Subject {
	s := *failure
	s.Kind, s.Text, s.Values = rules.OnSuspect, clue.Check, maps.Clone(failure.Values)
	maps.Copy(s.Values, map[string]string{
		"field": clue.Field, "attribute": finding.ShortName(attribute), "expected": clue.Expected, "others": strconv.Itoa(clue.Others),
		"value": finding.Quote(clue.Value), "meant": finding.Quote(clue.Meant),
	})
	return &s
}

// suspectOfRule is the field that a rule blames, so that it too is followed to the line that sets it.
func suspectOfRule(d *draft, field string, facts *analyze.Facts) finding.Suspect {
	return finding.Suspect{
		Field: strings.TrimPrefix(field, "."), Attribute: outline.Attribute(field, d.incident.Resource.Type), Value: facts.Request.ValueAt(field), Why: d.Title,
		Misnamed: facts.Misspelling.Part == "field",
	}
}

var index = regexp.MustCompile(`\[\d+\]`)

func withoutIndexes(path string) string { return index.ReplaceAllString(path, "") }

// isSameField compares the ends of two paths, which may be in either spelling.
func isSameField(a, b string) bool {
	x, y := fieldpath.Parse(a), fieldpath.Parse(b)
	return len(x) > 0 && len(y) > 0 && fieldpath.Fold(x[len(x)-1].Name) == fieldpath.Fold(y[len(y)-1].Name)
}
