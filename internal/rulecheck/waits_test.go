package rulecheck

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// timedOut replays a time-out of the resource TYPE.web, after kubectl's JSON for some objects.
func timedOut(t *testing.T, set *rules.Set, resourceType, objects string) []finding.Finding {
	t.Helper()
	outcome, err := withoutBug(pipeline.Text(set, fmt.Sprintf(`{"apiVersion": "v1", "kind": "List", "items": [%s]}

Error: context deadline exceeded

  with %s.web,
  on main.tf line 1, in resource %[2]q "web":
`, objects, resourceType)))
	if err != nil {
		t.Fatal(err)
	}
	if len(outcome.Ties) > 0 {
		t.Errorf("ties: %v", outcome.Ties)
	}
	return outcome.Report.Findings
}

const webPod = "web-7d9f8b6c5-x2k4p"

// podWith has an init container, setup, and a container, main.
func podWith(status string) string {
	return `{"kind": "Pod", "metadata": {"name": "` + webPod + `", "namespace": "shop"}, "spec": {"initContainers": [{"name": "setup"}],
		"containers": [{"name": "main", "image": "r.test/web:1", "resources": {"requests": {"cpu": "64", "memory": "9Gi"}, "limits": {"memory": "10Gi", "nvidia.com/gpu": "2"}}}],
		"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}, "status": {"phase": "Pending", ` + status + `}}`
}

func podWaiting(reason, message string) string {
	return podWith(fmt.Sprintf(`"containerStatuses": [{"name": "main", "state": {"waiting": {"reason": %q, "message": %q}}}]`, reason, message))
}

func podCrashed(list, container, reason string, code int) string {
	return podWith(fmt.Sprintf(`%q: [{"name": %q, "restartCount": 3, "state": {"waiting": {"reason": "CrashLoopBackOff"}},
		"lastState": {"terminated": {"reason": %q, "exitCode": %d}}}]`, list, container, reason, code))
}

func podUnscheduled(message string) string {
	return podWith(fmt.Sprintf(`"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": %q}]`, message))
}

// warned puts a warning after the objects.
func warned(objects, kind, name, reason, message string) string {
	return fmt.Sprintf(`%s, {"kind": "Event", "metadata": {"name": "e"}, "involvedObject": {"kind": %q, "namespace": "shop", "name": %q}, "type": "Warning", "reason": %q, "message": %q}`,
		objects, kind, name, reason, message)
}

func withCondition(kind, annotations, condition, status, reason, message string) string {
	return fmt.Sprintf(`{"apiVersion": "acme.test/v1", "kind": %q, "metadata": {"name": "web", "namespace": "shop", "annotations": {%s}}, "spec": {"type": "LoadBalancer"},
		"status": {"conditions": [{"type": %q, "status": %q, "reason": %q, "message": %q}]}}`, kind, annotations, condition, status, reason, message)
}

// A waitCase gives objects, the rule for them, words of its advice, and the end of its field.
type waitCase struct{ objects, rule, says, field string }

func checkWaits(t *testing.T, resourceType string, cases []waitCase) {
	t.Helper()
	set := builtin(t)
	for _, c := range cases {
		found := timedOut(t, set, resourceType, c.objects)
		if len(found) != 1 {
			t.Errorf("%s, %q: %d findings", c.rule, c.says, len(found))
			continue
		}
		f := &found[0]
		advice, field := Advice(f), strings.TrimPrefix(f.Resource.Field, "spec.template.spec.")
		if f.Rule != c.rule || !strings.Contains(advice, c.says) || field != c.field || strings.Contains(f.Title+f.Cause, "<") || len(f.Fix) == 0 || len(advice) > maxAdvice {
			t.Errorf("want %s, %q at %q; got %s at %q:\n%s", c.rule, c.says, c.field, f.Rule, field, advice)
		}
	}
}

