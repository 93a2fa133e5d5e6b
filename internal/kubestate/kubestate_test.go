package kubestate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/event"
)

var readAt = time.Date(2026, 3, 9, 10, 0, 0, 0, time.UTC)

const (
	newSet, oldSet = "web-7d9f8b6c5", "web-5c6b8f9d7"
	webPod, oldPod = newSet + "-x2k4p", oldSet + "-b7q9z"
	noCPU          = "0/3 nodes are available: 3 Insufficient cpu."
	unbound        = "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims."
	notPulled      = `Failed to pull image "web:1": not found`
)

// An edit sets a part of an object.
type edit func(*event.Object)

func object(kind, name string, edits ...edit) event.Object {
	o := event.Object{Origin: event.Origin{Time: readAt}, Ref: event.Ref{Kind: kind, Namespace: "shop", Name: name}}
	for _, e := range edits {
		e(&o)
	}
	return o
}

// podOf is owned by the ReplicaSet that its name gives, and has one container, main.
func podOf(name string, state event.ContainerState, edits ...edit) event.Object {
	state.Name, state.Image = "main", "web:1"
	o := object("Pod", name, slices.Concat([]edit{ownedBy("ReplicaSet", name[:strings.LastIndex(name, "-")]), inPhase("Pending")}, edits)...)
	o.Containers = append(o.Containers, state)
	return o
}

func ownedBy(kind, name string) edit {
	return func(o *event.Object) { o.Owner = event.Ref{Kind: kind, Name: name} }
}

func inPhase(phase string) edit { return func(o *event.Object) { o.Phase = phase } }

func mounting(claim string) edit { return func(o *event.Object) { o.Claims = []string{claim} } }

func withUID(uid string) edit { return func(o *event.Object) { o.UID = uid } }

func aged(age time.Duration) edit { return func(o *event.Object) { o.Age = age } }

func markReady(o *event.Object) { o.Ready = true }

func markDeleting(o *event.Object) { o.Deleting = true }

func noNamespace(o *event.Object) { o.Namespace = "" }

// having takes "TYPE=STATUS REASON: MESSAGE".
func having(conditions ...string) edit {
	return func(o *event.Object) {
		for _, text := range conditions {
			var c event.Condition
			c.Type, text, _ = strings.Cut(text, "=")
			c.Status, text, _ = strings.Cut(text, " ")
			c.Reason, c.Message, _ = strings.Cut(text, ": ")
			o.Conditions = append(o.Conditions, c)
		}
	}
}

// reporting takes "REASON: MESSAGE", with a "!" before a warning.
func reporting(reports ...string) edit {
	return func(o *event.Object) {
		for _, text := range reports {
			var r event.Report
			text, r.Warning = strings.CutPrefix(text, "!")
			r.Reason, r.Message, _ = strings.Cut(text, ": ")
			o.Reports = append(o.Reports, r)
		}
	}
}

// secondsAgo dates the reports.
func secondsAgo(ages ...time.Duration) edit {
	return func(o *event.Object) {
		for i, age := range ages {
			o.Reports[i].Last = readAt.Add(-age * time.Second)
		}
	}
}

func waitingFor(reason, message string) event.ContainerState {
	return event.ContainerState{Waiting: reason, Message: message}
}

// ended is in a state that is "running", "ready", "" for terminated, or the reason why it waits.
func ended(reason string, code, restarts int, state string) event.ContainerState {
	c := event.ContainerState{Container: event.Container{Ended: reason, ExitCode: code, Restarts: restarts}}
	if c.Ready = state == "ready"; c.Ready || state == "running" {
		c.Running, c.Since = true, readAt.Add(-time.Second)
	} else {
		c.Waiting = state
	}
	return c
}

