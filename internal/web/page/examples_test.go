package page

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/web"
	"github.com/tfgloss/tfgloss/internal/web/job"
)

func TestEachExampleIsExplained(t *testing.T) {
	type outcome struct {
		rule     string
		hasPatch bool
	}
	want := map[string]outcome{
		"api-disabled":     {"api-disabled", true},
		"no-reason":        {"request-unlike-accepted", false},
		"stuck-rollout":    {"k8s-pod-reference-missing", false},
		"returning-change": {"drift-respelled", true},
	}
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range Examples() {
		request := job.Request{Drift: e.Drift}
		e.Files["pasted.txt"] = e.Text
		for name, text := range e.Files {
			request.Files = append(request.Files, job.File{Path: name, Size: int64(len(text)), Content: strings.NewReader(text)})
		}
		result, err := web.Diagnose(set, request)
		if err != nil {
			t.Fatal(err)
		}
		var report finding.Report
		if err := json.Unmarshal(result.Outputs[web.JSON], &report); err != nil || len(report.Findings) != 1 {
			t.Fatalf("%s: %v, %+v", e.Name, err, report)
		}
		if got := (outcome{report.Findings[0].Rule, result.Outputs[web.Patch] != nil}); got != want[e.Name] {
			t.Errorf("%s: got %v, want %v", e.Name, got, want[e.Name])
		}
	}
}
