package kubelet

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// describe writes the kubelet's part of a pod's status. The words are those of kubelet/status/generate.go.
func (w *worker) describe(s *corev1.PodStatus) {
	s.Phase, s.HostIP = w.phase(), "127.0.0.1"
	if s.StartTime == nil {
		s.StartTime = new(metav1.Now())
	}
	if w.hasSandbox {
		s.PodIP, s.PodIPs = podIP, []corev1.PodIP{{IP: podIP}}
	}
	s.InitContainerStatuses, s.ContainerStatuses = statuses(w.inits), statuses(w.containers)
	// kubelet/kubelet_pods.go sorts them by name, so their order is not the spec's.
	slices.SortFunc(s.ContainerStatuses, func(a, b corev1.ContainerStatus) int { return strings.Compare(a.Name, b.Name) })

	var incomplete, unready []string
	for _, c := range slices.Concat(w.inits, w.containers) {
		switch {
		case c.status.Ready:
		case c.blocksOthers():
			incomplete = append(incomplete, c.spec.Name)
		default:
			unready = append(unready, c.spec.Name)
		}
	}
	initialized := holdsUnless(incomplete, "ContainersNotInitialized", "containers with incomplete status: %s")
	ready := holdsUnless(unready, "ContainersNotReady", "containers with unready status: %s")
	sandbox := corev1.PodCondition{Status: corev1.ConditionFalse}
	switch {
	case s.Phase == corev1.PodSucceeded:
		initialized.Reason = "PodCompleted"
		ready = corev1.PodCondition{Status: corev1.ConditionFalse, Reason: "PodCompleted"}
	case s.Phase == corev1.PodFailed:
		ready = corev1.PodCondition{Status: corev1.ConditionFalse, Reason: "PodFailed"}
	case w.hasSandbox:
		sandbox.Status = corev1.ConditionTrue
	}
	setCondition(s, corev1.PodReadyToStartContainers, sandbox)
	setCondition(s, corev1.PodInitialized, initialized)
	setCondition(s, corev1.PodReady, ready)
	setCondition(s, corev1.ContainersReady, ready)
}

// phase follows getPhase in kubelet/kubelet_pods.go.
func (w *worker) phase() corev1.PodPhase {
	failed := func(c *container) bool { return c.isOver() && c.status.State.Terminated.ExitCode != 0 }
	unfinished := func(c *container) bool { return !c.isOver() }
	unstarted := func(c *container) bool { return c.status.ContainerID == "" }
	finished := !slices.ContainsFunc(w.containers, unfinished)
	switch {
	case finished && !slices.ContainsFunc(w.containers, failed):
		return corev1.PodSucceeded
	case finished || w.ended || slices.ContainsFunc(w.inits, failed):
		return corev1.PodFailed
	case slices.ContainsFunc(w.containers, unstarted):
		return corev1.PodPending
	}
	return corev1.PodRunning
}

func statuses(containers []*container) []corev1.ContainerStatus {
	var all []corev1.ContainerStatus
	for _, c := range containers {
		all = append(all, c.status)
	}
	return all
}

func holdsUnless(names []string, reason, format string) corev1.PodCondition {
	if len(names) == 0 {
		return corev1.PodCondition{Status: corev1.ConditionTrue}
	}
	return corev1.PodCondition{Status: corev1.ConditionFalse, Reason: reason, Message: fmt.Sprintf(format, names)}
}

func setCondition(s *corev1.PodStatus, kind corev1.PodConditionType, c corev1.PodCondition) {
	c.Type, c.LastTransitionTime = kind, metav1.Now()
	i := slices.IndexFunc(s.Conditions, func(old corev1.PodCondition) bool { return old.Type == kind })
	if i < 0 {
		s.Conditions = append(s.Conditions, c)
		return
	}
	if s.Conditions[i].Status == c.Status {
		c.LastTransitionTime = s.Conditions[i].LastTransitionTime
	}
	s.Conditions[i] = c
}
