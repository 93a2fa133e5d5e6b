package kubestate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
)

var (
	// badType is that of a condition which is True when something is wrong.
	badType = pattern(`Stalled|Fail|Error|Degraded|Denied|Invalid|Conflict|Pressure|Unavailable`)
	// failureWord is in a type or a reason that tells of a failure, and not of work under way.
	failureWord = pattern(`Stalled|Fail(?:ed|ure|ing)|^Err[A-Z]|Error|Denied|Invalid|Forbidden|Rejected|Exceeded|Conflict|Unsupported|ContainerMissing|^ExitCode`)
	slowReason  = pattern(`^$|ing$|Progress|NotReady$|^DoesNotExist$|^OutOfDate$|^Unavailable$`)
	// ownFinalizer is cleared by the cluster itself, once a pod has stopped or a load balancer is gone.
	ownFinalizer = pattern(`(?:\S*(?:kubernetes|gke)\.io/\S+|foregroundDeletion|orphan) in \d+ resource instances`)
)

// conditionObstacles reads the conditions of a kind that has no reader of its own. Any failures stand for the rest.
func (n *node) conditionObstacles() []event.Obstacle {
	var failures, others []event.Obstacle
	for _, c := range n.Conditions {
		isBad := badType().MatchString(c.Type)
		if isBad && c.Status != "True" || !isBad && c.Status != "False" {
			continue
		}
		fails := isBad && failureWord().MatchString(c.Type) || failureWord().MatchString(c.Reason) && !strings.HasPrefix(c.Reason, "No")
		switch {
		case slices.ContainsFunc(failures, func(o event.Obstacle) bool { return o.Message == c.Message }):
		case fails:
			failures = append(failures, n.shown(cmp.Or(c.Reason, c.Type), c.Message, true)...)
		case (isBad || c.Type == "Ready" || c.Type == "Available") && !slowReason().MatchString(c.Reason):
			others = append(others, n.shown(c.Reason, c.Message, false)...)
		}
	}
	return either(failures, others)
}

func (n *node) namespaceObstacles() (found []event.Obstacle) {
	for _, c := range n.Conditions {
		switch {
		case c.Status != "True":
		case strings.HasSuffix(c.Type, "Failure") && !strings.Contains(c.Message, "unexpected items still remain"):
			found = append(found, n.shown(c.Reason, c.Message, true)...)
		case c.Type == "NamespaceFinalizersRemaining" && strings.Contains(ownFinalizer().ReplaceAllString(c.Message, ""), "resource instances"):
			found = append(found, n.shown(c.Reason, c.Message, false)...)
		}
	}
	return found
}

// balancerObstacles reads the reports about a Service or an Ingress.
func (n *node) balancerObstacles() []event.Obstacle {
	r := n.lastMatch(func(r event.Report) bool {
		// Those about endpoints tell of races between controllers, which do no harm.
		return r.Warning && !strings.Contains(r.Reason, "Endpoint") || r.Reason == "EnsuredLoadBalancer" || r.Reason == "IPChanged" || r.Reason == "SuccessfullyReconciled"
	})
	if !r.Warning || n.Deleting && !strings.Contains(r.Reason+r.Message, "elet") {
		return nil
	}
	return n.reported(r, failureWord().MatchString(r.Reason) || r.Reason == "Sync" || r.Reason == "Translate")
}

// progress returns what the object's conditions say of how far it has come.
func (n *node) progress() string {
	for _, c := range n.Conditions {
		if c.Message != "" && (c.Type == "Ready" && c.Status != "True" || c.Type == "Progressing" || c.Type == "NamespaceContentRemaining" && c.Status == "True") {
			return clip(c.Message)
		}
	}
	return ""
}
