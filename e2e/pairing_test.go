//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/logs"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

// TestPairing records one busy apply through the proxy and the debug log at
// once. The log may leave a response without its request, but never give it
// another's.
func TestPairing(t *testing.T) {
	b := testbed.New(t)
	b.Write("main.tf", busyConfig)
	google := &busyGoogle{}
	b.Google.Handle("compute.googleapis.com/", google)
	b.Google.Handle("pubsub.googleapis.com/", google)
	b.Init(testbed.Terraform, testbed.GoogleProvider)
	logPath := b.WriteAside("apply.log", "")
	b.Env["TF_LOG"], b.Env["TF_LOG_PATH"] = "DEBUG", logPath
	live := b.Gloss("--capture", "proxy", "--", "terraform", "apply", "-auto-approve")
	log := b.Read(logPath)

	calls := servedCalls(t, log)
	t.Run("calls", func(t *testing.T) {
		paired := 0
		for _, call := range calls {
			want := call.Response.Header.Get(answersHeader)
			isRight := func(r exchange.Request) bool { return describeRequest(r) == want }
			if call.Request.Method != "" {
				paired++
			}
			if !isRight(call.Request) && !slices.ContainsFunc(call.Candidates, isRight) {
				t.Errorf("line %d answers %s, not %q or one of %d candidates", call.Line, want, describeRequest(call.Request), len(call.Candidates))
			}
		}
		t.Logf("%d responses, %d paired", len(calls), paired)
		if len(calls) < 80 || paired < len(calls)/2 {
			t.Errorf("%d of %d responses have a request; want at least half of 80 or more", paired, len(calls))
		}
	})
	t.Run("calls in a log without its start", func(t *testing.T) {
		// Here two requests that got the very same response may trade places.
		happened := map[[2]string]bool{}
		for _, call := range calls {
			happened[[2]string{call.Response.Header.Get(answersHeader), string(call.Response.Body)}] = true
		}
		lines := strings.SplitAfter(log, "\n")
		for cut := 1; cut < len(lines); cut += 23 {
			for _, call := range servedCalls(t, strings.Join(lines[cut:], "")) {
				if got := describeRequest(call.Request); call.Request.Method != "" && !happened[[2]string{got, string(call.Response.Body)}] {
					t.Fatalf("without %d lines, line %d answers %s, not %s", cut, cut+call.Line, call.Response.Header.Get(answersHeader), got)
				}
			}
		}
	})
	t.Run("findings", func(t *testing.T) {
		wire, logged := errorsByAddress(live.Report), errorsByAddress(b.Replay(logPath).Report)
		if len(wire) != busyFailures || len(logged) != busyFailures {
			t.Errorf("the proxy blames %d resources and the log %d, want %d\n%s", len(wire), len(logged), busyFailures, live.Stderr)
		}
		paired := 0
		for address, got := range logged {
			want := wire[address]
			if got.Rule != want.Rule {
				t.Errorf("%s: the log gives rule %q, the proxy %q", address, got.Rule, want.Rule)
			}
			if got.Resource.Address != address || got.API == nil || got.API.Method == "" {
				continue
			}
			paired++
			_, name, _ := strings.Cut(strings.TrimSuffix(address, `"]`), `["`)
			if sent := got.API.Path + got.API.Request; !strings.Contains(sent, name) && !strings.Contains(sent, "/operations/") {
				t.Errorf("%s is given another's request: %s", address, sent)
			}
			if want.Resource != nil && want.Resource.Address == address && (got.API.Method != want.API.Method || got.API.Path != want.API.Path) {
				t.Errorf("%s: the log gives %s %s, the proxy %s %s", address, got.API.Method, got.API.Path, want.API.Method, want.API.Path)
			}
		}
		t.Logf("%d failed resources, %d with a request", len(logged), paired)
	})
}

