package kubestate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
)

func (n *node) workloadObstacles() []event.Obstacle {
	if n.Deleting {
		return nil
	}
	found := append(n.refusal(), n.childObstacles()...)
	if len(found) > 0 || n.Kind != "Job" {
		return found
	}
	// That a Job gave up is told only when its pods do not say why.
	for _, c := range n.Conditions {
		if (c.Type == "Failed" || c.Type == "FailureTarget") && c.Status == "True" {
			return n.shown(c.Reason, c.Message, true)
		}
	}
	if r := n.lastReport("BackoffLimitExceeded", "DeadlineExceeded", "PodFailurePolicy", "SuccessfulCreate", "Completed"); r.Warning {
		return n.reported(r, true)
	}
	return nil
}

// refusal tells why a controller cannot make its pods.
func (n *node) refusal() []event.Obstacle {
	if c := condition(&n.Object, "ReplicaFailure"); c.Status == "True" && c.Reason != "FailedDelete" {
		return n.shown(c.Reason, c.Message, true)
	}
	if n.Kind == "ReplicaSet" && (n.listed && n.UID != "" || n.parent != nil && len(n.parent.Conditions) > 0) {
		return nil // the condition would be there if the reports still held
	}
	if r := n.lastReport("FailedCreate", "SuccessfulCreate"); r.Reason == "FailedCreate" {
		return n.reported(r, true)
	}
	return nil
}

func (n *node) childObstacles() (found []event.Obstacle) {
	current := n.currentReplicaSet()
	// Beside listed pods, one that only reports name is gone.
	hasListed := n.listsPods() || n.Kind == "ReplicaSet" && n.parent.listsPods()
	// Only the Job itself would say whether it needs more than one success.
	isDone := !n.listed && (n.Kind == "Job" || n.Kind == "") && slices.ContainsFunc(n.children, func(pod *node) bool { return pod.Ready && pod.hasEnded() })
	for _, child := range n.children {
		switch {
		case isDone, child.Kind == "ReplicaSet" && current != "" && child.Name != current:
		case child.Kind == "Pod" && (!child.listed && hasListed || child.endedLongAgo()):
		case child.Kind == "Pod" && child.hasEnded() && n.Kind != "Job" && n.Kind != "": // it has been replaced
		case child.Kind == "Pod":
			found = append(found, child.podObstacles()...) // one that restarts is ready at times
		default:
			found = append(found, child.obstacles()...)
		}
	}
	return found
}

func (n *node) listsPods() bool {
	return n != nil && slices.ContainsFunc(n.pods(), func(pod *node) bool { return pod.listed })
}

var namedReplicaSet = pattern(`(?i)(?:replica ?set "|scaled up replica set )([a-z0-9.-]+)`)

// currentReplicaSet returns the name of the one that a Deployment is rolling out, if that is known.
// The pods of the others may fail for the very fault that the rollout mends.
func (n *node) currentReplicaSet() string {
	scaled := n.lastMatch(func(r event.Report) bool { return strings.HasPrefix(r.Message, "Scaled up") })
	for _, message := range []string{condition(&n.Object, "Progressing").Message, scaled.Message} {
		if m := namedReplicaSet().FindStringSubmatch(message); m != nil {
			return m[1]
		}
	}
	pods := lists.Where(n.pods(), func(pod *node) bool { return pod.parent.Kind == "ReplicaSet" })
	if dated := lists.Where(pods, func(pod *node) bool { return !pod.Created.IsZero() }); len(dated) > 0 {
		return slices.MaxFunc(dated, func(a, b *node) int { return a.Created.Compare(b.Created) }).parent.Name
	}
	if len(pods) == 0 {
		return ""
	}
	// A table rounds ages, so two may be equal.
	newest := slices.MinFunc(pods, func(a, b *node) int { return cmp.Compare(a.Age, b.Age) })
	if newest.Age == 0 || slices.ContainsFunc(pods, func(pod *node) bool { return pod.Age == newest.Age && pod.parent != newest.parent }) {
		return ""
	}
	return newest.parent.Name
}

// endedLongAgo knows the pod of a Job that failed before any apply that is still of interest.
func (n *node) endedLongAgo() bool {
	return n.Age > 24*time.Hour && (n.Phase == "Error" || n.hasEnded()) && (n.parent.Kind == "Job" || n.parent.Kind == "")
}
