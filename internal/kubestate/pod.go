package kubestate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

// podObstacles returns those of the stage that a pod has reached: scheduling, its volumes and network, or its containers.
func (n *node) podObstacles() (found []event.Obstacle) {
	if n.Deleting || n.Ready && n.hasEnded() {
		return nil
	}
	if !n.isScheduled() {
		return n.schedulingObstacles()
	}
	if n.hasEnded() && n.Reason != "" {
		return n.shown(n.Reason, n.Message, true)
	}
	for _, c := range either(n.Containers, n.guessContainers()) {
		found = append(found, n.containerObstacles(c)...)
	}
	if len(found) > 0 || n.Ready {
		return found
	}
	return n.setupObstacles()
}

func (n *node) hasEnded() bool {
	return slices.Contains([]string{"Succeeded", "Completed", "Failed", "Evicted", "ContainerStatusUnknown"}, n.Phase)
}

// containerReasons are those of the kubelet's reports once a pod has its volumes and its network.
var containerReasons = []string{"Pulling", "Pulled", "Created", "Started", "Failed", "BackOff", "Unhealthy", "InspectFailed", "ErrImageNeverPull"}

var setupReasons = []string{"FailedMount", "FailedAttachVolume", "FailedMapVolume", "FailedCreatePodSandBox", "NetworkNotReady"}

func (n *node) isScheduled() bool {
	if c := condition(&n.Object, "PodScheduled"); c.Status != "" {
		return c.Status == "True"
	}
	if n.Phase != "" && n.Phase != "Pending" && n.Phase != "SchedulingGated" {
		return true
	}
	last := n.lastReport(slices.Concat([]string{"FailedScheduling", "Scheduled"}, setupReasons, containerReasons)...)
	return last.Reason != "" && last.Reason != "FailedScheduling" ||
		slices.ContainsFunc(n.Containers, func(c event.ContainerState) bool { return c.Running || c.Waiting != "" || c.Ended != "" })
}

func (n *node) schedulingObstacles() (found []event.Obstacle) {
	for _, claim := range n.claims {
		found = append(found, claim.claimObstacles()...)
	}
	if len(found) > 0 {
		return found
	}
	if r := n.lastReport("FailedScaleUp"); r.Reason != "" {
		return n.reported(r, true)
	}
	if r := n.lastReport("TriggeredScaleUp", "Nominated", "NotTriggerScaleUp"); r.Reason != "" && r.Reason != "NotTriggerScaleUp" {
		return nil // a node is on its way
	}
	r := n.lastReport("FailedScheduling")
	if c := condition(&n.Object, "PodScheduled"); c.Reason == "Unschedulable" && c.Message != "" {
		r = event.Report{Origin: n.Origin, Reason: "FailedScheduling", Message: c.Message}
	}
	if r.Reason == "" || awaitsClaim(r.Message) && len(n.claims) > 0 { // the claims are being provisioned
		return nil
	}
	found = n.reported(r, false)
	found[0].Container = n.greediest(r.Message)
	return found
}

// sameRound is how close in time the kubelet's reports are when it retries several volumes together.
const sameRound = 10 * time.Second

// setupObstacles returns what keeps the kubelet from coming to a pod's containers.
func (n *node) setupObstacles() (found []event.Obstacle) {
	hasBegun := n.Phase == "Running" || slices.ContainsFunc(n.Containers, func(c event.ContainerState) bool { return c.Running || c.Ended != "" })
	last := n.lastReport(slices.Concat(setupReasons, containerReasons)...)
	if hasBegun || !slices.Contains(setupReasons, last.Reason) {
		return nil
	}
	// The kubelet's own time-out, "Unable to attach or mount volumes", only follows from a volume's failure.
	isTelling := func(r event.Report) bool {
		return slices.Contains(setupReasons, r.Reason) && !strings.HasPrefix(r.Message, "Unable to ")
	}
	last = cmp.Or(n.lastMatch(isTelling), last)
	for _, r := range n.Reports {
		if r == last || isTelling(r) && !r.Last.IsZero() && last.Last.Sub(r.Last) < sameRound {
			found = append(found, n.reported(r, true)...)
		}
	}
	slices.SortFunc(found, func(a, b event.Obstacle) int { return cmp.Compare(a.Message, b.Message) })
	return found
}
