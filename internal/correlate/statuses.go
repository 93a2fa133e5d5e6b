package correlate

import (
	"fmt"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubestate"
)

// statuses holds how objects stand, as the cluster, kubectl or a bundle told it.
type statuses struct {
	told *cache[toldStatus]

	listed    []event.Object
	listedAt  int // the order of the latest listing
	forgotten int
	summary   []*event.Status // of listed, once it is needed
}

// A toldStatus is a status, and the work that its Address named when it came.
type toldStatus struct {
	entry[*event.Status]
	work *task // may be nil
}

func newStatuses() *statuses {
	return &statuses{told: newCache(func(e toldStatus) int { return (1 + len(e.event.Obstacles)) << 10 })}
}

func (s *statuses) add(e entry[*event.Status], work *task) {
	now := e.event
	key := fmt.Sprint(now.Channel, now.Address, now.Host, now.Object, now.Operation)
	// Before Helm reports a time-out, `atomic` deletes or rolls back the release. That does not clear its obstacles.
	if was := s.told.get(key).event; was != nil && len(was.Obstacles) > 0 && len(now.Obstacles) == 0 &&
		(now.Gone || now.Release != "" && now.Generation != was.Generation) {
		return
	}
	s.told.put(key, toldStatus{e, work})
}

func (s *statuses) addListing(e entry[*event.Listing]) {
	room := min(len(e.event.Objects), event.MaxListed-len(s.listed))
	s.listed, s.listedAt, s.summary = append(s.listed, e.event.Objects[:room]...), e.order, nil
	s.forgotten += len(e.event.Objects) - room
}

func (s *statuses) all() []toldStatus {
	if s.summary == nil && len(s.listed) > 0 {
		s.summary = kubestate.Statuses(s.listed)
	}
	all := s.told.Values()
	for _, status := range s.summary {
		all = append(all, toldStatus{entry: entry[*event.Status]{s.listedAt, status}})
	}
	return all
}
