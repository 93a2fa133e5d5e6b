package pipeline

import (
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// Awaited returns what the run is working on in a cluster.
func (l *Live) Awaited() []incident.Awaited {
	defer l.survive()
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.diagnoser.Awaited()
}

// Inspected takes what the cluster said of an awaited object.
func (l *Live) Inspected(status *event.Status) { l.add(status) }
