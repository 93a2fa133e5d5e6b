package patch

import (
	"fmt"
	"strings"
	"testing"
)

func TestStopsAfterTooMuchWork(t *testing.T) {
	t.Parallel()
	var source strings.Builder
	var addresses []string
	for i := range 2000 {
		fmt.Fprintf(&source, "resource \"google_a\" \"a%d\" {\n  name = \"a%d\"\n}\n\n", i, i)
		addresses = append(addresses, fmt.Sprint("google_a.a", i))
	}
	top := t.TempDir()
	write(t, top, "main.tf", []byte(source.String()))
	made, _ := parseScenario(t, "findings: [{edits: [{op: enable, values: [run.googleapis.com]}], at: ["+strings.Join(addresses, ",")+"]}]").make(top)
	apply(t, top, made)
	after := string(read(t, top, "main.tf"))
	if done := strings.Count(after, "depends_on"); done == 0 || done+len(made.LeftOut) != len(addresses) || strings.Count(after, "disable_on_destroy") != 1 {
		t.Errorf("%d resources were edited and %d left out, of %d", done, len(made.LeftOut), len(addresses))
	}
	if want := "google_a.a1999: there are too many edits for one patch; apply this one, and make another"; made.LeftOut[len(made.LeftOut)-1] != want {
		t.Errorf("the last reason is %q, want %q", made.LeftOut[len(made.LeftOut)-1], want)
	}
}
