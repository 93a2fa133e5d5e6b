package googlestate

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
)

func read(url, body string) *exchange.Exchange {
	host, path, _ := strings.Cut(url, "/")
	x := &exchange.Exchange{Request: exchange.Request{Method: http.MethodGet, Host: host + ".googleapis.com", Path: "/" + path}}
	x.Response.Status, x.Response.Body = http.StatusOK, []byte(body)
	return x
}

func TestStatus(t *testing.T) {
	const (
		gke     = `"name": "operation-7", "operationType": "CREATE_NODE_POOL", "status": "RUNNING", "targetLink": "https://container.googleapis.com/v1/projects/p/zones/z/clusters/c/nodePools/gpu"`
		pool    = "container/v1/projects/p/locations/z/clusters/c/nodePools/gpu"
		group   = "compute/compute/v1/projects/p/zones/z/instanceGroupManagers/web"
		service = "europe-west4-run/apis/serving.knative.dev/v1/namespaces/p/services/web"
	)
	for _, test := range []struct{ name, url, body, want string }{
		{
			"a GKE operation's conditions, each once", "container/v1/projects/p/locations/z/operations/operation-7",
			`{` + gke + `, "nodepoolConditions": [{"code": "GCE_STOCKOUT", "message": "None left."}, {"code": "UNKNOWN", "canonicalCode": "UNKNOWN", "message": "Odd."}],
				"clusterConditions": [{"canonicalCode": "UNAVAILABLE", "message": "None left."}, {"code": "CA_EXPIRING", "message": "Soon."}],
				"progress": {"metrics": [{"name": "NODES_TOTAL", "intValue": "3"}, {"name": "NODES_DONE", "intValue": "0"}]}}`,
			"operation-7 gpu [NODES_TOTAL 3, NODES_DONE 0] !GCE_STOCKOUT: None left. ?Odd.",
		},
		{
			"a status message", "container/v1/projects/p/locations/z/operations/operation-7", `{` + gke + `, "detail": "Deploying"}`,
			"operation-7 gpu [Deploying] ?Deploying",
		},
		{
			"a Compute Engine operation", "compute/compute/v1/projects/p/zones/z/operations/operation-8",
			`{"kind": "compute#operation", "name": "operation-8", "status": "RUNNING", "progress": 40, "error": {"errors": [{"code": "QUOTA_EXCEEDED", "message": "CPUS"}]}}`,
			"operation-8  [40%] !QUOTA_EXCEEDED: CPUS",
		},
		{
			"a Cloud Run operation", "run/v2/projects/p/locations/r/operations/9",
			`{"name": "projects/p/locations/r/operations/9", "metadata": {"name": "projects/p/locations/r/services/web",
				"terminalCondition": {"state": "CONDITION_RECONCILING", "message": "Deploying."},
				"conditions": [{"state": "CONDITION_SUCCEEDED", "message": "Routed."}, {"state": "CONDITION_FAILED", "reason": "CONTAINER_MISSING", "message": "No image."}]}}`,
			"9 web [Deploying.] ?Deploying. !CONTAINER_MISSING: No image.",
		},
		{
			"a Cloud Run service", service,
			`{"status": {"conditions": [{"type": "Ready", "status": "Unknown", "message": "Waiting."}, {"type": "Retry", "status": "True", "message": "Later."},
				{"type": "Active", "status": "False", "severity": "Info", "message": "Idle."}, {"type": "ConfigurationsReady", "status": "False", "message": "Broken."}]}}`,
			" web [Waiting.] ?Waiting. !Broken.",
		},
		{"a Cloud Run service that is ready", service, `{"status": {"conditions": [{"type": "Ready", "status": "True"}, {"status": "False", "message": "Old."}]}}`, " web []"},
		{
			"a Cloud Run service that has yet to see its new spec", service,
			`{"metadata": {"generation": 4}, "status": {"observedGeneration": 3, "conditions": [{"type": "Ready", "status": "False", "message": "Old."}]}}`, " web []",
		},
		{
			"the same in an operation", "run/v2/projects/p/locations/r/operations/9",
			`{"name": "projects/p/locations/r/operations/9", "metadata": {"generation": "4", "observedGeneration": "3",
				"terminalCondition": {"state": "CONDITION_FAILED", "message": "Old."}}}`, "9  []",
		},
		{"a node pool in error", pool, `{"status": "ERROR", "conditions": [{"code": "GCE_QUOTA_EXCEEDED", "message": "CPUS"}]}`, " gpu [] !GCE_QUOTA_EXCEEDED: CPUS"},
		{"a node pool that runs", pool, `{"status": "RUNNING", "conditions": [{"code": "GCE_QUOTA_EXCEEDED", "message": "CPUS"}]}`, " gpu []"},
		{
			"an instance group", group,
			`{"currentActions": {"none": 1, "creating": 2, "deleting": 0}, "status": {"isStable": false,
				"bulkInstanceOperation": {"lastProgressCheck": {"error": {"errors": [{"code": "ZONE_RESOURCE_POOL_EXHAUSTED"}]}}}}}`,
			" web [creating 2] !ZONE_RESOURCE_POOL_EXHAUSTED",
		},
		{"a Cloud SQL instance", "sqladmin/sql/v1beta4/projects/p/instances/db", `{"state": "SUSPENDED", "suspensionReason": ["KMS_KEY_ISSUE"]}`, " db [] !SUSPENDED: KMS_KEY_ISSUE"},
		{
			"a Cloud SQL operation", "sqladmin/sql/v1beta4/projects/p/operations/5",
			`{"kind": "sql#operation", "name": "5", "status": "RUNNING", "targetLink": "https://sqladmin.googleapis.com/sql/v1beta4/projects/p/instances/db",
				"error": {"errors": [{"code": "INTERNAL_ERROR"}]}}`,
			"5 db [] !INTERNAL_ERROR",
		},
		{"no JSON", pool, `<html>`, " gpu []"},
	} {
		t.Run(test.name, func(t *testing.T) {
			x := read(test.url, test.body)
			s := Status(x)
			got := fmt.Sprintf("%s %s [%s]", s.Operation, s.Object.Name, s.Progress)
			for _, o := range s.Obstacles {
				got += map[bool]string{true: " !", false: " ?"}[o.IsFailure] + o.String()
			}
			if got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
			if isResource := s.Operation == ""; IsPolled(&x.Request) != isResource {
				t.Errorf("IsPolled is not %t", isResource)
			}
		})
	}
}

func TestOtherResourcesAreNotPolled(t *testing.T) {
	for _, url := range []string{"compute/compute/v1/projects/p/zones/z/instances/web", "serviceusage/v1/projects/p/services/run", "dataproc/v1/projects/p/regions/r/clusters/c"} {
		if IsPolled(&read(url, "").Request) {
			t.Error(url)
		}
	}
}
