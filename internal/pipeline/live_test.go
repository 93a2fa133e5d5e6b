package pipeline

import (
	"errors"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// A liveRun is a Live on a fake clock, and the rules that it has hinted at.
type liveRun struct {
	*Live
	hints chan string
}

func inLiveRun(t *testing.T, filter Filter, test func(*testing.T, liveRun)) {
	t.Helper()
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		hints := make(chan string, 99)
		hint := func(f *finding.Finding) {
			if f.Cleared {
				hints <- "cleared " + f.Rule
			} else {
				hints <- f.Rule
			}
		}
		test(t, liveRun{NewLive(Options{Rules: set, Filter: filter}, hint), hints})
	})
}

func (r liveRun) hintsAfter(d time.Duration) (ids []string) {
	time.Sleep(d)
	synctest.Wait()
	for len(r.hints) > 0 {
		ids = append(ids, <-r.hints)
	}
	return ids
}

func (r liveRun) verdicts(succeeded bool) (lines []string) {
	for _, f := range r.Finish(succeeded).Report.Findings {
		lines = append(lines, string(f.Severity)+" "+f.Rule)
	}
	return lines
}

func wantLines(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func refusedTopic() *exchange.Exchange {
	x := &exchange.Exchange{}
	x.Request.Method, x.Request.Host, x.Request.Path = http.MethodPut, "pubsub.googleapis.com", "/v1/projects/orchard/topics/orders"
	x.Response.Status = http.StatusForbidden
	x.Response.Body = []byte(`{"error": {"code": 403, "status": "PERMISSION_DENIED",
		"message": "Cloud Pub/Sub API has not been used in project orchard before or it is disabled."}}`)
	return x
}

func TestLiveHintsOnce(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		r.Observe(refusedTopic())
		wantLines(t, "hints", r.hintsAfter(time.Second), "api-disabled")
		r.Observe(refusedTopic())
		wantLines(t, "hints after a repeat", r.hintsAfter(time.Minute))
		wantLines(t, "findings", r.verdicts(false), "error api-disabled")
	})
}

func TestLiveHintsAtEachFindingOfOneRule(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		owned := func(bucket string) *exchange.Exchange {
			x := &exchange.Exchange{}
			x.Request.Method, x.Request.Host, x.Request.Path = http.MethodPost, "storage.googleapis.com", "/storage/v1/b"
			x.Request.Body, x.Response.Status = []byte(`{"name": "`+bucket+`"}`), http.StatusConflict
			x.Response.Body = []byte(`{"error": {"code": 409, "message": "Your previous request to create the named bucket succeeded and you already own it."}}`)
			return x
		}
		r.Observe(owned("logs"))
		r.Observe(owned("logs-eu"))
		wantLines(t, "hints", r.hintsAfter(time.Second), "bucket-already-owned", "bucket-already-owned")
		r.Observe(owned("assets"))
		r.Observe(owned("logs"))
		wantLines(t, "later hints", r.hintsAfter(time.Minute), "bucket-already-owned")
		r.Finish(false)
	})
}

func TestLiveLeavesALastErrorToTheSummary(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		r.Observe(refusedTopic())
		wantLines(t, "hints", r.hintsAfter(hintInterval))
		wantLines(t, "findings", r.verdicts(false), "error api-disabled")
	})
}

func TestLiveHeedsTheIgnoreList(t *testing.T) {
	inLiveRun(t, Filter{Ignore: []string{"api-*"}}, func(t *testing.T, r liveRun) {
		r.Observe(refusedTopic())
		wantLines(t, "hints", r.hintsAfter(time.Minute))
		wantLines(t, "findings", r.verdicts(false))
	})
}

// Before it held the product, this was the fingerprint of every opaque 400.
func TestAFormerFingerprintIsStillIgnored(t *testing.T) {
	for ignored, want := range map[string][]string{"ccd6c650dc68ea15": nil, "0000000000000000": {"error google-invalid-argument"}} {
		inLiveRun(t, Filter{Ignore: []string{ignored}}, func(t *testing.T, r liveRun) {
			x := refusedTopic()
			x.Response.Status, x.Response.Body = http.StatusBadRequest, []byte(`{"error": {"code": 400, "message": "Request contains an invalid argument."}}`)
			r.Observe(x)
			wantLines(t, "findings", r.verdicts(false), want...)
		})
	}
}

func TestLiveSuccessDisarmsAFailure(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		r.Observe(refusedTopic())
		wantLines(t, "findings", r.verdicts(true), "info api-disabled")
	})
}

func TestLiveDiagnosesProseUnlessTheRunSucceeds(t *testing.T) {
	for succeeded, want := range map[bool][]string{true: nil, false: {"error api-disabled"}} {
		inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
			_, _ = io.WriteString(r.Console("stdout"), "Cloud Pub/Sub API has not been used in project orchard before or it is disabled.\n")
			wantLines(t, "findings", r.verdicts(succeeded), want...)
		})
	}
}

type brokenEvent struct{ event.Note }

func (*brokenEvent) Where() event.Origin { panic(errors.ErrUnsupported) }

func TestLiveSurvivesAPanic(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		r.add(&brokenEvent{})
		r.Observe(refusedTopic())
		report := r.Finish(false).Report
		wantLines(t, "notes", report.Notes, "a bug in tfgloss left this report incomplete: unsupported operation")
		if len(report.Findings) != 1 {
			t.Errorf("want the later finding, got %+v", report.Findings)
		}
	})
}

func TestLiveSurvivesAPanicInAHint(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		close(r.hints)
		r.Observe(refusedTopic())
		time.Sleep(time.Second)
		wantLines(t, "notes", r.Finish(false).Report.Notes, "a bug in tfgloss left this report incomplete: send on closed channel")
	})
}
