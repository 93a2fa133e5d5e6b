package bundle

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

const fixture = "../../testdata/bundle/version-1.json"

// fixtureRuns is what the fixture holds: every field of version 1.
func fixtureRuns() []Run {
	at := time.Date(2026, 3, 2, 10, 15, 0, 0, time.UTC)
	log := func(line int) event.Origin {
		return event.Origin{Channel: event.Log, Source: "apply.log", Line: line, EndLine: line + 2, Time: at}
	}
	create := exchange.Request{
		Method: "POST", Host: "container.googleapis.com", Path: "/v1/projects/acme-dev/locations/europe-west4/clusters", Query: "alt=json",
		Message: exchange.Message{Time: at, Header: http.Header{"Content-Type": {"application/json"}}, Body: []byte(`{"cluster":{"name":"mesh","fleet":{}}}`)},
	}
	return []Run{{Name: "apply.log", Events: []event.Event{
		&event.Version{Origin: log(1), Program: "google", Version: "5.8.0"},
		&event.Progress{Origin: log(10), Address: "google_compute_network.vpc", Action: event.Create, Done: true, ID: "vpc"},
		&event.Call{Origin: log(20), ResourceType: "google_container_cluster", Principal: "ci@acme-dev.iam.gserviceaccount.com", Repeats: 9, Exchange: exchange.Exchange{
			Request: create,
			Response: exchange.Response{Status: 500, Message: exchange.Message{Time: at, Body: []byte(`{"error":{"code":500,"message":"Internal error encountered.","errors":[{"reason":"backendError",` +
				`"debugInfo":"detail: \"failed to verify anthos entitlement: Invalid project resource name projects/\""}],"status":"INTERNAL"}}`)}},
		}},
		&event.Call{Origin: log(30), Candidates: []exchange.Request{create}, Exchange: exchange.Exchange{Response: exchange.Response{Status: 502, Message: exchange.Message{
			Header: http.Header{"Warning": {`299 - "one"`, `299 - "two"`}}, Body: []byte("<html>\n<title>502 Bad Gateway</title>"), Truncated: true,
		}}}},
		&event.Call{Origin: event.Origin{Channel: event.Proxy, Source: "proxy"}, Exchange: exchange.Exchange{Response: exchange.Response{
			Status: 200, Trailer: http.Header{"Grpc-Status": {"5"}}, Message: exchange.Message{Body: []byte(`{"code":5,"message":"no such table"}`)},
		}}},
		&event.Call{Origin: log(40), Exchange: exchange.Exchange{Fault: "dial tcp 10.0.0.2:443: i/o timeout"}},
		&event.Progress{Origin: log(50), Address: "google_container_cluster.mesh", Done: true, Failed: true},
		&event.Diagnostic{
			Origin: event.Origin{Channel: event.Console, Source: "apply.out", Line: 7}, Standing: event.Final,
			Summary: "timeout while waiting for state to become 'success'", Detail: "first\nsecond",
			Address: "google_container_cluster.mesh", ResourceType: "google_container_cluster", File: "main.tf", FileLine: 12,
		},
		&event.Identity{Origin: log(55), Principal: "dev@example.com"},
		&event.Note{Origin: log(60), Text: "apply.log is cut off"},
	}}, {Name: "plan.txt", Events: []event.Event{
		&event.Change{Origin: log(1), Address: "google_sql_database_instance.db", ResourceType: "google_sql_database_instance", Action: event.Replace, Attributes: []event.Attribute{
			{Op: event.Changed, Path: "region", Before: `"us-east1"`, After: `"us-east4"`, ForcesReplacement: true, Line: 3},
		}},
		&event.Success{Origin: log(9)},
	}}}
}

