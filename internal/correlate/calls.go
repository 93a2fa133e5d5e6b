package correlate

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/maphash"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/errtext"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const (
	maxNotFound   = 100
	maxHistory    = 24
	maxCures      = 4
	maxCandidates = 512
	// versionCheckHost is blocked on many networks, and Terraform does not mind.
	versionCheckHost = "checkpoint-api.hashicorp.com"
)

// A failedCall is one API error for one object, with its retries, as one channel
// saw it. Where a log does not say which requests were answered, it is all the
// responses that say the same: those are unpaired.
type failedCall struct {
	decoded     *decoders.Failure
	first, last call
	starter     call // the write that began the operation which failed
	read        call // what was last seen of the same object
	cures       []call
	cured       bool
	count       int
	lookalikes  int // the count of forgotten failures with its shape
	history     []incident.Attempt
	inFlight    *snapshot
	// bodiesVary says that the requests differed, as when several resources write one IAM policy.
	bodiesVary bool

	// candidates holds all the requests that unpaired responses may answer, by
	// requestKey. It is emptied for good once there are too many.
	candidates map[string]*candidate
}

// A candidate is a request that was open when an unpaired response came.
type candidate struct {
	request exchange.Request
	always  bool // it was open for each of the responses, so they may all be its retries
}

// request returns what the failure answers; for an operation, what began it.
func (f *failedCall) request() *exchange.Request { return &cmp.Or(f.starter, f.last).event.Request }

func (f *failedCall) channel() event.Channel { return f.last.event.Channel }

func (f *failedCall) isOperation() bool { return f.decoded.Format == decoders.FormatOperation }

// isUnpaired reports whether nothing says which object failed. An operation says so itself.
func (f *failedCall) isUnpaired() bool { return f.request().Method == "" && !f.isOperation() }

func timeOf(c *event.Call) time.Time { return cmp.Or(c.Response.Time, c.Time, c.Request.Time) }

func sizeOf(c *event.Call) int {
	const overhead = 1 << 10 // headers and bookkeeping
	return overhead + len(c.Request.Body) + len(c.Response.Body)
}

var (
	seed      = maphash.MakeSeed()
	requestID = regexp.MustCompile(`&?requestId=[^&]*`)
)

// requestKey is the same for a request and its retries, and differs between
// objects. Many resources post to one collection, so there the body counts. A
// form does not: each request for a token has a new one.
func requestKey(r *exchange.Request) string {
	key := incident.Target(r)
	if r.Query != "" {
		key += "?" + requestID.ReplaceAllString(r.Query, "")
	}
	if apicall.IsCreate(r) && (bytes.HasPrefix(r.Body, []byte("{")) || !apicall.IsGoogleHost(r.Host)) {
		key += " " + strconv.FormatUint(maphash.Bytes(seed, r.Body), 36)
	}
	return key
}

func (c *Correlator) addCall(seen call) {
	x := seen.event
	for _, text := range decoders.Warnings(&x.Exchange) {
		keepMessage(c.warnings, seen.proof(), &event.Diagnostic{Origin: x.Origin, Standing: event.Warning, Summary: text})
	}
	if strings.HasPrefix(x.Request.Host, versionCheckHost) {
		return
	}
	if isExpectedNotFound(x) {
		c.notFound = appendLatest(c.notFound, seen, maxNotFound)
		c.endPolls(x, "")
	} else if decoded := decoders.Decode(&x.Exchange); decoded != nil {
		c.addFailedCall(seen, decoded)
	} else if x.Response.Status != 0 {
		c.addSuccess(seen)
	} else if x.Request.Method == "" {
		// A pasted body in no known format may still hold a phrase that a rule knows.
		c.addDiagnostic(diagnostic{seen.order, &event.Diagnostic{Origin: x.Origin, Standing: event.Loose, Summary: string(x.Response.Body)}})
	}
}

// lacksMember knows how Compute says that a policy has no such rule or association: with a 400.
var lacksMember = regexp.MustCompile(`does not contain a rule at priority|association with that name does not exist`)

// isExpectedNotFound knows the answer that means "gone", or "not made yet".
func isExpectedNotFound(c *event.Call) bool {
	looks := func(r exchange.Request) bool {
		return r.Method == http.MethodGet || r.Method == http.MethodHead || r.Method == http.MethodDelete
	}
	isMissing := c.Response.Status == http.StatusNotFound ||
		c.Response.Status == http.StatusBadRequest && lacksMember.Match(decoders.Body(&c.Response.Message))
	return isMissing && (looks(c.Request) || slices.ContainsFunc(c.Candidates, looks))
}

