package report

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func newTestLog(t *testing.T, console io.Writer, format string, file io.Writer) *Log {
	t.Helper()
	l, err := NewLog(console, format, file)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

type logEvent struct{ Level, Event, Rule, Message string }

func events(t *testing.T, lines string) []logEvent {
	t.Helper()
	var list []logEvent
	for line := range strings.Lines(lines) {
		var e logEvent
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		list = append(list, e)
	}
	return list
}

func quotaFinding(edits ...func(*finding.Finding)) finding.Finding {
	f := finding.Finding{
		Rule: "quota", Severity: finding.Error, Confidence: finding.Confirmed, Title: "no networks left", Cause: "All 5 are used.",
		Owner: "quota", Fingerprint: "q", Count: 1, Resource: &finding.Resource{Address: "a.b"},
		API: &finding.API{Method: "POST", Host: "x.test", Path: "/networks", Status: 403},
	}
	for _, edit := range edits {
		edit(&f)
	}
	return f
}

func TestSummary(t *testing.T) {
	type findings = []finding.Finding
	unnamed := func(f *finding.Finding) { f.Resource = nil }
	cured := func(f *finding.Finding) { f.Severity = finding.Info }
	const full = "no networks left     quota\n\n  POST x.test/networks → 403\n\n  Cause  All 5 are used.\n  Owner  quota; a retry will not help\n"
	const brief = "✗ a.b: no networks left     quota · in full above\n"
	for _, c := range []struct {
		name          string
		hinted, final findings
		want          string
		events        []string
	}{
		{"not hinted", nil, findings{quotaFinding()}, "\n✗ a.b: " + full, []string{"hint"}},
		{
			"hinted", findings{quotaFinding()}, findings{quotaFinding(func(f *finding.Finding) { f.Count = 9 })},
			"\n" + brief + "  POST x.test/networks → 403 (9 times)\n", nil,
		},
		{
			"now with a resource", findings{quotaFinding(unnamed)},
			findings{quotaFinding(func(f *finding.Finding) { f.Resource.File, f.Resource.Line, f.Resource.Snippet = "main.tf", 2, "x = 1" })},
			"\n" + brief + "  main.tf:2 │ x = 1\n", []string{"update"},
		},
		{
			"now with a rule", findings{quotaFinding(unnamed, func(f *finding.Finding) { f.Rule, f.Fingerprint = "", "other" })},
			findings{quotaFinding()}, "\nThis replaces the hint above:\n✗ a.b: " + full, []string{"update"},
		},
		{
			"the same cause on another resource", findings{quotaFinding()},
			findings{quotaFinding(func(f *finding.Finding) { f.Resource.Address = "c.d" }), quotaFinding()},
			"\n✗ c.d: " + full + "\n" + brief, []string{"hint"},
		},
		{"cured", findings{quotaFinding()}, findings{quotaFinding(cured)}, "✓ a.b: no networks left (cured: the run got past it)\n", []string{"cured"}},
		{"cured before a hint", nil, findings{quotaFinding(cured)}, "i a.b: no networks left (the run got past it)\n", []string{"hint"}},
		{
			"withdrawn", findings{quotaFinding()}, nil,
			"✓ a.b: no networks left (withdrawn: the run did not bear this hint out)\n", []string{"withdrawn"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			var console, file strings.Builder
			l := newTestLog(t, &console, "text", &file)
			for i := range c.hinted {
				l.Hint(&c.hinted[i])
			}
			console.Reset()
			file.Reset()
			l.Summary(&finding.Report{Findings: c.final})

			_, got, _ := strings.Cut(console.String(), "─\n")
			same(t, c.want, got)
			var kinds []string
			for _, e := range events(t, file.String()) {
				kinds = append(kinds, e.Event)
			}
			same(t, slices.Concat(c.events, []string{"summary"}), kinds)
		})
	}
}

func TestEachHintGoesWithItsOwnFinding(t *testing.T) {
	about := func(key, cause string) finding.Finding {
		return quotaFinding(func(f *finding.Finding) { f.Resource, f.Keys, f.Cause = nil, []string{key}, cause })
	}
	var file strings.Builder
	l := newTestLog(t, io.Discard, "text", &file)
	for _, key := range []string{"alpha", "beta"} {
		l.Hint(new(about(key, "Some are used.")))
	}
	l.Summary(&finding.Report{Findings: []finding.Finding{about("alpha", "All are used."), about("beta", "Most are used.")}})
	var kinds []string
	for _, e := range events(t, file.String()) {
		kinds = append(kinds, e.Event)
	}
	same(t, []string{"hint", "hint", "update", "update", "summary"}, kinds)
}

func TestAForgottenFindingIsNotWithdrawn(t *testing.T) {
	var console strings.Builder
	l := newTestLog(t, &console, "text", nil)
	l.Hint(new(quotaFinding()))
	l.Summary(&finding.Report{ForgotSome: true})
	if strings.Contains(console.String(), "withdrawn") {
		t.Error(console.String())
	}
}

func TestAWholeRun(t *testing.T) {
	var console strings.Builder
	l := newTestLog(t, &console, "text", nil)
	r := load(t, "apply")
	early := r.Findings[0]
	early.Count, early.Resource = 1, nil
	l.Note("capturing with the debug log and the console")
	l.Hint(&early)
	l.Summary(r)
	golden(t, "run.txt", console.String())
}

func TestAHealthyRunPrintsNothing(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		var out strings.Builder
		newTestLog(t, &out, format, &out).Summary(&finding.Report{Notes: []string{"a note"}})
		same(t, "", out.String())
	}
}

