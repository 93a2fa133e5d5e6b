package diagnose

import (
	"math"
	"net/http"
	"path"
	"strings"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

// A cache forgets its oldest values to stay within a number of bytes.
type cache[V any] struct {
	lru   *simplelru.LRU[string, V]
	size  func(V) int
	bytes int
}

func newCache[V any](size func(V) int) *cache[V] {
	c := &cache[V]{size: size}
	c.lru, _ = simplelru.NewLRU(math.MaxInt, func(_ string, value V) { c.bytes -= size(value) }) // fails only for a size below 1
	return c
}

func (c *cache[V]) put(key string, value V) {
	if old, ok := c.lru.Peek(key); ok {
		c.bytes -= c.size(old)
	}
	c.lru.Add(key, value)
	for c.bytes += c.size(value); c.bytes > maxCacheBytes; {
		c.lru.RemoveOldest()
	}
}

func (c *cache[V]) get(key string) V {
	value, _ := c.lru.Peek(key)
	return value
}

// traffic remembers the successful calls that may explain a failure, unparsed.
type traffic struct {
	reads      *cache[call]          // by channel, host and path
	operations *cache[call]          // the write that began each, by channel and name
	failing    map[string][]*failure // by channel and target
	requests   register[call]        // the writes that a rule has something to say about
	writes     *writes
}

func newTraffic() *traffic {
	size := func(c call) int { return sizeOf(c.event) }
	return &traffic{reads: newCache(size), operations: newCache(size), failing: map[string][]*failure{}, writes: newWrites()}
}

func objectKey(channel event.Channel, r *exchange.Request) string {
	return string(channel) + r.Host + r.Path
}

func (t *traffic) lastRead(channel event.Channel, r *exchange.Request) call {
	return t.reads.get(objectKey(channel, r))
}

// starterOf returns the write that began the operation which c looked at.
func (t *traffic) starterOf(operation string, c call) call {
	if operation == "" || isWrite(&c.event.Request) {
		return call{}
	}
	return t.operations.get(string(c.event.Channel) + path.Base(operation))
}

// isWrite reports whether a request changes something.
func isWrite(r *exchange.Request) bool {
	switch r.Method {
	case http.MethodPut, http.MethodPatch, http.MethodDelete:
		return true
	case http.MethodPost:
		return !strings.Contains(r.Path, "/operations/") && !strings.Contains(r.Path, ":get")
	}
	return false
}

// isCustomMethod knows a POST such as projects/p:setIamPolicy, which acts on one object.
func isCustomMethod(urlPath string) bool {
	last := path.Base(urlPath)
	return strings.Contains(last, ":") || strings.HasPrefix(last, "set")
}

func (d *Diagnoser) addSuccess(c call) {
	t, request, channel := d.traffic, &c.event.Request, c.event.Channel
	operation, done := decoders.Operation(&c.event.Exchange)
	if done {
		t.writes.settle(t.operations.get(string(channel)+operation), c)
	}
	if request.Method == "" {
		return
	}
	if len(t.failing) > 0 {
		for _, f := range t.failing[string(channel)+target(request)] {
			f.cure(c)
		}
	}
	d.access.addCall(c, t)
	switch {
	case !isWrite(request):
		if operation == "" {
			t.reads.put(objectKey(channel, request), c)
			t.writes.addRead(c)
		}
		return
	case operation != "":
		t.operations.put(string(channel)+operation, c)
	case request.Method == http.MethodPut || request.Method == http.MethodPatch:
		t.reads.put(objectKey(channel, request), c)
	}
	t.writes.add(c, operation != "", done)
	if request.Method != http.MethodDelete && d.rules.Match(d.requestSubject(c.event)) != nil {
		key := target(request) + string(request.Body)
		if kept, isNew := t.requests.obtain(key, func() string { return shape(key) }, sizeOf(c.event)); isNew {
			*kept = c
		}
	}
}

func (d *Diagnoser) requestSubject(c *event.Call) *rules.Subject {
	subject := &rules.Subject{Kind: rules.OnRequest, Text: target(&c.Request), Values: map[string]string{}}
	subject.Request = decoders.Body(&c.Request.Message)
	subject.Values["provider_version"] = d.providerVersion(c.ResourceType, isGoogleHost(c.Request.Host))
	return d.identify(subject, system.Signs{Request: c.Request})
}
