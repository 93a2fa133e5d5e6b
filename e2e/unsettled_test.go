//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// wantDrift checks each finding, as "CONFIDENCE RULE ADDRESS FIELD:LINE".
func wantDrift(t *testing.T, what string, r testbed.Result, want ...string) {
	t.Helper()
	var got []string
	for _, f := range r.Report.Findings {
		got = append(got, fmt.Sprintf("%s %s %s %s:%d", f.Confidence, f.Rule, f.Resource.Address, f.Resource.Field, f.Resource.Line))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" {
		t.Errorf("%s: findings differ (-want +got):\n%s\n%s\n%s", what, diff, r.Stdout, r.Stderr)
	}
}

func keepOtherValues(store *testbed.Store) {
	store.OnWrite("subscriptions/picks", func(o *testbed.Object) {
		o.SetString("filter", `attributes.fruit = "pear"`)
		o.Set("ackDeadlineSeconds", "60")
	})
	store.OnWrite("jobs/count", func(o *testbed.Object) {
		o.SetString("timeZone", "Asia/Kolkata")
		o.SetString("state", "ENABLED")
		o.Drop("description")
	})
	store.OnWrite("healthChecks/shop", func(o *testbed.Object) { o.SetString("description", "made by policy") })
	store.OnWrite("firewalls/shop", func(o *testbed.Object) { o.SetString("allowed.0.IPProtocol", "tcp") })
	store.OnWrite("forwardingRules/shop", func(o *testbed.Object) { o.SetString("portRange", "443-443") })
}

func TestGooglePlansThatNeverSettle(t *testing.T) {
	b := scenarioBed(t, "unsettled/google")
	keepOtherValues(b.Store())
	b.Init(testbed.Terraform, testbed.GoogleProvider)
	proven := []string{
		"confirmed server-rewrote-field google_pubsub_subscription.picks ack_deadline_seconds:13",
		"confirmed unsettled-dropped google_cloud_scheduler_job.count description:21",
		"confirmed unsettled-filled-in google_compute_health_check.shop description:29",
		"confirmed unsettled-respelled google_cloud_scheduler_job.count time_zone:20",
		"confirmed unsettled-respelled google_pubsub_subscription.picks filter:14",
	}
	wantDrift(t, "the first apply", b.Gloss(append([]string{"--"}, applyCommand...)...))

	bundle := b.WriteAside("bundle.json", "")
	wire := b.Gloss(append([]string{"--capture", "proxy", "--bundle", bundle, "--"}, applyCommand...)...)
	wantDrift(t, "the wire", wire, proven...)
	wantAdvice(t, firstFinding(t, wire), "every apply destroys and recreates", `sent "attributes.fruit=\"pear\""`, `keeps "attributes.fruit = \"pear\""`)
	wantDrift(t, "its bundle", b.Replay("--config-dir", ".", bundle), proven...)

	env, log := maps.Clone(b.Env), b.WriteAside("debug.log", "")
	b.Env["TF_LOG"], b.Env["TF_LOG_PATH"] = "DEBUG", log
	logged := b.Gloss(append([]string{"--capture", "log", "--"}, applyCommand...)...)
	b.Env = env
	wantDrift(t, "the log", logged, proven...)
	console := b.WriteAside("console.txt", logged.Stdout)
	wantDrift(t, "the log with its console", b.Replay("--config-dir", ".", log, console), proven...)
	wantDrift(t, "the console alone", b.Replay(console))

	plan := b.Must("terraform", "plan", "-out", "saved.tfplan")
	wantDrift(t, "two plans", b.Replay("--config-dir", ".", b.WriteAside("both.txt", logged.Stdout+plan.Stdout)), proven...)
	alone := b.WriteAside("plan.txt", plan.Stdout)
	wantText(t, strings.Join(b.Replay(alone).Report.Notes, "\n"), "--drift")
	wantDrift(t, "--drift", b.Replay("--drift", "--config-dir", ".", alone),
		"likely drift-changed-outside google_pubsub_subscription.picks ack_deadline_seconds:13",
		"likely drift-filled-in google_compute_health_check.shop description:29",
		"likely drift-respelled google_cloud_scheduler_job.count time_zone:20",
		"likely drift-respelled google_pubsub_subscription.picks filter:14",
		"likely drift-value-not-kept google_cloud_scheduler_job.count description:21")

	saved := b.Gloss(askForPatch("terraform", "apply", "saved.tfplan")...)
	wantDrift(t, "a saved plan", saved, proven...)
	wantAdvice(t, firstFinding(t, saved), "every apply destroys and recreates")
	gitApply(t, b, saved)
	b.Must("terraform", "plan", "-detailed-exitcode")
	wantText(t, b.Read("terraform.tfvars"), `time_zone = "Asia/Kolkata"`)
	wantText(t, b.Read("main.tf"), `"attributes.fruit = \"pear\"" # pears only`, "ignore_changes = [description]", `= "made by policy"`)
}

func TestKubernetesPlansThatNeverSettle(t *testing.T) {
	b := scenarioBed(t, "unsettled/kubernetes")
	b.UseCluster(testbed.SharedCluster(t), testbed.Token)
	b.Init(testbed.Terraform, testbed.KubernetesProvider)
	b.Must(applyCommand...)
	const interfere = `kubectl --namespace unsettled patch deployment web --field-manager night-scaler --patch '{"spec": {"replicas": 5}}'
		kubectl --namespace unsettled patch pdb web --field-manager drain-guard --patch '{"spec": {"unhealthyPodEvictionPolicy": "IfHealthyBudget"}}'
	`
	b.Must("sh", "-ec", interfere)
	const filledIn = `confirmed unsettled-filled-in kubernetes_limit_range_v1.pods spec[0].limit[0].default["memory"]:18`

	// Without --kube the cluster's CA is pinned, and only the log shows its answers.
	wantDrift(t, "a pinned cluster", b.Gloss(append([]string{"--drift", "--"}, applyCommand...)...), filledIn,
		"likely drift-other-manager kubernetes_deployment_v1.web spec.replicas:32",
		"likely drift-changed-outside kubernetes_manifest.budget manifest.spec.unhealthyPodEvictionPolicy:58")

	twice := b.Gloss(append([]string{"--kube"}, askForPatch("sh", "-ec", interfere+"terraform apply -auto-approve\n"+interfere+"terraform plan")...)...)
	wantDrift(t, "two plans", twice, filledIn,
		"confirmed unsettled-other-manager kubernetes_deployment_v1.web spec.replicas:32",
		"confirmed unsettled-other-manager kubernetes_manifest.budget manifest.spec.unhealthyPodEvictionPolicy:58")
	wantText(t, twice.JSON, "night-scaler owns spec.replicas", "drain-guard owns manifest.spec.unhealthyPodEvictionPolicy")
	gitApply(t, b, twice)
	wantCured(t, b)
	if replicas := b.Must("kubectl", "--namespace", "unsettled", "get", "deployment", "web", "--output", "jsonpath={.spec.replicas}"); replicas.Stdout != "5" {
		t.Errorf("after the patch, Terraform took the replicas back: %v", replicas)
	}
}