func TestJSONEvents(t *testing.T) {
	var console, file strings.Builder
	l := newTestLog(t, &console, "json", &file)
	r := &finding.Report{Findings: load(t, "apply").Findings[:1], Notes: []string{"said once"}}
	l.Note("said once")
	l.Hint(&r.Findings[0])
	l.Summary(r)
	same(t, []logEvent{
		{"info", "note", "", "said once"},
		{"error", "hint", "gke-fleet-project-empty", "google_container_cluster.mesh: the fleet block has no project"},
		{"info", "summary", "", "1 error"},
	}, events(t, console.String()))
	same(t, console.String(), file.String())

	var got finding.Finding
	if err := json.Unmarshal([]byte(strings.Split(file.String(), "\n")[1]), &got); err != nil {
		t.Fatal(err)
	}
	want := load(t, "apply").Findings[0]
	want.Timeline, want.API.Request, want.API.Response = nil, "", ""
	same(t, want, got)
	if r.Findings[0].API.Request == "" {
		t.Error("the hint changed its finding")
	}
}

func TestJSONLinesHoldOnlyTheDocumentedFields(t *testing.T) {
	var file strings.Builder
	l := newTestLog(t, io.Discard, "text", &file)
	f := quotaFinding(func(f *finding.Finding) { f.API.Metadata = map[string]string{"a": "b", "layout": "alone"} })
	l.Note("a note")
	l.Hint(&f)
	l.Summary(&finding.Report{})
	same(t, `{"level":"info","event":"note","message":"a note"}
{"level":"error","event":"hint","rule":"quota","severity":"error","confidence":"confirmed","title":"no networks left",`+
		`"cause":"All 5 are used.","fix":[],"owner":"quota","retry_helps":false,"resource":{"address":"a.b"},`+
		`"api":{"method":"POST","host":"x.test","path":"/networks","status":403,"metadata":{"a":"b","layout":"alone"}},`+
		`"count":1,"fingerprint":"q","evidence":[],"message":"a.b: no networks left"}
{"level":"info","event":"withdrawn","rule":"quota","fingerprint":"q","message":"a.b: no networks left"}
{"level":"info","event":"summary","findings":[],"message":"no findings"}
`, regexp.MustCompile(`"time":"[^"]+",`).ReplaceAllString(file.String(), ""))
}

// The text is rendered from the event, so the event must carry all that a report shows.
func TestAHintReadsAsItsFindingDoesInAReport(t *testing.T) {
	for _, f := range slices.Concat(load(t, "apply").Findings, load(t, "tickets").Findings) {
		var console strings.Builder
		newTestLog(t, &console, "text", nil).Hint(&f)
		want := newPage(Options{Live: true, Width: OptionsFor(&console).Width})
		want.finding(&f, false)
		if !strings.Contains(console.String(), want.String()) {
			t.Errorf("got:\n%s\nwant:\n%s", &console, want)
		}
	}
}

func TestEventsPrintsNoText(t *testing.T) {
	var console, file strings.Builder
	newTestLog(t, &console, "text", &file).Events(&finding.Report{Findings: []finding.Finding{quotaFinding()}})
	same(t, "", console.String())
	same(t, []logEvent{{"error", "hint", "quota", "a.b: no networks left"}, {"info", "summary", "", "1 error"}}, events(t, file.String()))
}

func TestTheFileOutlivesTheConsole(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		var file strings.Builder
		l := newTestLog(t, brokenWriter{}, format, &file)
		var wg sync.WaitGroup
		for range 20 {
			wg.Go(func() { l.Hint(new(quotaFinding())) })
		}
		wg.Wait()
		same(t, 20, len(events(t, file.String())))
	}
}

func TestUnknownLogFormat(t *testing.T) {
	if _, err := NewLog(io.Discard, "xml", nil); err == nil || err.Error() != `unknown log format "xml": use text or json` {
		t.Errorf("got %v", err)
	}
}

func TestAClearedHintIsWithdrawnAtOnceAndOnlyOnce(t *testing.T) {
	var console, file strings.Builder
	l := newTestLog(t, &console, "text", &file)
	l.Hint(new(quotaFinding()))
	console.Reset()
	l.Hint(new(quotaFinding(func(f *finding.Finding) { f.Cleared = true })))
	l.Summary(&finding.Report{})
	same(t, "tfgloss: ✓ a.b: no networks left (withdrawn: this has cleared)\n", console.String())
	same(t, []logEvent{{"error", "hint", "quota", "a.b: no networks left"}, {"info", "withdrawn", "quota", "a.b: no networks left"}}, events(t, file.String()))
}

func TestTheSummaryNamesARunningOperation(t *testing.T) {
	var console strings.Builder
	l := newTestLog(t, &console, "text", nil)
	stuck := quotaFinding(func(f *finding.Finding) {
		f.API = &finding.API{Format: finding.FormatCondition, Reasons: []string{"GCE_STOCKOUT"}, IDs: map[string]string{"operation": "op-7"}}
	})
	l.Hint(&stuck)
	console.Reset()
	l.Summary(&finding.Report{Findings: []finding.Finding{stuck}})
	_, got, _ := strings.Cut(console.String(), "in full above\n")
	same(t, "  running operation op-7 → GCE_STOCKOUT\n", got)
}
