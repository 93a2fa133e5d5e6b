package kubestate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	maxItems = 5000 // of a list
	maxParts = 64   // an object's containers, conditions, finalizers or claims
	maxText  = 2048 // bytes
)

// FromJSON reads an object, an Event or a list of them, as the API server or kubectl gives it.
// It keeps nothing of doc's memory, and nothing of a Secret or a ConfigMap.
func FromJSON(doc gjson.Result, origin event.Origin) (objects []event.Object) {
	kind, items := doc.Get("kind").Str, []gjson.Result{doc}
	if list := doc.Get("items"); list.IsArray() && (kind == "" || strings.HasSuffix(kind, "List")) {
		kind, items = strings.TrimSuffix(kind, "List"), first(list, maxItems)
	}
	for _, item := range items {
		var o event.Object
		switch kind := cmp.Or(item.Get("kind").Str, kind); kind {
		case "", "Secret", "ConfigMap", "Status":
		case "Event":
			o = readEvent(item, origin)
		default:
			o = readObject(clip(kind), item)
		}
		if o.Origin = origin; o.Name != "" {
			objects = append(objects, o)
		}
	}
	return objects
}

// readEvent takes the fields of both core/v1 and events.k8s.io/v1.
func readEvent(e gjson.Result, origin event.Origin) event.Object {
	about := e.Get("involvedObject")
	if !about.Exists() {
		about = e.Get("regarding")
	}
	report := event.Report{Origin: origin, Warning: e.Get("type").Str == "Warning", Reason: text(e, "reason"), Message: cmp.Or(text(e, "message"), text(e, "note"))}
	if _, name, found := strings.Cut(text(about, "fieldPath"), "{"); found {
		report.Container = strings.TrimSuffix(name, "}")
	}
	for _, path := range []string{"series.lastObservedTime", "lastTimestamp", "deprecatedLastTimestamp", "eventTime", "metadata.creationTimestamp"} {
		if report.Last = timeAt(e, path); !report.Last.IsZero() {
			break
		}
	}
	return event.Object{
		Ref: event.Ref{Kind: text(about, "kind"), Namespace: text(about, "namespace"), Name: text(about, "name")},
		UID: text(about, "uid"), Reports: []event.Report{report},
	}
}

func readObject(kind string, doc gjson.Result) event.Object {
	meta, spec, status := doc.Get("metadata"), doc.Get("spec"), doc.Get("status")
	o := event.Object{
		Ref: event.Ref{Kind: kind, Namespace: text(meta, "namespace"), Name: text(meta, "name")},
		UID: text(meta, "uid"), Created: timeAt(meta, "creationTimestamp"), Generation: meta.Get("generation").Int(),
		Release: release(meta), Hook: text(meta, `annotations.helm\.sh/hook`),
		Phase: text(status, "phase"), Deleting: meta.Get("deletionTimestamp").Str != "",
	}
	if owner := meta.Get("ownerReferences.#(controller==true)"); owner.Exists() {
		o.Owner = event.Ref{Kind: text(owner, "kind"), Namespace: o.Namespace, Name: text(owner, "name")}
	}
	for _, finalizer := range first(meta.Get("finalizers"), maxParts) {
		o.Finalizers = append(o.Finalizers, clip(finalizer.Str))
	}
	isCurrent := func(part gjson.Result) bool {
		seen := part.Get("observedGeneration")
		return !seen.Exists() || seen.Int() >= o.Generation
	}
	for _, c := range first(status.Get("conditions"), maxParts) {
		// Some operators raise the status's own observedGeneration only on success, so it counts only for a Deployment.
		if kind == "Pod" || isCurrent(c) && (kind != "Deployment" || isCurrent(status)) {
			o.Conditions = append(o.Conditions, event.Condition{Type: text(c, "type"), Status: text(c, "status"), Reason: text(c, "reason"), Message: text(c, "message")})
		}
	}
	reach := func(want int64, counts ...string) bool {
		return status.Get("observedGeneration").Exists() && isCurrent(status) &&
			!slices.ContainsFunc(counts, func(count string) bool { return status.Get(count).Int() != want })
	}
	replicas := int64(1)
	if set := spec.Get("replicas"); set.Exists() {
		replicas = set.Int()
	}
	switch kind {
	case "Pod":
		readPod(&o, spec, status)
	case "Deployment":
		o.Ready = reach(replicas, "replicas", "updatedReplicas", "availableReplicas")
	case "StatefulSet":
		o.Ready = reach(replicas, "updatedReplicas", "readyReplicas")
	case "ReplicaSet", "ReplicationController":
		o.Ready = reach(replicas, "readyReplicas")
	case "DaemonSet":
		o.Ready = reach(status.Get("desiredNumberScheduled").Int(), "updatedNumberScheduled", "numberReady")
	case "Service", "Ingress":
		o.Ready = status.Get("loadBalancer.ingress.0").Exists() || kind == "Service" && spec.Get("type").Str != "LoadBalancer"
	case claimKind:
		o.StorageClass = text(spec, "storageClassName")
	}
	o.Ready = isReady(&o)
	return o
}

