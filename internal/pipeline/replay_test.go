package pipeline

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/rules"
)

const timeout = "timeout while waiting for state to become 'success' (timeout: 1m0s)"

// console is what Terraform prints when it gives up. Alone, it tells no cause.
const console = "Error: " + timeout + `

  with google_container_cluster.mesh,
  on main.tf line 4, in resource "google_container_cluster" "mesh":
   4: resource "google_container_cluster" "mesh" {
`

// debugLog has the answers that led to that time-out.
func debugLog(project, token string) string {
	const provider = "2026-03-09T10:00:0%d.000Z [DEBUG] provider.terraform-provider-google_v5.8.0: %s"
	dumps := fmt.Sprintf(`Google API Request Details:
---[ REQUEST ]---------------------------------------
POST /v1/projects/%s/locations/europe-west1/clusters?alt=json HTTP/1.1
Host: container.googleapis.com
Authorization: Bearer %s

{"cluster": {"name": "mesh", "fleet": {}}}
-----------------------------------------------------
Google API Response Details:
---[ RESPONSE ]--------------------------------------
HTTP/2.0 500 Internal Server Error

{"error": {"code": 500, "status": "INTERNAL", "message": "Internal error encountered.", "errors": [{"debugInfo":
 "detail: \"for %[2]s: failed to verify anthos entitlement: Invalid project resource name projects/\""}]}}
-----------------------------------------------------
`, project, token)
	var log strings.Builder
	for second := range 2 {
		for line := range strings.Lines(dumps) {
			fmt.Fprintf(&log, provider, second, line)
		}
	}
	return log.String() + `2026-03-09T10:01:00.000Z [ERROR] vertex "google_container_cluster.mesh" error: ` + timeout + "\n"
}

func builtin(t *testing.T) Options {
	t.Helper()
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return Options{Rules: set}
}

func in(folder, name, text string) input.Input {
	file := input.FromText(folder+"/"+name, text)
	file.Folder = folder
	return file
}

// brief gives each finding's cause, if it is known, and its inputs.
func brief(report *finding.Report) (lines []string) {
	for _, f := range report.Findings {
		if f.Confidence == finding.Unknown || !strings.Contains(f.Rule, "fleet") {
			f.Rule = "time-out"
		}
		lines = append(lines, fmt.Sprint(f.Rule, " ", f.Inputs))
	}
	return lines
}

