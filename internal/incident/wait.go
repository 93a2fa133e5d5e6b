package incident

import (
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

// A Wait is a program's wait for one object.
type Wait struct {
	*event.Status
	// Lasted is how long it had gone on when the status was read. It is 0 when that is not known.
	Lasted time.Duration
	// Inspected says that the status rests on the object's pods and events too, and not on polls alone.
	Inspected bool
	// IsGuess says that nothing ties the object to the resource, except that no other one is stuck.
	IsGuess bool
}

// Awaited is what a program is working on now, in a cluster. Either the resource or the poll may be unknown.
type Awaited struct {
	Resource Resource
	// Host and Path are those of the object that it polls.
	Host, Path string
	Began      time.Time
}
