package report

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// runGitHub returns the annotations, and a step summary that held earlier before.
func runGitHub(t *testing.T, earlier string, r *finding.Report) (annotations, summary string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "summary.md")
	if err := os.WriteFile(path, []byte(earlier), 0o600); err != nil {
		t.Fatal(err)
	}
	var b strings.Builder
	if err := GitHub(&b, path, r); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return b.String(), string(data)
}

func TestGitHub(t *testing.T) {
	t.Setenv("GITHUB_WORKSPACE", "")
	r := load(t, "apply")
	annotations, summary := runGitHub(t, "earlier\n", r)
	golden(t, "annotations.txt", annotations)
	same(t, "earlier\n\n"+render(t, Markdown, r, Options{}), summary)

	annotations, summary = runGitHub(t, "earlier\n", &finding.Report{})
	same(t, "earlier\n", annotations+summary)
}

func TestPathsStartAtTheCheckout(t *testing.T) {
	root := t.TempDir()
	if err := os.Mkdir(filepath.Join(root, "step"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(root, "step"))
	for _, c := range []struct{ workspace, configDir, want string }{
		{root, ".", "step/main.tf"},
		{root, filepath.Join("..", "infra"), "infra/main.tf"},
		{root, filepath.Join(root, "infra"), "infra/main.tf"},
		{"", "infra", "infra/main.tf"},
		{root, filepath.Dir(root), "main.tf"},
	} {
		t.Setenv("GITHUB_WORKSPACE", c.workspace)
		r := &finding.Report{ConfigDir: c.configDir, Findings: []finding.Finding{{Resource: &finding.Resource{File: "main.tf", Line: 2}}}}
		if annotations, _ := runGitHub(t, "", r); !strings.Contains(annotations, ",file="+c.want+",line=2::") {
			t.Errorf("%+v: %s", c, annotations)
		}
		if sarif := render(t, SARIF, r, Options{}); !strings.Contains(sarif, `"uri": "`+c.want+`"`) {
			t.Errorf("%+v: %s", c, sarif)
		}
	}
}

func TestGitHubsLimits(t *testing.T) {
	r := load(t, "apply")
	r.Findings = slices.Repeat(r.Findings[:1], 1000)
	for i := 0; i < len(r.Findings); i += 2 { // the others repeat one annotation
		r.Findings[i].Title += strconv.Itoa(i)
	}
	annotations, summary := runGitHub(t, strings.Repeat("x", maxStepSummary-5000), r)
	same(t, maxAnnotations, strings.Count(annotations, "\n"))
	same(t, 1, strings.Count(annotations, "no project,"))
	shown := strings.Count(summary, "\n### ")
	if len(summary) > maxStepSummary || shown == 0 || !strings.HasSuffix(summary, "leaves out "+plural(1000-shown, "finding")+".\n") {
		t.Errorf("%d bytes with %d findings, ending in %q", len(summary), shown, summary[len(summary)-100:])
	}
}

func TestAnUnwritableSummaryIsAnError(t *testing.T) {
	if err := GitHub(io.Discard, t.TempDir(), load(t, "apply")); err == nil {
		t.Error("no error")
	}
}