func summary(objects ...event.Object) string {
	var lines []string
	for _, s := range Statuses(objects) {
		line := s.Object.Kind + "/" + s.Object.Name
		if s.Ready {
			line += " ready"
		}
		if s.Gone {
			line += " gone"
		}
		for _, o := range s.Obstacles {
			line += " | "
			if o.IsFailure {
				line += "!"
			}
			line += strings.TrimSuffix(o.Reason+": "+o.Message, ": ")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, name, want string, objects ...event.Object) {
	t.Helper()
	if got := summary(objects...); got != want {
		t.Errorf("%s:\n got %s\nwant %s", name, got, want)
	}
}

func TestAKubeletsCycleIsOneObstacle(t *testing.T) {
	startError := ended("StartError", 128, 2, crashLoop)
	startError.Message = "no such file"
	for _, c := range []struct {
		want    string
		reports []string
		states  []event.ContainerState
	}{
		{"!ErrImagePull: " + notPulled, []string{"!Failed: " + notPulled, "!Failed: Error: ErrImagePull", `BackOff: Back-off pulling image "web:1"`},
			[]event.ContainerState{waitingFor(pullError, "not found"), waitingFor("ImagePullBackOff", `Back-off pulling image "web:1"`)}},
		{"!CrashLoopBackOff: exit code 1", []string{"!Unhealthy: Readiness probe failed: dial tcp: connection refused"},
			[]event.ContainerState{ended("Error", 1, 1, ""), ended("Error", 1, 1, crashLoop), ended("Error", 1, 2, "running"), ended("Error", 1, 2, "ready")}},
		{"!CrashLoopBackOff: exit code 0", nil, []event.ContainerState{ended("Completed", 0, 1, ""), ended("Completed", 0, 1, crashLoop), ended("Completed", 0, 2, "running")}},
		{"!OOMKilled: exit code 137", nil, []event.ContainerState{ended("OOMKilled", 137, 0, ""), ended("OOMKilled", 137, 1, "running"), ended("OOMKilled", 137, 1, crashLoop)}},
		{"!StartError: no such file", nil, []event.ContainerState{waitingFor("RunContainerError", "no such file"), startError}},
		{"Killing: Liveness probe failed: HTTP probe failed with statuscode: 500",
			[]string{"!Unhealthy: Liveness probe failed: HTTP probe failed with statuscode: 500", "Killing: Container main failed liveness probe, will be restarted"},
			[]event.ContainerState{ended("Completed", 0, 1, "running"), ended("Error", 2, 3, crashLoop)}},
	} {
		for _, state := range c.states {
			expect(t, fmt.Sprint(state), "Deployment/web | "+c.want, podOf(webPod, state, reporting(c.reports...)))
		}
	}
}

func TestPods(t *testing.T) {
	var none event.ContainerState
	creating, running := waitingFor("ContainerCreating", ""), event.ContainerState{Running: true}
	settled := ended("Error", 1, 5, "ready")
	settled.Since = readAt.Add(-time.Hour)
	unschedulable := having("PodScheduled=False Unschedulable: " + noCPU)
	for _, c := range []struct {
		name  string
		state event.ContainerState
		edits []edit
		want  string
	}{
		{"no node", none, []edit{unschedulable, reporting("!FailedScheduling: earlier")}, "FailedScheduling: " + noCPU},
		{"a node is coming", none, []edit{unschedulable, reporting("TriggeredScaleUp", "!FailedScheduling: "+noCPU)}, ""},
		{"it is not coming after all", none, []edit{unschedulable, reporting("TriggeredScaleUp", "NotTriggerScaleUp")}, "FailedScheduling: " + noCPU},
		{"it cannot come", none, []edit{unschedulable, reporting("!FailedScaleUp: quota", "TriggeredScaleUp")}, "!FailedScaleUp: quota"},
		{"scheduled since", creating, []edit{reporting("!FailedScheduling: " + noCPU)}, ""},
		{"pulling", creating, []edit{reporting("!FailedMount: no secret", "Pulling")}, ""},
		{"pulls are queued", waitingFor(pullError, "pull QPS exceeded"), nil, ""},
		{"another image's failure", waitingFor("ImagePullBackOff", "back-off"), []edit{reporting(`!Failed: Failed to pull image "web:0": denied`)}, "!ErrImagePull: back-off"},
		{"a volume", creating, []edit{reporting("!FailedMount: no secret", "!FailedMount: Unable to attach or mount volumes")}, "!FailedMount: no secret"},
		{"two volumes, and one that has mounted", creating, []edit{reporting("!FailedMount: c", "!FailedMount: b", "!FailedMount: a"), secondsAgo(1, 60, 2)}, "!FailedMount: a | !FailedMount: c"},
		{"a variable", waitingFor("CreateContainerConfigError", "no secret"), nil, "!CreateContainerConfigError: no secret"},
		{"one restart", ended("Error", 1, 1, "running"), nil, ""},
		{"restarts long ago", settled, nil, ""},
		{"a probe's output is left out", running, []edit{reporting("!Unhealthy: Readiness probe failed: password=HIDE")}, "Unhealthy: Readiness probe failed"},
		{"so is a hook's", waitingFor("PostStartHookError", "HIDE"), nil, "!PostStartHookError"},
		{"a probe that has passed", event.ContainerState{Running: true, Ready: true}, []edit{reporting("!Unhealthy: Readiness probe failed")}, ""},
		{"evicted and replaced", ended("Error", 137, 0, ""), []edit{inPhase("Failed")}, ""},
	} {
		expect(t, c.name, strings.TrimSuffix("Deployment/web | "+c.want, " | "), podOf(webPod, c.state, c.edits...))
	}
}

func TestRollouts(t *testing.T) {
	crashing, creating := ended("Error", 1, 3, crashLoop), waitingFor("ContainerCreating", "")
	const crashes = "Deployment/web | !CrashLoopBackOff: exit code 1"
	deployment := object("Deployment", "web", having(`Progressing=False ProgressDeadlineExceeded: ReplicaSet "`+newSet+`" has timed out progressing.`))
	createdAt := func(age time.Duration) edit { return func(o *event.Object) { o.Created = readAt.Add(-age) } }
	expect(t, "a deadline is no cause", "Deployment/web", deployment)
	expect(t, "the old pod's fault", "Deployment/web", deployment, podOf(oldPod, crashing), podOf(webPod, creating))
	expect(t, "the same, by age", "Deployment/web", podOf(oldPod, crashing, createdAt(time.Hour)), podOf(webPod, creating, createdAt(time.Second)))
	expect(t, "the same, in a table", "Deployment/web", podOf(oldPod, crashing, aged(time.Hour)), podOf(webPod, creating, aged(time.Minute)))
	expect(t, "ages that are equal", crashes, podOf(oldPod, crashing, aged(time.Hour)), podOf(webPod, creating, aged(time.Hour)))
	expect(t, "the new pod's", crashes, deployment, podOf(oldPod, event.ContainerState{Running: true, Ready: true}, markReady), podOf(webPod, crashing))
	expect(t, "being deleted", "Deployment/web gone", podOf(webPod, crashing, markDeleting))
	expect(t, "ready", "Deployment/web ready", object("Deployment", "web", markReady), podOf(webPod, crashing))
	expect(t, "a pod that is gone", "Deployment/web", podOf(webPod, creating), object("Pod", oldPod, reporting("!Failed: "+notPulled)))
	expect(t, "a former pod of that name", "Deployment/web", podOf(webPod, creating, withUID("2")), object("Pod", webPod, withUID("1"), reporting("!FailedMount: no secret")))
	expect(t, "a later listing", "Deployment/web ready", podOf(webPod, crashing), object("Pod", webPod, noNamespace, inPhase("Running"), markReady, func(o *event.Object) { o.Time = time.Time{} }))

	refused := reporting("!FailedCreate: (combined from similar events): quota")
	expect(t, "no pod can be made", "Deployment/web | !FailedCreate: quota",
		object("Deployment", "web", having("ReplicaFailure=True FailedCreate: quota")), object("ReplicaSet", newSet, refused))
	expect(t, "from events alone", "Deployment/web | !FailedCreate: quota", object("ReplicaSet", newSet, refused))
	expect(t, "the condition has cleared", "Deployment/web", deployment, object("ReplicaSet", newSet, refused))
	expect(t, "a StatefulSet's", "StatefulSet/db | !FailedCreate: quota", object("StatefulSet", "db", refused))
	expect(t, "made since", "DaemonSet/db", object("DaemonSet", "db", reporting("SuccessfulCreate", "!FailedCreate: quota"), secondsAgo(1, 9)))
}

func TestJobs(t *testing.T) {
	gaveUp := object("Job", "load", having("FailureTarget=True BackoffLimitExceeded: limit", "Failed=True BackoffLimitExceeded: limit"))
	failed := podOf("load-x2k4p", ended("Error", 3, 0, ""), ownedBy("Job", "load"), inPhase("Failed"))
	expect(t, "its pods say why", "Job/load | !Error: exit code 3", gaveUp, failed)
	expect(t, "today's, in a table", "/load | !Error", object("Pod", "load-x2k4p", inPhase("Error"), aged(time.Hour)))
	expect(t, "last week's", "/load", object("Pod", "load-x2k4p", inPhase("Error"), aged(170*time.Hour)))
	expect(t, "they are gone", "Job/load | !BackoffLimitExceeded: limit", gaveUp)
	expect(t, "a second try worked", "Job/load ready", object("Job", "load", having("Complete=True")), failed)
	expect(t, "the same, in a table", "/load", object("Pod", "load-x2k4p", inPhase("Error")), object("Pod", "load-b7q9z", inPhase("Completed")))
}

func TestClaims(t *testing.T) {
	const noClass = `ProvisioningFailed: storageclass.storage.k8s.io "fast" not found`
	claim := func(reports ...string) event.Object {
		return object(claimKind, "data", inPhase("Pending"), reporting(reports...))
	}
	pod := podOf(webPod, event.ContainerState{}, mounting("data"), reporting("!FailedScheduling: "+unbound))
	expect(t, "the claim and not the scheduler", "Deployment/web | !"+noClass, pod, claim("!"+noClass))
	expect(t, "from events alone", "Deployment/web | !"+noClass, object("Pod", webPod, reporting("!FailedScheduling: "+unbound)), claim("!"+noClass))
	expect(t, "the claim is not listed", "Deployment/web | FailedScheduling: "+unbound, pod)
	expect(t, "being provisioned", "Deployment/web", pod, claim("WaitForFirstConsumer", "ExternalProvisioning"))
	expect(t, "the class has come", "Deployment/web", pod, claim("!"+noClass, "Provisioning"))
	expect(t, "another try", claimKind+"/data | !ProvisioningFailed: quota", claim("!ProvisioningFailed: quota", "Provisioning"))
	expect(t, "it worked", claimKind+"/data", claim("!ProvisioningFailed: quota", "ProvisioningSucceeded"))
	expect(t, "no pod", claimKind+"/data | WaitForFirstConsumer", claim("WaitForFirstConsumer"))
	expect(t, "a pod may be its first", claimKind+"/data\nDeployment/web | FailedScheduling: "+noCPU,
		claim("WaitForFirstConsumer"), object("Pod", webPod, reporting("!FailedScheduling: "+noCPU)))
}

func TestPodsThatOnlyATableOrEventsShow(t *testing.T) {
	for _, c := range []struct {
		name string
		edit edit
		want string
	}{
		{webPod, inPhase("ImagePullBackOff"), "Deployment/web | !ErrImagePull"},
		{webPod, inPhase("Init:CrashLoopBackOff"), "Deployment/web | !CrashLoopBackOff"},
		{"db-0", inPhase("OOMKilled"), "/db | !OOMKilled"},
		{"agent-x2k4p", inPhase("Init:0/1"), "/agent"},
		{"my-debug", inPhase("Terminating"), "Pod/my-debug"},
		{"db-0", having("PodScheduled=False Unschedulable: full"), "Pod/db-0 | FailedScheduling: full"},
		{"db-0", reporting("!Failed: "+notPulled, "!Failed: Error: ErrImagePull", `BackOff: Back-off pulling image "web:1"`), "/db | !ErrImagePull: " + notPulled},
		{"db-0", reporting("!Failed: "+notPulled, `Pulled: Successfully pulled image "web:1"`), "/db"},
		{"db-0", reporting(`!Failed: Error: secret "a" not found`, `Pulled: Container image "web:1" already present`), `/db | !CreateContainerConfigError: secret "a" not found`},
		{"db-0", reporting(`!Failed: Error: secret "a" not found`, "Started"), "/db"},
		{"db-0", reporting("!BackOff: Back-off restarting failed container", "Started", "!Unhealthy: Readiness probe failed"), "/db | !CrashLoopBackOff"},
	} {
		expect(t, c.name, c.want, object("Pod", c.name, c.edit))
	}
	expect(t, "a listed workload", "StatefulSet/db | !OOMKilled", object("StatefulSet", "db"), object("Pod", "db-0", noNamespace, inPhase("OOMKilled")))
}

func TestConditions(t *testing.T) {
	const finalizers = "SomeFinalizersRemain: Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances"
	for _, c := range []struct {
		kind string
		edit edit
		want string
	}{
		{"Namespace", having("NamespaceDeletionDiscoveryFailure=True DiscoveryFailed: metrics", "NamespaceDeletionContentFailure=False ContentDeleted"), "!DiscoveryFailed: metrics"},
		{"Namespace", having("NamespaceContentRemaining=True SomeResourcesRemain: pods", "NamespaceFinalizersRemaining=True "+finalizers), ""},
		{"Namespace", having("NamespaceDeletionContentFailure=True ContentDeletionFailed: unexpected items still remain in namespace"), ""},
		{"Namespace", having("NamespaceFinalizersRemaining=True " + finalizers + ", acme.test/x in 2 resource instances"), finalizers + ", acme.test/x in 2 resource instances"},
		{"Service", reporting("!SyncLoadBalancerFailed: quota", "EnsuringLoadBalancer", "!FailedToUpdateEndpoint: modified"), "!SyncLoadBalancerFailed: quota"},
		{"Service", reporting("!SyncLoadBalancerFailed: quota", "EnsuredLoadBalancer"), ""},
		{"Ingress", reporting("!Translate: no service", "Sync: Scheduled for sync"), "!Translate: no service"},
		// cert-manager
		{"Certificate", having("Ready=False DoesNotExist: no Secret", "Issuing=True DoesNotExist: no Secret"), ""},
		{"Certificate", having("Ready=False DoesNotExist: no Secret", "Issuing=False Failed: order"), "!Failed: order"},
		{"Issuer", having("Ready=False ErrRegisterACMEAccount: email"), "!ErrRegisterACMEAccount: email"},
		// Config Connector
		{"SQLInstance", having("Ready=False Updating: Update in progress"), ""},
		{"SQLInstance", having("Ready=False DependencyNotReady: network"), ""},
		{"SQLInstance", having("Ready=False DependencyNotFound: network"), "DependencyNotFound: network"},
		{"SQLInstance", having("Ready=False UpdateFailed: tier"), "!UpdateFailed: tier"},
		// Flux
		{"HelmRelease", having("Reconciling=True Progressing", "Ready=Unknown Progressing"), ""},
		{"HelmRelease", having("Ready=False InstallFailed: chart", "Released=False InstallFailed: chart"), "!InstallFailed: chart"},
		{"GitRepository", having("Stalled=True URLInvalid: scheme"), "!URLInvalid: scheme"},
		// Knative
		{"Service", having("Ready=Unknown RevisionMissing: waiting"), ""},
		{"Service", having("Ready=False RevisionMissing: none", "ConfigurationsReady=False RevisionFailed: image"), "!RevisionFailed: image"},
		{"ExternalSecret", having("Ready=False SecretSyncedError: no data"), "!SecretSyncedError: no data"},
		{"Widget", having("Degraded=False NoErrors", "Paused=False NoFailures", "Conflicted=False NoConflicts", "Ready=False Deferring"), ""},
		{"Widget", having("Degraded=True ReplicasDown: one"), "ReplicasDown: one"},
		{"Widget", having("Ready=True", "Backup=False BackupFailed"), "ready"},
	} {
		want := strings.TrimSuffix(c.kind+"/a | "+c.want, " | ")
		expect(t, c.kind, strings.Replace(want, "| ready", "ready", 1), object(c.kind, "a", c.edit))
	}
}

func TestTheRequestsOfAWholePod(t *testing.T) {
	asking := func(name, cpu string, isInit bool) event.ContainerState {
		return event.ContainerState{Container: event.Container{Name: name, CPU: cpu, Init: isInit}}
	}
	for want, containers := range map[string][]event.ContainerState{
		"b 2500m": {asking("init", "1", true), asking("a", "500m", false), asking("b", "2", false)},
		"init 8":  {asking("init", "8", true), asking("a", "2", false)},
		" ":       {asking("a", "1e999999999", false)},
	} {
		pod := object("Pod", "a", reporting("!FailedScheduling: "+noCPU))
		pod.Containers = containers
		if c := Statuses([]event.Object{pod})[0].Obstacles[0].Container; c.Name+" "+c.PodCPU != want {
			t.Errorf("got %+v, want %s", c, want)
		}
	}
}

func TestOrderDoesNotChangeTheObstacle(t *testing.T) {
	var objects []event.Object
	for i := range 10 {
		objects = append(objects, podOf(fmt.Sprint(newSet, "-x2k4", i), ended("Error", 1, i+1, crashLoop)))
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		r.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
		before := fmt.Sprint(objects)
		if got := Statuses(objects)[0].Obstacles; len(got) != 1 || got[0].Object.Name != newSet+"-x2k40" {
			t.Fatal(got)
		}
		if diff := cmp.Diff(before, fmt.Sprint(objects)); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestOwnersInACircle(t *testing.T) {
	expect(t, "circle", "Widget/b | !Failed", object("Widget", "a", ownedBy("Widget", "b"), having("Failed=True")), object("Widget", "b", ownedBy("Widget", "a")))
}
