package pipeline

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/report"
)

func stalled(name string) string {
	return fmt.Sprintf(`Error: Waiting for rollout to finish: 1 replicas wanted; 0 replicas Ready

  with kubernetes_deployment_v1.%s,
  on main.tf line 3, in resource "kubernetes_deployment_v1" "%[1]s":
`, name)
}

const (
	podsHeader = "NAME READY STATUS RESTARTS AGE\n"
	cartPods   = podsHeader + "cart-6d8f7b9c5d-x2x9z 0/1 ImagePullBackOff 0 4m\n"
	cartEvents = `4m Warning Failed pod/cart-6d8f7b9c5d-x2x9z Failed to pull image "registry.test/cart:9": registry.test/cart:9: not found
3m Normal BackOff pod/cart-6d8f7b9c5d-x2x9z Back-off pulling image "registry.test/cart:9"
3m Warning Failed pod/cart-6d8f7b9c5d-x2x9z Error: ImagePullBackOff
`
	searchEvents = "4m Warning FailedScheduling pod/search-7c9d6b5f8-k8w2n 0/3 nodes are available: 3 Insufficient cpu.\n"
)

// causes gives each finding's resource, what held it up, and its inputs. It leaves the choice of rule to the rules' examples.
func causes(r *finding.Report) (lines []string) {
	for _, f := range r.Findings {
		resource, cause := "", "no obstacle"
		if f.Resource != nil {
			_, resource, _ = strings.Cut(f.Resource.Address, ".")
		}
		if f.IsAboutWait() {
			cause = f.API.Reasons[0]
		}
		lines = append(lines, fmt.Sprint(resource, ": ", cause, " ", f.Inputs))
	}
	slices.Sort(lines)
	return lines
}

func named(file input.Input) input.Input {
	file.Named = true
	return file
}

func zipped(file input.Input) input.Input {
	file.Archive, _, _ = strings.Cut(file.Name, "/")
	return file
}

