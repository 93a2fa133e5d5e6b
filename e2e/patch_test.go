//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// askForPatch are the arguments of Gloss that write a command's patch.
func askForPatch(command ...string) []string {
	return slices.Concat([]string{"--report", "fix.patch", "--"}, command)
}

// gitApply applies the patch of a run, which must leave nothing out.
func gitApply(t *testing.T, b *testbed.Bed, run testbed.Result) {
	t.Helper()
	if patch := b.Read("fix.patch"); patch == "" || strings.Contains(patch, "Leaves out") {
		t.Fatalf("want a whole patch, got %q from %v", patch, run)
	}
	b.Must("git", "apply", "fix.patch")
}

// wantCured checks that an apply succeeds and destroys nothing, and that the next plan is empty.
func wantCured(t *testing.T, b *testbed.Bed) testbed.Result {
	t.Helper()
	applied := b.Must("terraform", "apply", "-auto-approve", "-no-color")
	if !strings.Contains(applied.Stdout, " 0 destroyed.") {
		t.Errorf("after the patch, the apply destroyed something: %v", applied)
	}
	b.Must("terraform", "plan", "-detailed-exitcode", "-no-color")
	return applied
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
