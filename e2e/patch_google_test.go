//go:build e2e

package e2e

import (
	"bytes"
	"io"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

// refuseIf answers the requests whose body is wrong, and leaves the others to the store.
func refuseIf(store *testbed.Store, isWrong func(body gjson.Result) bool, refusal http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if r.Body = io.NopCloser(bytes.NewReader(body)); isWrong(gjson.ParseBytes(body)) {
			refusal(w, r)
		} else {
			store.ServeHTTP(w, r)
		}
	}
}

func invalidArgument(message string) http.HandlerFunc {
	return testbed.GoogleError(http.StatusBadRequest, "INVALID_ARGUMENT", message)
}

func wantStored(t *testing.T, store *testbed.Store, object, path, want string) {
	t.Helper()
	if got := store.Get(object).Get(path).String(); got != want {
		t.Errorf("%s has %s = %q, want %q", object, path, got, want)
	}
}

// serveDisabledScheduler refuses to create a job until Service Usage is asked to enable the API.
func serveDisabledScheduler(b *testbed.Bed, store *testbed.Store) {
	const services = "serviceusage.googleapis.com/v1/projects/orchard-test/services"
	var isEnabled atomic.Bool
	store.Put("cloudresourcemanager.googleapis.com/v1/projects/orchard-test", `{"projectId": "orchard-test", "lifecycleState": "ACTIVE"}`)
	b.Google.HandleFunc("POST "+services+"/cloudscheduler.googleapis.com:enable", func(w http.ResponseWriter, r *http.Request) {
		isEnabled.Store(true)
		testbed.JSON(200, `{"name": "operations/enable", "done": true}`)(w, r)
	})
	b.Google.HandleFunc("GET "+services, func(w http.ResponseWriter, r *http.Request) {
		if isEnabled.Load() {
			testbed.JSON(200, `{"services": [{"name": "projects/471100/services/cloudscheduler.googleapis.com"}]}`)(w, r)
		} else {
			testbed.JSON(200, `{}`)(w, r)
		}
	})
	b.Google.Handle("POST cloudscheduler.googleapis.com/", refuseIf(store, func(gjson.Result) bool { return !isEnabled.Load() },
		testbed.GoogleError(403, "PERMISSION_DENIED", "Cloud Scheduler API has not been used in project orchard-test before or it is disabled.")))
}

func TestPatchSetsRemovesImportsAndEnables(t *testing.T) {
	b := scenarioBed(t, "patch/google")
	store := b.Store()
	serveDisabledScheduler(b, store)
	b.Google.Handle("POST redis.googleapis.com/", refuseIf(store,
		func(body gjson.Result) bool { return body.Get("connectMode").Str != "PRIVATE_SERVICE_ACCESS" },
		invalidArgument("authorized_network must exist in the same project as redis instance")))
	b.Google.Handle("POST compute.googleapis.com/compute/v1/projects/orchard-test/global/backendServices", refuseIf(store,
		func(body gjson.Result) bool { return body.Get("timeoutSec").Exists() },
		invalidArgument("Invalid value for field 'resource.timeoutSec': '300'. "+
			"Timeout sec is not supported for a backend service with Serverless network endpoint groups.")))
	for name, body := range map[string]string{
		"pubsub.googleapis.com/v1/projects/orchard-test/topics/orders":                                    `{}`,
		"pubsub.googleapis.com/v1/projects/orchard-test/topics/refunds":                                   `{}`,
		"compute.googleapis.com/compute/v1/projects/orchard-test/global/sslPolicies/edge":                 `{"profile": "MODERN"}`,
		"artifactregistry.googleapis.com/v1/projects/orchard-test/locations/us-east1/repositories/images": `{"format": "DOCKER", "mode": "STANDARD_REPOSITORY"}`,
		"bigquery.googleapis.com/bigquery/v2/projects/orchard-test/datasets/sales":                        `{"datasetReference": {"datasetId": "sales"}}`,
	} {
		store.Put(name, body)
	}
	b.Init(testbed.Terraform, testbed.GoogleProvider)

	failed := b.Gloss(askForPatch(applyCommand...)...)
	wantVerdicts(t, "before the patch", failed,
		"error api-disabled google_cloud_scheduler_job.nightly",
		"error google-resource-already-exists google_artifact_registry_repository.images",
		"error google-resource-already-exists google_bigquery_dataset.sales",
		"error google-resource-already-exists google_compute_ssl_policy.edge",
		`error google-resource-already-exists google_pubsub_topic.events["orders"]`,
		`error google-resource-already-exists google_pubsub_topic.events["refunds"]`,
		"error lb-serverless-backend-setting google_compute_backend_service.web",
		"error redis-shared-vpc-needs-psa google_redis_instance.cache",
		"warning gke-fleet-project-empty-plan google_container_cluster.edge")
	gitApply(t, b, failed)
	wantText(t, wantCured(t, b).Stdout, "5 imported, 4 added")
	wantStored(t, store, "clusters/edge", "fleet.project", "orchard-test")
}

// The provider would retry for 90 seconds, so the first run is interrupted.
func TestPatchNamesTheFleetsProject(t *testing.T) {
	b := scenarioBed(t, "fleet")
	store := b.Store()
	b.Google.Handle("POST container.googleapis.com/", refuseIf(store,
		func(body gjson.Result) bool { return body.Get("cluster.fleet.project").Str == "" },
		testbed.GoogleError(500, "INTERNAL", "Internal error encountered.")))
	b.Init("terraform=1.5.7", "terraform-provider-google=5.8.0")

	p := b.StartGloss(askForPatch(applyCommand...)...)
	p.Expect("was sent with an empty fleet")
	failed := interrupt(t, p)
	wantVerdicts(t, "before the patch", failed, "error gke-fleet-project-empty google_container_cluster.edge")
	gitApply(t, b, failed)
	wantCured(t, b)
	wantStored(t, store, "clusters/edge", "fleet.project", "orchard-test")
}

func TestPatchSetsLoggingVariantAndAddsABlock(t *testing.T) {
	b := scenarioBed(t, "patch/old-google")
	store := b.Store()
	b.Google.Handle("POST container.googleapis.com/", refuseIf(store,
		func(body gjson.Result) bool {
			return body.Get("cluster.defaultMaxPodsConstraint").Exists() && !body.Get("cluster.ipAllocationPolicy.useIpAliases").Bool()
		},
		invalidArgument("DefaultMaxPodsConstraint can only be used if IpAllocationPolicy.UseIpAliases is true.")))
	b.Init("terraform=1.3.9", "terraform-provider-google=4.44.0")

	failed := b.Gloss(askForPatch("terraform", "apply", "-auto-approve", "-target", "google_container_cluster.dense")...)
	wantVerdicts(t, "the first apply", failed, "error gke-private-needs-vpc-native google_container_cluster.dense")
	gitApply(t, b, failed)
	gitApply(t, b, b.Gloss(askForPatch("terraform", "plan")...))
	wantCured(t, b)
	wantText(t, b.Read("main.tf"), "ip_allocation_policy {}")
	for _, pool := range []string{"batch/nodePools/default-pool", "batch/nodePools/spare", "shop/nodePools/web", "shop/nodePools/jobs"} {
		wantStored(t, store, pool, "config.loggingConfig.variantConfig.variant", "MAX_THROUGHPUT")
	}
}
