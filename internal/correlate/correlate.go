// Package correlate turns the events of one run into incidents, in bounded
// memory. It joins retries, operations, earlier reads, the plan and Terraform's
// errors. It knows no rule, and it leaves a link unmade when the evidence
// leaves it open.
//
// [Correlator.Add] only files an event. The joining is done by [Correlator.Result].
package correlate

import (
	"fmt"
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const maxNotes, maxVersions = 50, 50

// An entry is an event and its place in the order of arrival.
type entry[E event.Event] struct {
	order int
	event E
}

func (e entry[E]) proof() incident.Proof { return incident.Proof{Order: e.order, Event: e.event} }

// proofOf returns the entries that hold an event.
func proofOf[E event.Event](entries ...entry[E]) (proof []incident.Proof) {
	for _, e := range entries {
		if e.order != 0 {
			proof = append(proof, e.proof())
		}
	}
	return proof
}

type (
	call       = entry[*event.Call]
	diagnostic = entry[*event.Diagnostic]
	progress   = entry[*event.Progress]
	change     = entry[*event.Change]
)

// A Correlator takes the events of one run. It is not safe for concurrent use.
type Correlator struct {
	judge Judge
	order int

	failedCalls *store[failedCall]
	notFound    []call // the latest 404s on reads, in case Terraform reports one
	messages    *store[message]
	warnings    *store[message]
	changes     *store[change]
	histories   *cache[history]  // by address
	refreshes   *cache[progress] // the latest of each address
	unedited    entry[*event.Unedited]
	traffic     *traffic
	tasks       tasks
	identities  *cache[*identity] // by address
	access      access
	accepted    *accepted
	watched     bool
	served      served
	polls       *cache[*poll] // by pollKey
	statuses    *statuses

	lastLoose diagnostic
	lastFinal *message
	interrupt diagnostic
	succeeded entry[*event.Success]
	versions  map[string]entry[*event.Version]
	platforms []entry[*event.Platform] // the distinct ones that the run shows
	notes     []entry[*event.Note]
	channels  []event.Channel
}

// A Judge answers the questions that need the rules.
type Judge interface {
	// Matters is shown loose text, accepted writes and the changes of a very large plan as they arrive,
	// with no other evidence. They are too many to keep, and nearly all of no interest.
	Matters(*incident.Incident) bool
	// HasOwnCause reports whether an error that speaks of waiting has a cause that no awaited object shows.
	HasOwnCause(*incident.Incident) bool
}

// New returns a Correlator that has seen nothing.
func New(judge Judge) *Correlator {
	c := &Correlator{
		judge: judge, failedCalls: newStore[failedCall](), messages: newStore[message](), warnings: newStore[message](),
		changes: newStore[change](), histories: newCache(history.size), refreshes: newCache(sizeOfRefresh),
		traffic: newTraffic(), identities: newCache((*identity).size),
		versions: map[string]entry[*event.Version]{}, accepted: newAccepted(),
		polls: newCache(func(p *poll) int { return sizeOf(p.event) }), statuses: newStatuses(),
	}
	c.failedCalls.onForget = c.forgetFailedCall
	c.messages.onForget = forgetMessage
	c.warnings.onForget = forgetMessage
	return c
}

// Add takes the next event.
func (c *Correlator) Add(e event.Event) {
	c.order++
	if channel := e.Where().Channel; channel != "" && channel != event.Cluster && !slices.Contains(c.channels, channel) {
		c.channels = append(c.channels, channel)
	}
	c.notePlatform(e)
	switch e := e.(type) {
	case *event.Call:
		c.addCall(call{c.order, e})
	case *event.Diagnostic:
		c.addDiagnostic(diagnostic{c.order, e})
	case *event.Change:
		c.addChange(change{c.order, e})
	case *event.Stored:
		c.addStored(entry[*event.Stored]{c.order, e})
	case *event.Unedited:
		c.unedited = entry[*event.Unedited]{c.order, e}
	case *event.Progress:
		p := progress{c.order, e}
		c.tasks.add(p)
		c.identifyByID(p)
		c.access.addProgress(p)
		c.addProgressToHistory(p)
	case *event.Status:
		c.statuses.add(entry[*event.Status]{c.order, e}, c.tasks.latestOn(e.Address))
	case *event.Listing:
		c.statuses.addListing(entry[*event.Listing]{c.order, e})
	case *event.Served:
		c.served.add(entry[*event.Served]{c.order, e})
	case *event.Baseline:
		if c.accepted.baseline.event == nil { // the user's comes first, and a bundle may hold another
			c.accepted.baseline = entry[*event.Baseline]{c.order, e}
		}
	case *event.Accepted:
		c.accepted.outlines = append(c.accepted.outlines, e.Outline)
	case *event.Watching:
		c.watched = true
	case *event.Identity:
		c.access.callers.add(e.Principal, c.order, e.Origin)
	case *event.Version:
		if len(c.versions) < maxVersions {
			c.versions[e.Program] = entry[*event.Version]{c.order, e}
		}
	case *event.Success:
		c.succeeded = entry[*event.Success]{c.order, e}
	case *event.Note:
		isSame := func(n entry[*event.Note]) bool { return n.event.Text == e.Text }
		if len(c.notes) < maxNotes && !slices.ContainsFunc(c.notes, isSame) {
			c.notes = append(c.notes, entry[*event.Note]{c.order, e})
		}
	}
}

// A Result is what the events so far add up to.
type Result struct {
	Incidents []*incident.Incident
	Versions  map[string]string // by program; nil when none is known
	Notes     []string
	// ForgotSome says that there were too many errors to keep them all.
	ForgotSome bool
	// Proof holds the events that bear on every incident.
	Proof  []incident.Proof
	Ending Ending
}

// Result joins the events so far. More may be added afterwards.
func (c *Correlator) Result() *Result {
	owners := c.newOwnership()
	troubles := c.join(owners)
	open := c.joinWaits(troubles, owners)
	r := &Result{Ending: c.ending(troubles), Proof: slices.Concat(proofOf(c.notes...), proofOf(c.platforms...), proofOf(c.succeeded), proofOf(c.interrupt), proofOf(c.unedited))}
	planned := c.changesByAddress()
	for _, t := range troubles {
		in := c.failureIncident(t)
		if own, ok := planned[in.Resource.Address]; ok {
			in.Change, in.ChangeProof = own.event, proofOf(own)
		}
		c.addWaits(in, t.waits)
		r.Incidents = append(r.Incidents, in)
	}
	for _, w := range open {
		r.Incidents = append(r.Incidents, c.openWaitIncident(w))
	}
	r.Incidents = slices.Concat(r.Incidents, c.plannedIncidents(), c.driftIncidents(), c.warningIncidents(), c.writeIncidents())

	if len(c.versions) > 0 {
		r.Versions = map[string]string{}
	}
	for program, version := range c.versions {
		r.Versions[program], r.Proof = version.event.Version, append(r.Proof, version.proof())
	}
	for _, note := range c.notes {
		r.Notes = append(r.Notes, note.event.Text)
	}
	if c.interrupt.event != nil {
		r.Notes = append(r.Notes, interruptedNote)
	}
	if n := c.statuses.forgotten; n > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("tfgloss reads at most %d objects and events from kubectl, so it left out the last %d; list one namespace", event.MaxListed, n))
	}
	if c.histories.forgotten > 0 && c.unedited.event != nil {
		r.Notes = append(r.Notes, fmt.Sprintf("--drift explains at most %d MiB of a plan, so it left out the first %d resources; plan a part with -target", maxCachedBytes>>20, c.histories.forgotten))
	}
	forgotten := c.failedCalls.forgotten + c.messages.forgotten + c.warnings.forgotten + c.changes.forgotten +
		c.traffic.writes.forgotten + c.traffic.readBacks.forgotten
	if r.ForgotSome = forgotten > 0; r.ForgotSome {
		r.Notes = append(r.Notes, fmt.Sprintf("tfgloss keeps at most %d errors, calls or changes each, in %d MiB, so it forgot %d early ones; "+
			"those like a later one went first, and are counted with it", maxStored, maxStoredBytes>>20, forgotten))
	}
	return r
}
