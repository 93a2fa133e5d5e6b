package correlate

import (
	"net/http"
	"path"
	"strings"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// A write is a request to change an object, which the server accepted.
type write struct {
	call
	finished bool // its operation, if any, has ended well
	ending   call // the poll that said so
	stored   call // the next look at the object
}

// writtenKey returns the objectKey of what a write changes.
func writtenKey(c call) string { return objectKey(c.event.Channel, writtenObject(c.event.Request)) }

// writtenObject returns a write with the path of what it changes.
func writtenObject(request exchange.Request) *exchange.Request {
	if apicall.IsCreate(&request) {
		request.Path += "/" + apicall.ObjectName(&request)
	} else if request.Method == http.MethodPost {
		if object, _, ok := strings.Cut(path.Base(request.Path), ":"); ok {
			request.Path = path.Join(path.Dir(request.Path), object)
		} else {
			request.Path = path.Dir(request.Path)
		}
	}
	return &request
}

func (c *Correlator) addWrite(w *write, beginsOperation bool) {
	request := &w.event.Request
	if request.Method != http.MethodDelete {
		c.keepWrite(c.traffic.writes, incident.Write, w)
	}
	switch {
	case request.Method == http.MethodDelete || apicall.IsCustomMethod(request.Path) || strings.Contains(request.Query, "dryRun"):
		c.traffic.unread.Remove(writtenKey(w.call)) // what an earlier write set may rightly have changed
	case beginsOperation:
		c.traffic.unread.put(writtenKey(w.call), w)
	default:
		c.addReadBack(w, w.call)
	}
}

func (t *traffic) endOperation(starter, ending call) {
	if starter.event == nil {
		return
	}
	if w := t.unread.get(writtenKey(starter)); w != nil && w.call == starter {
		w.finished, w.ending = true, ending
	}
}

func (c *Correlator) addRead(read call) {
	key := objectKey(read.event.Channel, &read.event.Request)
	if w := c.traffic.unread.get(key); w != nil && w.finished {
		c.traffic.unread.Remove(key)
		c.addReadBack(w, read)
	}
}

func (c *Correlator) addReadBack(w *write, stored call) {
	if !w.event.Request.Truncated && !stored.event.Response.Truncated {
		w.stored = stored
		c.keepWrite(c.traffic.readBacks, incident.ReadBack, w)
	}
}

func (c *Correlator) keepWrite(into *store[write], kind incident.Kind, w *write) {
	if !c.judge.Matters(c.writeIncident(kind, w)) {
		return
	}
	request, size := &w.event.Request, sizeOf(w.event)
	if w.stored.event != nil {
		size += sizeOf(w.stored.event)
	}
	shape := func() string { return request.Method + request.Host }
	if kept, isNew := into.obtain(incident.Target(request)+string(request.Body), shape, size); isNew {
		*kept = *w
	}
}

// writeIncident makes the part of an incident by which to tell whether it matters.
func (c *Correlator) writeIncident(kind incident.Kind, w *write) *incident.Incident {
	in := &incident.Incident{Kind: kind, Count: 1, Call: &incident.Call{Request: w.event.Request}}
	in.Resource.ProviderVersion = c.providerVersion(w.event.ResourceType, apicall.IsGoogleHost(w.event.Request.Host))
	if kind == incident.ReadBack {
		in.Call.After = decoders.Body(&w.stored.event.Response.Message)
	}
	return in
}

func (c *Correlator) writeIncidents() (incidents []*incident.Incident) {
	add := func(kind incident.Kind, w *write) {
		in := c.writeIncident(kind, w)
		in.Call.History = []incident.Attempt{attemptOf(w.event, incident.Succeeded)}
		in.Keys, in.Proof = []string{callKey(&w.event.Request)}, proofOf(w.call, w.ending, w.stored)
		in.See(timeOf(w.event))
		c.identifySystem(in)
		incidents = append(incidents, in)
	}
	for _, w := range c.traffic.writes.items() {
		add(incident.Write, w)
	}
	for _, w := range c.traffic.readBacks.items() {
		add(incident.ReadBack, w)
	}
	return incidents
}
