package correlate

import (
	"slices"
	"time"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const (
	// maxInFlight is far above the -parallelism that people use.
	maxInFlight = 256
	// lag is how much later the console may tell of a resource than the proxy tells of its call.
	lag = 500 * time.Millisecond
)

// A task is Terraform's work on one resource.
type task struct {
	begin, end   progress // the first and the last that was seen of it; a paste may show only how it ended
	resourceType string
	isRefresh    bool // Terraform does not print its end. It is over once changes begin.
	failed       bool
	hasError     bool // an error has named it
}

// isTimed reports whether the debug log showed when the work began. The console may tell of it late.
func (t *task) isTimed() bool { return t.begin.event.Channel == event.Log }

func (t *task) isUnfinishedDeletion() bool {
	return t.begin.event.Action == event.Delete && !t.endedWell()
}

func (t *task) endedWell() bool         { return t.ended() && !t.failed }
func (t *task) address() string         { return t.begin.event.Address }
func (t *task) ended() bool             { return t.failed || t.end.event != nil }
func (t *task) proof() []incident.Proof { return proofOf(t.begin, t.end) }

// A snapshot is the tasks that were in flight at one moment.
type snapshot struct {
	tasks []*task
	taken time.Time
}

// tasks follows what Terraform is working on.
type tasks struct {
	open   []*task
	closed []*task     // the latest
	latest *snapshot   // valid until open changes
	recent []*snapshot // those that a late beginning may still join
}

func (ts *tasks) find(address string) *task {
	if i := slices.IndexFunc(ts.open, func(t *task) bool { return t.address() == address }); i >= 0 {
		return ts.open[i]
	}
	return nil
}

func (ts *tasks) add(p progress) {
	e := p.event
	isRefresh := func(t *task) bool { return t.isRefresh && !t.failed }
	if e.Action != event.Read && e.Action != "" && slices.ContainsFunc(ts.open, isRefresh) {
		ts.open, ts.latest = slices.DeleteFunc(ts.open, isRefresh), nil
	}
	switch t := ts.find(e.Address); {
	// A console tells of a failure before it prints the error. In a log the error comes first, and has ended the task.
	case t == nil && (!e.Done || e.Failed && e.Channel != event.Log):
		ts.begin(p)
	case t == nil:
	case e.Failed:
		t.end, t.failed = p, true // it stays open until its error is printed
	case e.Done && !t.failed:
		t.end = p
		ts.close(t)
	case !e.Done && e.Channel == event.Log:
		t.begin = p // the log has the exact time, and tells of the second half of a replacement
	}
}

func (ts *tasks) begin(p progress) {
	parsed, _ := address.Parse(p.event.Address)
	t := &task{begin: p, resourceType: parsed.Type, failed: p.event.Failed, isRefresh: p.event.Action == event.Read && parsed.Mode != address.Data}
	ts.open, ts.latest = appendLatest(ts.open, t, maxInFlight), nil
	for _, s := range ts.recent {
		if began := p.event.Time; !began.IsZero() && began.Before(s.taken.Add(lag)) {
			s.tasks = append(s.tasks, t)
		}
	}
}

func (ts *tasks) close(t *task) {
	ts.open, ts.closed, ts.latest = without(ts.open, t), appendLatest(ts.closed, t, maxInFlight), nil
}

// latestOn returns the work on a resource, even if it has just ended, or nil.
func (ts *tasks) latestOn(address string) *task {
	for _, t := range slices.Backward(slices.Concat(ts.closed, ts.open)) {
		if t.address() == address {
			return t
		}
	}
	return nil
}

// fail ends the work on a resource whose error has been printed, and returns it or nil.
func (ts *tasks) fail(address string) *task {
	t := ts.find(address)
	if t != nil {
		t.failed, t.hasError = true, true
		ts.close(t)
	}
	return t
}

// inFlight returns the tasks that are open now.
func (ts *tasks) inFlight() *snapshot {
	if ts.latest == nil {
		ts.latest = &snapshot{tasks: slices.Clone(ts.open)}
	}
	return ts.latest
}

// inFlightAt is inFlight for a call that the proxy saw at that time.
func (ts *tasks) inFlightAt(when time.Time) *snapshot {
	s := &snapshot{tasks: slices.Clone(ts.open), taken: when}
	ts.recent = appendLatest(ts.recent, s, maxInFlight)
	return s
}
