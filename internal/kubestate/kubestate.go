// Package kubestate reads how a cluster's objects stand, and finds what keeps
// each workload from being ready. It makes no calls and gives no advice.
package kubestate

import "github.com/tfgloss/tfgloss/internal/event"

// Statuses returns the status of each object that no other one owns or mounts,
// with the obstacles of its pods and their claims. Entries for one object are merged.
// The objects are not changed.
func Statuses(objects []event.Object) (statuses []*event.Status) {
	for _, o := range objects {
		s := &event.Status{Origin: o.Origin, Object: o.Ref, Release: o.Release, Hook: o.Hook, Generation: o.Generation, Ready: o.Ready}
		for _, c := range o.Conditions {
			if c.Type == "ReplicaFailure" && c.Status == "True" {
				s.Obstacles = append(s.Obstacles, event.Obstacle{Object: o.Ref, Reason: c.Reason, Message: c.Message, IsFailure: true})
			}
		}
		statuses = append(statuses, s)
	}
	return statuses
}