func (c *Correlator) addFailedCall(seen call, decoded *decoders.Failure) {
	x, operation := seen.event, decoded.IDs[decoders.IDOperation]
	starter := c.traffic.starterOf(operation, seen)
	c.accepted.withdraw(starter)
	if operation != "" {
		c.endPolls(x, operation)
	}
	request := &cmp.Or(starter, seen).event.Request
	object := requestKey(request)
	if operation != "" && !apicall.IsWrite(request) {
		object = cmp.Or(decoded.Metadata["target"], operation)
	} else if request.Method == "" {
		object = fmt.Sprint(decoded.Metadata, decoded.Violations) // these may name the object
	}
	prefix := string(x.Channel) + strconv.Itoa(decoded.Status)
	f, isNew := c.failedCalls.obtain(
		prefix+object+decoded.Message+decoded.Detail,
		func() string { return prefix + errtext.Shape(decoded.Message+" "+decoded.Detail) },
		2*sizeOf(x),
	)
	switch {
	case isNew:
		f.first, f.candidates = seen, map[string]*candidate{}
		c.traffic.awaitCure(f)
	case operation != "" && operation == f.decoded.IDs[decoders.IDOperation]:
		f.count += x.Repeats
		return // another look at the same operation
	case !bytes.Equal(request.Body, f.request().Body):
		f.bodiesVary = true
	}
	f.decoded, f.last, f.starter, f.cured = decoded, seen, starter, false
	f.count += 1 + x.Repeats
	f.read = cmp.Or(c.traffic.lastRead(x.Channel, request), f.read)
	if f.inFlight = c.tasks.inFlight(); x.Channel == event.Proxy {
		f.inFlight = c.tasks.inFlightAt(timeOf(x))
	}
	if starter.event != nil {
		f.record(starter.event, incident.BeganOperation)
	}
	f.record(x, incident.Failed)
	c.failedCalls.grow(f.addCandidates(x.Candidates))
}

// addCandidates returns the number of bytes that it added.
func (f *failedCall) addCandidates(requests []exchange.Request) (size int) {
	if f.candidates == nil || len(requests) == 0 {
		return 0
	}
	isFirst, open := len(f.candidates) == 0, map[string]bool{}
	for _, r := range requests {
		key := requestKey(&r)
		if open[key] = true; f.candidates[key] == nil {
			f.candidates[key] = &candidate{request: r, always: isFirst}
			size += len(key) + len(r.Body)
		}
		f.candidates[key].request.Time = r.Time
	}
	for key, c := range f.candidates {
		c.always = c.always && open[key]
	}
	if len(f.candidates) > maxCandidates {
		f.candidates = nil
	}
	return size
}

// ruleOut takes a request that succeeded. A provider does not send one again after
// a 400 that gives no reason, so it is not the request that got that answer.
func (f *failedCall) ruleOut(succeeded *exchange.Request) {
	if len(f.candidates) > 1 && f.decoded.Status == http.StatusBadRequest && apicall.IsWrite(succeeded) && errtext.SaysNothing(f.decoded.Message) {
		delete(f.candidates, requestKey(succeeded))
	}
}

// record adds to the history. When that is full, it keeps its start and the latest attempt.
func (f *failedCall) record(x *event.Call, outcome incident.Outcome) {
	attempt := attemptOf(x, outcome)
	if outcome == incident.Failed {
		attempt.Message, attempt.Repeats = f.decoded.Message, x.Repeats
	}
	f.history = append(f.history[:min(len(f.history), maxHistory-1)], attempt)
}

func attemptOf(x *event.Call, outcome incident.Outcome) incident.Attempt {
	attempt := incident.Attempt{Origin: x.Origin, Target: incident.Target(&x.Request), Status: x.Response.Status, Outcome: outcome}
	attempt.Time = timeOf(x)
	return attempt
}

// cure takes a success of the same request.
func (f *failedCall) cure(success call) {
	if !f.cured {
		f.cured, f.cures = true, append(f.cures[:min(len(f.cures), maxCures-1)], success)
		f.record(success.event, incident.Succeeded)
	}
}

func (c *Correlator) forgetFailedCall(gone, lookalike *failedCall) {
	c.traffic.stopAwaiting(gone)
	if lookalike != nil {
		lookalike.lookalikes += gone.count + gone.lookalikes
	}
}
