//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/internal/testbed"
)

func TestWaitsForNodePools(t *testing.T) {
	want := stalls{"google_container_node_pool.gpu": {rule: "zone-stockout", words: []string{"us-east1-b"}}}
	apply := func(source string) func(*testing.T) {
		return func(t *testing.T) {
			b := waitBed{Bed: testbed.New(t)}
			b.Copy("testdata/waits/pools")
			serveNodePools(b.Bed)
			b.Init(testbed.Terraform, testbed.GoogleProvider)
			b.saveLog()
			live := b.startApply([]string{"--capture", source, "--bundle", "run.bundle"}).Wait()
			b.wantLive(t, live, want)
			b.wantSavedLog(t, live, want)
			b.wantBundle(t, live, want)
			if !strings.Contains(live.Stdout, "google_container_node_pool.general: Creation complete") {
				t.Errorf("the slow pool was not created: %s", live.Stdout)
			}
			if api := firstFinding(t, live).API; api == nil || api.IDs["operation"] != "operation-gpu" {
				t.Errorf("the finding lacks the operation's id: %s", live.JSON)
			}
		}
	}
	together(t, map[string]func(*testing.T){"proxy": apply("proxy"), "log": apply("log")})
}

// serveNodePools never finishes the pool "gpu", for lack of machines. Any other takes 12 seconds.
func serveNodePools(b *testbed.Bed) {
	const (
		zone     = "container.googleapis.com/v1/projects/orchard-test/locations/us-east1-b"
		stockOut = `"nodepoolConditions": [{"code": "GCE_STOCKOUT", "canonicalCode": "UNAVAILABLE", "message": "Instance 'gke-batch-gpu-5d1f' creation failed: ` +
			`The zone 'projects/orchard-test/zones/us-east1-b' does not have enough resources available to fulfill the request."}]`
	)
	operation := func(pool, status, more string) http.HandlerFunc {
		return testbed.JSON(http.StatusOK, fmt.Sprintf(`{"name": "operation-%s", "operationType": "CREATE_NODE_POOL", "zone": "us-east1-b", "status": %q, %s,
			"targetLink": "https://container.googleapis.com/v1/projects/orchard-test/zones/us-east1-b/clusters/batch/nodePools/%[1]s"}`, pool, status, more))
	}
	progress := func(done int) string {
		return fmt.Sprintf(`"progress": {"metrics": [{"name": "NODES_TOTAL", "intValue": "2"}, {"name": "NODES_DONE", "intValue": "%d"}]}`, done)
	}
	var began sync.Map // by pool
	b.Google.Handle("GET "+zone+"/clusters/batch", testbed.JSON(http.StatusOK, `{"name": "batch", "location": "us-east1-b", "status": "RUNNING"}`))
	b.Google.HandleFunc("POST "+zone+"/clusters/batch/nodePools", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		pool := gjson.GetBytes(body, "nodePool.name").Str
		began.Store(pool, time.Now())
		operation(pool, "RUNNING", progress(0))(w, r)
	})
	b.Google.HandleFunc("GET "+zone+"/operations/{id}", func(w http.ResponseWriter, r *http.Request) {
		pool := strings.TrimPrefix(r.PathValue("id"), "operation-")
		switch start, _ := began.Load(pool); {
		case pool == "gpu":
			operation(pool, "RUNNING", progress(0)+", "+stockOut)(w, r)
		case time.Since(start.(time.Time)) < 12*time.Second:
			operation(pool, "RUNNING", progress(1)+`, "detail": "Waiting for 1 node to register"`)(w, r)
		default:
			operation(pool, "DONE", progress(2))(w, r)
		}
	})
	const general = `{"name": "general", "status": "RUNNING", "management": {}, "config": {"machineType": "e2-standard-4"}}`
	b.Google.Handle("GET "+zone+"/clusters/batch/nodePools", testbed.JSON(http.StatusOK, `{"nodePools": [`+general+`]}`))
	b.Google.HandleFunc("GET "+zone+"/clusters/batch/nodePools/general", func(w http.ResponseWriter, r *http.Request) {
		if _, exists := began.Load("general"); !exists {
			testbed.GoogleError(http.StatusNotFound, "NOT_FOUND", "Not found: node pool general.")(w, r)
			return
		}
		testbed.JSON(http.StatusOK, general)(w, r)
	})
}
