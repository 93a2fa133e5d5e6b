package correlate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// A wait is one object's latest status, and whose wait it is. It lasts as long as one joining.
type wait struct {
	*event.Status
	order int
	poll  *poll // nil when another source told of it
	work  *task // that of its Address, or nil

	waiter  *waiter // nil when it is in doubt
	fit     fit
	isGuess bool          // only a like name, or the lack of any other stuck object, ties it to the waiter
	proven  *event.Status // see proof
}

func (w *wait) isStuck() bool { return len(w.Obstacles) > 0 }

// isListed reports whether kubectl showed the object, so that perhaps nobody waited for it.
func (w *wait) isListed() bool { return w.Channel == event.Console }

// isInspected reports whether the object's pods and events were read.
func (w *wait) isInspected() bool { return w.isListed() || w.Channel == event.Cluster }

// overrulesPolls is true of an inspected pod: its events may show that the node which it lacks is on its way.
func (w *wait) overrulesPolls() bool { return w.Channel == event.Cluster && w.Object.Kind == "Pod" }

func (w *wait) isOfCluster() bool {
	return w.isInspected() || w.Object.Kind != "" || w.poll != nil && w.poll.isOfCluster()
}

func (w *wait) address() string {
	if w.waiter == nil {
		return ""
	}
	return w.waiter.address
}

func (w *wait) ending() *trouble {
	if w.waiter == nil {
		return nil
	}
	return w.waiter.ending
}

// endsWait reports whether an error says only that an object did not become ready, or did not go.
func (m *message) endsWait() bool {
	if m.Standing != event.Final || strings.Contains(m.text, "dial tcp") || strings.Contains(m.text, "calling webhook") {
		return false
	}
	return m.isTimeout || m.saysOnly(
		"timed out", "would exceed context deadline", "waiting for rollout", "progress deadline", "not finished rolling out", "to be scheduled",
		"not ready", "in failed state", "created in the error state", "not in complete state", "waiting for service", "still exists",
		"BackoffLimitExceeded", "failed early",
	) || m.blamesHook()
}

func (m *message) blamesHook() bool { return m.saysOnly("hooks failed", "failed pre-", "failed post-") }

// joinWaits gives each time-out the waits that it ended. It returns the other
// waits that are stuck, as far as the run shows. Those that ended well are in neither.
func (c *Correlator) joinWaits(troubles []*trouble, owners *ownership) (open []*wait) {
	endings := lists.Where(troubles, func(t *trouble) bool {
		return t.message != nil && !t.isLinked() && slices.ContainsFunc(t.messages(), (*message).endsWait)
	})
	waits := c.waits(len(endings) > 0)
	if len(waits) == 0 {
		return nil
	}
	endings = lists.Where(endings, func(t *trouble) bool { return !c.judge.HasOwnCause(c.failureIncident(t)) })
	c.findWaiters(waits, endings, owners)
	for _, w := range distinctWaits(lists.Where(waits, c.isUnfinished)) {
		if t := w.ending(); t != nil {
			t.waits = append(t.waits, w)
		} else if w.isStuck() && (w.poll == nil || w.poll.isWait()) {
			open = append(open, w)
		}
	}
	return open
}

// waits returns the statuses that are known. Until something has timed out, only the stuck ones are of use.
func (c *Correlator) waits(anyTimeout bool) (waits []*wait) {
	for _, p := range c.polls.Values() {
		if anyTimeout || p.isWait() {
			waits = append(waits, &wait{Status: p.status(), order: p.order, poll: p})
		}
	}
	for _, e := range c.statuses.all() {
		waits = append(waits, &wait{Status: e.event, order: e.order, work: e.work})
	}
	return lists.Where(waits, func(w *wait) bool {
		return c.succeeded.order < w.order && (anyTimeout || w.isStuck() || w.overrulesPolls())
	})
}

// isUnfinished reports whether the run leaves it open that the wait went badly.
func (c *Correlator) isUnfinished(w *wait) bool {
	var work []*task
	switch {
	case w.ending() != nil: // however long after the last poll: Terraform prints its errors when all its work has ended
	case w.waiter != nil && w.waiter.work != nil:
		work = []*task{w.waiter.work}
	case w.poll != nil:
		work = w.poll.inFlight.tasks
	}
	return len(work) == 0 || !all(work, (*task).endedWell)
}

// distinctWaits keeps the best of the sources that tell of one object. Of the objects
// that a resource polled in turn, it keeps the last. A release waits for several at once.
func distinctWaits(waits []*wait) (kept []*wait) {
	rank := func(w *wait) (n int) {
		for _, holds := range []bool{w.waiter != nil, w.overrulesPolls(), w.isStuck(), w.isInspected(), w.Channel == event.Proxy} { // the weightiest first
			if n *= 2; holds {
				n++
			}
		}
		return n
	}
	lastPolled := map[string]*wait{} // by address and channel
	for _, w := range waits {
		if key := w.address() + string(w.Channel); w.poll != nil && (lastPolled[key] == nil || lastPolled[key].order < w.order) {
			lastPolled[key] = w
		}
	}
	slices.SortStableFunc(waits, func(a, b *wait) int { return rank(b) - rank(a) })
	byName := map[string][]*wait{}
	for _, w := range waits {
		wasLeft := w.poll != nil && w.address() != "" && !w.waiter.hasMany() && lastPolled[w.address()+string(w.Channel)] != w
		if name := w.Object.Name + w.Operation; !wasLeft && !slices.ContainsFunc(byName[name], w.isCopyOf) {
			kept, byName[name] = append(kept, w), append(byName[name], w)
		}
	}
	slices.SortStableFunc(kept, func(a, b *wait) int {
		return cmp.Or(strings.Compare(a.address(), b.address()), strings.Compare(a.Object.Name, b.Object.Name))
	})
	return kept
}

// isCopyOf compares two waits for objects of one name.
func (w *wait) isCopyOf(better *wait) bool {
	return w.Channel != better.Channel && agree(w.address(), better.address()) &&
		agree(w.Object.Kind, better.Object.Kind) && agree(w.Object.Namespace, better.Object.Namespace) && (w.isOfCluster() || agree(w.Path, better.Path))
}

// agree reports whether two values are the same, or either is unknown.
func agree(a, b string) bool { return a == b || a == "" || b == "" }
