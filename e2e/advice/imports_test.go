//go:build e2e

package advice

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/analyze"
	"github.com/tfgloss/tfgloss/internal/testbed"
)

var formPart = regexp.MustCompile(`\{[\w.]+}`)

// readAt holds the types whose object is not at the path that their id spells. A # stands for the test's own name for it.
var readAt = map[string]string{
	"google_storage_bucket":             "/b/#",
	"google_app_engine_application":     "appengine.googleapis.com/v1/apps/#",
	"google_bigtable_instance":          "BigtableInstanceAdmin/ListInstances",
	"google_bigtable_table":             "BigtableTableAdmin/GetTable",
	"google_dns_record_set":             "projects/#/managedZones/#/rrsets",
	"google_cloud_run_service":          "us-east1-run.googleapis.com/apis/serving.knative.dev/v1/namespaces/#/services/#",
	"google_gke_hub_feature_membership": "projects/#/locations/us-east1/features/#",
}

// parentAPIs holds the types that read their parent first, and where they look for it.
var parentAPIs = map[string]string{
	"google_container_node_pool": "container.googleapis.com/v1/",
	"google_sql_database":        "sqladmin.googleapis.com/sql/v1beta4/",
}

// The real provider takes each form of id, and reads the object that it names.
func TestGoogleImportIDs(t *testing.T) {
	t.Parallel()
	b := testbed.New(t)
	store := b.Store()
	var config strings.Builder
	config.WriteString("provider \"google\" {}\n")
	paths := map[string]string{}
	for resourceType, forms := range analyze.ImportForms() {
		if address.Provider(resourceType) != "google" {
			continue
		}
		for _, form := range forms {
			name := fmt.Sprintf("object-%03d", len(paths))
			id := strings.NewReplacer("{region}", "us-east1", "{location}", "us-east1", "{zone}", "us-east1-b").Replace(form.ID)
			id = formPart.ReplaceAllString(id, name)
			fmt.Fprintf(&config, "import {\n to = %s.%s\n id = %q\n}\n", resourceType, name, id)
			if api := parentAPIs[resourceType]; api != "" {
				store.Put(api+path.Dir(path.Dir(id)), `{"settings": {"activationPolicy": "ALWAYS"}}`)
			}
			if paths[resourceType+"."+name] = id; readAt[resourceType] != "" {
				paths[resourceType+"."+name] = strings.ReplaceAll(readAt[resourceType], "#", name)
			}
		}
	}
	b.Write("main.tf", config.String())
	b.Init(testbed.Terraform, testbed.GoogleProvider)
	plan := b.Run("terraform", "plan", "-no-color", "-generate-config-out=generated.tf")
	for resource, want := range paths {
		if !slices.ContainsFunc(b.Upstream.Requests(), func(request string) bool { return strings.HasSuffix(request, want) }) {
			t.Errorf("the import of %s did not read %s", resource, want)
		}
	}
	if t.Logf("%d forms", len(paths)); t.Failed() {
		t.Log(plan.Stderr, strings.Join(b.Upstream.Requests(), "\n"))
	}
}

func TestImportFormsNameRealTypesAndAttributes(t *testing.T) {
	t.Parallel()
	all := loadSchemas(t)
	for resourceType, forms := range analyze.ImportForms() {
		schema := all["resource "+resourceType]
		if schema == nil {
			schema = all["resource "+resourceType+"_v1"]
		}
		if schema == nil {
			t.Errorf("there is no resource %s", resourceType)
			continue
		}
		for _, attribute := range forms[0].UnsafeBy {
			if attribute != "*" {
				for _, mistake := range checkPath(resourceType, strings.Split(strings.TrimSuffix(attribute, "?"), "."), schema) {
					t.Error(mistake)
				}
			}
		}
	}
}
