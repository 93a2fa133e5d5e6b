// Package kubestate reads how a cluster's objects stand, and finds what keeps
// each workload from being ready. It makes no calls and gives no advice.
package kubestate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

const (
	claimKind    = "PersistentVolumeClaim"
	maxObstacles = 8
)

// Statuses returns the status of each object that no other one owns or mounts,
// with the obstacles of its pods and their claims. Entries for one object are merged.
// The objects are not changed.
func Statuses(objects []event.Object) (statuses []*event.Status) {
	c := merge(objects)
	c.link()
	for _, n := range c.nodes {
		if n.parent == nil && !n.mounted {
			statuses = append(statuses, n.status())
		}
	}
	return statuses
}

func (n *node) status() *event.Status {
	s := &event.Status{Origin: n.Origin, Object: n.Ref, Release: n.Release, Hook: n.Hook, Generation: n.Generation, Ready: n.Ready}
	pods := n.pods()
	for _, pod := range pods {
		s.Release, s.Hook = cmp.Or(s.Release, pod.Release), cmp.Or(s.Hook, pod.Hook)
	}
	if !n.listed && len(pods) > 0 {
		s.Ready = !slices.ContainsFunc(pods, func(pod *node) bool { return !pod.Ready })
	}
	s.Obstacles = distinct(n.obstacles())
	s.Ready = s.Ready && len(s.Obstacles) == 0
	if !s.Ready {
		s.Progress = n.progress()
	}
	s.Gone = len(s.Obstacles) == 0 && len(pods) > 0 && !slices.ContainsFunc(pods, func(pod *node) bool { return !pod.Deleting })
	return s
}

// obstacles returns those of n and of all that it owns.
func (n *node) obstacles() []event.Obstacle {
	if n.Ready {
		return nil
	}
	switch n.Kind {
	case "Pod":
		return n.podObstacles()
	case claimKind:
		return n.claimObstacles()
	case "Namespace":
		return n.namespaceObstacles()
	case "Service", "Ingress":
		return append(n.balancerObstacles(), n.conditionObstacles()...)
	}
	if n.Kind == "" || isWorkload(n.Kind) {
		return n.workloadObstacles()
	}
	if found := n.childObstacles(); len(found) > 0 {
		return found
	}
	return n.conditionObstacles()
}

// distinct keeps the first of the obstacles that are alike but for their pod.
func distinct(obstacles []event.Obstacle) (kept []event.Obstacle) {
	for _, o := range obstacles {
		o.Message = clip(withoutCommands(o.Message))
		isAlike := func(k event.Obstacle) bool {
			return k.Reason == o.Reason && k.Container.Name == o.Container.Name && (k.Object != o.Object || k.Message == o.Message)
		}
		if len(kept) < maxObstacles && !slices.ContainsFunc(kept, isAlike) {
			kept = append(kept, o)
		}
	}
	return kept
}

// isReady adds what the phase and conditions say to what the source concluded.
func isReady(o *event.Object) bool {
	switch {
	case o.Deleting:
		return false
	case o.Kind == "Job":
		return o.Ready || condition(o, "Complete").Status == "True"
	case o.Kind == claimKind:
		return o.Ready || o.Phase == "Bound"
	case o.Kind == "Namespace":
		return o.Ready || o.Phase == "Active"
	case o.Kind == "Pod" && (o.Phase == "Succeeded" || o.Phase == "Completed"):
		return true
	}
	return o.Ready || condition(o, "Ready").Status == "True"
}

// condition returns the zero value if the object has none of this type.
func condition(o *event.Object, conditionType string) event.Condition {
	for _, c := range o.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return event.Condition{}
}

// lastReport returns the latest report with one of these reasons, or the zero value.
func (n *node) lastReport(reasons ...string) event.Report {
	return n.lastMatch(func(r event.Report) bool { return slices.Contains(reasons, r.Reason) })
}

func (n *node) lastMatch(matches func(event.Report) bool) event.Report {
	for _, r := range slices.Backward(n.Reports) {
		if matches(r) {
			return r
		}
	}
	return event.Report{}
}

// reported returns the obstacle that a report tells of.
func (n *node) reported(r event.Report, isFailure bool) []event.Obstacle {
	message := strings.TrimPrefix(r.Message, "(combined from similar events): ")
	return []event.Obstacle{{Origin: r.Origin, Object: n.Ref, Reason: r.Reason, Message: message, IsFailure: isFailure}}
}

// shown returns an obstacle that the object's own state tells of.
func (n *node) shown(reason, message string, isFailure bool) []event.Obstacle {
	return []event.Obstacle{{Origin: n.Origin, Object: n.Ref, Reason: reason, Message: message, IsFailure: isFailure}}
}