func TestImages(t *testing.T) {
	const resolve = `failed to pull and unpack image "r.test/web:1": failed to resolve reference "r.test/web:1": `
	var cases []waitCase
	for message, says := range map[string]string{
		resolve + "r.test/web:1: not found":                                                                           "the image r.test/web:1 does not exist",
		"Error response from daemon: manifest for r.test/web:1 not found: manifest unknown":                           "does not exist",
		resolve + "failed to authorize: failed to fetch oauth token: unexpected status: 403 Forbidden":                "denies the nodes access to r.test/web:1",
		resolve + "pull access denied, repository does not exist or may require authorization: insufficient_scope":    "denies the nodes",
		resolve + `failed to do request: Head "https://r.test/v2/web/manifests/1": dial tcp 1.2.3.4:443: i/o timeout`: "cannot reach the registry",
		resolve + "failed to do request: dial tcp: lookup r.test on 10.0.0.10:53: no such host":                       "cannot reach the registry",
		resolve + "tls: failed to verify certificate: x509: certificate signed by unknown authority":                  "do not trust",
		resolve + "429 Too Many Requests - Server message: toomanyrequests":                                           "rate of pulls",
		"no match for platform in manifest: not found":                                                                "linux/amd64",
		`Back-off pulling image "r.test/web:1"`:                                                                       "Read the full reason",
	} {
		cases = append(cases, waitCase{podWaiting("ErrImagePull", message), "k8s-image-pull-failed", says, "container[name=main].image"})
	}
	checkWaits(t, "kubernetes_deployment_v1", append(cases,
		waitCase{podWaiting("InvalidImageName", "couldn't parse image name"), "k8s-image-pull-failed", "not a valid image name", "container[name=main].image"}))
	checkWaits(t, "kubernetes_manifest", []waitCase{{podWaiting("ErrImagePull", ""), "k8s-image-pull-failed", "r.test/web:1", "containers[name=main].image"}})
}

func TestASuspectHasTheRulesValue(t *testing.T) {
	// Any of a release's values may be secret.
	for resourceType, want := range map[string]string{"kubernetes_deployment_v1": "spec.template.spec.container.image r.test/web:1", "helm_release": "values [redacted]"} {
		got := timedOut(t, builtin(t), resourceType, podWaiting("ErrImagePull", ""))[0].Suspects
		if len(got) != 1 || got[0].Attribute+" "+got[0].Value != want {
			t.Errorf("%s: %+v", resourceType, got)
		}
	}
}

