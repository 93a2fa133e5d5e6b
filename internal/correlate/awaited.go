package correlate

import "github.com/tfgloss/tfgloss/internal/incident"

// Awaited returns what the run is working on in a cluster.
func (c *Correlator) Awaited() (awaited []incident.Awaited) {
	for _, t := range c.tasks.open {
		if !isClusterType(t.resourceType) || t.isRefresh || t.ended() {
			continue
		}
		r := incident.Resource{Address: t.address(), Type: t.resourceType, Action: t.begin.event.Action}
		if id := c.identities.get(r.Address); id != nil {
			r.Identity = id.unchanged()
		}
		awaited = append(awaited, incident.Awaited{Resource: r, Began: t.begin.event.Time})
	}
	return awaited
}