// servedCalls returns the calls in a log that busyGoogle answered.
func servedCalls(t *testing.T, log string) (calls []*event.Call) {
	t.Helper()
	err := logs.Read(strings.NewReader(log), "apply.log", func(e event.Event) {
		if call, ok := e.(*event.Call); ok && call.Response.Header.Get(answersHeader) != "" {
			calls = append(calls, call)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return calls
}

func errorsByAddress(report finding.Report) map[string]finding.Finding {
	all := map[string]finding.Finding{}
	for _, f := range report.Findings {
		if f.Severity == finding.Error && f.Resource != nil {
			for _, r := range append(f.Also, *f.Resource) {
				all[r.Address] = f
			}
		}
	}
	return all
}

// answersHeader carries the truth into the log. The log reader gives it no meaning.
const answersHeader = "X-Answers"

func describeRequest(r exchange.Request) string {
	return strings.TrimSpace(r.Method + " " + r.Path + " " + gjson.GetBytes(r.Body, "name").Str)
}

// A resource's name says what happens to it. Many of one type fail in different
// ways, and few of the errors name the resource.
const (
	busyConfig = `
provider "google" {
  project = "orchard-test"
  region  = "us-east1"
}

locals {
  outcomes = ["fine1", "denied", "fine2", "taken", "fine3", "invalid", "flaky", "fine4", "unbilled", "fine5"]
}

resource "google_compute_address" "a" {
  for_each = toset([for outcome in concat(local.outcomes, ["quota", "stockout"]) : "${outcome}-address"])
  name     = each.key
}

resource "google_compute_network" "n" {
  for_each                = toset([for outcome in concat(local.outcomes, ["quota"]) : "${outcome}-network"])
  name                    = each.key
  auto_create_subnetworks = false
}

resource "google_pubsub_topic" "t" {
  for_each = toset([for outcome in local.outcomes : "${outcome}-topic"])
  name     = each.key
}
`
	busyFailures = 6 + 5 + 4
)

// busyGoogle answers for Compute Engine and Pub/Sub, each request after a
// delay of its own, so that responses overtake each other.
type busyGoogle struct{ flaked sync.Map }

func (g *busyGoogle) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	asked := describeRequest(exchange.Request{Method: r.Method, Path: r.URL.Path, Message: exchange.Message{Body: body}})
	w.Header().Set(answersHeader, asked)
	h := fnv.New32()
	h.Write([]byte(asked))
	time.Sleep(time.Duration(h.Sum32()%150) * time.Millisecond)

	resource := r.URL.Path
	switch dir, last := path.Split(resource); {
	case strings.HasSuffix(dir, "/operations/"):
		finishedOperation(last)(w, r)
		return
	case last == "setLabels":
		testbed.JSON(http.StatusOK, `{"kind": "compute#operation", "name": "operation-labels", "status": "DONE"}`)(w, r)
		return
	case r.Method == http.MethodGet:
		storedResource(resource)(w, r)
		return
	case r.Method == http.MethodPost:
		resource += "/" + gjson.GetBytes(body, "name").Str
	}
	g.create(resource)(w, r)
}

func (g *busyGoogle) create(resource string) http.HandlerFunc {
	name := path.Base(resource)
	_, short, _ := strings.Cut(resource, "/v1/")
	switch outcome, kind, _ := strings.Cut(name, "-"); outcome {
	case "denied":
		permission := map[string]string{"address": "compute.addresses", "network": "compute.networks", "topic": "pubsub.topics"}[kind]
		return testbed.GoogleError(http.StatusForbidden, "PERMISSION_DENIED", "Permission '"+permission+".create' denied on resource (or it may not exist).")
	case "taken":
		return testbed.GoogleError(http.StatusConflict, "ALREADY_EXISTS", "The resource '"+short+"' already exists")
	case "invalid":
		return testbed.GoogleError(http.StatusBadRequest, "INVALID_ARGUMENT", "Request contains an invalid argument.")
	case "unbilled":
		return testbed.GoogleError(http.StatusForbidden, "PERMISSION_DENIED", "This API method requires billing to be enabled.")
	case "flaky":
		if _, again := g.flaked.LoadOrStore(name, true); !again {
			return testbed.GoogleError(http.StatusServiceUnavailable, "UNAVAILABLE", "The service is currently unavailable.")
		}
	}
	if strings.Contains(resource, "/topics/") {
		return storedResource(resource)
	}
	return testbed.JSON(http.StatusOK, fmt.Sprintf(`{"kind": "compute#operation", "name": "operation-%s", "operationType": "insert",
		"status": "RUNNING", "targetLink": "https://www.googleapis.com%s"}`, name, resource))
}

func finishedOperation(name string) http.HandlerFunc {
	result := ""
	switch strings.Split(name, "-")[1] {
	case "quota":
		metric := map[bool]string{true: "NETWORKS", false: "STATIC_ADDRESSES"}[strings.HasSuffix(name, "network")]
		result = `, "httpErrorStatusCode": 403, "error": {"errors": [{"code": "QUOTA_EXCEEDED", "message": "Quota '` + metric + `' exceeded.  Limit: 8.0 globally."}]}`
	case "stockout":
		result = `, "httpErrorStatusCode": 400, "error": {"errors": [{"code": "IP_SPACE_EXHAUSTED", "message": "IP space of 'projects/orchard-test/regions/us-east1/subnetworks/edge' is exhausted."}]}`
	}
	return testbed.JSON(http.StatusOK, fmt.Sprintf(`{"kind": "compute#operation", "name": %q, "status": "DONE"%s}`, name, result))
}

func storedResource(resource string) http.HandlerFunc {
	name := path.Base(resource)
	if strings.HasSuffix(name, "-topic") {
		return testbed.JSON(http.StatusOK, fmt.Sprintf(`{"name": %q}`, strings.TrimPrefix(resource, "/v1/")))
	}
	return testbed.JSON(http.StatusOK, fmt.Sprintf(`{"kind": "compute#%s", "name": %q, "selfLink": "https://www.googleapis.com%s"}`,
		name[strings.LastIndexByte(name, '-')+1:], name, resource))
}
