package pipeline

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/input"
)

func TestWhichInputsAreOneTicket(t *testing.T) {
	module := func(name, body string) string {
		return fmt.Sprintf("resource \"google_container_cluster\" %q {\n  name = \"a\"\n  %s\n}\n", name, body)
	}
	faulty, healthy := module("other", "fleet {}"), module("other", "")
	const mail, picture = "It worked last week.\n", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00"
	for name, c := range map[string]struct {
		files map[string]string
		want  []string
	}{
		"folders side by side": {
			map[string]string{"a/out": console, "b/main.tf": faulty, "c/screen.png": picture},
			[]string{"t/a: a/out", "t/b: b/main.tf", "t/c: c/screen.png"},
		},
		"all that lies in a ticket's folder": {
			map[string]string{"a/out": console, "a/tf/main.tf": faulty, "a/more/screen.png": picture, "b/out": console},
			[]string{"t/a: a/more/screen.png a/out a/tf/main.tf", "t/b: b/out"},
		},
		"a picture beside the folder of the logs": {
			map[string]string{"a/logs/out": console, "a/more/screen.png": picture, "b/out": console},
			[]string{"t/a: a/logs/out a/more/screen.png", "t/b: b/out"},
		},
		"tickets below a month's folder": {
			map[string]string{"may/a/out": console, "may/b/main.tf": faulty, "june/c/out": console},
			[]string{"t/june/c: june/c/out", "t/may/a: may/a/out", "t/may/b: may/b/main.tf"},
		},
		"a mail beside two attempts": {
			map[string]string{"a/first": console, "a/second": console, "a/mail": mail, "b/out": console},
			[]string{"t/a/first: a/first", "t/a/second: a/second", "t/b: b/out"},
		},
		"loose files of two customers": {
			map[string]string{"a.txt": console, "b.tf": faulty},
			[]string{"t/a.txt: a.txt", "t/b.tf: b.tf"},
		},
		"loose files that share a resource": {
			map[string]string{"out.txt": console, "main.tf": faulty + module("mesh", "")},
			[]string{"t: main.tf out.txt"},
		},
		"a configuration with a module that it does not call": {
			map[string]string{"a/main.tf": faulty, "a/modules/net/main.tf": healthy, "b/out": console},
			[]string{"t/a: a/main.tf a/modules/net/main.tf", "t/b: b/out"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tree := fstest.MapFS{}
			for name, text := range c.files {
				tree["t/"+name] = &fstest.MapFile{Data: []byte(text)}
			}
			inputs, err := input.ExpandFS(tree, []string{"t"})
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, ticket := range mustReplay(t, Replay{Options: builtin(t)}, inputs...).Report.Tickets {
				got = append(got, ticket.Name+":"+strings.ReplaceAll(" "+strings.Join(slices.Sorted(slices.Values(ticket.Inputs)), " "), " t/", " "))
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
