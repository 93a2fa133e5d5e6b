package listing

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	other  = "other" // a kind that is left to be read as plain text
	secret = "Secret"
)

// marks are the fields that give a description's kind away, the surest first.
var marks = []struct{ field, kind string }{
	{"API Version", other}, {"Schedule", other}, {"Reclaim Policy", other}, {"Roles", other}, {"Reference", other},
	{"Data", secret},
	{"StrategyType", deployment}, {"NewReplicaSet", deployment},
	{"Desired Number of Nodes Scheduled", daemonSet},
	{"Update Strategy", statefulSet}, {"Volume Claims", statefulSet},
	{"Pods Statuses", job}, {"Parallelism", job},
	{"Pods Status", replicaSet},
	{"Used By", claim}, {"Mounted By", claim}, {"Volume", claim},
	{"TargetPort", service}, {"Session Affinity", service},
	{"Default backend", ingress}, {"Ingress Class", ingress},
	{"Quotas", namespace},
	{"Node", pod}, {"QoS Class", pod}, {"Containers", pod}, {"Init Containers", pod},
}

// telling are the fields at the top level whose values are kept.
var telling = func() []string {
	fields := []string{
		"Name", "Namespace", "Status", "Reason", "Message", "Controlled By", "Finalizers", "StorageClass", "Selector", "Replicas",
		"Completions", "Completed At", "Type", "LoadBalancer Ingress", "Address", "Number of Nodes Scheduled with Available Pods",
	}
	for _, m := range marks {
		fields = append(fields, m.field)
	}
	return fields
}()

func (d *description) value(key string) string { return strings.TrimPrefix(d.values[key], "<none>") }

func (d *description) Objects() ([]event.Object, bool) {
	o := d.object
	var rows []eventRow
	if d.events != nil {
		rows = d.events.reports()
	}
	shown := refInEvents(rows)
	o.Kind = cmp.Or(d.kind(), d.subject.Kind, shown.Kind)
	switch {
	case d.mayHideError:
		return nil, false
	case o.Kind == secret:
		return nil, d.values["Name"] != ""
	case o.Kind == other || o.Kind == "":
		return nil, false
	case len(rows)+len(o.Conditions) == 0 && (d.values["Name"] == "" || d.values["Labels"]+d.values["Namespace"] == "") && !slices.ContainsFunc(o.Containers, hasState):
		return nil, false
	}
	o.Name = cmp.Or(validName(d.value("Name")), shown.Name, subjectAs(o.Kind, d.subject).Name)
	if o.Kind != namespace {
		o.Namespace = cmp.Or(validName(d.value("Namespace")), shown.Namespace, d.subject.Namespace)
	}
	if owner := d.value("Controlled By"); owner != "" {
		o.Owner = refOf(owner)
		o.Owner.Namespace = o.Namespace
	}
	o.Phase, _ = cutWord(d.value("Status"))
	o.Deleting, o.StorageClass = o.Phase == "Terminating", d.value("StorageClass")
	o.Finalizers = slices.Collect(strings.FieldsSeq(strings.Trim(d.value("Finalizers"), "[]")))
	o.Ready = !o.Deleting && d.isReady(&o)
	o.Reason, o.Message, o.Release, o.Hook = d.value("Reason"), d.value("Message"), d.helm.release(), d.helm.hook
	if o.Kind == deployment || o.Kind == replicaSet {
		o.Conditions = nil // they lack their messages here, and would stand in the way of the events that have them
	}
	var objects []event.Object
	if len(rows) == 0 || d.values["Name"] != "" || len(o.Containers)+len(o.Conditions) > 0 {
		objects = append(objects, o)
	}
	for _, row := range rows {
		objects = append(objects, row.object(o.Ref))
	}
	return objects, true
}

func hasState(c event.ContainerState) bool { return c.Waiting != "" || c.Ended != "" }