// release prefers Helm's annotation. Hooks and pods lack it, but most charts label them.
func release(meta gjson.Result) string {
	name, labels := text(meta, `annotations.meta\.helm\.sh/release-name`), meta.Get("labels")
	if name == "" && (labels.Get(`app\.kubernetes\.io/managed-by`).Str == "Helm" || labels.Get("heritage").Str == "Helm") {
		return cmp.Or(text(labels, `app\.kubernetes\.io/instance`), text(labels, "release"))
	}
	return name
}

func readPod(o *event.Object, spec, status gjson.Result) {
	o.Reason, o.Message = text(status, "reason"), text(status, "message")
	for _, list := range []struct{ spec, status string }{{"initContainers", "initContainerStatuses"}, {"containers", "containerStatuses"}} {
		states := map[string]gjson.Result{}
		for _, state := range first(status.Get(list.status), maxParts) {
			states[state.Get("name").Str] = state
		}
		containers := spec.Get(list.spec)
		if !containers.Exists() { // a paste of the status alone
			containers = status.Get(list.status)
		}
		for i, container := range first(containers, maxParts) {
			c := readContainer(container, states[container.Get("name").Str])
			c.Init, c.Index = list.spec == "initContainers", i
			o.Containers = append(o.Containers, c)
		}
	}
	for _, volume := range first(spec.Get("volumes"), maxParts) {
		if name := text(volume, "persistentVolumeClaim.claimName"); name != "" {
			o.Claims = append(o.Claims, name)
		} else if volume.Get("ephemeral").Exists() {
			o.Claims = append(o.Claims, o.Name+"-"+text(volume, "name"))
		}
	}
}

func readContainer(spec, status gjson.Result) event.ContainerState {
	ended := status.Get("state.terminated")
	if !ended.Exists() {
		ended = status.Get("lastState.terminated")
	}
	c := event.ContainerState{
		Container: event.Container{
			Name: text(spec, "name"), Image: text(spec, "image"),
			CPU: text(spec, "resources.requests.cpu"), Memory: text(spec, "resources.requests.memory"), MemoryLimit: text(spec, "resources.limits.memory"),
			GPU: text(spec, "resources.limits.*/gpu"), Ended: text(ended, "reason"), ExitCode: int(ended.Get("exitCode").Int()), Restarts: int(status.Get("restartCount").Int()),
		},
		Ready: status.Get("ready").Bool(), Running: status.Get("state.running").Exists(), Since: timeAt(status, "state.running.startedAt"),
		Waiting: text(status, "state.waiting.reason"), Message: text(status, "state.waiting.message"),
	}
	if c.Ended == "" && c.ExitCode != 0 {
		c.Ended = "Error"
	}
	// The message of a container that ran is its own, and can be the end of its log.
	if neverRan(c.Ended) && (c.Waiting == "" || c.Waiting == crashLoop) {
		c.Message = text(ended, "message")
	}
	return c
}

// first returns at most n elements of a list.
func first(list gjson.Result, n int) (elements []gjson.Result) {
	if list.IsArray() {
		list.ForEach(func(_, element gjson.Result) bool {
			elements = append(elements, element)
			return len(elements) < n
		})
	}
	return elements
}

func text(doc gjson.Result, path string) string {
	if value := doc.Get(path); value.Type != gjson.JSON {
		return clip(value.String())
	}
	return ""
}

// clip copies the start of a text. It keeps no part of a word, which could be a secret that redaction no longer knows.
func clip(s string) string {
	if len(s) > maxText {
		s = s[:max(0, strings.LastIndexAny(s[:maxText], " \n"))]
	}
	return strings.Clone(s)
}

func timeAt(doc gjson.Result, path string) time.Time {
	t, _ := time.Parse(time.RFC3339, doc.Get(path).Str) // zero if there is none
	return t
}
