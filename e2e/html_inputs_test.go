//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// This file makes up the tickets that the HTML report's tests and its picture show.

// replayTickets diagnoses a log for each ticket, as `tfgloss replay tickets/` would.
func replayTickets(t *testing.T, logs map[string]string) *finding.Report {
	t.Helper()
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	var inputs []input.Input
	for _, name := range slices.Sorted(maps.Keys(logs)) {
		in := input.FromText("tickets/"+name+"/apply.log", logs[name])
		in.Folder = "tickets/" + name
		inputs = append(inputs, in)
	}
	outcome, err := pipeline.Replay{Options: pipeline.Options{Rules: set, NoPatch: true}}.Run(inputs)
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Report
}

func consoleError(address, message string) string {
	return "\nError: " + message + "\n\n  with " + address + ",\n"
}

func apiIsOff(project, name, service string) string {
	return fmt.Sprintf("googleapi: Error 403: %s API has not been used in project %s before or it is disabled. Enable it by visiting "+
		"https://console.developers.google.com/apis/api/%s.googleapis.com/overview?project=%[2]s then retry.", name, project, service)
}

func connectorFails(project, name string) string {
	return fmt.Sprintf(`  # google_vpc_access_connector.link will be created
  + resource "google_vpc_access_connector" "link" {
      + name    = %q
      + project = %q
      + region  = "europe-west4"
    }

google_vpc_access_connector.link: Creating...
`, name, project) + consoleError("google_vpc_access_connector.link", "Error waiting to create Connector: Error waiting for Creating Connector: "+
		"Error code 13, message: An internal error occurred: VPC Access connector failed to get healthy. Please check GCE quotas, logs and org policies and recreate.")
}

// fleetFails is a debug log of a call that is tried three times.
func fleetFails(project string, start time.Time) string {
	const call = `[DEBUG] Google API Request Details:
---[ REQUEST ]---------------------------------------
POST /v1/projects/%s/locations/europe-west1/clusters HTTP/1.1
Host: container.googleapis.com
Content-Type: application/json

{"cluster": {"name": "mesh", "autopilot": {"enabled": true}, "fleet": {}}}
-----------------------------------------------------
[DEBUG] Google API Response Details:
---[ RESPONSE ]--------------------------------------
HTTP/2.0 500 Internal Server Error
Content-Type: application/json

{"error": {"code": 500, "message": "Internal error encountered.", "errors": [{"debugInfo": "failed to verify anthos entitlement: INVALID_ARGUMENT: Invalid project resource name projects/"}]}}
-----------------------------------------------------
`
	var b strings.Builder
	stamp := func(after int) string {
		return start.Add(time.Duration(after) * time.Second).Format("2006-01-02T15:04:05.000Z")
	}
	fmt.Fprintf(&b, "%s [INFO]  Terraform version: 1.9.8\n", stamp(0))
	fmt.Fprintf(&b, "%s [DEBUG] google_container_cluster.mesh: applying the planned Create change\n", stamp(0))
	for _, after := range []int{1, 9, 40} {
		for line := range strings.Lines(fmt.Sprintf(call, project)) {
			fmt.Fprintf(&b, "%s [DEBUG] provider.terraform-provider-google_v5.12.0: %s", stamp(after), line)
		}
	}
	return b.String()
}

const (
	outOfCPUs   = "Error waiting for instance to create: Quota 'CPUS' exceeded. Limit: 24.0 in region europe-west4."
	noRuleKnows = "Error creating Widget: googleapi: Error 418: The widget lattice is out of tune. See https://cloud.google.com/widgets/lattice"
)

// deskLogs are tickets whose names and details begin alike, or share a cause.
func deskLogs() map[string]string {
	cutOff := func(log string) string { return log[:strings.LastIndex(log, "}")+1] } // which earns a note
	march := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	return map[string]string{
		"t1":  connectorFails("acme-dev", "acme-link") + consoleError("google_pubsub_topic.acme", apiIsOff("acme-dev", "Cloud Pub/Sub", "pubsub")),
		"t10": connectorFails("globex-prod", "globex-link") + consoleError("google_pubsub_topic.globex", apiIsOff("globex-prod", "Cloud Pub/Sub", "pubsub")),

		"alpha shop": cutOff(fleetFails("orchard-dev", march)),
		"beta":       cutOff(fleetFails("vineyard-prod", march.AddDate(0, 0, 48))),
		"dns":        consoleError("google_dns_managed_zone.main", apiIsOff("meadow-dev", "Cloud DNS", "dns")),
		"full":       consoleError("google_compute_instance.web", outOfCPUs),
		"odd":        consoleError("google_widget.main", noRuleKnows),
		"quiet":      "No changes. Your infrastructure matches the configuration.\n",
	}
}
