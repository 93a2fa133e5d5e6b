package report

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tfgloss/tfgloss/internal/finding"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) {
	os.Unsetenv("COLUMNS") // the expected texts are 80 columns wide
	m.Run()
}

// load reads a report from testdata: "apply" is one run, and "tickets" many inputs.
func load(t testing.TB, name string) *finding.Report {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	var r finding.Report
	if err := json.Unmarshal(data, &r); err != nil {
		t.Fatal(err)
	}
	r.LinkTickets()
	return &r
}

func render(t testing.TB, f Format, r *finding.Report, o Options) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, f, r, o); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", "golden", name)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	same(t, string(want), got)
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// everywhere returns a report with text in each field that a log can reach.
func everywhere(text string) *finding.Report {
	resource := finding.Resource{Address: text, File: text, Line: 3, Field: text, Snippet: text}
	pairs := map[string]string{text: text}
	known := finding.Finding{
		Rule: "some-rule", Severity: finding.Error, Confidence: finding.Likely, Owner: "google",
		Title: text, Cause: text, Fix: []finding.Step{{Text: text, HCL: text, Command: text}, {Text: text, Destructive: true}},
		Sources: []string{text}, Resource: &resource, Also: []finding.Resource{resource},
		API: &finding.API{
			Method: text, Host: text, Path: text, Status: 500, Code: text, Reasons: []string{text}, Service: text,
			Message: text + ".", Detail: text, Violations: []string{text + "!"}, Metadata: pairs, Links: []string{text},
			IDs: pairs, Request: text, Response: `{"a": "` + text + `"}`,
		},
		Count: 2, Fingerprint: "f1", Inputs: []string{text}, Runs: 1,
		Evidence:   []finding.Evidence{{Source: text, Line: 1, Text: text + "?"}},
		Timeline:   []finding.Moment{{Text: text, Failed: true}},
		Escalation: finding.Escalation{Versions: pairs, Project: text, Principal: text, LoggingQuery: text},
	}
	unknown := known
	unknown.Rule, unknown.Confidence, unknown.Fingerprint = "", finding.Unknown, "f2"
	bare := unknown
	bare.API, bare.Resource, bare.Fingerprint = nil, nil, "f3"
	r := &finding.Report{Findings: []finding.Finding{known, unknown, bare}, Notes: []string{text}, Runs: 2}
	for i, f := range r.Findings {
		f.Ticket = text
		r.Findings[i].Occurrences = slices.Repeat([]finding.Finding{f}, 1+i%2)
		r.Kinds = append(r.Kinds, finding.Kind{Title: text, Severity: f.Severity, Runs: 1, Causes: []finding.Cause{{Fingerprint: f.Fingerprint, Title: text + "."}}})
	}
	r.Tickets = []finding.Ticket{{Name: text, Inputs: []string{text}}, {Name: "x" + text, Unread: true}}
	r.LinkTickets()
	return r
}

// seeded checks a property on the same inputs in every run.
func seeded(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
