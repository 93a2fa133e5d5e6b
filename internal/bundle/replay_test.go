package bundle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

func TestABundleGivesTheRulesOfItsSource(t *testing.T) {
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range set.All() {
		t.Run(rule.ID(), func(t *testing.T) {
			t.Parallel()
			for _, example := range rule.Examples {
				source, err := pipeline.Example(set, rule, example.Input.Text)
				if err != nil {
					t.Fatal(err)
				}
				want := verdictsOf(source)
				for _, anonymize := range []bool{false, true} {
					var text strings.Builder
					if err := bundle.Encode(&text, source.Runs, bundle.Options{Redactor: source.Redactor, Anonymize: anonymize}); err != nil {
						t.Fatal(err)
					}
					if _, got := replay(t, set, text.String()); !slices.Equal(got, want) {
						t.Errorf("%s: got %q, want %q, from\n%s", rule.Position(example.Input.Line), got, want, &text)
						break
					}
				}
			}
		})
	}
}

func replay(t *testing.T, set *rules.Set, text string) (outcome *pipeline.Outcome, verdicts []string) {
	t.Helper()
	outcome, err := pipeline.Text(set, text)
	if err != nil {
		t.Fatal(err)
	}
	return outcome, verdictsOf(outcome)
}

func verdictsOf(outcome *pipeline.Outcome) (verdicts []string) {
	for _, f := range outcome.Report.Findings {
		verdicts = append(verdicts, strings.Join([]string{f.Rule, string(f.Severity), string(f.Confidence)}, " "))
	}
	slices.Sort(verdicts)
	return verdicts
}
