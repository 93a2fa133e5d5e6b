package diagnose

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
)

const (
	rolloutTimeout   = "Waiting for rollout to finish: 1 replicas wanted; 0 replicas Ready"
	operationTimeout = "timeout while waiting for state to become 'DONE' (last state: 'RUNNING', timeout: 40s)"
	deadline         = "context deadline exceeded"

	appA, appB   = "kubernetes_deployment_v1.a", "kubernetes_deployment_v1.b"
	poolA, poolB = "google_container_node_pool.a", "google_container_node_pool.b"
	release      = "helm_release.this"
)

// polls reads the Deployment NAMESPACE/NAME so many times. why may be empty.
func polls(channel event.Channel, times int, namespace, name, why string) (calls []event.Event) {
	condition := ""
	if why != "" {
		condition = fmt.Sprintf(`{"type": "ReplicaFailure", "status": "True", "reason": "Stuck", "message": %q}`, why)
	}
	for range times {
		calls = append(calls, answer(channel, "GET cluster.test/apis/apps/v1/namespaces/"+namespace+"/deployments/"+name, http.StatusOK,
			`{"kind": "Deployment", "metadata": {"name": "`+name+`"}, "status": {"conditions": [`+condition+`]}}`))
	}
	return calls
}

// poolOperation is a poll of the work on a node pool. rest holds further members.
func poolOperation(channel event.Channel, pool, status, rest string) *event.Call {
	return answer(channel, "GET container.googleapis.com/v1/projects/acme-dev/locations/europe-west4/operations/op-"+pool, http.StatusOK,
		fmt.Sprintf(`{"name": "op-%s", "operationType": "CREATE_NODE_POOL", "status": %q, "targetLink": "https://%s/mesh/nodePools/%[1]s"%[4]s}`, pool, status, clusters, rest))
}

const stockout = `, "nodepoolConditions": [{"code": "GCE_STOCKOUT", "message": "The zone is out of machines."}]`

func statusOf(channel event.Channel, name string, whys ...string) *event.Status {
	s := &event.Status{Origin: event.Origin{Channel: channel}, Object: event.Ref{Kind: "Deployment", Namespace: "shop", Name: name}, Generation: 1}
	for _, why := range whys {
		s.Obstacles = append(s.Obstacles, event.Obstacle{Reason: "Stuck", Message: why})
	}
	return s
}

func inRelease(name string, edit func(*event.Status), whys ...string) *event.Status {
	s := statusOf(event.Cluster, name, whys...)
	if s.Address, s.Release = release, "shop"; edit != nil {
		edit(s)
	}
	return s
}

// listed is what kubectl shows of a Deployment.
func listed(name, why string) *event.Listing {
	o := event.Object{Origin: event.Origin{Channel: event.Console}, Ref: event.Ref{Kind: "Deployment", Namespace: "shop", Name: name}, Ready: why == ""}
	if why != "" {
		o.Conditions = []event.Condition{{Type: "ReplicaFailure", Status: "True", Reason: "Stuck", Message: why}}
	}
	return &event.Listing{Origin: o.Origin, Objects: []event.Object{o}}
}

func these(events ...event.Event) []event.Event { return events }

// checkInAnyOrder is check for findings whose order is of no interest.
func checkInAnyOrder(t *testing.T, scenarios []scenario) {
	check(t, scenarios, cmpopts.SortSlices(strings.Compare))
}

