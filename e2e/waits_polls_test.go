//go:build e2e

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

func TestWaitsFromPollsAlone(t *testing.T) {
	want := stalls{
		"kubernetes_deployment_v1.report": {rule: "k8s-resource-quota-exceeded", words: []string{"budget", "NS"}},
		"kubernetes_deployment_v1.cart":   {rule: "k8s-rollout-stalled", words: []string{"--inspect", "NS"}, hint: notInWait},
		"kubernetes_job_v1.migrate":       {rule: "k8s-job-failed", words: []string{"migrate", "NS"}, hint: maybeInWait},
		"kubernetes_namespace_v1.old[0]":  {rule: "k8s-namespace-stuck-deleting", words: []string{"pottery.test/cool-down", "NS-old"}},
	}
	together(t, map[string]func(*testing.T){
		"debug log": func(t *testing.T) {
			b := newPolledBed(t, "pottery")
			b.saveLog()
			// The polls of a kubernetes_manifest are not in a debug log.
			want := maps.Clone(want)
			want["kubernetes_manifest.kiln"] = stall{rule: "k8s-wait-timed-out", words: []string{"--inspect"}, hint: notInWait}
			live := b.applyPolled(t, "--capture", "log")
			b.wantLive(t, live, want)
			b.wantSavedLog(t, live, want)
		},
		"kube": func(t *testing.T) {
			b := newPolledBed(t, "studio")
			want := maps.Clone(want)
			want["kubernetes_manifest.kiln"] = stall{rule: "k8s-wait-obstacle", words: []string{"bisque", "peat does not burn hot enough"}}
			live := b.applyPolled(t, "--capture", "proxy", "--kube", "--bundle", "run.bundle")
			b.wantLive(t, live, want)
			b.wantBundle(t, live, want)
		},
	})
}

func newPolledBed(t *testing.T, namespace string) waitBed {
	t.Helper()
	b := newWaitBed(t, "polled", namespace)
	b.setQuota(t, "1")
	b.Must("kubectl", "apply", "--server-side", "--filename", "definition.yaml")
	b.Must("kubectl", "wait", "--for", "condition=Established", "--filename", "definition.yaml")
	b.Init(testbed.Terraform, testbed.KubernetesProvider)
	b.Must(append(applyCommand, "-target", "kubernetes_namespace_v1.old")...)
	b.Must("kubectl", "--namespace", namespace+"-old", "create", "--filename", "held.yaml")
	return b
}

// applyPolled also plays the controller of the custom resource.
func (b waitBed) applyPolled(t *testing.T, flags ...string) testbed.Result {
	t.Helper()
	p := b.startApply(flags, "-var", "retired=true")
	p.Expect("kubernetes_manifest.kiln: Creating")
	p.Until("the kiln", func() bool {
		return b.Run(b.kubectl("patch", "kiln", "bisque", "--subresource", "status", "--type", "merge", "--patch",
			`{"status": {"conditions": [{"type": "Ready", "status": "False", "reason": "FiringFailed", "message": "peat does not burn hot enough"}]}}`)...).Code == 0
	})
	return p.Wait()
}

// setQuota limits the CPUs that the namespace's pods may ask for.
func (b waitBed) setQuota(t *testing.T, cpus string) {
	t.Helper()
	b.Must(b.kubectl("apply", "--filename", b.WriteAside("quota.yaml",
		"apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: budget}\nspec: {hard: {requests.cpu: "+cpus+"}}"))...)
	b.Must(b.kubectl("wait", "--for", "jsonpath={.status.hard.requests\\.cpu}="+cpus, "quota/budget")...)
}

func TestWaitsThatAreCured(t *testing.T) {
	createSecret := func(b waitBed) { b.Must(b.kubectl("create", "secret", "generic", "report-login")...) }
	together(t, map[string]func(*testing.T){
		"a Secret is created": func(t *testing.T) {
			b := newWaitBed(t, "cured", "bakery")
			b.wantCure(t, "k8s-pod-reference-missing", func() { createSecret(b) }, "--inspect")
		},
		"a quota is raised": func(t *testing.T) {
			b := newWaitBed(t, "cured", "dairy")
			createSecret(b)
			b.setQuota(t, "1")
			b.wantCure(t, "k8s-resource-quota-exceeded", func() { b.setQuota(t, "2") })
		},
	})
}

// wantCure waits for a rule's hint and cures its cause. The apply cannot end until the hint is withdrawn.
func (b waitBed) wantCure(t *testing.T, rule string, cure func(), flags ...string) {
	t.Helper()
	b.Init(testbed.Terraform, testbed.KubernetesProvider)
	p := b.startApply(flags)
	logged := func() (events []string) {
		lines, _, _ := splitStderr(p.Err.String())
		for _, l := range lines {
			if l.Rule != "" {
				events = append(events, l.Event+" "+l.Rule)
			}
		}
		return events
	}
	p.Until("a hint", func() bool { return len(logged()) > 0 })
	cure()
	p.Until("its withdrawal", func() bool { return len(logged()) > 1 })
	b.Write("open", "")

	r := p.Wait()
	if got, want := logged(), []string{"hint " + rule, "withdrawn " + rule}; !slices.Equal(got, want) {
		t.Errorf("got the events %q, want %q", got, want)
	}
	isTrouble := func(f finding.Finding) bool { return f.Severity != finding.Info }
	if r.Code != 0 || !strings.Contains(r.Stdout, "Apply complete!") || slices.ContainsFunc(r.Report.Findings, isTrouble) {
		t.Errorf("want a success and no trouble, got %v", r)
	}
}
