// Package docs keeps the manual true. `make docs` writes its generated parts.
package docs

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/demo"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/report"
	"github.com/tfgloss/tfgloss/internal/rulecheck"
	"github.com/tfgloss/tfgloss/internal/rules"
)

var update = flag.Bool("update", false, "write the generated parts")

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t *testing.T, files ...string) *rules.Set {
	t.Helper()
	set, err := rules.Load(files...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// generated checks the part of a page that lies between its two markers.
func generated(t *testing.T, page, want string) {
	t.Helper()
	const start, end = "<!-- make docs -->\n", "<!-- end -->\n"
	before, rest, _ := strings.Cut(read(t, page), start)
	got, after, found := strings.Cut(rest, end)
	switch {
	case !found:
		t.Fatalf("%s has no generated part", page)
	case *update:
		if err := os.WriteFile(page, []byte(before+start+want+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Errorf("%s is out of date; run make docs (-page +true):\n%s", page, cmp.Diff(got, want))
	}
}

func TestTheREADMEShowsWhatTheDemoPrints(t *testing.T) {
	var printed strings.Builder
	if err := demo.Run(&printed, load(t), report.Options{}); err != nil {
		t.Fatal(err)
	}
	first := regexp.MustCompile(`(?s)Terraform says:.*?\n  Owner `).FindString(printed.String())
	generated(t, "../README.md", "```text\n"+strings.TrimSuffix(first, "  Owner ")+"```\n")
}

func TestTheSampleReportIsReal(t *testing.T) {
	outcome, err := pipeline.Text(load(t), `Error: Error waiting for Creating Network: Quota 'NETWORKS' exceeded.  Limit: 5.0 globally.

  with google_compute_network.shop,
  on main.tf line 5, in resource "google_compute_network" "shop":`)
	if err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	if err := report.Write(&printed, report.JSON, outcome.Report, report.Options{}); err != nil {
		t.Fatal(err)
	}
	generated(t, "report.md", "```json\n"+printed.String()+"```\n")
}

func TestTheIndexListsEveryRule(t *testing.T) {
	all := slices.SortedStableFunc(slices.Values(load(t).All()), func(a, b *rules.Rule) int { return strings.Compare(a.File, b.File) })
	inCell := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "_", `\_`, "[", `\[`)
	var index strings.Builder
	fmt.Fprintf(&index, "There are %d rules.\n", len(all))
	for i, rule := range all {
		if i == 0 || rule.File != all[i-1].File {
			fmt.Fprintf(&index, "\n## [%s](../%s)\n\n| Rule | What is wrong | Whose move |\n|---|---|---|\n",
				strings.TrimSuffix(filepath.Base(rule.File), ".yaml"), rule.File)
		}
		fmt.Fprintf(&index, "| `%s` | %s | %s |\n", rule.ID(), inCell.Replace(rule.Describe().Title), rule.Owner)
	}
	generated(t, "rule-index.md", index.String())
}

func TestEveryAnalyzerIsListed(t *testing.T) {
	table := "| Fact | Holds |\n|---|---|\n"
	for _, a := range analyze.All {
		table += fmt.Sprintf("| `facts.%s` | %s |\n", a.Name, a.Doc)
	}
	generated(t, "writing-rules.md", table)
}

func TestTheSampleRulePassesItsExamples(t *testing.T) {
	_, rest, _ := strings.Cut(read(t, "writing-rules.md"), "```yaml\n")
	sample, _, _ := strings.Cut(rest, "```")
	file := filepath.Join(t.TempDir(), "sample.yaml")
	if err := os.WriteFile(file, []byte(sample), 0o600); err != nil {
		t.Fatal(err)
	}
	set := load(t, file)
	for _, problem := range rulecheck.All(set, []*rules.Rule{set.Find("acme-subnet-not-shared")}) {
		t.Error(problem)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, err := fs.Glob(os.DirFS("."), "*.md")
	if err != nil {
		t.Fatal(err)
	}
	readme := read(t, "../README.md")
	for _, page := range pages {
		if !strings.Contains(readme, "(docs/"+page+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
	link := regexp.MustCompile(`\]\(([\w./-]+)(?:#[\w-]+)?\)`)
	for _, page := range append(pages, "../README.md") {
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