func TestPollsOfACluster(t *testing.T) {
	named := func(address, namespace, name string) event.Event {
		return planned(address, "metadata.namespace", namespace, "metadata.name", name)
	}
	hourLater := final(appA, rolloutTimeout)
	hourLater.Time = start.Add(time.Hour)
	atOnce := polls(event.Proxy, 5, "shop", "web", "quota")
	for _, read := range atOnce {
		read.Stamp(start)
	}
	checkInAnyOrder(t, []scenario{
		{"the time-out folds into the cause", slices.Concat(
			these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), these(final(appA, rolloutTimeout)),
		), []string{"error web has quota @" + appA + " x1"}},
		{"it is printed when a long apply ends", slices.Concat(
			these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), these(hourLater),
		), []string{"error web has quota @" + appA + " x1"}},
		{"two channels are one wait", slices.Concat(
			these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), polls(event.Proxy, 3, "shop", "web", "quota"),
		), []string{"error web has quota @" + appA + " x1"}},
		{"the plan tells one name in two namespaces apart", slices.Concat(
			these(named(appA, "shop", "web"), named(appB, "test", "web"), begin(appA), begin(appB)),
			polls(event.Log, 3, "test", "web", "quota"), polls(event.Log, 3, "shop", "web", ""), these(final(appA, rolloutTimeout), final(appB, rolloutTimeout)),
		), []string{"error web has quota @" + appB + " x1", "error ? @" + appA + " x1"}},
		{"without a plan, the address does", slices.Concat(
			these(begin(appA), begin(appB)), polls(event.Log, 3, "shop", "b", "quota"), these(final(appB, rolloutTimeout)),
		), []string{"error b has quota @" + appB + " x1"}},
		{"in doubt it names no resource", slices.Concat(
			these(begin(appA), begin(appB)), polls(event.Log, 3, "shop", "web", "quota"), these(final(appA, rolloutTimeout), final(appB, rolloutTimeout)),
		), []string{"error web has quota x1", "error ? @" + appA + "+" + appB + " x2"}},
		{"another kind of resource did not poll it", slices.Concat(
			these(begin("kubernetes_job_v1.web"), begin(appA)), polls(event.Log, 3, "shop", "web", "quota"),
		), []string{"error web has quota @" + appA + " x1"}},
		{"another error does not fold", slices.Concat(
			these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), these(final(appA, "dial tcp 192.0.2.1:443: connection timed out")),
		), []string{"error web has quota @" + appA + " x1", "error ? @" + appA + " x1"}},
		{"a condition that cleared is not blamed", slices.Concat(
			these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), polls(event.Log, 1, "shop", "web", ""), these(final(appA, rolloutTimeout)),
		), []string{"error ? @" + appA + " x1"}},
		{"work that ended well", slices.Concat(these(begin(appA)), polls(event.Log, 3, "shop", "web", "quota"), these(created(appA, "shop/web"))), nil},
		{"work in doubt that all ended well", slices.Concat(
			these(begin(appA), begin(appB)), polls(event.Log, 3, "shop", "web", "quota"), these(created(appA, ""), created(appB, "")),
		), nil},
		{"a run that succeeded", append(polls(event.Proxy, 3, "shop", "web", "quota"), &event.Success{}), nil},
		{"an object that went", append(polls(event.Proxy, 3, "shop", "web", "quota"),
			refusal(event.Proxy, "GET cluster.test/apis/apps/v1/namespaces/shop/deployments/web", http.StatusNotFound, "gone")), nil},
		{"reads that are no wait", polls(event.Proxy, 2, "shop", "web", "quota"), nil},
		{"reads at one moment", atOnce, nil},
		{"a refresh", append(these(&event.Progress{Address: appA, Action: event.Read}), polls(event.Log, 3, "shop", "web", "quota")...), nil},
		{"an excerpt with one poll", append(polls(event.Log, 1, "shop", "web", "quota"), final(appA, rolloutTimeout)), []string{"error web has quota @" + appA + " x1"}},
	})
}

func TestATimeoutThatNamesNoResource(t *testing.T) {
	destroying := func(done bool) event.Event {
		return &event.Progress{Origin: event.Origin{Channel: event.Console}, Address: appB, Action: event.Delete, Done: done}
	}
	checkInAnyOrder(t, []scenario{
		{"it is that of the only deletion", these(begin(appA), destroying(false), final("", "gremlin"), final(appA, "hiccup")),
			[]string{"error gremlin in ? @" + appB + " x1", "error hiccup @" + appA + " x1"}},
		{"unless that ended well", these(begin(appA), destroying(false), final("", "gremlin"), destroying(true), final(appA, "hiccup")),
			[]string{"error gremlin in ? @" + appA + " x1", "error hiccup @" + appA + " x1"}},
		{"a creation's would name it", these(begin(appA), begin(appB), final("", "gremlin"), final(appA, "hiccup")),
			[]string{"error gremlin in ? @" + appA + " x1", "error hiccup @" + appA + " x1"}},
	})
}

