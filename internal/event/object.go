package event

import "time"

// MaxListed is how many listed objects a run keeps. It is several for each pod of a large namespace.
const MaxListed = 20_000

// A Listing holds a cluster's objects as kubectl printed them. Several listings
// may each tell a part of one object.
type Listing struct {
	Origin
	Objects []Object
}

// A Ref names an object. What the source does not show is empty.
type Ref struct {
	Kind      string // as in a manifest, such as "Deployment"
	Namespace string
	Name      string
}

// An Object is the part of a cluster's object that bears on whether it is
// ready. It has no room for data, variables or logs, which may be secret.
type Object struct {
	Origin
	Ref
	// UID tells it from a former object of the same name.
	UID     string
	Created time.Time
	Age     time.Duration // from a table, which has no Created; 0 when unknown
	Owner   Ref           // its controller
	// Release is the Helm release that it belongs to. Hook is set, as in "pre-install", if it is a hook.
	Release, Hook string
	Generation    int64
	// Phase is status.phase, or the STATUS column of `kubectl get`, such as "Init:CrashLoopBackOff".
	Phase string
	// Reason and Message say why a pod as a whole failed, such as "Evicted".
	Reason, Message string
	// Ready says that the source shows it to be ready, bound or complete.
	Ready        bool
	Deleting     bool
	Finalizers   []string
	Conditions   []Condition
	Containers   []ContainerState // a pod's, in the order of its spec
	Claims       []string         // the names of those that a pod mounts
	StorageClass string           // a claim's
	// Reports are the cluster's events about it, the oldest first. An Object may hold nothing else.
	Reports []Report
}

// A Condition is an entry of status.conditions.
type Condition struct{ Type, Status, Reason, Message string }

// A Report is a Kubernetes Event.
type Report struct {
	Origin
	Warning         bool
	Reason, Message string
	Container       string    // the name of the one that it is about, if it says so
	Last            time.Time // when it last happened, if the source has the time
}

// A ContainerState is a container and how it stands.
type ContainerState struct {
	Container
	Ready, Running bool
	// Waiting is the reason why it does not run, such as "CrashLoopBackOff". Message is what the kubelet adds.
	Waiting, Message string
	// Since is when it began to run, if it runs.
	Since time.Time
}

// A Container is one of a pod's.
type Container struct {
	Name, Image string
	Init        bool
	Index       int // among the containers, or among the init containers
	// CPU and Memory are its requests.
	CPU, Memory, MemoryLimit string
	GPU                      string // how many it asks for, of any maker's
	// PodCPU, PodMemory and PodGPU are the requests of its whole pod. They are set only in an [Obstacle] about scheduling.
	PodCPU, PodMemory, PodGPU string
	// Ended is why it last ended, such as "Error" or "OOMKilled". ExitCode goes with it.
	Ended              string
	ExitCode, Restarts int
}
