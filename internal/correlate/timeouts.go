package correlate

import (
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// longestBackoff is the most that lies between the last retry and giving up.
const longestBackoff = 3 * time.Minute

// linkTimeouts links each time-out to the failure that was still being retried,
// for its resource, when Terraform gave up.
func linkTimeouts(finals []*trouble, failures []*failure, owners *ownership) {
	timeouts := lists.Where(finals, func(t *trouble) bool { return t.isTimeout && !t.isLinked() })
	timedOut := map[string]bool{}
	for _, t := range timeouts {
		timedOut[t.address] = true
	}
	var claims []*claim
	for _, t := range timeouts {
		c := &claim{trouble: t, owners: owners}
		for _, f := range failures {
			if len(f.claimants) == 0 && f.wasRetriedUntil(t.message) {
				c.consider(f, false)
			}
		}
		c.options = highest(c.options, c.affinity)
		c.options = lists.Prefer(c.options, func(o *option) bool {
			caller := o.caller(owners)
			return caller != nil && caller.address() == t.address
		})
		c.narrow()
		c.unpaired = nil // nothing says that a time-out has a failure at all
		c.isDoubtful = slices.ContainsFunc(c.options, func(o *option) bool { return !c.givesNameOf(o) && c.couldBeAnotherResource(o, timedOut) })
		claims = append(claims, c)
	}
	settle(claims)
	for _, c := range claims {
		c.behindTimeout = c.isLinked()
	}
}

func (f *failure) wasRetriedUntil(timeout *message) bool {
	last := timeOf(f.last.event)
	if f.cured || !last.IsZero() && !timeout.Time.IsZero() && timeout.Time.Sub(last) > longestBackoff {
		return false
	}
	// A whole log shows the retries. A paste, with no resources in flight, may show just one.
	tasks := f.inFlight.tasks
	return len(tasks) == 0 || f.total() > 1 &&
		(timeout.address == "" || slices.ContainsFunc(tasks, func(t *task) bool { return t.address() == timeout.address }))
}

// couldBeAnotherResource reports whether another resource in flight could have made a call.
// With the proxy, one that timed out too is not counted here: its own call was
// seen as well, so settle can share the calls out between the two.
func (c *claim) couldBeAnotherResource(o *option, timedOut map[string]bool) bool {
	tasks := o.failure.inFlight.tasks
	if c.affinity(o) == possible || c.address == "" {
		return len(tasks) > 1
	}
	return slices.ContainsFunc(tasks, func(t *task) bool {
		isWeighed := t.address() == c.address || timedOut[t.address()] && o.failure.channel() == event.Proxy
		return t.resourceType == c.resourceType && !isWeighed && !c.owners.belongsToAnother(o, t.address(), t.resourceType) &&
			o.countLabels(labelsOf(t.address())) >= o.countLabels(labelsOf(c.address))
	})
}