func TestPollsOfGoogle(t *testing.T) {
	clusterInError := func() event.Event {
		return answer(event.Proxy, "GET "+clusters+"/mesh", http.StatusOK, `{"status": "DEGRADED", "conditions": [{"code": "GCE_STOCKOUT", "message": "out of machines"}]}`)
	}
	checkInAnyOrder(t, []scenario{
		{"a condition gets the advice of its error", these(begin(poolA), poolOperation(event.Proxy, "gpu", "RUNNING", stockout), final(poolA, operationTimeout)),
			[]string{"error no machines for gpu @" + poolA + " x1"}},
		{"the plan tells pools apart", these(
			planned(poolA, "name", "cpu"), planned(poolB, "name", "gpu"), begin(poolA), begin(poolB),
			poolOperation(event.Proxy, "gpu", "RUNNING", stockout), poolOperation(event.Proxy, "cpu", "RUNNING", ""),
			final(poolA, operationTimeout), final(poolB, operationTimeout),
		), []string{"error no machines for gpu @" + poolB + " x1", "error bare time-out @" + poolA + " x1"}},
		{"only what was polled last", these(
			begin(poolA), clusterInError(), clusterInError(), clusterInError(), poolOperation(event.Proxy, "gpu", "RUNNING", ""), final(poolA, operationTimeout),
		), []string{"error bare time-out @" + poolA + " x1"}},
		{"a status message that no rule knows", these(begin(poolA), poolOperation(event.Proxy, "gpu", "RUNNING", `, "detail": "0 of 3 registered"`)), nil},
		{"a status message that a rule knows", these(poolOperation(event.Proxy, "gpu", "RUNNING", `, "detail": "out of machines"`)), []string{"error no machines for gpu x1"}},
		{"an operation that ended well", these(poolOperation(event.Proxy, "gpu", "RUNNING", stockout), poolOperation(event.Proxy, "gpu", "DONE", "")), nil},
		{"an operation that failed is told once", these(
			begin(poolA), poolOperation(event.Proxy, "gpu", "RUNNING", stockout), poolOperation(event.Proxy, "gpu", "DONE", `, "error": {"code": 14, "message": "out of machines"}`),
		), []string{"error no machines for <NAME> @" + poolA + " x1"}},
		{"an error that repeats the condition", these(begin(poolA), poolOperation(event.Proxy, "gpu", "RUNNING", `, "detail": "a gremlin"`), final(poolA, "not ready: a gremlin")),
			[]string{"error gremlin in ? @" + poolA + " x1"}},
		{"not a cluster's time-out", these(poolOperation(event.Proxy, "gpu", "RUNNING", stockout), final(appA, rolloutTimeout)),
			[]string{"error no machines for gpu x1", "error ? @" + appA + " x1"}},
	})
	f := diagnose(t, begin(poolA), poolOperation(event.Log, "gpu", "RUNNING", stockout), final(poolA, operationTimeout)).Findings[0]
	if id := f.API.IDs["operation"]; id != "op-gpu" || f.Escalation.Project != "acme-dev" || len(f.Evidence) != 2 {
		t.Errorf("operation %q, project %q, evidence %v", id, f.Escalation.Project, f.Evidence)
	}
}

func TestAnInspectedRelease(t *testing.T) {
	gone := func(s *event.Status) { s.Gone = true }
	rolledBack := func(s *event.Status) { s.Generation, s.Ready = 2, true }
	ready := func(s *event.Status) { s.Ready = true }
	noAddress := func(s *event.Status) { s.Address = "" }
	stuck := []string{"error cart has crash @" + release + " x1"}
	checkInAnyOrder(t, []scenario{
		{"each cause is a finding", these(begin(release), inRelease("cart", nil, "crash"), inRelease("web", nil, "image", "probe"), inRelease("db", ready), final(release, deadline)),
			[]string{stuck[0], "error web has image @" + release + " x1", "error web has probe @" + release + " x1"}},
		{"atomic uninstalls it", these(begin(release), inRelease("cart", nil, "crash"), inRelease("cart", gone), final(release, deadline)), stuck},
		{"atomic rolls it back", these(begin(release), inRelease("cart", nil, "crash"), inRelease("cart", rolledBack), final(release, deadline)), stuck},
		{"it recovers", these(begin(release), inRelease("cart", nil, "crash"), inRelease("cart", ready), final(release, deadline)), []string{"error ? @" + release + " x1"}},
		{"a look that ends after the work", these(begin(release), inRelease("cart", nil, "crash"), created(release, "shop"), inRelease("cart", nil, "crash")), nil},
		{"a first look that ends after the work", these(begin(release), created(release, "shop"), inRelease("cart", nil, "crash")), nil},
		{"Helm itself", these(inRelease("cart", noAddress, "crash"), inRelease("web", noAddress, "image"), final("", "UPGRADE FAILED: "+deadline)),
			[]string{"error cart has crash x1", "error web has image x1"}},
	})
}

