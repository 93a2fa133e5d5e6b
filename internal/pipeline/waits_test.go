package pipeline

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

const (
	poolPoll = "container.googleapis.com/v1/projects/orchard-prod/locations/europe-west4-a/operations/operation-7"
	stockout = `, "nodepoolConditions": [{"code": "GCE_STOCKOUT", "message": "The zone 'projects/orchard-prod/zones/europe-west4-a' does not have enough resources available."}]`
	noQuota  = `{"kind": "Deployment", "metadata": {"name": "web"}, "status": {"conditions": [{"type": "ReplicaFailure", "status": "True", "reason": "FailedCreate",
		"message": "pods \"web-1\" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4"}]}}`
	webPoll = "cluster.test/apis/apps/v1/namespaces/shop/deployments/web"
)

func poolOperation(status, rest string) string {
	return fmt.Sprintf(`{"name": "operation-7", "operationType": "CREATE_NODE_POOL", "status": %q,
		"targetLink": "https://container.googleapis.com/v1/projects/orchard-prod/zones/europe-west4-a/clusters/main/nodePools/gpu"%s}`, status, rest)
}

func polled(url, body string) *exchange.Exchange {
	host, path, _ := strings.Cut(url, "/")
	x := &exchange.Exchange{Request: exchange.Request{Method: http.MethodGet, Host: host, Path: "/" + path}}
	x.Response.Status, x.Response.Body = http.StatusOK, []byte(body)
	return x
}

// hintsOfPolls makes a poll every three seconds.
func (r liveRun) hintsOfPolls(url string, bodies ...string) (ids []string) {
	for _, body := range bodies {
		r.Observe(polled(url, body))
		ids = append(ids, r.hintsAfter(3*time.Second)...)
	}
	return ids
}

func TestAHintIsWithdrawnWhenItsConditionClears(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		const rule, slow = "k8s-resource-quota-exceeded", `{"kind": "Deployment", "metadata": {"name": "web"}}`
		wantLines(t, "hints of a condition that passes at once", r.hintsOfPolls(webPoll, noQuota, noQuota, slow, slow))
		wantLines(t, "hints", r.hintsOfPolls(webPoll, noQuota, noQuota), rule)
		wantLines(t, "hints once it clears", r.hintsOfPolls(webPoll, slow, slow), "cleared "+rule)
		wantLines(t, "hints once it is back", r.hintsOfPolls(webPoll, noQuota), rule)
		wantLines(t, "findings", r.verdicts(true))
	})
}

func TestAHintStandsWhenItsOperationFails(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		running, failed := poolOperation("RUNNING", stockout), poolOperation("DONE", stockout+`, "statusMessage": "Not all instances are running."`)
		wantLines(t, "hints", r.hintsOfPolls(poolPoll, running, running, running, failed, failed), "zone-stockout")
		wantLines(t, "findings", r.verdicts(false), "error zone-stockout")
	})
}

func TestAwaitedJoinsWorkAndPolls(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		began := time.Now()
		_, _ = io.WriteString(r.Console("stdout"), "kubernetes_deployment_v1.web: Creating...\nhelm_release.db: Creating...\ngoogle_pubsub_topic.a: Creating...\n")
		r.hintsAfter(time.Second)
		r.hintsOfPolls(webPoll, noQuota, noQuota, noQuota)
		want := []incident.Awaited{
			{
				Resource: incident.Resource{Address: "kubernetes_deployment_v1.web", Type: "kubernetes_deployment_v1", Action: event.Create},
				Host:     "cluster.test", Path: "/apis/apps/v1/namespaces/shop/deployments/web", Began: began,
			},
			{Resource: incident.Resource{Address: "helm_release.db", Type: "helm_release", Action: event.Create}, Began: began},
		}
		if diff := cmp.Diff(want, r.Awaited()); diff != "" {
			t.Error(diff)
		}
		r.Finish(false)
	})
}

func TestTimeoutsOfGoogleOperations(t *testing.T) {
	const timeout = "\nError: Error waiting for creating GKE NodePool: timeout while waiting for state to become 'DONE' (last state: 'RUNNING', timeout: 40m0s)\n\n" +
		"  with google_container_node_pool.gpu,\n"
	const group = "GET compute.googleapis.com/compute/v1/projects/orchard-prod/zones/europe-west4-a/instanceGroupManagers/web"
	poll := func(rest string) string {
		return dumpOfCall("GET "+poolPoll, "", "200 OK", poolOperation("RUNNING", rest))
	}
	for _, test := range []struct{ name, log, rule, says string }{
		{"a stock-out", poll(stockout) + timeout, "zone-stockout", "in europe-west4-a"},
		{
			"a quota", poll(`, "clusterConditions": [{"code": "GCE_QUOTA_EXCEEDED", "message": "Instance 'a' creation failed: Quota 'CPUS' exceeded.  Limit: 8.0 in region europe-west4."}]`) + timeout,
			"compute-quota-exceeded", "CPUS",
		},
		{"a fault that no rule knows", poll(`, "clusterConditions": [{"code": "SET_BY_OPERATOR", "message": "Held."}]`) + timeout, "google-wait-reports-a-fault", "polls"},
		{"only slow", poll(`, "detail": "1 of 3 registered"`) + timeout, "google-operation-outlasted-timeout", `"1 of 3 registered"`},
		{"its id", poll("") + timeout, "google-operation-outlasted-timeout", "operations describe operation-7 --location europe-west4-a"},
		{
			"a pool in error",
			dumpOfCall("GET container.googleapis.com/v1/projects/orchard-prod/locations/europe-west4-a/clusters/main/nodePools/gpu", "", "200 OK",
				`{"status": "ERROR"`+strings.Replace(stockout, "nodepoolC", "c", 1)+`}`) +
				"\nError: NodePool gpu was created in the error state \"ERROR\"\n\n  with google_container_node_pool.gpu,\n",
			"zone-stockout", "in europe-west4-a",
		},
		{
			"an instance group", dumpOfCall(group, "", "200 OK", `{"currentActions": {"recreating": 2}, "status": {"isStable": false}}`) +
				"\nError: timeout while waiting for state to become 'created' (last state: 'creating', timeout: 15m0s)\n\n  with google_compute_instance_group_manager.web,\n",
			"instance-group-never-stable", `"recreating 2", so its VMs do start`,
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			outcome := replayWith(t, builtin(t), test.log)
			anonymized := bundleOf(t, outcome, true)
			if strings.Contains(anonymized, "orchard") {
				t.Errorf("the anonymized bundle names the project:\n%s", anonymized)
			}
			for _, outcome := range []*Outcome{outcome, replayWith(t, builtin(t), bundleOf(t, outcome, false)), replayWith(t, builtin(t), anonymized)} {
				r := outcome.Report
				if advice := adviceOf(r); len(r.Findings) != 1 || r.Findings[0].Rule != test.rule || !strings.Contains(advice, test.says) || strings.Contains(advice, "isruption") {
					t.Errorf("got %v:\n%s", brief(r), advice)
				}
			}
		})
	}
}

