package correlate

import (
	"net/http"
	"net/url"
	"path"
	"slices"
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
	isRead   bool // its object has been looked at since
	stored   call // that look, if it matters
	// One update may take several writes. Before is the object as it was read before the first.
	earlier []call
	before  call
}

const maxEarlierWrites, maxManagers = 8, 32

func (w *write) size() (size int) {
	for _, c := range append([]call{w.call, w.before}, w.earlier...) {
		if c.event != nil {
			size += sizeOf(c.event)
		}
	}
	return size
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
	t, request, key := c.traffic, &w.event.Request, writtenKey(w.call)
	if request.Method == http.MethodDelete {
		t.written.Remove(key)
		return
	}
	c.keepWrite(t.writes, incident.Write, w)
	if manager := fieldManager(request); manager != "" && !slices.Contains(t.managers, manager) {
		t.managers = appendLatest(t.managers, manager, maxManagers)
	}
	if strings.Contains(request.Query, "dryRun") {
		return
	}
	if w.before = t.reads.get(key); t.written.Contains(key) {
		former := t.written.get(key)
		w.before, w.earlier = former.before, appendLatest(slices.Clip(former.earlier), former.call, maxEarlierWrites)
	}
	if t.written.put(key, w); !beginsOperation {
		c.addReadBack(w, w.call)
	}
}

// fieldManager returns the name under which Terraform writes, if a request gives one.
func fieldManager(request *exchange.Request) string {
	if !strings.Contains(request.Query, "fieldManager=") || !strings.Contains(strings.ToLower(request.Header.Get("User-Agent")), "terraform") {
		return ""
	}
	query, _ := url.ParseQuery(request.Query) // what it could read will do
	return query.Get("fieldManager")
}

func (t *traffic) endOperation(starter, ending call) {
	if starter.event == nil {
		return
	}
	if w := t.written.get(writtenKey(starter)); w != nil && w.call == starter {
		w.finished, w.ending = true, ending
	}
}

func (c *Correlator) addRead(read call) {
	if w := c.traffic.written.get(objectKey(read.event.Channel, &read.event.Request)); w != nil && w.finished && !w.isRead {
		c.addReadBack(w, read)
	}
}

func (c *Correlator) addReadBack(w *write, stored call) {
	if w.isRead = true; !w.event.Request.Truncated && !stored.event.Response.Truncated && !apicall.IsCustomMethod(w.event.Request.Path) {
		c.keepWrite(c.traffic.readBacks, incident.ReadBack, &write{call: w.call, ending: w.ending, stored: stored})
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
		*kept = write{call: w.call, ending: w.ending, stored: w.stored}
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
