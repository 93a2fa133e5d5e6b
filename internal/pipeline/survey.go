package pipeline

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/diagnose"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/logs/listing"
)

// maxSurveyed is as many objects as a diagnosis takes. It notes that there were more.
const maxSurveyed = 20_000

// content is what sort of thing an input holds.
type content struct {
	listed    bool // kubectl's output
	commanded bool // the output, the log or the error of any other command
}

func (c content) isOnlyListed() bool { return c.listed && !c.commanded }

// A survey sees the events of a replay beside its diagnosis.
type survey struct {
	content
	objects []event.Object
}

func (s *survey) add(e event.Event) {
	switch e := e.(type) {
	case *event.Listing:
		s.listed, s.objects = true, append(s.objects, e.Objects[:min(len(e.Objects), maxSurveyed-len(s.objects))]...)
	case *event.Diagnostic:
		isKubectls := strings.HasPrefix(e.Summary, "Error from server (NotFound)") // one of several commands asked for a pod that is gone
		s.commanded = s.commanded || e.Address != "" || e.Standing == event.Final && !isKubectls
	case *event.Call, *event.Change, *event.Progress, *event.Success:
		s.commanded = true
	}
}

// conclude first shows the rules, as loose text, what the cluster said and no obstacle covers.
// That must wait for the end, since the last listing may explain the first.
func (s *survey) conclude(live *Live) *diagnose.Result {
	func() {
		defer live.survive()
		for _, remark := range listing.Remarks(s.objects) {
			live.diagnose(remark)
		}
	}()
	return compact(live.conclude())
}

// withListings returns a record that has the objects in place of what was concluded from them.
func (s *survey) withListings(record []event.Event) []event.Event {
	record = slices.DeleteFunc(record, func(e event.Event) bool {
		status, ok := e.(*event.Status)
		return ok && status.Channel == event.Console
	})
	return append(record, &event.Listing{Origin: event.Origin{Channel: event.Console}, Objects: s.objects})
}