func TestOrdinaryProgressIsNoFinding(t *testing.T) {
	for _, message := range []string{
		"Cluster is being configured", "Cluster is being deployed", "Cluster is being health-checked (Kubernetes Control Plane is healthy)",
		"Updating default-pool, done with 0 out of 3 nodes (0.0%): 1 being processed", "Upgrading the control plane", "Deleting the node pool",
		"Waiting for the service account to be created", "Provisioning revision instances to receive traffic.", "Deploying revision.",
		"Waiting for certificate provisioning. You must configure your DNS records for certificate issuance to begin.", "Build in progress",
	} {
		log := dumpOfCall("GET "+poolPoll, "", "200 OK", poolOperation("RUNNING", fmt.Sprintf(`, "detail": %q`, message)))
		wantLines(t, message, brief(replayWith(t, builtin(t), log).Report))
	}
}

func TestAStatusKeepsItsSecrets(t *testing.T) {
	const password = "correct-horse-battery-staple"
	live := NewLive(builtin(t), nil)
	live.LearnCommand([]string{"terraform", "apply", "-var", "db_password=" + password}, nil)
	text := "exceeded quota: team, requested: " + password
	live.Inspected(&event.Status{
		Origin: event.Origin{Channel: event.Cluster}, Object: event.Ref{Kind: "Deployment", Name: password}, Progress: password,
		Obstacles: []event.Obstacle{{Object: event.Ref{Kind: "Pod", Name: password}, Reason: password, Message: text, Container: event.Container{Image: password}}},
	})
	outcome := live.Finish(false)
	if len(outcome.Report.Findings) != 1 {
		t.Fatalf("got %v", brief(outcome.Report))
	}
	report, err := json.Marshal(outcome.Report)
	if shown := string(report) + bundleOf(t, outcome, false); err != nil || strings.Contains(shown, password) {
		t.Errorf("%v\n%s", err, shown)
	}
}

func TestALogLineThatRepeatsATimeoutFoldsToo(t *testing.T) {
	const reason = "resource Deployment/shop/web not ready. status: InProgress, message: Available: 0/1"
	log := dumpOfCall("GET "+webPoll, "", "200 OK", noQuota) +
		`level=WARN msg="upgrade failed" name=shop error="` + reason + `"` + "\nError: UPGRADE FAILED: " + reason + "\n"
	if r := replayWith(t, builtin(t), log).Report; len(r.Findings) != 1 || r.Findings[0].Rule != "k8s-resource-quota-exceeded" {
		t.Errorf("got %v", brief(r))
	}
}

// Helm logs its time-out at once, and reports it only after the rollback.
func TestASlowRollbackBringsNoVaguerHint(t *testing.T) {
	inLiveRun(t, Filter{}, func(t *testing.T, r liveRun) {
		const rule, reason = "k8s-resource-quota-exceeded", "resource Deployment/shop/web not ready. status: InProgress, message: Available: 0/1"
		console := r.Console("stderr")
		wantLines(t, "hints", r.hintsOfPolls(webPoll, noQuota, noQuota, noQuota, noQuota), rule)
		fmt.Fprintf(console, "level=WARN msg=\"upgrade failed\" name=shop error=%q\n", reason)
		wantLines(t, "hints during the rollback", r.hintsAfter(time.Minute))
		fmt.Fprintln(console, "Error: UPGRADE FAILED:", reason)
		wantLines(t, "findings", r.verdicts(false), "error "+rule)
	})
}

func TestATimeoutsFormerRuleStillHidesIt(t *testing.T) {
	log := dumpOfCall("GET "+webPoll, "", "200 OK", noQuota) + "\nError: Waiting for rollout to finish: 0 out of 1 new replicas have been updated...\n"
	o := builtin(t)
	if found := replayWith(t, o, log).Report.Findings; len(found) != 1 || found[0].Rule != "k8s-resource-quota-exceeded" {
		t.Fatalf("got %v", found)
	}
	o.Filter.Ignore = []string{"k8s-rollout-stalled"}
	wantLines(t, "findings", brief(replayWith(t, o, log).Report))
}
