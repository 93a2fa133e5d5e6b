package correlate

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apicall"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/googlestate"
	"github.com/tfgloss/tfgloss/internal/kubestate"
)

const (
	// longestPollGap is three times the providers' usual longest.
	longestPollGap = 30 * time.Second
	// minPolls is more reads than a provider makes of an object that it does not wait for.
	minPolls = 3
	// minPolling tells polls from the reads that several resources make of one object at once.
	minPolling = 2 * time.Second
)

// A poll is the reads, one after another, of an operation or an object. Only the latest says how it stands.
type poll struct {
	call
	began    time.Time
	count    int
	starter  call // the write that began the operation
	inFlight *snapshot
	decoded  *event.Status // once it is needed
}

func pollKey(c *event.Call, operation string) string {
	if operation != "" {
		return string(c.Channel) + operation // a log may not show which request it answers
	}
	return objectKey(c.Channel, &c.Request)
}

// addPoll takes a successful read. It parses nothing, since nearly all waits end well.
func (c *Correlator) addPoll(seen call, operation string) {
	isRefresh := len(c.tasks.open) > 0 && all(c.tasks.open, func(t *task) bool { return t.isRefresh })
	if operation == "" && (isRefresh || !mayBeAwaited(&seen.event.Request)) {
		return
	}
	key, now := pollKey(seen.event, operation), timeOf(seen.event)
	p := &poll{call: seen, began: now, count: 1, starter: c.traffic.starterOf(operation, seen), inFlight: c.tasks.inFlight()}
	if last := c.polls.get(key); last != nil && (operation != "" || now.Sub(timeOf(last.event)) <= longestPollGap) {
		p.began, p.count = last.began, last.count+1
	} else if p.starter.event != nil {
		p.began = timeOf(p.starter.event)
	}
	c.polls.put(key, p)
}

// endPolls takes a call after which earlier reads prove nothing: an operation's end, a write, or a 404.
func (c *Correlator) endPolls(x *event.Call, operation string) {
	if c.polls.Len() > 0 {
		c.polls.Remove(pollKey(x, operation))
	}
}

func mayBeAwaited(r *exchange.Request) bool {
	if r.Method != http.MethodGet {
		return false
	} else if !apicall.IsFromCluster(&decoders.Failure{}, r) {
		return googlestate.IsPolled(r)
	}
	object := apicall.ObjectAt(r.Path)
	return object.Name != "" && !slices.Contains([]string{"secrets", "configmaps", "serviceaccounts", "replicasets"}, object.Plural)
}

func (p *poll) isOfCluster() bool {
	return apicall.IsFromCluster(&decoders.Failure{}, &p.event.Request)
}

// isWait reports whether the reads alone show that a program waits.
func (p *poll) isWait() bool {
	hasLasted := p.began.IsZero() || timeOf(p.event).Sub(p.began) >= minPolling
	return p.count >= minPolls && hasLasted || p.event.Request.Method == "" || apicall.IsPoll(&p.event.Request)
}

func (p *poll) status() *event.Status {
	if p.decoded != nil {
		return p.decoded
	}
	if p.isOfCluster() {
		p.decoded = clusterStatus(p.event)
	} else if p.decoded = googlestate.Status(&p.event.Exchange); p.decoded.Path == "" && p.starter.event != nil {
		written := writtenObject(p.starter.event.Request)
		p.decoded.Host, p.decoded.Path, p.decoded.Object.Name = written.Host, written.Path, apicall.ObjectName(&p.starter.event.Request)
	}
	p.decoded.Origin, p.decoded.Began = p.event.Origin, p.began
	p.decoded.Time = timeOf(p.event)
	return p.decoded
}

func clusterStatus(c *event.Call) *event.Status {
	body := decoders.Body(&c.Response.Message)
	object, isProtobuf := kubestate.FromProtobuf(body, c.Origin)
	if !isProtobuf {
		if objects := kubestate.FromJSON(gjson.ParseBytes(body), c.Origin); len(objects) == 1 {
			object = objects[0]
		}
	}
	named := apicall.ObjectAt(c.Request.Path)
	object.Namespace, object.Name, object.Owner = named.Namespace, named.Name, event.Ref{} // it is what is awaited, whoever owns it
	status := cmp.Or(append(kubestate.Statuses([]event.Object{object}), &event.Status{})...)
	status.Object, status.Host, status.Path = object.Ref, c.Request.Host, c.Request.Path
	return status
}
