package correlate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// maxStoredValues is for one resource.
const maxStoredValues = 200

// A history is the plans and applies of one address. It is a value, so that its cache can weigh it.
type history struct {
	pending, last, previous round // pending is not applied yet
	outside                 change
	stored                  []entry[*event.Stored]
	isLogged                bool // a debug log shows that it was updated or replaced
}

// A round is a change, from the refresh before its plan to the end of its apply.
type round struct {
	change
	refresh, done progress
	// elsewhere is a plan of the same resource in an earlier input, with no apply in between.
	elsewhere change
	isBegun   bool
	wire      *wireProof
}

func (h history) size() int {
	const overhead = 200
	size := 4 * overhead
	for _, c := range []change{h.pending.change, h.last.change, h.previous.change, h.outside} {
		for i := 0; c.event != nil && i < len(c.event.Attributes); i++ {
			a := &c.event.Attributes[i]
			size += overhead + len(a.Path) + len(a.Before) + len(a.After)
		}
	}
	for _, s := range h.stored {
		size += overhead + len(s.event.Planned) + len(s.event.Value)
	}
	return size
}

func sizeOfRefresh(p progress) int {
	const overhead = 300
	return overhead + len(p.event.Address) + len(p.event.ID)
}

func (c *Correlator) amendHistory(address string, amend func(*history)) {
	h := c.histories.get(address)
	amend(&h)
	c.histories.put(address, h)
}

// AddHistory takes a change or a resource's progress that only serves to show whether a change returns.
func (c *Correlator) AddHistory(e event.Event) {
	c.order++
	switch e := e.(type) {
	case *event.Change:
		c.addToHistory(change{c.order, e})
	case *event.Progress:
		c.addProgressToHistory(progress{c.order, e})
	}
}

// Unplanned returns what the log says is stored for the resources that were changed by a plan whose attributes no console shows.
func (c *Correlator) Unplanned() (stored []*event.Stored) {
	for _, h := range c.histories.Values() {
		if h.isLogged && !h.pending.hasAttributes() && !h.last.hasAttributes() {
			for _, s := range h.stored {
				stored = append(stored, s.event)
			}
		}
	}
	return stored
}

func (c *Correlator) addToHistory(planned change) {
	e, key := planned.event, planned.event.Address
	if key == "" { // a fragment
		key = strconv.Itoa(planned.order)
	}
	c.amendHistory(key, func(h *history) {
		if e.Outside {
			h.outside = planned
			return
		}
		next := round{change: planned, elsewhere: h.pending.elsewhere}
		if refresh := c.refreshes.get(key); refresh.order > h.last.done.order {
			next.refresh = refresh
		}
		if h.pending.event != nil && h.pending.event.Source != e.Source {
			next.elsewhere = h.pending.change
		}
		// A plan that is printed again, as for a pull request, lacks the refresh that it had.
		if h.last.refresh.event == nil || next.refresh.event != nil {
			h.pending = next
		}
	})
}

func (c *Correlator) addProgressToHistory(p progress) {
	switch e := p.event; {
	case e.Channel == event.Log && !e.Done && e.Action != event.Create && e.Action != event.Read:
		c.amendHistory(e.Address, func(h *history) { h.isLogged = true })
	case e.Channel == event.Log:
	case e.Action == event.Read && !e.Done:
		c.refreshes.put(e.Address, p)
	case !e.Done && c.histories.get(e.Address).pending.event != nil:
		c.amendHistory(e.Address, func(h *history) { h.pending.isBegun = true })
	case e.Done && !e.Failed && (e.Action == event.Create || e.Action == event.Update) && c.histories.get(e.Address).pending.event != nil:
		c.amendHistory(e.Address, func(h *history) {
			h.pending.done, h.pending.wire = p, &wireProof{}
			h.pending, h.last, h.previous = round{}, h.pending, h.last
		})
	}
}

func (c *Correlator) addStored(s entry[*event.Stored]) {
	c.amendHistory(s.event.Address, func(h *history) { h.stored = appendLatest(h.stored, s, maxStoredValues) })
}

// isOpen reports whether a change is the latest plan of its resource, and no apply has begun since.
// A replay reads the log before the console, so only a plan after a whole apply is sure to be later than the log's.
func (h history) isOpen(c *event.Change) bool {
	return h.pending.event != nil && !h.pending.isBegun && (!h.isLogged || h.last.event != nil) && h.pending.event.HasLinesOf(c)
}