func TestScheduling(t *testing.T) {
	const rule, resources = "k8s-pod-unschedulable", "container[name=main].resources."
	because := func(reasons string) string {
		return podUnscheduled("0/3 nodes are available: " + reasons + ". preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.")
	}
	claim := `, {"kind": "PersistentVolumeClaim", "metadata": {"name": "data", "namespace": "shop"}, "status": {"phase": "Pending"}}`
	unbound := because("pod has unbound immediate PersistentVolumeClaims")
	ofClaim := func(reason, message string) string {
		return warned(unbound+claim, "PersistentVolumeClaim", "data", reason, message)
	}
	checkWaits(t, "kubernetes_deployment_v1", []waitCase{
		{because("3 Insufficient cpu"), rule, "no node has 64 CPUs free", resources + "requests.cpu"},
		{because("1 Insufficient cpu, 2 Insufficient memory"), rule, "64 CPUs and 9Gi of memory", resources + "requests.cpu"},
		{because("1 node(s) had untolerated taint(s), 2 Insufficient memory"), rule, "no node that the pod may use has 9Gi of memory", resources + "requests.memory"},
		{because("3 Insufficient nvidia.com/gpu"), rule, "no node has 2 nvidia.com/gpu free", resources + `limits["nvidia.com/gpu"]`},
		{because("3 node(s) had untolerated taint {team: ml}"), rule, "the nodes' taint team: ml", "toleration"},
		{because("3 node(s) had taint {spot: }, that the pod didn't tolerate"), rule, "the nodes' taint spot\n", "toleration"},
		{because("3 node(s) had untolerated taint(s)"), rule, "does not tolerate", "toleration"},
		{because("3 node(s) didn't match Pod's node affinity/selector"), rule, "no node matches", "nodeSelector"},
		{because("3 node(s) didn't match node selector"), rule, "no node matches", "nodeSelector"},
		{because("3 node(s) had volume node affinity conflict"), rule, "in a zone", ""},
		{because("3 node(s) didn't match PersistentVolume's node affinity"), rule, "in a zone", ""},
		{because("3 node(s) didn't match pod anti-affinity rules"), rule, "apart", ""},
		{because("3 Too many pods"), rule, "no node can take", ""},
		{because("3 node(s) had untolerated taint {node.kubernetes.io/not-ready: }"), "k8s-pod-awaits-cluster", "no node that is ready", ""},
		{because(`persistentvolumeclaim "data" not found`), "k8s-claim-missing", "the claim data does not exist in shop", "volume.persistentVolumeClaim.claimName"},
		{unbound, "k8s-pod-awaits-cluster", "is not bound", ""},
		{ofClaim("ProvisioningFailed", `storageclass.storage.k8s.io "fast" not found`), "k8s-storage-class-missing", "for the claim data", ""},
		{ofClaim("FailedBinding", "no persistent volumes available for this claim and no storage class is set"), "k8s-storage-class-missing", "no default", ""},
		{ofClaim("ProvisioningFailed", "rpc error: code = InvalidArgument desc = multi writer is not supported"), "k8s-volume-not-provisioned", "describe pvc data --namespace shop", ""},
		{ofClaim("ProvisioningFailed", "rpc error: code = DeadlineExceeded desc = context deadline exceeded"), "k8s-controller-call-failed", "PersistentVolumeClaim data", ""},
		{ofClaim("ProvisioningFailed", "failed to insert zonal disk: (QUOTA_EXCEEDED): Quota 'SSD_TOTAL_GB' exceeded.  Limit: 500.0 in region us-east1."), "compute-quota-exceeded", "SSD_TOTAL_GB", ""},
	})
}

func TestContainers(t *testing.T) {
	const main = "container[name=main]"
	running := podWith(`"containerStatuses": [{"name": "main", "state": {"running": {}}}]`)
	probe := func(message string) string { return warned(running, "Pod", webPod, "Unhealthy", message) }
	creating := func(reason, message string) string {
		return warned(podWaiting("ContainerCreating", ""), "Pod", webPod, reason, message)
	}
	const setUp = `MountVolume.SetUp failed for volume "conf" : `
	checkWaits(t, "kubernetes_deployment_v1", []waitCase{
		{podCrashed("containerStatuses", "main", "Error", 3), "k8s-container-crashed", "kubectl logs " + webPod + " --container main --namespace shop --previous", main},
		{podCrashed("initContainerStatuses", "setup", "Error", 3), "k8s-container-crashed", "the init container setup of web crashes with exit code 3", "init_container[name=setup]"},
		{podCrashed("containerStatuses", "main", "Completed", 0), "k8s-container-crashed", "belongs in a Job", main},
		{podCrashed("containerStatuses", "main", "OOMKilled", 137), "k8s-container-out-of-memory", "its limit of 10Gi", main + ".resources.limits.memory"},
		{podWaiting("RunContainerError", `failed to create containerd task: OCI runtime create failed: exec: "/run.sh": stat /run.sh: no such file or directory`),
			"k8s-container-cannot-start", "cannot run the command /run.sh", main + ".command"},
		{podWaiting("CreateContainerConfigError", "container has runAsNonRoot and image will run as root"), "k8s-container-cannot-start", "run_as_user", main},
		{podWaiting("CreateContainerError", "context deadline exceeded"), "k8s-container-cannot-start", "cannot be started", main},
		{podWaiting("CreateContainerConfigError", `secret "db" not found`), "k8s-pod-reference-missing", "the Secret db does not exist in shop", main + ".env.valueFrom.secretKeyRef.name"},
		{podWaiting("CreateContainerConfigError", "couldn't find key url in ConfigMap shop/app"), "k8s-pod-reference-missing", "the ConfigMap app has no key url", main + ".env.valueFrom.configMapKeyRef.key"},
		{creating("FailedMount", setUp+`configmap "app" not found`), "k8s-pod-reference-missing", "the ConfigMap app does not exist", "volume.configMap.name"},
		{creating("FailedMount", setUp+"references non-existent secret key: tls.crt"), "k8s-pod-reference-missing", "the Secret of the volume conf has no key tls.crt", "volume.secret.items.key"},
		{creating("FailedMount", setUp+"failed to sync secret cache: timed out waiting for the condition"), "k8s-pod-not-set-up", "cannot mount", ""},
		{creating("FailedCreatePodSandBox", "dial tcp 10.96.0.1:443: connect: connection refused"), "k8s-pod-not-set-up", "network", ""},
		{creating("FailedAttachVolume", `Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) web-0`), "k8s-volume-in-use", "Recreate", ""},
		{probe("Readiness probe failed: HTTP probe failed with statuscode: 403"), "k8s-probe-failing", "statuscode: 403", main + ".readinessProbe"},
		{probe(`Startup probe failed: Get "https://10.8.0.4:443/": dial tcp 10.8.0.4:443: connect: connection refused`), "k8s-probe-not-passed-yet", "startup probe", main + ".startupProbe"},
		{warned(running, "Pod", webPod, "Killing", "Container main failed liveness probe, will be restarted"), "k8s-probe-failing", "restarted for failing its liveness", main + ".livenessProbe"},
		{withCondition("Deployment", "", "ReplicaFailure", "True", "FailedCreate", `pods "web-" is forbidden: error looking up service account shop/app: serviceaccount "app" not found`),
			"k8s-service-account-missing", "account app", "serviceAccountName"},
		{podWaiting("ContainerCreating", ""), "k8s-wait-timed-out", "Find what is not ready", ""},
	})
}

