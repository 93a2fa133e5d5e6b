package rulecheck

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// failedApply is a plan for one resource in acme-dev, and the error that ends its work.
func failedApply(resource, planned, work, message string) string {
	parsed, _ := address.Parse(resource)
	mark := map[string]string{"will be created": "+", "will be updated in-place": "~", "must be replaced": "+/-"}[planned]
	return fmt.Sprintf("# %[1]s %[2]s\n%[3]s resource %[4]q %[5]q {\n    + project = \"acme-dev\"\n  }\n\n%[1]s: %[6]s...\nError: %[7]s\n\n  with %[1]s,\n",
		resource, planned, mark, parsed.Type, parsed.Name, work, message)
}

func creating(resource, message string) string {
	return failedApply(resource, "will be created", "Creating", message)
}

// Each case is a run that gets an edit, and one like it in which the edit would do harm or no good.
func TestEditsAreWithheld(t *testing.T) {
	const (
		disabled = "googleapi: Error 403: Cloud Pub/Sub API has not been used in project acme-dev before or it is disabled."
		shared   = "googleapi: Error 400: authorized_network must exist in the same project as redis instance"
		exists   = "googleapi: Error 409: The resource 'projects/acme-dev/global/networks/main' already exists, alreadyExists"
		ring     = "googleapi: Error 409: KeyRing projects/acme-dev/locations/us/keyRings/main already exists."
		key      = "googleapi: Error 409: CryptoKey projects/acme-dev/locations/us/keyRings/main/cryptoKeys/data already exists."
		conflict = `Apply failed with 1 conflict: conflict with "kubectl-edit" using apps/v1: .spec.replicas`
	)
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	topic := creating("google_pubsub_topic.a", disabled)
	for name, c := range map[string]struct{ with, without string }{
		"the API is off in another project":           {topic, strings.Replace(topic, "in project acme-dev", "in project acme-ci", 1)},
		"its number may be its own, and an id is not": {strings.Replace(topic, "in project acme-dev", "in project 471100", 1), strings.Replace(topic, "in project acme-dev", "in project acme-ci", 1)},
		"the API is Service Usage":                    {topic, strings.Replace(topic, "Cloud Pub/Sub", "Service Usage", 1)},
		"the resource enables APIs":                   {topic, creating("google_project_service.a", disabled)},
		"the attribute would replace it": {
			creating("google_redis_instance.a", shared), failedApply("google_redis_instance.a", "will be updated in-place", "Modifying", shared),
		},
		"its own old object is in the way": {
			creating("google_compute_network.a", exists), failedApply("google_compute_network.a", "must be replaced", "Creating", exists),
		},
		"a key may have been destroyed": {creating("google_kms_key_ring.a", ring), creating("google_kms_crypto_key.a", key)},
		"a controller owns the field": {
			creating("kubernetes_manifest.a", conflict), creating("kubernetes_manifest.a", strings.Replace(conflict, "kubectl-edit", "keda", 1)),
		},
	} {
		t.Run(name, func(t *testing.T) {
			var matched []string
			for _, input := range []string{c.with, c.without} {
				outcome, err := pipeline.Text(set, input)
				if err != nil || len(outcome.Report.Findings) != 1 {
					t.Fatalf("want one finding, got %+v, %v", outcome, err)
				}
				found := outcome.Report.Findings[0]
				if matched = append(matched, found.Rule); found.HasEdits() != (input == c.with) {
					t.Errorf("%s has the steps %+v for:\n%s", found.Rule, found.Fix, input)
				}
			}
			if matched[0] != matched[1] {
				t.Errorf("want one rule for both, got %q", matched)
			}
		})
	}
}