func TestWhatKubectlListed(t *testing.T) {
	checkInAnyOrder(t, []scenario{
		{"by its name", these(final(appA, rolloutTimeout), final(appB, rolloutTimeout), listed("b", "crash"), listed("a", "image")),
			[]string{"error a has image @" + appA + " x1", "error b has crash @" + appB + " x1"}},
		{"the only one that is stuck", these(final(appA, rolloutTimeout), listed("web", "crash"), listed("db", "")), []string{"error web has crash @" + appA + " x1"}},
		{"two that are stuck", these(final(appA, rolloutTimeout), listed("web", "crash"), listed("db", "image")),
			[]string{"error db has image x1", "error web has crash x1", "error ? @" + appA + " x1"}},
		{"its own is not stuck", these(final(appA, rolloutTimeout), listed("web", "crash"), listed("a", "")), []string{"error web has crash x1", "error ? @" + appA + " x1"}},
		{"the plan names another", these(planned(appA, "metadata.name", "db"), final(appA, rolloutTimeout), listed("web", "crash")),
			[]string{"error web has crash x1", "error ? @" + appA + " x1"}},
		{"named after the release", these(final("helm_release.shop", deadline), listed("shop-cart", "crash"), listed("shopping", "image")),
			[]string{"error shop-cart has crash @helm_release.shop x1", "error shopping has image x1"}},
		{"another provider for clusters", these(final("kustomization_resource.a", deadline), listed("a", "crash")), []string{"error a has crash @kustomization_resource.a x1"}},
		{"a script that waits for it", these(final("null_resource.a", "running 'kubectl wait': timed out"), listed("a", "crash")), []string{"error a has crash @null_resource.a x1"}},
		{"not Google's time-out", these(final(poolA, operationTimeout), listed("a", "crash")), []string{"error a has crash x1", "error bare time-out @" + poolA + " x1"}},
	})
	if f := diagnose(t, final(appA, rolloutTimeout), listed("web", "crash")).Findings[0]; f.Confidence != finding.Likely {
		t.Errorf("a guess at the resource is %s", f.Confidence)
	}
}

func TestWhatIsNotAListedObjectsFault(t *testing.T) {
	const apart = "error a has crash x1"
	crashing, hook := func() event.Event { return listed("a", "crash") }, listed("migrate", "crash")
	hook.Objects[0].Kind = "Job"
	nameless := &event.Listing{Objects: []event.Object{{Origin: event.Origin{Channel: event.Console}, Ref: event.Ref{Kind: "Pod", Name: "a-0"}, Phase: "Pending",
		Reports: []event.Report{{Reason: "FailedScheduling", Message: "full"}}}}}
	checkInAnyOrder(t, []scenario{
		{"an error with a cause of its own", these(final(appA, "timed out on a gremlin"), crashing()), []string{apart, "error gremlin in ? @" + appA + " x1"}},
		{"an error that names another obstacle", these(final(appA, "not ready: no room"), crashing()),
			[]string{"error a has crash @" + appA + " x1", "error no room @" + appA + " x1"}},
		{"a script that waits for something else", these(final("null_resource.a", "running 'curl shop.test': timed out"), crashing()),
			[]string{apart, "error ? @null_resource.a x1"}},
		{"a deletion", these(&event.Progress{Address: appA, Action: event.Delete}, final(appA, deadline), crashing()), []string{apart, "error ? @" + appA + " x1"}},
		{"a hook", these(final(release, "failed pre-install: timed out"), crashing(), hook), []string{apart, "error migrate has crash @" + release + " x1"}},
		{"a pod is no Service's", these(final("kubernetes_service_v1.a", deadline), nameless), []string{"error no room x1", "error ? @kubernetes_service_v1.a x1"}},
	})
	if f := diagnose(t, final("helm_release.shop", deadline), listed("shop-cart", "crash")).Findings[0]; f.Confidence != finding.Likely {
		t.Errorf("a name that only begins like the release's is %s", f.Confidence)
	}
}

func TestAPodWhoseNodeMayBeOnItsWay(t *testing.T) {
	pending := func(first ...event.Event) []event.Event {
		for range 10 {
			first = append(first, answer(event.Proxy, "GET cluster.test/api/v1/namespaces/shop/pods/web", http.StatusOK,
				`{"kind": "Pod", "metadata": {"name": "web"}, "status": {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "full"}]}}`))
		}
		return first
	}
	scalingUp := statusOf(event.Cluster, "web")
	scalingUp.Object.Kind = "Pod"
	for name, c := range map[string]struct {
		events          []event.Event
		hints, findings int
	}{
		"nothing says so":      {pending(), 1, 1},
		"on GKE, it gets time": {pending(&event.Platform{Name: "gke"}), 0, 1},
		"its events say so":    {pending(scalingUp), 0, 0},
	} {
		if r := diagnose(t, c.events...); len(r.Urgent) != c.hints || len(r.Findings) != c.findings {
			t.Errorf("%s: %d hints and %d findings", name, len(r.Urgent), len(r.Findings))
		}
	}
}

func TestWhenAnObstacleIsWorthAHint(t *testing.T) {
	for _, test := range []struct {
		reason string
		lasted time.Duration
		want   int
	}{{"Stuck", 4 * time.Second, 0}, {"Stuck", 5 * time.Second, 1}, {"Starting", 59 * time.Second, 0}, {"Starting", time.Minute, 1}} {
		s := statusOf(event.Cluster, "web", "crash")
		s.Obstacles[0].Reason, s.Began = test.reason, start.Add(-test.lasted)
		if result := diagnose(t, s); len(result.Urgent) != test.want || len(result.Findings) != 1 {
			t.Errorf("%s for %s: %d hints and %d findings", test.reason, test.lasted, len(result.Urgent), len(result.Findings))
		}
	}
}
