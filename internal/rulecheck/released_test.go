package rulecheck

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/rules"
)

// Users keep ids and fingerprints in ignore lists and trackers. Each line of
// released.txt is an id and the names of its key, which make the fingerprint.
// Add a line for a new rule, and never change one.
func TestReleasedRulesKeepTheirIdsAndKeys(t *testing.T) {
	text, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	released := strings.Split(strings.TrimSpace(string(text)), "\n")
	var present []string
	for _, rule := range builtin(t).All() {
		line := strings.Join(append([]string{rule.ID()}, rule.Key...), " ")
		if present = append(present, line); !slices.Contains(released, line) {
			t.Errorf("released.txt lacks the line: %s", line)
		}
	}
	for _, line := range released {
		if !slices.Contains(present, line) {
			t.Errorf("a released rule has gone, or changed its key: %s", line)
		}
	}
}

func TestARulesFileOfTheFirstReleaseStillWorks(t *testing.T) {
	set, err := rules.Load("testdata/v1-rules.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range All(set, []*rules.Rule{set.Find("orchard-full"), set.Find("orchard-refused")}) {
		t.Error(problem)
	}
	if set.Find("compute-quota-exceeded") != nil {
		t.Error("a rule that it turns off is still there")
	}
}

// Users' rules may read a built-in table, even one that no built-in rule needs.
func TestReleasedTablesRemain(t *testing.T) {
	for table, key := range map[string]string{
		"api_titles":         "Access Context Manager API",
		"organization_roles": "roles/iam.roleAdmin",
		"quantity_units":     "Gi",
		"removed_api_kinds":  "ingresses",
		"removed_apis":       "ingress",
		"roles":              "compute.instances.create",
	} {
		if _, found := builtin(t).LookUp(table, key); !found {
			t.Errorf("the table %s has gone, or its key %q", table, key)
		}
	}
}
