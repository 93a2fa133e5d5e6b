package skeleton_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rulecheck"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/skeleton"
)

func load(t *testing.T, files ...string) *rules.Set {
	t.Helper()
	var names []string
	for _, text := range files {
		names = append(names, filepath.Join(t.TempDir(), "rules.yaml"))
		if err := os.WriteFile(names[len(names)-1], []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	set, err := rules.Load(names...)
	if err != nil {
		t.Fatalf("%v\n%s", err, files[len(files)-1])
	}
	return set
}

func findings(t *testing.T, set *rules.Set, inputs ...string) (all []*finding.Finding) {
	t.Helper()
	for _, text := range inputs {
		outcome, err := pipeline.Text(set, text)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, outcome.Report.Versions()...)
	}
	return all
}

// check wants the rules for the inputs to pass their test, and to leave none of those errors unknown. It returns them.
func check(t *testing.T, base string, inputs ...string) (string, *rules.Set) {
	t.Helper()
	file := skeleton.File(findings(t, load(t, base), inputs...)...)
	if file == "" {
		t.Fatal("no rule")
	}
	set := load(t, base, file)
	for _, problem := range rulecheck.All(set, slices.DeleteFunc(slices.Clone(set.All()), func(r *rules.Rule) bool { return !r.Custom })) {
		t.Error(problem)
	}
	if left := skeleton.File(findings(t, set, inputs...)...); left != "" {
		t.Errorf("still unknown:\n%s", left)
	}
	if t.Failed() && len(inputs) == 1 {
		t.Log(file)
	}
	return file, set
}

const noChange = "rules: []\n"

func TestARuleFitsTheSameErrorWithOtherNames(t *testing.T) {
	_, set := check(t, noChange, `Error: the orchard "north-1" in project acme-dev has no room for 12 more trees (id 4f1c)`)
	for text, want := range map[string]bool{
		`Error: the orchard "south" in project globex has no room for 3 more trees (id 99)`: true,
		`Error: the orchard "north-1" in project acme-dev is flooded`:                       false,
	} {
		if got := strings.HasPrefix(findings(t, set, text)[0].Rule, "todo-"); got != want {
			t.Errorf("%s: matched is %v", text, got)
		}
	}
}

func TestWordsThatSayNothingAreNarrowedToTheResource(t *testing.T) {
	vague := func(resource string) string {
		return "Error: googleapi: Error 400: Request contains an invalid argument.\n\n  with " + resource + ".a,\n  on main.tf line 1:\n"
	}
	file, set := check(t, noChange, vague("google_orchard_tree"))
	if other := findings(t, set, vague("google_orchard_fence"))[0]; strings.HasPrefix(other.Rule, "todo-") || !strings.Contains(file, "Narrow the match") {
		t.Errorf("another resource gets %q from:\n%s", other.Rule, file)
	}
}

func TestAwkwardErrorsMakeValidRules(t *testing.T) {
	for name, text := range map[string]string{
		"YAML's and a pattern's signs": `Error: it's: {a} * [b] | #c \d+ {{project}} broke the (orchard`,
		"control characters":           "Error: the orchard\x07 is \u202e flooded\u0085 again",
		"bytes that are no text":       "Error: 17\xff\xfe18",
		"no plain word":                "Error: 0x80070005/E_17",
		"another script":               "Error: 果樹園に空きがありません",
		"a quoted message":             `Error: status: { code: 3 message: "the orchard has no room" }`,
		"very long":                    "Error: the orchard lacks " + strings.Repeat("a pear tree, ", 2000),
		"an API's own answer":          `{"error": {"code": 400, "message": "The orchard is asleep.", "status": "FAILED_PRECONDITION"}}`,
	} {
		t.Run(name, func(t *testing.T) { check(t, noChange, text) })
	}
}

func TestErrorsThatLookAlikeEachKeepTheirRule(t *testing.T) {
	file, _ := check(t, noChange, "Error: E_ORCHARD_1", "Error: E_ORCHARD_2", "Error: the orchard is asleep", "Error: the orchard is asleep until spring", "Error: the orchard is asleep")
	if got := strings.Count(file, "- id: "); got != 4 {
		t.Errorf("%d rules:\n%s", got, file)
	}
}

func TestASecretStaysOutOfTheRule(t *testing.T) {
	const secret = "ya29.a0AfH6SMBx7Qm2Lr9Zk4Tt1Vv8Yy3Nn5Pp6Cc0Dd"
	if file, _ := check(t, noChange, "Error: the orchard refuses the token "+secret+" at its gate"); strings.Contains(file, secret[5:]) {
		t.Error(file)
	}
}

func TestAKnownCauseNeedsNoRule(t *testing.T) {
	if file := skeleton.File(findings(t, load(t, noChange), "Error: Error waiting for Creating Network: Quota 'NETWORKS' exceeded. Limit: 5.0 globally.")...); file != "" {
		t.Error(file)
	}
}

// With the built-in rules turned off, their examples are unknown errors of every real shape.
func TestRulesForManyErrorsPassTogether(t *testing.T) {
	var ids, examples []string
	for _, rule := range load(t, noChange).All() {
		ids, examples = append(ids, rule.ID()), append(examples, rule.Examples[0].Input.Text)
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	examples = examples[:150]
	file, _ := check(t, "disable: ["+strings.Join(ids, ", ")+"]\n", examples...)
	if count := strings.Count(file, "- id: "); count < len(examples)/2 {
		t.Errorf("only %d rules", count)
	}
}
