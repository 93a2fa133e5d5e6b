// Package diagnose joins events (retries, operations, earlier reads of the same
// object, Terraform's final error) and folds them into one finding per cause.
//
// Adding an event does as little as it can, since most are of no interest. The
// joining and the matching of rules happen in [Diagnoser.Conclude].
package diagnose

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// These keep memory flat whatever the size of the input.
const (
	maxDistinct   = 1000     // failures, errors or warnings that are told apart exactly
	maxKeptBytes  = 24 << 20 // in the bodies and texts of those
	maxCacheBytes = 8 << 20  // in successful responses that a rule may yet ask for
	maxEvidence   = 8        // for one finding
	maxMoments    = 24       // in one timeline
	maxNotes      = 50
)

// An entry is an event and its place in the order of arrival.
type entry[E event.Event] struct {
	seq   int
	event E
}

func (e entry[E]) untyped() entry[event.Event] { return entry[event.Event]{e.seq, e.event} }

// A Diagnoser reduces the events of one run. It is not safe for concurrent use.
type Diagnoser struct {
	rules *rules.Set
	seq   int

	failures  register[failure]
	reports   register[report]
	warnings  register[report]
	notFound  []*failure // the latest 404s on reads, in case Terraform minds one
	traffic   *traffic
	resources resources
	plan      plan
	access    access
	prose     entry[*event.Diagnostic] // the latest loose text
	lastFinal *report

	versions  map[string]entry[*event.Version]
	notes     []entry[*event.Note]
	succeeded entry[*event.Success]
	interrupt entry[*event.Diagnostic]
	channels  []event.Channel
	platforms map[system.Platform]bool
}

// New returns a Diagnoser that has seen nothing.
func New(set *rules.Set) *Diagnoser {
	return &Diagnoser{rules: set, traffic: newTraffic(), versions: map[string]entry[*event.Version]{}, platforms: map[system.Platform]bool{}}
}

// Add takes the next event.
func (d *Diagnoser) Add(e event.Event) {
	d.seq++
	if channel := e.Where().Channel; channel != "" && !slices.Contains(d.channels, channel) {
		d.channels = append(d.channels, channel)
	}
	if platform := system.PlatformIn(e); platform != "" {
		d.platforms[platform] = true
	}
	switch e := e.(type) {
	case *event.Call:
		d.addCall(entry[*event.Call]{d.seq, e})
	case *event.Diagnostic:
		d.addDiagnostic(entry[*event.Diagnostic]{d.seq, e})
	case *event.Change:
		d.plan.add(entry[*event.Change]{d.seq, e}, d.matchesChange)
	case *event.Progress:
		progress := entry[*event.Progress]{d.seq, e}
		d.resources.add(progress)
		d.access.addProgress(progress)
	case *event.Identity:
		d.access.addIdentity(entry[*event.Identity]{d.seq, e})
	case *event.Version:
		if len(d.versions) < maxNotes {
			d.versions[e.Program] = entry[*event.Version]{d.seq, e}
		}
	case *event.Success:
		d.succeeded = entry[*event.Success]{d.seq, e}
	case *event.Note:
		isSame := func(n entry[*event.Note]) bool { return n.event.Text == e.Text }
		if len(d.notes) < maxNotes && !slices.ContainsFunc(d.notes, isSame) {
			d.notes = append(d.notes, entry[*event.Note]{d.seq, e})
		}
	}
}

// A register holds distinct items in the order of their arrival. Once it is
// full it tells new ones apart by their shape alone, so that a flood of one
// error with changing names cannot crowd out a different error at the end.
type register[T any] struct {
	items   []*T
	byKey   map[string]*T
	bytes   int
	blurred bool // some items stand for others of the same shape
	dropped int
}

// obtain returns the item for a key, and whether it is new. It returns nil
// when there is no room at all.
func (r *register[T]) obtain(key string, shape func() string, size int) (item *T, isNew bool) {
	if item := r.byKey[key]; item != nil {
		return item, false
	}
	if len(r.items) >= maxDistinct || r.bytes > maxKeptBytes/2 {
		key, r.blurred = "\x00"+shape(), true
		if item := r.byKey[key]; item != nil {
			return item, false
		}
		if len(r.items) >= 2*maxDistinct || r.bytes > maxKeptBytes {
			r.dropped++
			return nil, false
		}
	}
	if r.byKey == nil {
		r.byKey = map[string]*T{}
	}
	item = new(T)
	r.items, r.byKey[key] = append(r.items, item), item
	r.bytes += size + len(key)
	return item, true
}

// identify sets a subject's system.
func (d *Diagnoser) identify(subject *rules.Subject, signs system.Signs) *rules.Subject {
	signs.Address, signs.ResourceType = subject.Values["address"], subject.Values["resource_type"]
	if len(d.platforms) == 1 {
		for signs.Platform = range d.platforms {
		}
	}
	subject.System = system.Of(signs)
	return subject
}
