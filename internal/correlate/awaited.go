package correlate

import (
	"time"

	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// Awaited returns what the run is working on in a cluster at that time.
func (c *Correlator) Awaited(now time.Time) (awaited []incident.Awaited) {
	var waits []*wait
	for _, p := range c.polls.Values() {
		if p.isWait() && p.isOfCluster() && now.Sub(timeOf(p.event)) <= longestPollGap {
			waits = append(waits, &wait{Status: p.status(), order: p.order, poll: p})
		}
	}
	c.findWaiters(waits, nil, c.newOwnership())
	polled := map[string][]*wait{} // by address
	for _, w := range distinctWaits(lists.Where(waits, c.isUnfinished)) {
		polled[w.address()] = append(polled[w.address()], w)
	}
	add := func(r incident.Resource, began time.Time, w *wait) {
		awaited = append(awaited, incident.Awaited{Resource: r, Host: w.Host, Path: w.Path, Began: began})
	}
	for _, t := range c.tasks.open {
		if !isClusterType(t.resourceType) || t.isRefresh || t.ended() {
			continue
		}
		r := incident.Resource{Address: t.address(), Type: t.resourceType, Action: t.begin.event.Action}
		if id := c.identities.get(r.Address); id != nil {
			r.Identity = id.unchanged()
		}
		if own := polled[r.Address]; len(own) > 0 {
			add(r, t.begin.event.Time, own[0])
		} else {
			awaited = append(awaited, incident.Awaited{Resource: r, Began: t.begin.event.Time})
		}
	}
	for _, w := range polled[""] {
		add(incident.Resource{}, w.Began, w)
	}
	return awaited
}
