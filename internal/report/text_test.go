package report

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
	"pgregory.net/rapid"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func TestTextFitsItsWidth(t *testing.T) {
	word := rapid.OneOf(rapid.StringMatching(`[a-z]{1,9}`), rapid.StringMatching(`[a-z/.]{60,200}`), rapid.StringMatching(`[集群é🙂]{1,70}`))
	seeded(t, func(t *rapid.T) {
		width := rapid.IntRange(minWidth, 140).Draw(t, "width")
		r := everywhere(strings.Join(rapid.SliceOfN(word, 1, 8).Draw(t, "words"), " "))
		for _, f := range r.Versions() { // code is never wrapped
			f.Fix[0].HCL, f.Fix[0].Command, f.Escalation.LoggingQuery = "", "", ""
		}
		var b strings.Builder
		if err := Write(&b, Text, r, Options{Width: width}); err != nil {
			t.Fatal(err)
		}
		for line := range strings.SplitSeq(b.String(), "\n") {
			if ansi.StringWidth(line) > width {
				t.Fatalf("wider than %d: %q", width, line)
			}
		}
	})
}

func TestWrappingLosesNothing(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		text := rapid.StringMatching("[a-z/集\u0301\u200d🙂 `]{0,300}").Draw(t, "text")
		width := rapid.IntRange(10, 80).Draw(t, "width")
		for _, lines := range [][]string{wrap(text, width, width-2), wrapAdvice(text, width)} {
			if got := strings.Join(lines, ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Fatalf("got %q", lines)
			}
		}
	})
}

func TestAdviceKeepsCommandsAndLinksWhole(t *testing.T) {
	same(t, []string{"Run", "`gcloud auth login --brief`,", "then read", "https://example.com/a/long/page", "again."},
		wrapAdvice("Run `gcloud auth login --brief`, then read https://example.com/a/long/page again.", 20))
}

// shellWords returns the arguments and here-documents that a shell would see.
func shellWords(t *testing.T, script string) []string {
	t.Helper()
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		t.Fatalf("%v in:\n%s", err, script)
	}
	var words []string
	syntax.Walk(file, func(node syntax.Node) bool {
		if word, ok := node.(*syntax.Word); ok {
			text, err := expand.Literal(nil, word)
			if err != nil {
				t.Fatal(err)
			}
			words = append(words, text)
		}
		return true
	})
	return words
}

func TestACopiedCommandMeansTheSame(t *testing.T) {
	for _, command := range []string{
		"gcloud projects add-iam-policy-binding acme-dev --member 'serviceAccount:a@acme-dev.iam.gserviceaccount.com' --role roles/compute.networkUser",
		"gcloud services enable x \\\n  --project 'two  spaces'",
		"kubectl get ns\nkubectl get pods",
		"kubectl apply -f - <<EOF\nkind: A\nspec:\n  b: c  \n\n\ttab\nEOF",
		"kubectl patch x -p '{\n  \"a\": 1\n}'",
		"echo \"it's\nsplit\"",
		"echo \"a \\\nb\"",
		"echo ab\\\ncd",
	} {
		var b strings.Builder
		f := &finding.Finding{Rule: "r", Title: "t", Severity: finding.Warning, Fix: []finding.Step{{Text: "Run", Command: command}}}
		if err := WriteFinding(&b, f, Options{Width: minWidth}); err != nil {
			t.Fatal(err)
		}
		_, copied, _ := strings.Cut(b.String(), "Run:\n")
		same(t, shellWords(t, command), shellWords(t, copied))
	}
}

func TestColourChangesNoWords(t *testing.T) {
	r := load(t, "apply")
	coloured := render(t, Text, r, Options{Color: true})
	if !strings.Contains(coloured, "\x1b[1;31m✗") {
		t.Errorf("the error's mark is not red:\n%q", coloured[:40])
	}
	same(t, render(t, Text, r, Options{}), ansi.Strip(coloured))
}

func TestARuleAloneIsExplained(t *testing.T) {
	var b strings.Builder
	f := &finding.Finding{
		Rule: "api-disabled", Severity: finding.Error, Confidence: finding.Confirmed, Owner: "configuration",
		Title: "<SERVICE> is not enabled", Cause: "It is off.", RetryHelps: true,
		Fix:     []finding.Step{{Text: "Enable it", Command: "gcloud services enable <SERVICE>"}},
		Sources: []string{"https://example.com/a", "https://example.com/b"},
	}
	if err := WriteFinding(&b, f, Options{}); err != nil {
		t.Fatal(err)
	}
	same(t, `✗ <SERVICE> is not enabled     api-disabled

  Cause  It is off.
  Fix    Enable it:
           gcloud services enable <SERVICE>
  Owner  configuration; a retry can help
  Docs   https://example.com/a
         https://example.com/b
`, b.String())
}
