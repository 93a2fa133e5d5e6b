//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func TestWaitsInspected(t *testing.T) {
	want := stalls{
		`kubernetes_deployment_v1.app["cart"]`:    {rule: "k8s-image-pull-failed", line: "image =", words: []string{"registry.test/shop/cart:missing does not exist"}},
		`kubernetes_deployment_v1.app["billing"]`: {rule: "k8s-image-pull-failed", line: "image =", words: []string{"denies", "registry.test/shop/billing:denied"}},
		`kubernetes_deployment_v1.app["search"]`:  {rule: "k8s-pod-unschedulable", line: "requests =", words: []string{"64 CPUs"}},
		`kubernetes_deployment_v1.app["ledger"]`:  {rule: "k8s-container-crashed", line: "container {", words: []string{"exit code 3", "kubectl logs ledger-", "--container main --namespace NS --previous"}},
		`kubernetes_deployment_v1.app["index"]`:   {rule: "k8s-container-out-of-memory", line: "limits =", words: []string{"96Mi"}},
		`kubernetes_deployment_v1.app["gateway"]`: {rule: "k8s-probe-failing", line: "readiness_probe", words: []string{"readiness probe", "statuscode: 404"}},
		`kubernetes_deployment_v1.app["catalog"]`: {rule: "k8s-probe-not-passed-yet", line: "readiness_probe", words: []string{"statuscode: 503"}, hint: notInWait},
		`kubernetes_deployment_v1.app["mailer"]`:  {rule: "k8s-probe-failing", line: "liveness_probe", words: []string{"liveness probe", "statuscode: 500"}, never: "memory"},

		"kubernetes_deployment_v1.worker":               {rule: "k8s-service-account-missing", line: "service_account_name =", words: []string{"courier", "NS"}},
		"kubernetes_stateful_set_v1.queue":              {rule: "k8s-pod-reference-missing", line: `name = "queue-login"`, words: []string{"Secret", "queue-login", "NS"}},
		"kubernetes_stateful_set_v1.store":              {rule: "k8s-storage-class-missing", line: "storage_class_name =", words: []string{"glacial"}},
		"kubernetes_daemon_set_v1.agent":                {rule: "k8s-pod-reference-missing", line: `config_map { name = "agent-settings"`, words: []string{"ConfigMap", "agent-settings", "NS"}},
		"kubernetes_job_v1.migrate":                     {rule: "k8s-container-crashed", line: "container {", words: []string{"exit code 4", "kubectl logs migrate-", "--namespace NS"}, never: "--previous"},
		"kubernetes_pod_v1.trainer":                     {rule: "k8s-pod-unschedulable", line: "node_selector =", words: []string{"selector"}},
		"kubernetes_pod_v1.seeder":                      {rule: "k8s-container-crashed", line: "init_container {", words: []string{"init container schema", "exit code 5", "kubectl logs seeder --container schema --namespace NS --previous"}},
		"kubernetes_persistent_volume_claim_v1.uploads": {rule: "k8s-storage-class-missing", line: "storage_class_name =", words: []string{"speedy"}},
		"kubernetes_manifest.reviews":                   {rule: "k8s-image-pull-failed", line: "image =", words: []string{"registry.test/shop/reviews:missing does not exist"}},
	}
	apply := func(namespace string, flags ...string) func(*testing.T) {
		return func(t *testing.T) {
			b := newWaitBed(t, "inspected", namespace)
			b.Init(testbed.Terraform, testbed.KubernetesProvider)
			live := b.startApply(append(flags, "--inspect", "--bundle", "run.bundle")).Wait()
			b.wantLive(t, live, want)
			b.wantBundle(t, live, want)
		}
	}
	together(t, map[string]func(*testing.T){
		"without kube":          apply("orchard"),
		"with kube, anonymized": apply("vineyard", "--kube", "--anonymize"),
	})
}

// With atomic, Helm has removed the faulty pods by the time that it fails.
func TestWaitsOfHelm(t *testing.T) {
	provider := func(namespace string, flags ...string) func(*testing.T) {
		return func(t *testing.T) {
			b := newWaitBed(t, "helm", namespace)
			b.Init(testbed.Terraform, testbed.HelmProvider)
			b.Must(append(applyCommand, "-target", `helm_release.app["ledger"]`, "-var", `ledger={tag = "1.3", timeout = 180}`)...)
			live := b.startApply(append(flags, "--inspect", "--bundle", "run.bundle")).Wait()
			want := stalls{
				`helm_release.app["cart"]`:   {rule: "k8s-image-pull-failed", words: []string{"registry.test/shop/cart:missing does not exist"}},
				`helm_release.app["ledger"]`: {rule: "k8s-container-crashed", words: []string{"exit code 3", "kubectl logs ledger-app-", "--container main --namespace NS --previous"}},
				`helm_release.app["orders"]`: {rule: "k8s-container-crashed", words: []string{"pre-install hook orders-schema", "exit code 6"}},
			}
			b.wantLive(t, live, want)
			b.wantBundle(t, live, want)
			b.wantImages(t, "archive:slow-15", "ledger:1.3", "web:1.4")
		}
	}
	upgrade := func(b waitBed, tag string) []string {
		return []string{
			"helm", "upgrade", "--install", "index", "./chart", "--namespace", b.namespace, "--rollback-on-failure", "--timeout", "30s",
			"--set-string", "tag=" + tag, "--set", "licence=" + b.Env["TF_VAR_licence"],
		}
	}
	itself := func(t *testing.T, b waitBed, tag string, want stall, flags ...string) {
		live := b.Gloss(slices.Concat(flags, []string{"--inspect", "--bundle", "run.bundle", "--log-format", "json", "--"}, upgrade(b, tag))...)
		b.wantLive(t, live, stalls{"": want})
		b.wantBundle(t, live, stalls{"": want})
	}
	together(t, map[string]func(*testing.T){
		"provider":           provider("harbour"),
		"provider with kube": provider("marina", "--kube"),
		"itself installs": func(t *testing.T) {
			b := newWaitBed(t, "helm", "quay")
			b.Install(testbed.Helm)
			itself(t, b, "oom", stall{rule: "k8s-container-out-of-memory", words: []string{"index-app", "96Mi"}})
			b.wantImages(t)
		},
		"itself upgrades with kube": func(t *testing.T) {
			b := newWaitBed(t, "helm", "jetty")
			b.Install(testbed.Helm)
			b.Must(append(upgrade(b, "1.3"), "--timeout", "3m")...)
			itself(t, b, "denied", stall{rule: "k8s-image-pull-failed", words: []string{"denies", "registry.test/shop/index:denied"}}, "--kube")
			b.wantImages(t, "index:1.3")
		},
	})
}

// wantImages checks what the namespace's Deployments run, in the order of their names.
func (b waitBed) wantImages(t *testing.T, want ...string) {
	t.Helper()
	listed := b.Must(b.kubectl("get", "deployments", "--output", "jsonpath={..image}")...).Stdout
	if got := strings.Fields(strings.ReplaceAll(listed, "registry.test/shop/", "")); !slices.Equal(got, want) {
		t.Errorf("the Deployments run %q, want %q", got, want)
	}
}
