package correlate

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// addCall gives an incident as much of its options as is true of it whichever is its own.
func addCall(in *incident.Incident, t *trouble) {
	failures := t.failures()
	f, service := failures[0], in.Failure.Service
	in.Failure, in.Call = commonError(failures), &incident.Call{BehindTimeout: t.behindTimeout}
	in.Failure.Service = cmp.Or(in.Failure.Service, service)
	if in.Count = max(in.Count, t.calls); t.calls == 0 {
		in.Count = 0
	}
	if !t.anyRequest {
		in.Call.Request, in.Call.PathPrefix = commonRequest(t.options)
	}

	isShared := len(f.claimants) > 1
	switch {
	case len(failures) > 1: // a response or a history would be another's as likely as not
	case isShared && f.isUnpaired():
		in.Call.History, in.Failure.IDs = f.history[:1], nil
	default:
		addAttempts(in.Call, f)
		if isShared && f.bodiesVary {
			in.Call.Request.Body = nil
		}
	}

	for _, o := range t.options {
		isKnown := o.key != "" && !t.anyRequest || o.failure.isUnpaired() && len(o.failure.claimants) == 1
		if isKnown && (len(t.options) == 1 || t == o.failure.firstInDoubt) {
			in.Keys = append(in.Keys, callKey(o.object)+" "+o.failure.words.String())
		}
	}
	if len(in.Keys) == 0 {
		in.Keys = []string{"response " + f.words.String()}
	}
	if operation := in.Failure.IDs[decoders.IDOperation]; operation != "" { // its polls may have had a hint
		in.Keys = append(in.Keys, operationKey(operation))
	}
	for _, f := range failures {
		for _, c := range slices.Concat([]*failedCall{f.failedCall}, f.duplicates) {
			in.See(timeOf(c.first.event), timeOf(c.last.event))
		}
	}
	in.Proof = append(in.Proof, t.callProof()...)
}

// addAttempts fills in a call that is surely the incident's own.
func addAttempts(c *incident.Call, f *failure) {
	last := f.last.event
	c.Response, c.History, c.Principal = decoders.Body(&last.Response.Message), f.history, last.Principal
	if read := f.lastRead().event; read != nil {
		c.Before = decoders.Body(&read.Response.Message)
	}
	for _, copied := range f.duplicates {
		c.Copies = append(c.Copies, lists.Where(copied.history, func(a incident.Attempt) bool { return a.Outcome == incident.Failed })...)
	}
}

// commonError returns what failures with one message all say.
func commonError(failures []*failure) decoders.Failure {
	common := *failures[0].decoded
	common.Metadata, common.IDs = maps.Clone(common.Metadata), maps.Clone(common.IDs)
	for _, f := range failures[1:] {
		maps.DeleteFunc(common.Metadata, func(key, value string) bool { return f.decoded.Metadata[key] != value })
		maps.DeleteFunc(common.IDs, func(key, value string) bool { return f.decoded.IDs[key] != value })
		if !slices.Equal(common.Links, f.decoded.Links) {
			common.Links = nil
		}
		if common.Service != f.decoded.Service {
			common.Service = ""
		}
	}
	return common
}

// commonRequest returns what the options' requests have in common. If their paths
// differ, it returns the segments that they all start with.
func commonRequest(options []*option) (common exchange.Request, pathPrefix string) {
	first := options[0].request
	if len(options) == 1 {
		return *first, ""
	}
	common, pathPrefix = exchange.Request{Method: first.Method, Host: first.Host, Path: first.Path, Query: first.Query}, first.Path+"/"
	for _, o := range options[1:] {
		if o.request.Host != first.Host {
			return exchange.Request{}, ""
		}
		for !strings.HasPrefix(o.request.Path+"/", pathPrefix) {
			pathPrefix = pathPrefix[:strings.LastIndexByte(pathPrefix[:len(pathPrefix)-1], '/')+1]
		}
		if o.request.Method != first.Method || o.request.Path != first.Path {
			common.Method, common.Path = "", ""
		}
		if o.request.Query != first.Query {
			common.Query = ""
		}
	}
	return common, pathPrefix
}

// callProof returns the events behind the trouble's call. Those that several
// troubles share are given by the first.
func (t *trouble) callProof() (proof []incident.Proof) {
	if o := t.options[0]; len(t.options) == 1 && o.isGuess() && !t.anyRequest {
		paired := *o.failure.last.event
		paired.Request, paired.Candidates, paired.Repeats = *o.request, nil, max(t.calls-1, 0)
		return []incident.Proof{{Order: o.failure.last.order, Event: &paired}}
	}
	for _, f := range t.failures() {
		if len(t.options) == 1 || t == f.firstInDoubt {
			for _, c := range slices.Concat([]*failedCall{f.failedCall}, f.duplicates) {
				proof = append(proof, c.proof()...)
			}
			if t.message == nil || t.address == "" || t.behindTimeout { // then it matters who was at work
				for _, work := range f.inFlight.tasks {
					proof = append(proof, work.proof()...)
				}
			}
		}
	}
	return proof
}

// proof returns the calls that tell a failure's story: the first and the last,
// what began it, the earlier read, and the cure.
func (f *failedCall) proof() []incident.Proof {
	proof := proofOf(f.starter, f.read)
	add := func(c call, edit func(*event.Call)) {
		edited := *c.event
		edit(&edited)
		proof = append(proof, incident.Proof{Order: c.order, Event: &edited})
	}
	repeats := f.count + f.lookalikes - 1
	if f.first != f.last {
		add(f.first, func(first *event.Call) { repeats -= 1 + first.Repeats })
	}
	add(f.last, func(last *event.Call) {
		last.Repeats, last.Candidates = repeats, nil
		for _, key := range slices.Sorted(maps.Keys(f.candidates)) {
			last.Candidates = append(last.Candidates, f.candidates[key].request)
		}
	})
	for _, c := range f.cures {
		add(c, func(cure *event.Call) { cure.Response.Body = nil })
	}
	return proof
}
