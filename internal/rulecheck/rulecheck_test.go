package rulecheck

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/rules"
)

func TestAPanicFailsANearMiss(t *testing.T) {
	const advice = "tier: specific, owner: policy, confidence: likely, title: t, cause: c, fix: [{text: f}]"
	name := filepath.Join(t.TempDir(), "team.yaml")
	content := "rules:\n" +
		"  - {id: full, match: [{text: orchard is full}], examples: [{input: 'Error: orchard is full'}], near_misses: ['Error: orchard is shut'], " + advice + "}\n" +
		"  - {id: shut, match: [{text: orchard is shut}], " + advice + "}\n"
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	set, err := rules.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	if problems := Rule(set, set.Find("full")); problems != nil {
		t.Fatal(problems)
	}
	set.Find("shut").Match[0].Not = []*rules.Pattern{nil} // matching the near miss now panics
	if problems := Rule(set, set.Find("full")); len(problems) != 1 || !strings.Contains(problems[0], "nil pointer") {
		t.Errorf("got %q", problems)
	}
}
