package report

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
)

var formats = []Format{Text, JSON, Markdown, HTML, SARIF}

func TestGolden(t *testing.T) {
	t.Setenv("GITHUB_WORKSPACE", "")
	for _, c := range []struct {
		report, golden string
		options        Options
	}{
		{"apply", "apply.txt", Options{}},
		{"apply", "apply-wide.txt", Options{Width: 140}},
		{"apply", "apply.md", Options{}},
		{"tickets", "tickets.txt", Options{}},
		{"tickets", "tickets.md", Options{}},
		{"tickets", "tickets.reply", Options{}},
		{"apply", "apply.reply", Options{}},
		{"tickets", "tickets.sarif", Options{ToolVersion: "1.2.3"}},
	} {
		t.Run(c.golden, func(t *testing.T) {
			format, err := FormatOf(c.golden)
			if filepath.Ext(c.golden) == ".reply" {
				format = Reply
			} else if err != nil {
				t.Fatal(err)
			}
			golden(t, c.golden, render(t, format, load(t, c.report), c.options))
		})
	}
}

func TestJSONKeepsEveryName(t *testing.T) {
	want, err := os.ReadFile(filepath.Join("testdata", "apply.json"))
	if err != nil {
		t.Fatal(err)
	}
	same(t, string(want), render(t, JSON, load(t, "apply"), Options{}))
}

func TestJSONListsAreNeverNull(t *testing.T) {
	same(t, "{\n  \"version\": 1,\n  \"findings\": [],\n  \"notes\": []\n}\n", render(t, JSON, &finding.Report{}, Options{}))
	r := &finding.Report{Findings: []finding.Finding{{}}}
	if got := render(t, JSON, r, Options{}); strings.Contains(got, "null") {
		t.Errorf("a list is null:\n%s", got)
	}
	if r.Findings[0].Fix != nil {
		t.Error("writing changed the report")
	}
}

func TestAnEmptyReportSaysSoWithItsNotes(t *testing.T) {
	r := &finding.Report{Notes: []string{"nothing in a.log was recognised"}}
	same(t, "no findings\nnote: nothing in a.log was recognised\n", render(t, Text, r, Options{}))
	for _, format := range formats {
		if got := render(t, format, r, Options{}); !strings.Contains(got, r.Notes[0]) {
			t.Errorf("%s leaves out the note:\n%s", format, got)
		}
	}
}

func TestFormatNames(t *testing.T) {
	for path, want := range map[string]Format{
		"a.txt": Text, "out/A.JSON": JSON, "a.md": Markdown, "a.b.html": HTML, "a.sarif": SARIF, "a.sarif.json": SARIF,
		"report": "", "a.pdf": "",
	} {
		if got, err := FormatOf(path); got != want || (err != nil) != (want == "") {
			t.Errorf("FormatOf(%q) = %q, %v; want %q", path, got, err, want)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestWriteErrorsAreReturned(t *testing.T) {
	for _, format := range formats {
		if err := Write(brokenWriter{}, format, load(t, "apply"), Options{}); !errors.Is(err, os.ErrClosed) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func BenchmarkThousandFindings(b *testing.B) {
	r := load(b, "apply")
	for len(r.Findings) < 1000 {
		r.Findings = append(r.Findings, r.Findings[:5]...)
	}
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				render(b, format, r, Options{})
			}
		})
	}
}