// driftIncidents returns the changes that may be there through no edit of the user's.
func (c *Correlator) driftIncidents() (incidents []*incident.Incident) {
	objects := &objectIndex{traffic: c.traffic}
	for _, h := range c.histories.Values() {
		if in := c.driftIncident(&h, objects); in != nil {
			incidents = append(incidents, in)
		}
	}
	slices.SortStableFunc(incidents, func(a, b *incident.Incident) int { return a.Proof[0].Order - b.Proof[0].Order })
	return incidents
}

func (c *Correlator) driftIncident(h *history, objects *objectIndex) *incident.Incident {
	latest, earlier := h.pending, h.last
	if latest.event == nil {
		latest, earlier = h.last, h.previous
	}
	known := incident.History{Outside: h.outside.event, Unedited: c.unedited.event != nil}
	// A later plan that has refreshed the resource, and has no change for it, shows that it has settled.
	hasSettled := false
	if latest.done.event != nil {
		refresh := c.refreshes.get(latest.event.Address)
		hasSettled = refresh.order > latest.done.order && c.succeeded.order > refresh.order
	}
	switch {
	case latest.event == nil && known.Unedited && h.outside.event != nil:
		latest.change = h.outside
	case latest.event == nil, hasSettled && !known.Unedited:
		return nil
	}
	proof := append(proofOf(latest.change, h.outside), proofOf(latest.refresh, latest.done)...)
	if action := latest.event.Action; action != event.Create && action != event.Delete && !hasSettled {
		for _, s := range h.stored {
			known.Stored = append(known.Stored, s.event)
		}
		known.Stored = append(known.Stored, objects.readBack(&latest, h.isLogged)...)
		if doubt, isSame := earlier.doubtOf(&latest); isSame {
			known.Earlier, known.Doubt = earlier.event, doubt
			proof = slices.Concat(proof, proofOf(earlier.elsewhere, earlier.change), proofOf(earlier.refresh, earlier.done))
		}
	}
	if len(known.Stored) == 0 && known.Earlier == nil && !known.Unedited {
		return nil
	}
	known.Stored = append(known.Stored, objects.managed(&latest)...)
	in := c.plannedIncident(latest.change)
	in.Kind, in.History, in.Proof = incident.Drift, &known, proof
	return in
}

func (r *round) hasAttributes() bool { return r.event != nil && len(r.event.Attributes) > 0 }

// doubtOf reports whether r was applied to the object of a later round, and how far that is in doubt.
func (r *round) doubtOf(later *round) (doubt incident.Doubt, isSame bool) {
	if r.event == nil || later.event.Outside {
		return "", false
	}
	id, laterID := r.done.event.ID, idBefore(later)
	if id != "" && laterID != "" && id != laterID {
		return "", false
	}
	isOneInput, isApplied := r.done.event.Source == later.event.Source, later.done.event != nil
	isOneUnit := isOneInput && r.event.Unit == later.event.Unit
	// Staging and production have the same addresses, and in a cluster the same ids.
	switch isUnique := id == laterID && strings.Contains(id, "projects/"); {
	case !isUnique && isApplied:
		return incident.OfWorkspace, isOneUnit
	case !isUnique && isOneInput && !isOneUnit:
		return incident.OfWorkspace, folderOf(r.event.Unit) == folderOf(later.event.Unit)
	case !isUnique && !isOneInput && strings.Trim(later.event.Unit, "0") != "": // it follows an init, or is Terragrunt's
		return incident.OfWorkspace, folderOf(r.event.Unit) == folderOf(later.event.Unit)
	case !isOneInput && !isApplied && r.event.Source == r.done.event.Source && r.elsewhere.event == nil:
		return incident.OfOrder, true // the usual plan.txt is made before apply.txt, and sorts after it
	}
	return "", true
}

// folderOf returns the part of a Unit that Terragrunt has named.
func folderOf(unit string) string { return strings.TrimLeft(unit, "0123456789") }

// idBefore returns the id that a resource had when a round's plan was made, or "".
func idBefore(r *round) string {
	if r.refresh.event != nil && r.refresh.event.ID != "" {
		return r.refresh.event.ID
	}
	for _, a := range r.event.Attributes {
		if id, err := strconv.Unquote(cmp.Or(a.Before, a.After)); a.Path == "id" && err == nil {
			return id
		}
	}
	return ""
}
