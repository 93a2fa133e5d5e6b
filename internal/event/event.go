// Package event holds what the sources (the proxy, logs, the console and
// bundles) tell the diagnosis. It imports no stage.
package event

import (
	"time"

	"github.com/tfgloss/tfgloss/exchange"
)

// An Event is a pointer to one of this package's event types. The receiver
// owns it: a source never reuses its memory.
type Event interface {
	Where() Origin
	// Stamp gives a time to an event that has none, as one from a live console.
	Stamp(time.Time)
}

// A Channel is the kind of source that saw an event. The same failure often
// comes through several.
type Channel string

// The channels.
const (
	Proxy   Channel = "proxy"   // exact exchanges, live or from a HAR file
	Log     Channel = "log"     // TF_LOG, kubectl -v, gcloud --log-http, audit logs
	Console Channel = "console" // what a program printed for people, and pastes
	Cluster Channel = "cluster" // what --inspect read
)

// An Origin says where an event was seen.
type Origin struct {
	Channel Channel   `json:"channel"`
	Source  string    `json:"source"`             // a file's name, or the channel's when live
	Line    int       `json:"line,omitempty"`     // the first line, from 1; for a Call, of its response
	EndLine int       `json:"end_line,omitempty"` // the last line
	Time    time.Time `json:"time,omitzero"`
}

// Where implements [Event].
func (o Origin) Where() Origin { return o }

// Stamp implements [Event].
func (o *Origin) Stamp(now time.Time) {
	if o.Time.IsZero() {
		o.Time = now
	}
}

// A Call is an HTTP exchange, failed or not. A bare error body is a Call with
// nothing but Response.Body, and an audit entry is the Call that it records.
type Call struct {
	Origin
	exchange.Exchange
	// Candidates are the requests that the response may answer, when the log
	// leaves that open and Request is therefore empty.
	Candidates []exchange.Request
	// ResourceType is set when the log says on whose behalf the call was made.
	ResourceType string
	// Principal is the caller, when the source names it, as audit logs do.
	Principal string
	// Repeats counts further, identical calls that this one stands for.
	Repeats int
	// Comparisons are set only in a bundle, on a request that failed.
	Comparisons []*Comparison
}

// A Standing says how much an error's text proves.
type Standing string

// The standings.
const (
	// Final is an error that a program reported as its result.
	Final Standing = "final"
	// Warning is a warning that a program printed.
	Warning Standing = "warning"
	// Echo is a log line that repeats an API error, as on a retry.
	Echo Standing = "echo"
	// Loose is text in no known frame: maybe half an error, maybe prose. It
	// counts only when a rule or a decoder knows it.
	Loose Standing = "loose"
	// Data is text that reports no error and may hold secrets, such as the objects
	// that kubectl printed. It is read for those secrets, and never kept or shown.
	Data Standing = "data"
)

// A Diagnostic is an error in words. Its text is free of colours, boxes and
// line prefixes, and keeps its line breaks.
type Diagnostic struct {
	Origin
	Standing Standing `json:"standing"`
	// Summary is the text after "Error: ", up to the first empty line or the
	// "with" and "on" lines. For an Echo or Loose text it is all of it.
	Summary string `json:"summary"`
	// Detail is the rest, without the "with" and "on" lines and the snippet.
	Detail string `json:"detail,omitempty"`
	// Address is the resource's, such as module.a.google_x.b["c"].
	Address string `json:"address,omitempty"`
	// ResourceType may be known when Address is not.
	ResourceType string `json:"resource_type,omitempty"`
	// ProviderBlock names the provider, such as "aws", when the error is in its configuration.
	ProviderBlock string `json:"provider_block,omitempty"`
	File          string `json:"file,omitempty"`
	FileLine      int    `json:"file_line,omitempty"`
}

// An Action is what Terraform does to a resource.
type Action string

// The actions.
const (
	Create  Action = "create"
	Read    Action = "read"
	Update  Action = "update"
	Delete  Action = "delete"
	Replace Action = "replace"
)

// Progress says that Terraform began or ended work on a resource. "Still
// creating..." is a beginning too, since a paste may start there.
type Progress struct {
	Origin
	Address string `json:"address"`
	Action  Action `json:"action,omitempty"`
	Done    bool   `json:"done,omitempty"`   // it ended
	Failed  bool   `json:"failed,omitempty"` // it ended in an error
	ID      string `json:"id,omitempty"`     // from "[id=...]"
}

// Success says that the command reached its goal, as "Apply complete!" does.
type Success struct {
	Origin
}

// A Version names a program that took part: "terraform", "opentofu", or a
// provider such as "google-beta" or "kubernetes".
type Version struct {
	Origin
	Program string `json:"program"`
	Version string `json:"version"` // without a "v"
}

// An Identity says as whom the Google provider calls: under impersonation, the
// impersonated account.
type Identity struct {
	Origin
	Principal string `json:"principal"`
}

// A Platform says who runs a cluster of the run, such as "eks". In a bundle it
// stands for the call or the resource that showed it.
type Platform struct {
	Origin
	Name string
}

// An Invocation is a logged command line. Its -var values are secrets.
type Invocation struct {
	Origin
	Args []string
}

// A Note tells the reader something about the input, such as that it is cut off.
type Note struct {
	Origin
	Text string `json:"text"`
}
