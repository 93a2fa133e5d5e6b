// Package diagnose turns the events of one run into findings. It has them
// correlated into incidents, has each analyzed, asks the rules for the words,
// and folds the findings that have one cause.
package diagnose

import (
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/correlate"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// patience is how long a failure that a retry may cure goes unmentioned.
const patience = 10 * time.Second

// A Diagnoser takes the events of one run. It is not safe for concurrent use.
type Diagnoser struct {
	rules      *rules.Set
	correlator *correlate.Correlator
}

// New returns a Diagnoser that has seen nothing.
func New(set *rules.Set) *Diagnoser {
	return &Diagnoser{rules: set, correlator: correlate.New(judge{set})}
}

// Add takes the next event.
func (d *Diagnoser) Add(e event.Event) { d.correlator.Add(e) }

// AddHistory is [correlate.Correlator.AddHistory].
func (d *Diagnoser) AddHistory(e event.Event) { d.correlator.AddHistory(e) }

// Unplanned is [correlate.Correlator.Unplanned].
func (d *Diagnoser) Unplanned() []*event.Stored { return d.correlator.Unplanned() }

// A Result is the diagnosis of the events so far. It is not redacted.
type Result struct {
	Findings []finding.Finding // the most severe first
	// Urgent holds the findings that are worth saying while the run goes on.
	Urgent []finding.Finding
	Notes  []string
	// ForgotSome says that there were too many errors to keep them all.
	ForgotSome bool
	// Record holds the few events that give the same findings again.
	Record []event.Event
	// Ties maps a rule that won to those with as good a claim.
	Ties   map[string][]string
	Ending correlate.Ending

	denials *denials
}

// Conclude diagnoses the events so far. More may be added afterwards.
func (d *Diagnoser) Conclude() *Result {
	run := d.correlator.Result()
	drafts := fold(newExplainer(d.rules, run).explainAll())
	sortForReader(drafts)

	denials := newDenials(d.rules, drafts)
	result := &Result{
		Notes: run.Notes, ForgotSome: run.ForgotSome, Record: record(append(run.Proof, denials.proof()...), drafts),
		Ties: map[string][]string{}, Ending: run.Ending, denials: denials,
	}
	for _, f := range drafts {
		f.Count = max(f.Count, 1)
		result.Ties[f.Rule] = append(result.Ties[f.Rule], f.ties...)
	}
	result.setFindings(drafts)
	return result
}

func sortForReader(drafts []*draft) {
	slices.SortStableFunc(drafts, func(a, b *draft) int { return finding.Compare(&a.Finding, &b.Finding) })
}

func (r *Result) setFindings(drafts []*draft) {
	r.Findings, r.Urgent = nil, nil
	for _, f := range drafts {
		r.Findings = append(r.Findings, f.Finding)
		if f.isUrgent() {
			r.Urgent = append(r.Urgent, f.Finding)
		}
	}
}
