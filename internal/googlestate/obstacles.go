package googlestate

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/event"
)

const maxObstacles = 8

var (
	// errorLists hold what has already gone wrong, although the work goes on.
	errorLists = []string{"error.errors", "status.bulkInstanceOperation.lastProgressCheck.error.errors"}
	// conditionLists are GKE's and Cloud Run's. The metadata of a Cloud Run operation is its resource.
	conditionLists = []string{
		"nodepoolConditions", "clusterConditions", "terminalCondition", "conditions", "status.conditions",
		"metadata.terminalCondition", "metadata.conditions",
	}
	// gkeAdvisories are the codes of conditions that stop nothing.
	gkeAdvisories = []string{"CA_EXPIRING", "NODE_SERVICE_ACCOUNT_MISSING_PERMISSIONS"}
)

// obstacles returns all that a document says may be wrong, each message once.
func obstacles(doc gjson.Result) (found []event.Obstacle) {
	add := func(o event.Obstacle) {
		isSame := func(other event.Obstacle) bool { return other.Message == o.Message }
		if o.Message != "" && len(found) < maxObstacles && !slices.ContainsFunc(found, isSame) {
			found = append(found, o)
		}
	}
	for _, list := range errorLists {
		for _, e := range doc.Get(list).Array() {
			add(event.Obstacle{Reason: firstText(e, "code"), Message: firstText(e, "message", "code"), IsFailure: true})
		}
	}
	for _, list := range conditionLists {
		for _, condition := range doc.Get(list).Array() {
			add(obstacleIn(condition))
		}
	}
	add(event.Obstacle{Message: firstText(doc, "error.message"), IsFailure: true})
	for _, reason := range doc.Get("suspensionReason").Array() { // Cloud SQL
		add(event.Obstacle{Reason: "SUSPENDED", Message: strings.Clone(reason.Str), IsFailure: true})
	}
	for _, path := range statusMessages {
		add(event.Obstacle{Message: firstText(doc, path)})
	}
	return found
}

// obstacleIn returns the zero value for a condition that is met, or only informs.
func obstacleIn(condition gjson.Result) event.Obstacle {
	o := event.Obstacle{Reason: firstText(condition, "code", "reason", "revisionReason"), Code: firstText(condition, "canonicalCode")}
	if o.Reason == "UNKNOWN" {
		o.Reason = ""
	}
	if o.Code == "UNKNOWN" {
		o.Code = ""
	}
	switch state := firstText(condition, "state", "status"); {
	case slices.Contains(gkeAdvisories, o.Reason), o.Code == "OK", strings.EqualFold(condition.Get("severity").Str, "info"),
		state == "CONDITION_SUCCEEDED", state == "True":
		return event.Obstacle{}
	case state == "": // GKE lists a condition only when something is amiss
		o.IsFailure = o.Reason != "" || o.Code != ""
	default:
		o.IsFailure = state == "CONDITION_FAILED" || state == "False"
	}
	o.Message = firstText(condition, "message")
	if o.Message == "" && o.IsFailure {
		o.Message = o.Reason
	}
	return o
}