func TestALogAndAConsoleAreJoinedOnlyWithoutDoubt(t *testing.T) {
	const fleet = "gke-fleet-project-empty"
	log := debugLog("orchard-dev", "made-up-token-0001")
	for name, c := range map[string]struct {
		inputs []input.Input
		want   []string
	}{
		"a pair that is named, wherever they lie": {
			[]input.Input{named(in("a", "out", console)), named(in("b", "log", log))},
			[]string{fleet + " [b/log a/out]"},
		},
		"a pair, one below the other": {
			[]input.Input{in("a", "out", console), in("a/debug", "log", log)},
			[]string{fleet + " [a/debug/log a/out]"},
		},
		"two tickets in an archive": {
			[]input.Input{zipped(in("z/a", "out", console)), zipped(in("z/b", "log", log))},
			[]string{fleet + " [z/b/log]", "time-out [z/a/out]"},
		},
		"two tickets, one with a log and one with a console": {
			[]input.Input{in("a", "out", console), in("ab", "log", log)},
			[]string{fleet + " [ab/log]", "time-out [a/out]"},
		},
		"a pair in each ticket": {
			[]input.Input{in("a", "log", log), in("a", "out", console), in("b", "log", debugLog("grove-prod", "made-up-token-0002")), in("b", "out", console)},
			[]string{fleet + " [a/log a/out b/log b/out]"},
		},
		"another ticket with the same time-out": {
			[]input.Input{in("a", "log", log), in("a", "out", console), in("b", "out", console)},
			[]string{fleet + " [a/log a/out]", "time-out [b/out]"},
		},
		"two consoles for one log": {
			[]input.Input{in("a", "log", log), in("a", "one", console), in("a", "two", console)},
			[]string{"time-out [a/one a/two]", fleet + " [a/log]"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			outcome, err := Replay{Options: builtin(t)}.Run(c.inputs)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, brief(outcome.Report)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// Only the plan of a cluster that has no error shows that the failed call is not the time-out's.
func TestAJoinedConsoleGivesItsWholePlan(t *testing.T) {
	planOf := func(name, project string) string {
		return fmt.Sprintf(`  # google_container_cluster.%[1]s will be created
  + resource "google_container_cluster" "%[1]s" {
      + name    = "mesh"
      + project = %[2]q
    }

`, name, project)
	}
	outcome, err := Replay{Options: builtin(t)}.Run([]input.Input{
		in("a", "log", debugLog("orchard-dev", "made-up-token-0001")),
		in("a", "out", planOf("mesh", "orchard-prod")+planOf("other", "orchard-dev")+console),
	})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range outcome.Report.Findings {
		got = append(got, fmt.Sprintf("resource: %t, call: %t", f.Resource != nil, f.API != nil))
	}
	slices.Sort(got)
	if diff := cmp.Diff([]string{"resource: false, call: true", "resource: true, call: false"}, got); diff != "" {
		t.Errorf("want the call and the time-out apart:\n%s", diff)
	}
}

func TestASecretLearnedInOneInputIsRemovedFromAll(t *testing.T) {
	const token = "made-up-token-0001"
	inputs := []input.Input{in("a", "note", "They sent "+token+" with it.\n"), in("a", "log", debugLog("orchard-dev", token))}
	var annotated strings.Builder
	outcome, err := Replay{Options: builtin(t)}.Annotate(&annotated, inputs, func(*Outcome) {})
	if err != nil {
		t.Fatal(err)
	}
	shown := annotated.String() + outcome.Report.Findings[0].API.Detail
	if strings.Contains(shown, token) || !strings.Contains(shown, "They sent ") {
		t.Error(shown)
	}
}

func TestAPipeGivesItsHintsBeforeItEnds(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	inputs, err := input.Expand([]string{"-"}, reader)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := writer.WriteString(debugLog("orchard-dev", "made-up-token-0001")); err != nil {
		t.Fatal(err)
	}
	var hinted []string
	outcome, err := Replay{Options: builtin(t), Hint: func(f *finding.Finding) {
		hinted = append(hinted, f.Rule)
		writer.Close() // nothing else ends the input
	}}.Run(inputs)
	if err != nil || len(outcome.Report.Findings) != 1 {
		t.Fatal(outcome, err)
	}
	if diff := cmp.Diff([]string{"gke-fleet-project-empty"}, hinted); diff != "" {
		t.Error(diff)
	}
}

func TestNotesNameTheirInputsOnce(t *testing.T) {
	var notes noteList
	for i := range 12 {
		notes.add(fmt.Sprint(i), "Cut off.")
	}
	notes.add("x", "Empty.")
	if diff := cmp.Diff([]string{"0, 1, 2, 3, 4, 5, 6, 7, 8, 9 and 2 more: Cut off.", "x: Empty."}, notes.lines(true)); diff != "" {
		t.Error(diff)
	}
}

func TestAJoinedConsoleKeepsItsNotes(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(console)); err != nil || w.Flush() != nil { // never closed, so it is cut off
		t.Fatal(err)
	}
	outcome, err := Replay{Options: builtin(t)}.Run([]input.Input{in("a", "log", debugLog("orchard-dev", "t0ken")), in("a", "out.gz", packed.String())})
	if err != nil {
		t.Fatal(err)
	}
	if r := outcome.Report; r.Runs != 1 || !strings.Contains(fmt.Sprint(r.Notes), "a/out.gz: the archive is cut off") {
		t.Errorf("%d runs, notes %q", r.Runs, r.Notes)
	}
}
