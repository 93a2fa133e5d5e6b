package incident

import (
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

// A Call is the API call of an incident. When it may be any of several, it
// holds only what they all have in common.
type Call struct {
	// Request is, for a failed operation, the request that began it.
	Request exchange.Request
	// PathPrefix is how the request's path starts, when the rest is in doubt.
	PathPrefix string
	// Response is the last response's body. Before and After are the object as it
	// was read before and after the call. None of them is compressed.
	Response, Before, After []byte
	// History lists the first few attempts, and the latest.
	History []Attempt
	// Copies are the failed attempts as other channels saw them.
	Copies []Attempt
	// Principal is the caller, when the source names it, as audit logs do.
	Principal string
	// BehindTimeout says that the messages tell only of a time-out, while this
	// call was being retried.
	BehindTimeout bool
}

// An Outcome is what came of an attempt.
type Outcome int

// The outcomes.
const (
	Failed Outcome = iota
	BeganOperation
	Succeeded
)

// An Attempt is one exchange, without its bodies.
type Attempt struct {
	event.Origin
	Target  string // as from [Target]; empty when the request is not known
	Status  int
	Outcome Outcome
	Message string // the API's, if it failed
	Repeats int    // further, identical attempts that this one stands for
}

// Request returns the incident's request, or an empty one.
func (in *Incident) Request() *exchange.Request {
	if in.Call == nil {
		return &exchange.Request{}
	}
	return &in.Call.Request
}

// IsBehindTimeout reports whether the failure was found behind a time-out that does not mention it.
func (in *Incident) IsBehindTimeout() bool {
	return in.Obstacle != nil || in.Call != nil && in.Call.BehindTimeout
}

// Target returns a request's method, host and path, or "" if they are not known.
func Target(r *exchange.Request) string {
	if r.Method == "" {
		return ""
	}
	return r.Method + " " + r.Host + r.Path
}
