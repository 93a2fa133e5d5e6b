package rules

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// rule returns a valid rule, as one item of a rules file. Its keys are in flow style.
func rule(id, tier, keys string) string {
	return fmt.Sprintf("  - {id: %s, tier: %s, owner: cluster, confidence: likely, title: t, cause: c, fix: [{text: f}], %s}\n", id, tier, keys)
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// setOf returns a set with these rules alone.
func setOf(t *testing.T, content string) *Set {
	t.Helper()
	files, err := disk.read(writeFile(t, t.TempDir(), "rules.yaml", content), nil)
	if err != nil {
		t.Fatal(err)
	}
	set, err := merge(files)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range set.All() {
		if err := set.Validate(r); err != nil {
			t.Fatal(err)
		}
	}
	return set
}

func idOf(m *Match) string {
	if m == nil {
		return ""
	}
	return m.Rule.ID()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
