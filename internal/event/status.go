package event

import (
	"cmp"
	"time"
)

// A Status says how an object that a program waits for stood at one moment.
type Status struct {
	Origin
	// Object is a workload rather than its pod. For Google's, only the Name is set.
	Object Ref
	// Host and Path are where the object is read. They are empty when that is not known.
	Host, Path string
	// Operation is the id of Google's work on the object.
	Operation string
	// Address is that of the resource which waits, if the source knows it.
	Address string
	// Release and Hook are as in [Object].
	Release, Hook string
	// Generation changes with the object's spec. It is 0 when unknown.
	Generation int64
	// Began is when the wait began, if the source knows it.
	Began time.Time

	Ready bool
	// Gone says that the object, or the pods that showed its obstacles, are there no longer.
	Gone bool
	// Progress is how far it has come, in the server's words.
	Progress string
	// Obstacles are distinct, the most telling first. An object that is only slow has none.
	Obstacles []Obstacle
}

// An Obstacle is one thing that keeps an object from being ready, or from going away.
type Obstacle struct {
	// Origin is where it was read. It is the zero value if that is the Status's own.
	Origin
	// Object is where it shows: the awaited object, or one of its pods or claims.
	Object          Ref
	Reason, Message string
	// Code is the name of the google.rpc.Code, if Google gave one.
	Code      string
	Container Container // the zero value unless it is about one
	// IsFailure says that the server itself calls it one. Any other obstacle counts only when a rule knows it.
	IsFailure bool
}

// String returns "reason: message", or whichever of them there is.
func (o *Obstacle) String() string {
	if o.Reason == "" || o.Message == "" || o.Reason == o.Message {
		return cmp.Or(o.Message, o.Reason)
	}
	return o.Reason + ": " + o.Message
}