func (d *description) kind() string {
	for _, m := range marks {
		if d.values[m.field] != "" {
			return m.kind
		}
	}
	switch {
	case slices.ContainsFunc(d.object.Conditions, func(c event.Condition) bool { return strings.HasPrefix(c.Type, namespace) }):
		return namespace
	case slices.ContainsFunc(d.object.Containers, hasState), slices.ContainsFunc(d.object.Conditions, func(c event.Condition) bool { return c.Type == "PodScheduled" }):
		return pod
	}
	return ""
}

func (d *description) isReady(o *event.Object) bool {
	holds := func(condition string) bool {
		return slices.ContainsFunc(o.Conditions, func(c event.Condition) bool { return c.Type == condition && c.Status == "True" })
	}
	replicas, pods := d.value("Replicas"), d.value("Pods Status")
	want := countOf(replicas, "desired")
	switch o.Kind {
	case pod:
		return holds("Ready") || isFinished(o.Phase)
	case deployment:
		return want != "" && countOf(replicas, "updated") == want && countOf(replicas, "total") == want && countOf(replicas, "available") == want
	case replicaSet, statefulSet: // a pod that runs may not be ready, which the description does not show
		return want == "0" && countOf(pods, "Running") == "0"
	case daemonSet:
		want = d.value("Desired Number of Nodes Scheduled")
		return want != "" && d.value("Number of Nodes Scheduled with Available Pods") == want
	case job:
		return d.value("Completed At") != ""
	case service:
		return d.value("Type") != "" && d.value("Type") != "LoadBalancer" || d.value("LoadBalancer Ingress") != ""
	case ingress:
		return d.value("Address") != ""
	}
	return o.Phase == "Bound" || o.Phase == "Active"
}

// countOf returns the number before a word, as in "1 desired | 0 updated".
func countOf(text, word string) string {
	words := strings.Fields(text)
	if i := slices.Index(words, word); i > 0 {
		return words[i-1]
	}
	return ""
}

// reporters gives the kind that each source of events reports on.
var reporters = map[string]string{
	"kubelet": pod, "default-scheduler": pod, "gke.io/optimize-utilization-scheduler": pod, "attachdetach-controller": pod,
	"deployment-controller": deployment, "replicaset-controller": replicaSet, "statefulset-controller": statefulSet,
	"daemonset-controller": daemonSet, "job-controller": job, "persistentvolume-controller": claim, "service-controller": service,
}

// namings find, in an event's message, the object that it is about.
var namings = []func() *regexp.Regexp{
	pattern(`^Successfully assigned (?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9.-]+) to `),
	pattern(` pod[ =]"?(?P<name>[a-z0-9.-]+)_(?P<namespace>[a-z0-9-]+)\(`),
	pattern(`^Scaled \w+ replica set (?P<name>[a-z0-9.-]+)-[a-z0-9]+ `),
	pattern(`(?:^Created pod: |Error creating: pods ")(?P<name>[a-z0-9.-]+)-(?:[a-z0-9]{5})?(?:"|$)`),
	pattern(`(?i)^create Pod \S+ in StatefulSet (?P<name>[a-z0-9.-]+) `),
	pattern(` volume for claim "(?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9.-]+)"`),
}

// refInEvents returns what the events show of their object, for a paste that lacks its start.
func refInEvents(rows []eventRow) (ref event.Ref) {
	for _, row := range rows {
		source, _ := cutWord(row.source)
		if strings.HasPrefix(row.Reason, "Node") {
			return event.Ref{Kind: other}
		}
		if row.Reason == "FailedScheduling" { // which may have no source
			source = "default-scheduler"
		}
		ref.Kind = cmp.Or(ref.Kind, reporters[strings.TrimSuffix(source, ",")])
		for _, naming := range namings {
			if m := naming().FindStringSubmatch(row.Message); m != nil && ref.Name == "" {
				ref.Name = m[naming().SubexpIndex("name")]
				if i := naming().SubexpIndex("namespace"); i >= 0 {
					ref.Namespace = m[i]
				}
			}
		}
	}
	return ref
}
