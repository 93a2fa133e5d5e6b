package pipeline

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// With no configuration at hand, only the mark on stdout says that "otter" is a
// secret. The log, stdout and stderr are saved apart.
func TestAMarkInOneInputProtectsTheOthers(t *testing.T) {
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	const hiddenBlock = "+ access {\n# At least one attribute in this block is (or was) sensitive,\n# so its contents will not be displayed.\n}"
	for name, c := range map[string]struct{ resourceType, plan, call, request, message, kept string }{
		"a namespace in the path": {
			"kubernetes_service_account_v1", "+ metadata {\n+ name = \"web\"\n+ namespace = (sensitive value)\n}",
			"POST kube.example/api/v1/namespaces/otter/serviceaccounts", "", `namespaces "otter" not found`, "kubectl create namespace",
		},
		"a namespace in the error alone": {
			"kubernetes_service_account_v1", "+ metadata {\n+ name = \"web\"\n+ namespace = (sensitive value)\n}",
			"", "", `namespaces "otter" not found`, "kubectl create namespace",
		},
		"a name in the error alone": {
			"kubernetes_service_account_v1", "+ metadata {\n+ name = (sensitive value)\n}", "", "", `serviceaccounts "otter" already exists`, "already exists",
		},
		"a project in a link": {
			"google_compute_network", "+ project = (sensitive value)", "", "", "googleapi: Error 404: The resource 'projects/otter/global/networks/web' was not found", "networks/web",
		},
		"a parent": {
			"google_tags_tag_key", "+ parent = (sensitive value)", "POST a.googleapis.com/v3/projects/otter/tagKeys", "{}", "otter is closed", "is closed",
		},
		"a name that the API calls otherwise": {
			"google_bigtable_table", "+ name = \"web\"\n+ instance_name = (sensitive value)",
			"POST a.googleapis.com/v2/projects/acme-dev/instances/otter/tables", "{}", "otter is closed", "projects/acme-dev/instances/",
		},
		"a member": {
			"google_project_iam_member", "+ member = (sensitive value)", "", "", "googleapi: Error 400: User otter@example.com does not exist., badRequest", "does not exist",
		},
		"a value in a hidden block": {
			"google_bigquery_dataset", hiddenBlock, "POST a.googleapis.com/v2/projects/acme-dev/datasets",
			`{"access": [{"role": "OWNER", "domain": "otter7.example"}]}`, "Domain otter7.example is closed", "is closed",
		},
		"a refused element": {
			"google_dns_record_set", "+ rrdatas = [\n+ (sensitive value),\n]", "", "",
			"googleapi: Error 400: Invalid value for 'entity.change.additions[0].rrdata[0]': 'otter', invalid", "additions[0].rrdata[0]",
		},
		"a provisioner's command": {
			"terraform_data", "}\nterraform_data.a (local-exec): (output suppressed due to sensitive value in config)", "", "",
			"local-exec provisioner error\n\nError running command 'login --seat=otter7 heron': exit status 1. Output: no seat otter7", "no seat",
		},
	} {
		summary, detail, _ := strings.Cut(c.message, "\n\n")
		inputs := []input.Input{
			input.FromText("stdout", fmt.Sprintf("  # %[1]s.a will be created\n  + resource %[1]q \"a\" {\n      %s\n    }\n", c.resourceType, strings.ReplaceAll(c.plan, "\n", "\n      "))),
			input.FromText("stderr", fmt.Sprintf("Error: %s\n\n  with %s.a,\n  on main.tf line 1:\n\n%s\n", summary, c.resourceType, detail)),
		}
		if c.call != "" {
			response := fmt.Sprintf(`{"error": {"code": 400, "message": %q}}`, c.message)
			log := dumpOfCall(c.call, c.request, "400 Bad Request", response) +
				fmt.Sprintf("2026-01-02T03:04:05.678Z [ERROR] vertex \"%s.a\" error: %s\n", c.resourceType, c.message)
			inputs = append(inputs, input.FromText("log", log))
		}
		var output strings.Builder
		outcome, err := Replay{Options: Options{Rules: set}}.Annotate(&output, inputs, func(o *Outcome) {
			if err := bundle.Encode(&output, o.Runs, bundle.Options{Redactor: o.Redactor}); err != nil {
				t.Error(err)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		report, _ := json.Marshal(outcome.Report)
		if all := output.String() + string(report); strings.Contains(all, "otter") || strings.Contains(all, "heron") || !strings.Contains(string(report), c.kept) {
			t.Errorf("%s: %s", name, report)
		}
	}
}
