package correlate

import (
	"cmp"
	"hash/maphash"
	"net/http"
	"slices"
	"strconv"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/outline"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// maxAcceptedBody leaves out the requests that are mostly a document.
const maxAcceptedBody = 64 << 10

// accepted remembers the writes that Google took, to compare a failed one with.
// They are not parsed until one of their kind fails.
type accepted struct {
	writes   *cache[*acceptedWrite] // by acceptedKey
	byKind   map[string][]*acceptedWrite
	baseline entry[*event.Baseline]
	outlines []*event.Outline // of a healthy run's bundle
}

type acceptedWrite struct {
	channel event.Channel
	request exchange.Request
	pending bool // its operation has not ended
	outline *event.Outline
}

func newAccepted() *accepted {
	const overhead = 1 << 10
	size := func(w *acceptedWrite) int { return overhead + 4*len(w.request.Body) } // with room for its outline
	return &accepted{writes: newCache(size)}
}

func acceptedKey(c call) string {
	r := &c.event.Request
	return string(c.event.Channel) + incident.Target(r) + r.Query + strconv.FormatUint(maphash.Bytes(seed, r.Body), 36)
}

// isComparable reports whether a request sets the fields of an object in Google Cloud.
func isComparable(r *exchange.Request) bool {
	return apicall.IsWrite(r) && r.Method != http.MethodDelete && apicall.IsGoogleHost(r.Host) && len(r.Body) > 0 && len(r.Body) <= maxAcceptedBody &&
		!r.Truncated && !redact.IsTokenRequest(r.Path) && !redact.IsFileTransfer(r.Host, r.Path, r.Query)
}

// add takes a write that was accepted, or whose operation has ended well.
func (a *accepted) add(c call, pending bool) {
	if c.event != nil && isComparable(&c.event.Request) {
		a.writes.put(acceptedKey(c), &acceptedWrite{channel: c.event.Channel, request: c.event.Request, pending: pending})
		a.byKind = nil
	}
}

// withdraw takes a write whose operation has failed.
func (a *accepted) withdraw(c call) {
	if c.event != nil && a.writes.Remove(acceptedKey(c)) {
		a.byKind = nil
	}
}

// like returns the accepted calls of a failure's kind. An operation that is still
// running may yet fail in the same way, so it proves nothing about one that has.
func (a *accepted) like(f *failedCall, kind string) (outlines []*event.Outline) {
	if a.byKind == nil {
		a.byKind = map[string][]*acceptedWrite{}
		for _, w := range a.writes.Values() {
			kind := outline.Kind(&w.request)
			a.byKind[kind] = append(a.byKind[kind], w)
		}
	}
	for _, w := range a.byKind[kind] {
		if w.channel == f.channel() && (!w.pending || !f.isOperation()) {
			if w.outline == nil {
				w.outline = outline.Of(&w.request)
			}
			outlines = append(outlines, w.outline)
		}
	}
	return outlines
}

// addTo gives a failure the baseline, and says how its request differs from those that were accepted.
func (a *accepted) addTo(in *incident.Incident, t *trouble) {
	if in.Baseline = a.baseline.event; in.Baseline != nil {
		in.Proof = append(in.Proof, a.baseline.proof())
	}
	request := in.Request()
	if len(t.options) == 0 || !isComparable(request) || !in.MayBeRequestsFault() {
		return
	}
	f, kind := t.failures()[0].failedCall, outline.Kind(request)
	in.Comparisons = slices.Clone(cmp.Or(f.starter, f.last).event.Comparisons)
	compare := func(others []*event.Outline, inBaseline bool) {
		if len(others) > 0 && !slices.ContainsFunc(in.Comparisons, func(c *event.Comparison) bool { return c.InBaseline == inBaseline }) {
			c := outline.Compare(request, others)
			c.InBaseline, in.Comparisons = inBaseline, append(in.Comparisons, c)
		}
	}
	compare(a.like(f, kind), false)
	if in.Baseline != nil {
		compare(lists.Where(in.Baseline.Accepted, func(o *event.Outline) bool { return o.Kind == kind }), true)
	}
}

// A Success is what a later run that fails can be compared with.
type Success struct {
	Versions map[string]string
	Caller   incident.Caller
	// Requests are the latest accepted writes. They are not redacted.
	Requests []exchange.Request
	// Outlines are those that a bundle brought in their place.
	Outlines []*event.Outline
}

// Success returns what has worked so far.
func (c *Correlator) Success() Success {
	var run incident.Incident
	c.addAccess(&run)
	s := Success{Versions: map[string]string{}, Caller: run.Caller, Outlines: c.accepted.outlines}
	for program, version := range c.versions {
		s.Versions[program] = version.event.Version
	}
	// A run that was seen through the proxy and in its log has each call twice.
	for _, w := range lists.Prefer(c.accepted.writes.Values(), func(w *acceptedWrite) bool { return w.channel == event.Proxy }) {
		s.Requests = append(s.Requests, w.request)
	}
	return s
}
