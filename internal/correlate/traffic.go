package correlate

import (
	"net/http"
	"path"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

// traffic remembers the successful calls that may explain a failure, unparsed.
type traffic struct {
	reads      *cache[call]             // by objectKey
	operations *cache[call]             // the write that began each, by channel and name
	failing    map[string][]*failedCall // by retryKey

	written           *cache[*write] // the latest write to each object, by objectKey
	managers          []string       // the field managers under which the run has written
	writes, readBacks *store[write]  // those that matter
}

func newTraffic() *traffic {
	size := func(c call) int { return sizeOf(c.event) }
	return &traffic{
		reads: newCache(size), operations: newCache(size), failing: map[string][]*failedCall{},
		written: newCache((*write).size), writes: newStore[write](), readBacks: newStore[write](),
	}
}

func objectKey(channel event.Channel, r *exchange.Request) string {
	return string(channel) + r.Host + r.Path
}

// retryKey is the same for a call and a success that cures it. An update is
// sent again with a fresh etag or version, and its path names one object.
func retryKey(c *event.Call) string {
	if apicall.IsCreate(&c.Request) {
		return string(c.Channel) + requestKey(&c.Request)
	}
	return string(c.Channel) + incident.Target(&c.Request)
}

func (t *traffic) awaitCure(f *failedCall) {
	key := retryKey(f.first.event)
	t.failing[key] = append(t.failing[key], f)
}

func (t *traffic) stopAwaiting(f *failedCall) {
	key := retryKey(f.first.event)
	if t.failing[key] = without(t.failing[key], f); len(t.failing[key]) == 0 {
		delete(t.failing, key)
	}
}

func (t *traffic) lastRead(channel event.Channel, r *exchange.Request) call {
	return t.reads.get(objectKey(channel, r))
}

// starterOf returns the write that began the operation which c looked at.
func (t *traffic) starterOf(operation string, c call) call {
	if operation == "" || apicall.IsWrite(&c.event.Request) {
		return call{}
	}
	return t.operations.get(string(c.event.Channel) + path.Base(operation))
}

func (c *Correlator) addSuccess(seen call) {
	t, request, channel := c.traffic, &seen.event.Request, seen.event.Channel
	operation, done := decoders.Operation(&seen.event.Exchange)
	if done {
		starter := t.operations.get(string(channel) + operation)
		t.endOperation(starter, seen)
		c.accepted.add(starter, false)
	}
	if done || apicall.IsWrite(request) {
		c.endPolls(seen.event, operation)
	} else {
		c.addPoll(seen, operation)
	}
	c.served.addCall(seen)
	if request.Method == "" {
		c.access.answers.add(seen)
		return
	}
	if len(t.failing) > 0 {
		for _, f := range t.failing[retryKey(seen.event)] {
			f.cure(seen)
		}
		for _, f := range t.failing[retryKey(&event.Call{Origin: seen.event.Origin})] { // those without a request
			f.ruleOut(request)
		}
	}
	c.access.addCall(seen, t)
	if !apicall.IsWrite(request) {
		if operation == "" {
			t.reads.put(objectKey(channel, request), seen)
			c.addRead(seen)
		}
		return
	}
	c.accepted.add(seen, operation != "" && !done)
	c.addWrite(&write{call: seen, finished: operation == "" || done}, operation != "")
	if operation != "" {
		t.operations.put(string(channel)+operation, seen)
	} else if request.Method == http.MethodPut || request.Method == http.MethodPatch {
		t.reads.put(objectKey(channel, request), seen)
	}
}
