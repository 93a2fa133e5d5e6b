//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

// eachCapture applies the configuration under `run` in both capture modes, and
// then replays a third apply's log and console, and their bundle.
func eachCapture(t *testing.T, b *testbed.Bed, reset func(), check func(what string, r testbed.Result)) {
	t.Helper()
	for _, mode := range []string{"auto", "log"} {
		reset()
		live := b.Gloss(append([]string{"--capture", mode, "--"}, applyCommand...)...)
		if live.Code != 1 {
			t.Fatalf("--capture %s: want exit status 1, got %v", mode, live)
		}
		check("--capture "+mode, live)
	}
	reset()
	env, log, bundle := maps.Clone(b.Env), b.WriteAside("debug.log", ""), b.WriteAside("ticket.json", "")
	b.Env["TF_LOG"], b.Env["TF_LOG_PATH"] = "DEBUG", log
	alone := b.Run(applyCommand...)
	b.Env = env
	console := b.WriteAside("console.txt", alone.Stdout+alone.Stderr)
	check("replay", b.Replay(log, console))
	b.Must("tfgloss", "bundle", "-o", bundle, log, console)
	check("bundle", b.Replay(bundle))
}

func TestScenarioLookalikes(t *testing.T) {
	b := scenarioBed(t, "lookalikes")
	b.Google.Handle("POST compute.googleapis.com/", testbed.GoogleError(403, "PERMISSION_DENIED", "Quota 'STATIC_ADDRESSES' exceeded. Limit: 4.0 in region us-east1."))
	b.Google.Handle("PUT pubsub.googleapis.com/", testbed.GoogleError(409, "ALREADY_EXISTS", "Resource already exists in the project."))
	b.Init(testbed.Terraform, testbed.GoogleProvider)
	own := map[string]string{
		`google_compute_address.edge["north"]`: "orchard-south",
		`google_compute_address.edge["south"]`: "orchard-west",
		`google_compute_address.edge["west"]`:  "orchard-north",
		`google_pubsub_topic.picked[0]`:        "picked-7",
		`google_pubsub_topic.picked[1]`:        "picked-77",
		`google_pubsub_topic.picked[2]`:        "picked-777",
	}
	var want []string
	for _, address := range slices.Sorted(maps.Keys(own)) {
		rule := map[bool]string{true: "compute-quota-exceeded", false: "google-resource-already-exists"}[strings.Contains(address, "compute")]
		want = append(want, "error "+rule+" "+address)
	}
	names := regexp.MustCompile(`orchard-(north|south|west)|picked-7+`)
	check := func(what string, r testbed.Result) {
		wantVerdicts(t, what, r, want...)
		for _, f := range r.Report.Findings {
			told := slices.Compact(names.FindAllString(fmt.Sprint(f.Title, f.Cause, f.Fix, f.API, f.Evidence, f.Timeline, f.Escalation), -1))
			if name := own[f.Resource.Address]; !slices.Equal(told, []string{name}) || !strings.Contains(f.API.Path, name) {
				t.Errorf("%s: %s is %s, but is told of %v and shown %s", what, f.Resource.Address, name, told, f.API.Path)
			}
		}
	}
	eachCapture(t, b, forgetState(t, b), check)
	b.Must("terraform", "plan", "-out", "saved.tfplan")
	check("a saved plan", b.Gloss("--", "terraform", "apply", "saved.tfplan"))
}

func TestScenarioObjectsRefusedOrStoredOtherwise(t *testing.T) {
	b := scenarioBed(t, "unstored")
	b.UseCluster(testbed.SharedCluster(t), testbed.Token)
	b.Must("kubectl", "create", "namespace", "mill")
	b.Must("kubectl", "create", "-f", "definition.yaml")
	b.Must("kubectl", "wait", "--for", "condition=established", "crd/presses.cider.test")
	b.Init(testbed.Terraform, testbed.KubernetesProvider)
	reset := func() {
		forgetState(t, b)()
		b.Must("kubectl", "-n", "mill", "delete", "--ignore-not-found", "secret/login", "service/taps", "resourcequota/limits")
	}
	var found map[string]finding.Finding
	eachCapture(t, b, reset, func(what string, r testbed.Result) {
		// Terraform itself prints the Secret, which the configuration does not mark.
		wantVerdicts(t, what, testbed.Result{Report: r.Report, JSON: r.JSON},
			`error k8s-manifest-quantity-normalised kubernetes_manifest.limits`,
			`error k8s-manifest-server-changed-field kubernetes_manifest.login`,
			`error k8s-manifest-server-changed-field kubernetes_manifest.service`,
			`error k8s-object-invalid kubernetes_manifest.press["slack"]`,
			`error k8s-object-invalid kubernetes_manifest.press["strong"]`,
		)
		found = errorsByAddress(r.Report)
		for key, reason := range map[string]string{"slack": "needs pressure", "strong": "less than or equal to 300"} {
			if api := found[`kubernetes_manifest.press["`+key+`"]`].API; api == nil || !strings.Contains(api.Message, reason) {
				t.Errorf("%s: %s lacks its reason: %+v", what, key, api)
			}
		}
		wantAdvice(t, found["kubernetes_manifest.limits"], `"2"`, `"4Gi"`)
		for _, name := range []string{"limits", "login", "service"} {
			wantAdvice(t, found["kubernetes_manifest."+name], "kubernetes_manifest."+name+" is now tainted")
		}
	})
	if t.Failed() {
		return
	}

	// Following the advice must cure the errors, and keep the objects.
	uids := func() string {
		return b.Must("kubectl", "-n", "mill", "get", "secret/login", "service/taps", "resourcequota/limits", "-o", "jsonpath={.items[*].metadata.uid}").Stdout
	}
	before := uids()
	config := strings.NewReplacer("2000m", "2", "4096Mi", "4Gi", "bar = 900", "bar = 90", "bar = 0", "bar = 1").Replace(b.Read("main.tf"))
	for _, name := range []string{"limits", "login", "service"} {
		fix := found["kubernetes_manifest."+name].Fix
		b.Must("sh", "-ec", fix[0].Command)
		if i := slices.IndexFunc(fix, func(step finding.Step) bool { return step.HCL != "" }); i >= 0 {
			config = strings.Replace(config, "# "+name+" fix", regexp.MustCompile(`computed_fields.*`).FindString(fix[i].HCL), 1)
		}
	}
	b.Write("main.tf", config)
	b.Must(applyCommand...)
	if after := uids(); after != before {
		t.Errorf("the advice replaced an object: the uids were %s, and are %s", before, after)
	}
}
