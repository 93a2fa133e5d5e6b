//go:build e2e

package advice

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// A step is one step of a rule's fix.
type step struct {
	finding.Step
	rule string // "file:line: id"
}

// builtinSteps has every step with its placeholders, and again as each of the
// rule's examples fills it in.
var builtinSteps = sync.OnceValues(func() (steps []step, _ error) {
	set, err := rules.Builtin()
	if err != nil {
		return nil, err
	}
	for _, rule := range set.All() {
		fix := rule.Describe().Fix
		for _, example := range rule.Examples {
			outcome, err := pipeline.Example(set, rule, example.Input.Text)
			if err != nil {
				return nil, err
			}
			for _, found := range outcome.Report.Findings {
				for _, filled := range found.Fix {
					isSame := func(s finding.Step) bool { return reflect.DeepEqual(s, filled) }
					if found.Rule == rule.ID() && !slices.ContainsFunc(fix, isSame) {
						fix = append(fix, filled)
					}
				}
			}
		}
		for _, s := range fix {
			steps = append(steps, step{s, rule.Position(rule.Name.Line) + ": " + rule.ID()})
		}
	}
	return steps, nil
})

func allSteps(t *testing.T) []step {
	t.Helper()
	steps, err := builtinSteps()
	if err != nil {
		t.Fatal(err)
	}
	return steps
}
