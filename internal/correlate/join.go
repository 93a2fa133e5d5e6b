package correlate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// A trouble is a failure incident in the making: an error in words, a failed call, or both.
type trouble struct {
	*message            // nil for a call alone
	parts    []*message // further errors that tell of the same trouble
	copies   []*message // lesser copies of them all

	// options holds the trouble's call, or several of which it is one.
	options []*option
	// anyRequest says that the request may also be one that the options lack.
	anyRequest    bool
	behindTimeout bool       // the message is a time-out, and does not mention the call
	echoes        []*message // stand in for the call behind a time-out, in a log without HTTP dumps
	calls         int        // its share of the options' failed attempts

	waits    []*wait // those that the message ended
	work     *task   // nil when the resource is in doubt
	harmless bool
}

func (t *trouble) messages() []*message {
	if t.message == nil {
		return nil
	}
	return slices.Concat([]*message{t.message}, t.parts, t.copies)
}

// failures returns the distinct failures of the options.
func (t *trouble) failures() (failures []*failure) {
	for _, o := range t.options {
		failures = append(failures, o.failure)
	}
	return slices.Compact(failures) // the options of one failure are next to each other
}

// join makes the troubles. It leaves the Correlator as it was, so that it can be done again while a run goes on.
func (c *Correlator) join(owners *ownership) []*trouble {
	messages, failures := c.messages.items(), c.failures()
	finals := groupFinals(lists.Where(messages, func(m *message) bool { return m.Standing == event.Final }))

	linkQuoted(finals, failures, owners)
	c.linkNotFound(finals, owners)
	failures = mergeUnpaired(failures)
	others := c.placeEchoes(messages, finals, failures)
	linkTimeouts(finals, failures, owners)
	others = linkTimeoutsToEchoes(finals, others)

	troubles := slices.DeleteFunc(finals, func(t *trouble) bool { return !t.isLinked() && c.followsInterrupt(t.message) })
	for _, f := range failures {
		if len(f.claimants) == 0 {
			alone := &trouble{}
			alone.link([]*option{f.own})
			troubles = append(troubles, alone)
		}
	}
	troubles = append(troubles, others...)
	shareCounts(troubles)
	for _, t := range troubles {
		t.work = t.findTask(owners)
		t.harmless = c.didNoHarm(t, messages)
	}
	c.dropDoubtfulTasks(troubles)
	return troubles
}

func (t *trouble) isLinked() bool { return len(t.options) > 0 || len(t.echoes) > 0 }

func (t *trouble) link(options []*option) {
	t.options = options
	for _, f := range t.failures() {
		f.claimants = append(f.claimants, t)
		if len(options) > 1 {
			f.firstInDoubt = cmp.Or(f.firstInDoubt, t)
		}
	}
}

// groupFinals makes one trouble of each final error, its parts and their lesser copies.
func groupFinals(finals []*message) []*trouble {
	slices.SortStableFunc(finals, func(a, b *message) int {
		return cmp.Or(len(b.words.String())-len(a.words.String()), len(b.File)-len(a.File), len(b.address)-len(a.address))
	})
	var errors []*trouble
	for _, m := range finals {
		if i := slices.IndexFunc(errors, func(t *trouble) bool { return m.signature().isCopyOf(t.signature()) }); i >= 0 {
			errors[i].copies = append(errors[i].copies, m)
		} else {
			errors = append(errors, &trouble{message: m})
		}
	}
	slices.SortFunc(errors, func(a, b *trouble) int { return a.origin.Order - b.origin.Order })

	var troubles []*trouble
	latest := map[string]*trouble{} // by address
	for _, t := range errors {
		if first := latest[t.address]; first != nil && t.isPartOf(first.message) {
			first.parts, first.copies = append(first.parts, t.message), append(first.copies, t.copies...)
		} else {
			troubles, latest[t.address] = append(troubles, t), t
		}
	}
	return troubles
}

// isPartOf reports whether m goes on with the error before it on the same
// resource. kubernetes_manifest prints each part of a Status as an error, and
// Terraform prints one for each value that a provider returned wrongly.
func (m *message) isPartOf(first *message) bool {
	if m.address == "" || m.task != nil {
		return false // where work on the resource began again, it is of a later attempt
	}
	return strings.HasPrefix(first.Summary, "API response status:") && !strings.HasPrefix(m.Summary, "API response status:") ||
		strings.HasPrefix(first.Summary, "Provider produced ") && m.Summary == first.Summary
}

// shareCounts divides each failure's attempts evenly among the troubles that claim it.
func shareCounts(troubles []*trouble) {
	shared := map[*failure]bool{}
	for _, t := range troubles {
		for _, f := range t.failures() {
			if shared[f] {
				continue
			}
			shared[f] = true
			slices.SortStableFunc(f.claimants, func(a, b *trouble) int { return a.calls - b.calls })
			total, n := f.total()+f.lookalikes, len(f.claimants)
			for i, claimant := range f.claimants {
				claimant.calls += (total + n - 1 - i) / n
			}
		}
	}
}
