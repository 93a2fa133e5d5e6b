//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// A support engineer has Terraform's time-outs, and whichever form of kubectl's output the customer chose.
func TestKubectlsOutputExplainsATimeout(t *testing.T) {
	t.Parallel()
	b := testbed.New(t)
	b.UseCluster(testbed.WorkingCluster(t), testbed.Named("customer", testbed.Admins))
	kubectl := func(args string) string {
		return b.Must(append([]string{"kubectl", "--namespace", "ticket"}, strings.Fields(args)...)...).Stdout
	}
	kubectl("create namespace ticket")
	kubectl("create secret generic login --from-literal dsn=" + scenarioPassword)
	var manifests, timeouts string
	for name, container := range map[string]string{
		"web":    `image: "r.test/web:1"`,
		"cart":   `image: "r.test/cart:missing"`,
		"index":  `image: "r.test/index:exit-3", readinessProbe: {tcpSocket: {port: 80}}`,
		"search": `image: "r.test/search:1", resources: {requests: {cpu: 900}}`,
	} {
		manifests += fmt.Sprintf(`---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}, spec: {selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}},
 spec: {containers: [{name: main, args: [%[2]s], env: [{name: DSN, value: %[2]s}], %[3]s}]}}}}
`, name, scenarioPassword, container)
		if name != "web" {
			timeouts += fmt.Sprintf("Error: Waiting for rollout to finish: 1 replicas wanted; 0 replicas Ready\n\n  with kubernetes_deployment_v1.%s,\n\n", name)
		}
	}
	kubectl("create --filename " + b.WriteAside("apps.yaml", manifests))
	t.Cleanup(func() { kubectl("delete namespace ticket --wait=false") })

	// The pods go round their stages, so each form is taken when it shows them all at once.
	take := func(command string, shows ...string) (output string) {
		testbed.Eventually(t, fmt.Sprint(command, " to show ", shows), func() bool {
			output = kubectl(command)
			return !slices.ContainsFunc(shows, func(text string) bool { return !strings.Contains(output, text) })
		})
		return output
	}
	events := []string{"Failed to pull image", "Back-off restarting", "Insufficient cpu"}
	states := []string{"ImagePullBackOff", "CrashLoopBackOff"}
	all := []string{
		"error k8s-container-crashed kubernetes_deployment_v1.index",
		"error k8s-image-pull-failed kubernetes_deployment_v1.cart",
		"error k8s-pod-unschedulable kubernetes_deployment_v1.search",
	}
	withoutEvents := []string{all[0], all[1], "error k8s-rollout-stalled kubernetes_deployment_v1.search"}
	for i, form := range []struct {
		command     string
		shows, want []string
	}{
		{"get events", events, all},
		{"get events --output wide", events, all},
		{"events", events, all},
		{"events --output json", events, all},
		{"get events --output yaml", events, all},
		{"get pods", states, withoutEvents},
		{"get all --output wide", states, withoutEvents},
		{"describe pods", states, all},
		{"describe all,secrets,configmaps", states, all},
		{"get pods --output json", states, all},
		{"get all,secrets,configmaps --output yaml", states, all},
	} {
		output := take(form.command, form.shows...)
		ticket := filepath.Dir(b.WriteAside(fmt.Sprint("ticket", i, "/apply.txt"), timeouts))
		b.WriteAside(fmt.Sprint("ticket", i, "/kubectl.txt"), output)
		wantVerdicts(t, form.command, b.Replay(ticket), form.want...)
		b.Must("tfgloss", "bundle", "--output", "bundle.json", ticket)
		wantVerdicts(t, form.command+", from its bundle", b.Replay("bundle.json"), form.want...)
		wantVerdicts(t, form.command+", in one file", b.Replay(b.WriteAside("paste.txt", timeouts+output)), form.want...)
		if strings.Contains(b.Read("bundle.json"), scenarioPassword) {
			t.Errorf("%s: the bundle holds the password", form.command)
		}
	}
}
