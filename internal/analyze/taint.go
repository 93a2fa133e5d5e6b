package analyze

import (
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

var taint = Analyzer{
	Name: "taint",
	Doc: "Whether Terraform has kept the resource but marked it for replacement, after it refused a provider's result: " +
		"`certain` after a create, and `possible` unless the run shows an update.",
	Kinds: []incident.Kind{incident.Failure},
	Run:   func(in *incident.Incident, facts *Facts) { facts.Taint = findTaint(in) },
}

// A Taint says whether the next apply would destroy a resource that this one made.
type Taint struct {
	Certain  bool `cel:"certain"`
	Possible bool `cel:"possible"`
}

// findTaint follows Terraform: it saves what a provider returns even when it
// refuses that, and taints it if the error ended a create.
func findTaint(in *incident.Incident) Taint {
	text := in.Printed()
	hasDetail := strings.Contains(text, "unexpected new value")
	if !hasDetail && !strings.Contains(text, "inconsistent result after apply") || strings.Contains(text, "Root object was present, but now absent") ||
		strings.Contains(text, "Root resource was present, but now absent") {
		return Taint{}
	}
	switch in.Resource.Action {
	case event.Update:
		return Taint{}
	case event.Create, event.Replace:
		return Taint{Certain: hasDetail, Possible: true} // without the detail, the object may have vanished
	}
	return Taint{Possible: true}
}
