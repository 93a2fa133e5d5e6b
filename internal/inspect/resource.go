package inspect

import (
	"slices"
)

// A resource is a kind of object, and where the API serves it.
type resource struct {
	group, version, plural, kind string
	isGlobal                     bool // its objects are in no namespace
}

var (
	deployments  = resource{group: "apps", version: "v1", plural: "deployments", kind: "Deployment"}
	replicaSets  = resource{group: "apps", version: "v1", plural: "replicasets", kind: "ReplicaSet"}
	statefulSets = resource{group: "apps", version: "v1", plural: "statefulsets", kind: "StatefulSet"}
	daemonSets   = resource{group: "apps", version: "v1", plural: "daemonsets", kind: "DaemonSet"}
	jobs         = resource{group: "batch", version: "v1", plural: "jobs", kind: "Job"}
	controllers  = resource{version: "v1", plural: "replicationcontrollers", kind: "ReplicationController"}
	pods         = resource{version: "v1", plural: "pods", kind: "Pod"}
	claims       = resource{version: "v1", plural: "persistentvolumeclaims", kind: "PersistentVolumeClaim"}
	services     = resource{version: "v1", plural: "services", kind: "Service"}
	events       = resource{version: "v1", plural: "events", kind: "Event"}
)

// known are all the resources that may be listed, and all that may be read in the core group.
var known = []resource{
	deployments, replicaSets, statefulSets, daemonSets, jobs, controllers, pods, claims, services, events,
	{group: "networking.k8s.io", version: "v1", plural: "ingresses", kind: "Ingress"},
	{version: "v1", plural: "namespaces", kind: "Namespace", isGlobal: true},
	{version: "v1", plural: "persistentvolumes", kind: "PersistentVolume", isGlobal: true},
}

func findResource(matches func(resource) bool) (resource, bool) {
	if i := slices.IndexFunc(known, matches); i >= 0 {
		return known[i], true
	}
	return resource{}, false
}

func (r resource) hasPods() bool {
	return slices.Contains([]resource{deployments, replicaSets, statefulSets, daemonSets, jobs, controllers}, r)
}

// root is the path of the resource's group and version.
func (r resource) root() string {
	if r.group == "" {
		return "/api/" + r.version
	}
	return "/apis/" + r.group + "/" + r.version
}

// path is that of an object or, without a name, of a list. The namespace is empty for all of them.
func (r resource) path(namespace, name string) string {
	p := r.root()
	if namespace != "" && !r.isGlobal {
		p += "/namespaces/" + namespace
	}
	if p += "/" + r.plural; name != "" {
		p += "/" + name
	}
	return p
}