func TestControllers(t *testing.T) {
	gaveUp := func(annotations string) string {
		return withCondition("Job", annotations, "Failed", "True", "BackoffLimitExceeded", "Job has reached the specified backoff limit")
	}
	checkWaits(t, "kubernetes_job_v1", []waitCase{{gaveUp(""), "k8s-job-failed", "logs job/web --namespace shop", ""}})
	checkWaits(t, "helm_release", []waitCase{
		{gaveUp(`"helm.sh/hook": "pre-install"`), "helm-hook-failed", "pre-install hook", ""},
		{podCrashed("containerStatuses", "main", "Error", 3), "k8s-container-crashed", "atomic", ""},
	})
	checkWaits(t, "kubernetes_namespace_v1", []waitCase{{withCondition("Namespace", "", "NamespaceFinalizersRemaining", "True", "SomeFinalizersRemain",
		"Some content in the namespace has finalizers remaining: acme.test/drain in 1 resource instances"), "k8s-namespace-stuck-deleting", "held by acme.test/drain", ""}})
	service := withCondition("Service", "", "", "", "", "")
	checkWaits(t, "kubernetes_service_v1", []waitCase{{warned(service, "Service", "web", "SyncLoadBalancerFailed",
		"Error syncing load balancer: googleapi: Error 403: Quota 'IN_USE_ADDRESSES' exceeded.  Limit: 8.0 in region us-east1., quotaExceeded"), "compute-quota-exceeded", "IN_USE_ADDRESSES", ""}})
	notReady := func(reason, message string) string {
		return withCondition("Widget", "", "Ready", "False", reason, message)
	}
	checkWaits(t, "kubernetes_manifest", []waitCase{
		{notReady("UpdateFailed", "googleapi: Error 403: Permission 'pubsub.topics.create' denied on resource"), "k8s-controller-denied", "an identity of its own", ""},
		{notReady("ErrInitIssuer", `Get "https://acme.test/directory": dial tcp 1.2.3.4:443: i/o timeout`), "k8s-controller-call-failed", "Widget web", ""},
		{notReady("BuildFailed", "the gears are stuck"), "k8s-wait-obstacle", "the gears are stuck", ""},
		{notReady("DependencyNotFound", "reference Network shop/a is not found"), "k8s-wait-timed-out", "Find what is not ready", ""},
	})
}
