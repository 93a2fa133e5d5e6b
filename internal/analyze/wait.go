package analyze

import (
	"cmp"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

var wait = Analyzer{
	Name: "wait",
	Doc: "What a program was waiting for: whether its pods and events were read (`inspected`), its `progress` in the server's words, " +
		"and its Helm `release` and `hook`. Of one obstacle: whether the server calls it a failure (`is_failure`); the `pod` or `claim` that shows it; " +
		"the `container`, with `is_init`, `image`, `exit_code` (-1 if unknown), `memory_limit`, and its requests `cpu` and `memory`; " +
		"for a pod that no node takes, `pod_cpu`, `pod_memory` and `pod_gpu`. " +
		"`pod_path`, `container_path` and `claim_path` lead to their specs in the resource, for `field`.",
	Kinds: []incident.Kind{incident.Failure},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Wait = findWait(in) },
}

// A Wait tells of the object that a program waited for, and of one obstacle.
type Wait struct {
	Inspected bool   `cel:"inspected"`
	Progress  string `cel:"progress"`
	Release   string `cel:"release"`
	Hook      string `cel:"hook"`

	IsFailure   bool   `cel:"is_failure"`
	Pod         string `cel:"pod"`
	Claim       string `cel:"claim"`
	Container   string `cel:"container"`
	IsInit      bool   `cel:"is_init"`
	Image       string `cel:"image"`
	ExitCode    int    `cel:"exit_code"`
	MemoryLimit string `cel:"memory_limit"`
	CPU         string `cel:"cpu"`
	Memory      string `cel:"memory"`
	PodCPU      string `cel:"pod_cpu"`
	PodMemory   string `cel:"pod_memory"`
	PodGPU      string `cel:"pod_gpu"`

	// A path is empty when the resource does not hold that spec, as when a chart or an operator makes the pods.
	PodPath       string `cel:"pod_path"`
	ContainerPath string `cel:"container_path"`
	ClaimPath     string `cel:"claim_path"`
}

func findWait(in *incident.Incident) Wait {
	w := Wait{ExitCode: -1}
	if len(in.Waits) == 0 {
		return w
	}
	status := in.Waits[0]
	w.Inspected, w.Progress, w.Release = status.Inspected, status.Progress, status.Release
	if len(in.Waits) == 1 {
		w.Hook = status.Hook
	}
	o := in.Obstacle
	if o == nil {
		return w
	}
	switch shownBy := cmp.Or(o.Object, status.Object); shownBy.Kind {
	case "Pod":
		w.Pod = shownBy.Name
	case "PersistentVolumeClaim":
		w.Claim = shownBy.Name
	}
	c := o.Container
	w.IsFailure, w.Container, w.IsInit, w.Image, w.MemoryLimit = o.IsFailure, c.Name, c.Init, c.Image, c.MemoryLimit
	w.CPU, w.Memory, w.PodCPU, w.PodMemory, w.PodGPU = c.CPU, c.Memory, c.PodCPU, c.PodMemory, c.PodGPU
	if c.ExitCode != 0 || c.Ended == "Completed" {
		w.ExitCode = c.ExitCode
	}
	w.findPaths(in.Resource.Type, status.Object)
	return w
}

// findPaths spells the lists as the resource does: a typed one has a block, in the singular, for each item.
func (w *Wait) findPaths(resourceType string, awaited event.Ref) {
	containers, initContainers, claimTemplates := "container", "init_container", "volume_claim_template"
	switch {
	case resourceType == "kubernetes_manifest" || resourceType == "kubectl_manifest":
		containers, initContainers, claimTemplates = "containers", "initContainers", "volumeClaimTemplates"
	case !strings.HasPrefix(resourceType, "kubernetes_"):
		return
	}
	switch awaited.Kind {
	case "PersistentVolumeClaim":
		w.ClaimPath = "spec"
		return
	case "Pod":
		w.PodPath = "spec"
	case "", "Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet", "ReplicationController":
		w.PodPath = "spec.template.spec"
	default:
		return
	}
	// A StatefulSet's claims are named TEMPLATE-SET-ORDINAL.
	if i := strings.LastIndex(w.Claim, "-"+awaited.Name+"-"); i > 0 && (awaited.Kind == "StatefulSet" || strings.Contains(resourceType, "stateful_set")) {
		w.ClaimPath = "spec." + claimTemplates + ".spec"
	}
	if w.IsInit {
		containers = initContainers
	}
	// The name tells a container better than its index, since a webhook may have put others before it.
	if w.ContainerPath = w.PodPath + "." + containers; w.Container != "" {
		w.ContainerPath += "[name=" + w.Container + "]"
	}
}
