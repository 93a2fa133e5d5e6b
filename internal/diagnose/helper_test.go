package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/rules"
)

var (
	testRules = sync.OnceValues(func() (*rules.Set, error) { return rules.Load("testdata/rules.yaml") })
	start     = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
)

const (
	clusters  = "container.googleapis.com/v1/projects/acme-dev/locations/europe-west4/clusters"
	addresses = "compute.googleapis.com/compute/v1/projects/acme-dev/regions/europe-west4/addresses"
	cluster   = "google_container_cluster.mesh"
	timeout   = "timeout while waiting for state to become 'success' (timeout: 1m0s)"
)

// requestTo takes "METHOD host/path BODY".
func requestTo(line string) exchange.Request {
	parts := append(strings.SplitN(line, " ", 3), "", "")
	host, path, found := strings.Cut(parts[1], "/")
	if found {
		path = "/" + path
	}
	return exchange.Request{Method: parts[0], Host: host, Path: path, Message: exchange.Message{Body: []byte(parts[2])}}
}

func answer(channel event.Channel, request string, status int, body string) *event.Call {
	return &event.Call{Origin: event.Origin{Channel: channel}, Exchange: exchange.Exchange{
		Request: requestTo(request), Response: exchange.Response{Status: status, Message: exchange.Message{Body: []byte(body)}},
	}}
}

func refusal(channel event.Channel, request string, status int, message string) *event.Call {
	return answer(channel, request, status, fmt.Sprintf(`{"error": {"code": %d, "message": %q}}`, status, message))
}

// hiding returns a 500 whose cause is only in its hidden detail.
func hiding(channel event.Channel, request, detail string) *event.Call {
	return answer(channel, request, 500, fmt.Sprintf(`{"error": {"code": 500, "message": "Internal error encountered.",
		"details": [{"@type": "type.googleapis.com/google.rpc.DebugInfo", "detail": %q}]}}`, detail))
}

func among(c *event.Call, candidates ...string) *event.Call {
	for _, candidate := range candidates {
		c.Candidates = append(c.Candidates, requestTo(candidate))
	}
	return c
}

func words(channel event.Channel, standing event.Standing, address, text string) *event.Diagnostic {
	summary, detail, _ := strings.Cut(text, "\n\n")
	return &event.Diagnostic{Origin: event.Origin{Channel: channel}, Standing: standing, Address: address, Summary: summary, Detail: detail}
}

func final(address, text string) *event.Diagnostic {
	return words(event.Console, event.Final, address, text)
}

func begin(address string) *event.Progress {
	return &event.Progress{Origin: event.Origin{Channel: event.Console}, Address: address, Action: event.Create}
}

func created(address, id string) *event.Progress {
	p := begin(address)
	p.Done, p.ID = true, id
	return p
}

// planned takes pairs of an attribute and its value.
func planned(address string, pairs ...string) *event.Change {
	change := &event.Change{Origin: event.Origin{Channel: event.Console}, Address: address, Action: event.Create}
	for pair := range slices.Chunk(pairs, 2) {
		change.Attributes = append(change.Attributes, event.Attribute{Op: event.Added, Path: pair[0], After: strconv.Quote(pair[1])})
	}
	return change
}

// diagnose adds the events a second apart.
func diagnose(t *testing.T, events ...event.Event) *Result {
	t.Helper()
	set, err := testRules()
	if err != nil {
		t.Fatal(err)
	}
	d := New(set)
	for i, e := range events {
		e.Stamp(start.Add(time.Duration(i) * time.Second))
		d.Add(e)
	}
	return d.Conclude()
}

// briefly gives each finding as "severity title @address+others xcount". A
// finding from none of the test's rules has "?" for its title.
func briefly(r *Result) (lines []string) {
	for _, f := range r.Findings {
		line := string(f.Severity) + " ?"
		if strings.HasPrefix(f.Rule, "test-") {
			line = string(f.Severity) + " " + f.Title
		}
		if f.Resource != nil {
			line += " @" + f.Resource.Address
		}
		for _, other := range f.Also {
			line += "+" + other.Address
		}
		lines = append(lines, fmt.Sprintf("%s x%d", line, f.Count))
	}
	return lines
}

type scenario struct {
	name   string
	events []event.Event
	want   []string
}

// check also replays each scenario's record, which must tell the same story.
func check(t *testing.T, scenarios []scenario, options ...cmp.Option) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			result := diagnose(t, s.events...)
			if diff := cmp.Diff(s.want, briefly(result), options...); diff != "" {
				t.Fatal(diff)
			}
			if diff := cmp.Diff(s.want, briefly(diagnose(t, result.Record...)), options...); diff != "" {
				t.Errorf("from the record: %s", diff)
			}
		})
	}
}
