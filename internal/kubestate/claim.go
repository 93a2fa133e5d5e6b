package kubestate

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

func (n *node) claimObstacles() []event.Obstacle {
	if n.Ready || n.Deleting {
		return nil
	}
	// A provisioner reports Provisioning before each new try, so only success ends a failure.
	r := n.lastReport("ProvisioningFailed", "FailedBinding", "VolumeMismatch", "ClaimLost", "ClaimMisbound", "ProvisioningSucceeded")
	last := n.lastReport(r.Reason, "ExternalProvisioning", "Provisioning", "WaitForFirstConsumer", "WaitForPodScheduled")
	lackedClass := r.Reason == "FailedBinding" || strings.HasPrefix(r.Message, "storageclass.storage.k8s.io ")
	switch {
	case r.Reason == "ProvisioningSucceeded":
		return nil
	case r.Reason != "" && (!lackedClass || last.Reason == r.Reason):
		return n.reported(r, true)
	case last.Reason == "WaitForFirstConsumer" && !n.mounted && !n.mayBeMounted && n.Release == "": // a chart brings its own pod
		return n.reported(last, false)
	}
	return nil
}

// awaitsClaim reports whether a scheduler's message says only that a claim is not bound.
func awaitsClaim(message string) bool {
	return strings.Contains(message, "pod has unbound") || strings.Contains(message, "binding volumes:")
}