func TestKubectlsOutputJoinsOnlyItsOwnTicket(t *testing.T) {
	piped := named(in(".", "", cartPods))
	piped.Name = input.Stdin
	for name, c := range map[string]struct {
		inputs []input.Input
		want   []string
	}{
		"one file": {
			[]input.Input{in("a", "ticket", stalled("cart")+"\n"+cartPods+"\n"+cartEvents)},
			[]string{"cart: ErrImagePull [a/ticket]"},
		},
		"one folder, with a letter in it": {
			[]input.Input{in("a", "events", cartEvents), in("a", "letter", "Please help."), in("a", "out", stalled("cart")), in("a", "pods", cartPods)},
			[]string{"cart: ErrImagePull [a/out a/events a/pods]"},
		},
		"beside a log and its console": {
			[]input.Input{
				in("a", "out", stalled("cart")), in("a", "pods", cartPods),
				in("a", "log", `2026-03-09T10:01:00.000Z [ERROR] vertex "kubernetes_deployment_v1.cart" error: Waiting for rollout to finish: 1 replicas wanted; 0 replicas Ready`),
			},
			[]string{"cart: ErrImagePull [a/log a/out a/pods]"},
		},
		"with a container's log": {
			[]input.Input{in("a", "out", stalled("cart")), in("a", "pods", cartPods+"$ kubectl logs db-0\nError: no such table\n")},
			[]string{": no obstacle [a/out a/pods]", "cart: ErrImagePull [a/out a/pods]"},
		},
		"a paste of Helm's, which is a run of its own": {
			[]input.Input{in("a", "out", stalled("cart")), in("a", "helm", "Error: UPGRADE FAILED: context deadline exceeded\n\n"+searchEvents)},
			[]string{": FailedScheduling [a/helm]", "cart: no obstacle [a/out]"},
		},
		"no time-out": {
			[]input.Input{in("a", "events", cartEvents), in("a", "pods", cartPods)},
			[]string{": ErrImagePull [a/events a/pods]"},
		},
		"two tickets": {
			[]input.Input{in("a", "out", stalled("cart")), in("b", "pods", cartPods)},
			[]string{": ErrImagePull [b/pods]", "cart: no obstacle [a/out]"},
		},
		"named together": {
			[]input.Input{named(in("a", "out", stalled("cart"))), named(in("b", "pods", cartPods))},
			[]string{"cart: ErrImagePull [a/out b/pods]"},
		},
		"named together with two runs": {
			[]input.Input{named(in("a", "out", stalled("cart"))), named(in("b", "pods", cartPods)), named(in("c", "out", console))},
			[]string{": ErrImagePull [b/pods]", "cart: no obstacle [a/out]", "mesh: no obstacle [c/out]"},
		},
		"a pipe": {
			[]input.Input{named(in("a", "out", stalled("cart"))), piped},
			[]string{"cart: ErrImagePull [a/out stdin]"},
		},
		"a folder within the ticket": {
			[]input.Input{in("a", "out", stalled("cart")), in("a/cluster", "pods", cartPods)},
			[]string{"cart: ErrImagePull [a/out a/cluster/pods]"},
		},
		"a folder within it, with other names": {
			[]input.Input{in("a", "out", stalled("app")), in("a/b", "pods", cartPods)},
			[]string{": ErrImagePull [a/b/pods]", "app: no obstacle [a/out]"},
		},
		"two folders of an archive": {
			[]input.Input{zipped(in("z/logs", "out", stalled("cart"))), zipped(in("z/cluster", "pods", cartPods))},
			[]string{"cart: ErrImagePull [z/logs/out z/cluster/pods]"},
		},
		"an archive of tickets": {
			[]input.Input{zipped(in("z/a", "out", stalled("cart"))), zipped(in("z/b", "pods", cartPods)), zipped(in("z/c", "out", console))},
			[]string{": ErrImagePull [z/b/pods]", "cart: no obstacle [z/a/out]", "mesh: no obstacle [z/c/out]"},
		},
		"two runs, and the names decide": {
			[]input.Input{in("a", "1", stalled("cart")), in("a", "2", stalled("search")), in("a", "events", searchEvents), in("a", "pods", cartPods)},
			[]string{"cart: ErrImagePull [a/1 a/pods]", "search: FailedScheduling [a/2 a/events]"},
		},
		"two runs, of which one waited for a cluster": {
			[]input.Input{in("a", "1", stalled("app")), in("a", "2", console), in("a", "pods", cartPods)},
			[]string{"app: ErrImagePull [a/1 a/pods]", "mesh: no obstacle [a/2]"},
		},
		"two runs that could both be meant": {
			[]input.Input{in("a", "1", stalled("cart")), in("a", "2", stalled("cart")), in("a", "pods", cartPods)},
			[]string{": ErrImagePull [a/pods]", "cart: no obstacle [a/1]", "cart: no obstacle [a/2]"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			replay := Replay{Options: builtin(t), separate: true}
			outcome := mustReplay(t, replay, c.inputs...)
			if diff := cmp.Diff(c.want, causes(outcome.Report)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			again := mustReplay(t, replay, input.FromText("bundle", bundleText(t, outcome)))
			if diff := cmp.Diff(advice(outcome.Report), advice(again.Report)); diff != "" {
				t.Errorf("the bundle differs (-replay +bundle):\n%s", diff)
			}
		})
	}
}

func mustReplay(t *testing.T, r Replay, inputs ...input.Input) *Outcome {
	t.Helper()
	outcome, err := r.Run(inputs)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func bundleText(t *testing.T, outcome *Outcome) string {
	t.Helper()
	var text bytes.Buffer
	if err := bundle.Encode(&text, outcome.Runs, bundle.Options{Redactor: outcome.Redactor}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func advice(r *finding.Report) (lines []string) {
	for _, f := range r.Findings {
		lines = append(lines, fmt.Sprint(f.Rule, f.Confidence, f.Title, f.Cause, f.Fix, f.Resource, f.Fingerprint))
	}
	return lines
}

func TestWhatNoObstacleCoversStillReachesTheRules(t *testing.T) {
	const webhook = `Internal error occurred: failed calling webhook "check.example.test": failed to call webhook: ` +
		`Post "https://check.system.svc:443/validate?timeout=10s": service "check" not found`
	for name, c := range map[string]struct {
		text     string
		findings int
	}{
		"a kind that has no obstacles": {"9s Warning UpdateFailed certificate/web " + webhook + "\n", 1},
		"a pod whose node is on its way": {
			searchEvents + "3m Normal TriggeredScaleUp pod/search-7c9d6b5f8-k8w2n pod triggered scale-up\n", 0,
		},
		"one trouble in three forms": {
			cartEvents + "\nEvents:\n Normal BackOff 3m kubelet Back-off pulling image \"registry.test/cart:9\"\n" +
				" Normal Scheduled 4m default-scheduler Successfully assigned shop/cart-6d8f7b9c5d-x2x9z to a\n\n" + cartPods, 1,
		},
		"a pod that has since been scheduled": {searchEvents + "3m Normal Scheduled pod/search-7c9d6b5f8-k8w2n Successfully assigned\n", 0},
		"a pod that is now ready":             {searchEvents + "\n" + podsHeader + "search-7c9d6b5f8-k8w2n 1/1 Running 0 4m\n", 0},
		"no pods":                             {"No resources found in shop namespace.\n", 0},
		"an empty list":                       {"apiVersion: v1\nitems: []\nkind: List\n", 0},
	} {
		r := mustReplay(t, Replay{Options: builtin(t)}, in("a", "paste", c.text)).Report
		if len(r.Findings) != c.findings || r.Unread || len(r.Notes) > 0 {
			t.Errorf("%s: got %q and the notes %q", name, advice(r), r.Notes)
		}
	}
}

// An error may quote a value that only the listing beside it shows to be secret.
func TestAListingsSecretsAreLearnedAndNeverKept(t *testing.T) {
	const password = "made-up-Pass-0042"
	described := "Name:  cart-6d8f7b9c5d-x2x9z\nNamespace:  shop\nAnnotations:  note: canary-note\nContainers:\n  main:\n    Args:\n      canary-argument\n" +
		"    State:  Waiting\n      Reason:  ImagePullBackOff\n    Environment:\n      DB_PASSWORD:  " + password + "\n      DSN:  canary-variable\n"
	outcome := mustReplay(t, Replay{Options: builtin(t)},
		in("a", "out", stalled("cart")+"\nError: the database refused "+password+" today\n"), in("a", "describe", described))
	if len(outcome.Report.Findings) != 2 {
		t.Fatalf("got %q", causes(outcome.Report))
	}
	all := bytes.NewBufferString(bundleText(t, outcome))
	for _, format := range []report.Format{report.Text, report.JSON, report.Markdown, report.HTML, report.SARIF} {
		if err := report.Write(all, format, outcome.Report, report.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Contains(all.String(), password) || strings.Contains(all.String(), "canary") {
		t.Errorf("a secret is shown:\n%s", all)
	}
}