func encode(t *testing.T, o Options, events ...event.Event) string {
	t.Helper()
	var b strings.Builder
	if err := Encode(&b, []Run{{Name: "in", Events: events}}, o); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// The fixture must never be written again: it stands for the bundles that are
// already attached to tickets.
func TestVersion1OpensWhole(t *testing.T) {
	text, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(text, &keys); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.Marshal(keys)
	var inputs []map[string]json.RawMessage
	if err := json.Unmarshal(keys["inputs"], &inputs); err != nil {
		t.Fatal(err)
	}
	eventsFirst, _ := json.Marshal(inputs)
	reversed := []byte(`{"inputs": ` + string(eventsFirst) + `, "tfgloss_bundle": 1}`)
	for _, text := range [][]byte{text, windows, sorted, reversed, []byte("```json\n" + string(text) + "```\n")} {
		if !Is(text[:512]) {
			t.Error("Is does not know the fixture")
		}
		got, err := Read(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(fixtureRuns(), got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestWriteReplacesAFilePrivately(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "bundle.json")
	if err := os.WriteFile(path, []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	runs := fixtureRuns()
	if err := Write(path, runs, Options{}); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	got, err := Read(bytes.NewReader(text))
	want := fixtureRuns()
	possible := &want[0].Events[3].(*event.Call).Candidates[0]
	*possible = exchange.Request{Method: possible.Method, Host: possible.Host, Path: possible.Path}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
	if err := Write(path, runs, Options{Anonymize: true}); err != nil || !cmp.Equal(runs, fixtureRuns()) {
		t.Errorf("writing changed the events, or failed: %v", err)
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	if err := Write(dir, nil, Options{}); err == nil || !strings.HasSuffix(err.Error(), "it is not a regular file") {
		t.Errorf("for a folder, got %v", err)
	}
	path := filepath.Join(dir, "missing", "b.json")
	if err := Write(path, nil, Options{}); err == nil || !strings.HasPrefix(err.Error(), "cannot write the bundle "+path+": ") || strings.Contains(err.Error(), ".b.json") {
		t.Errorf("for a missing folder, got %v", err)
	}
}

func TestReadNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"tfgloss_bundle": 2, "inputs": "changed"}`:       "format version 2, and this tfgloss reads up to 1; upgrade tfgloss",
		`{"tfgloss_bundle": 1, "inputs": [{"na`:            "is cut off",
		"{\"tfgloss_bundle\": 1,\n<snip>\n\"a\": 1}":       "damaged at line 2",
		"{\"tfgloss_bundle\": 1,\n\n\"inputs\": 3\n}\n":    "damaged at line 3 (inputs cannot be a number)",
		"{\"tfgloss_bundle\": 1, \"inputs\": [{\"na\r\n":   "is cut off",
		"{\"tfgloss_bundle\": 1}\n{\"tfgloss_bundle\": 1}": "several bundles",
		`{}`: "not a bundle",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestReadPassesOverWhatALaterReleaseAdded(t *testing.T) {
	runs, err := Read(strings.NewReader(`{"tfgloss_bundle": 1, "new": 1, "inputs": [{"events": [{"trace": {}}, {"note": "kept"}]}]}`))
	if diff := cmp.Diff([]Run{{Events: []event.Event{&event.Note{Text: "kept"}}}}, runs); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestReadTellsOfTextAroundABundle(t *testing.T) {
	runs, err := Read(strings.NewReader("Here it is:\n" + encode(t, Options{}) + "Thanks"))
	if diff := cmp.Diff([]Run{{Name: "in", Events: []event.Event{&event.Note{Text: "The text around the bundle was not read."}}}}, runs); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestIsRejectsOtherFiles(t *testing.T) {
	for _, head := range []string{"", `{"log":{"version":"1.2"}}`, `see the "tfgloss_bundle" key`, `{"a":{"tfgloss_bundle":1}}`} {
		if Is([]byte(head)) {
			t.Errorf("%q is taken for a bundle", head)
		}
	}
}

func FuzzRead(f *testing.F) {
	text, _ := os.ReadFile(fixture)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		runs, err := Read(bytes.NewReader(text))
		if err != nil {
			return
		}
		var again bytes.Buffer
		if err := Encode(&again, runs, Options{Anonymize: true}); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(&again); err != nil {
			t.Fatal(err)
		}
	})
}
