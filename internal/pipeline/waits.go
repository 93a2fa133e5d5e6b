package pipeline

import (
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// Awaited returns what the run is working on in a cluster.
func (l *Live) Awaited() []incident.Awaited {
	defer l.survive()
	l.mu.Lock()
	defer l.mu.Unlock()
	awaited := l.diagnoser.Awaited(time.Now())
	// When a saved plan is applied, only its file says which objects the resources are.
	if slices.ContainsFunc(awaited, func(a incident.Awaited) bool { return a.Resource.Address != "" && a.Resource.Identity == nil }) && l.readSavedPlan() {
		return l.diagnoser.Awaited(time.Now())
	}
	return awaited
}

// Inspected takes what the cluster said of an awaited object.
func (l *Live) Inspected(status *event.Status) { l.add(status) }
