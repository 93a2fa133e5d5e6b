package inspect

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/internal/event"
)

const stuckWeb = "web web-1-a:InvalidImageName"

func TestNothingIsAskedBeforeAWaitHasLasted(t *testing.T) {
	r := newTestRun(t)
	r.server.deploy("shop", "web", "", 1, badImage)
	r.poll(deployments, "shop", "web")
	r.awaited[0].Began = time.Now()
	r.want()
	r.wantRequests(0)

	r.awaited[0].Began, r.awaited[0].Resource.Address = longAgo(), "kubernetes_deployment.web"
	r.poll(deployments, "shop", "web") // the same object again
	r.want(stuckWeb)
	r.wantRequests(4)
	if s, a := r.statuses[0], r.awaited[0]; s.Channel != event.Cluster || s.Time.IsZero() || s.Address != a.Resource.Address || s.Began != a.Began || s.Host != a.Host || s.Path != a.Path {
		t.Errorf("got %+v", s)
	}
}

func TestOnlyANewWaitIsReadBetweenRounds(t *testing.T) {
	r := newTestRun(t)
	r.pace.interval = time.Hour
	r.server.deploy("shop", "web", "", 1, badImage)
	r.server.deploy("shop", "cart", "", 1, starting)
	r.poll(deployments, "shop", "web")
	r.want(stuckWeb)
	r.want()
	r.poll(deployments, "shop", "cart")
	r.want("cart")
}

func TestOnlyTheNewestRevisionsOwnPodsAndEventsCount(t *testing.T) {
	r := newTestRun(t)
	r.server.deploy("shop", "web", "", 9, badImage)
	r.server.deploy("shop", "web", "", 10, starting)
	r.server.put(pods, "shop", "stray", "labels: {app: web}", badImage)
	mount := func(uid string) string {
		return `type: Warning, reason: FailedMount, message: 'secret "a" not found', involvedObject: {kind: Pod, namespace: shop, name: web-10-a, uid: ` + uid + "}"
	}
	r.server.put(events, "shop", "old", "", mount("a-namesake"))
	r.poll(deployments, "shop", "web")
	r.want("web")
	r.server.put(events, "shop", "new", "", mount("web-10-a"))
	r.want("web web-10-a:FailedMount")
}

func TestAPodsClaimIsRead(t *testing.T) {
	r := newTestRun(t)
	r.server.put(statefulSets, "shop", "db", "", selecting("db"))
	r.server.put(pods, "shop", "db-0", ownedBy("StatefulSet", "db", "db"), `spec: {volumes: [{persistentVolumeClaim: {claimName: data}}]}, status: {phase: Pending,
		conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: pod has unbound immediate PersistentVolumeClaims}]}`)
	r.server.put(claims, "shop", "data", "", "status: {phase: Pending}")
	r.server.put(events, "shop", "e", "", `type: Warning, reason: ProvisioningFailed, message: no class, involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data, uid: data}`)
	r.poll(statefulSets, "shop", "db")
	r.want("db data:ProvisioningFailed")
}

func TestACustomResourceIsFoundByItsKind(t *testing.T) {
	r := newTestRun(t)
	r.write("main.tf", `resource "kubernetes_manifest" "a" { manifest = { apiVersion = "acme.test/v1", kind = "Proxy", metadata = { name = "a" } } }`)
	r.server.objects["/apis/acme.test/v1"] = `{"resources": [{"name": "proxies/status", "kind": "Proxy"}, {"name": "proxies", "kind": "Proxy"}]}`
	r.server.put(resource{group: "acme.test", version: "v1", plural: "proxies"}, "", "a", "", `kind: Proxy, status: {conditions: [{type: Ready, status: "False", reason: Failed, message: why}]}`)
	r.await("kubernetes_manifest.a")
	r.want("a a:Failed")
}

func TestWaitsShareLists(t *testing.T) {
	for namespaces, requests := range map[int]int{1: 4, 2: 8, 3: 4, 20: 4} {
		t.Run(fmt.Sprint(namespaces, " namespaces"), func(t *testing.T) {
			r := newTestRun(t)
			var want []string
			for i := range 20 {
				namespace, name := fmt.Sprint("n", i%namespaces), fmt.Sprint("web", i)
				r.server.deploy(namespace, name, "", 1, badImage)
				r.poll(deployments, namespace, name)
				want = append(want, name+" "+name+"-1-a:InvalidImageName")
			}
			r.want(want...)
			r.wantRequests(requests)
		})
	}
}

func TestAListThatCannotBeSharedIsNarrowed(t *testing.T) {
	r := newTestRun(t)
	var want []string
	for i := range maxListed {
		r.server.put(pods, "n0", fmt.Sprint("other", i), "", starting)
	}
	for i := range 2 * manyNamespaces {
		namespace, name := fmt.Sprint("n", i/2), fmt.Sprint("web", i)
		r.server.deploy(namespace, name, "", 1, badImage)
		r.poll(deployments, namespace, name)
		want = append(want, name+" "+name+"-1-a:InvalidImageName")
	}
	r.server.fail("/v1/deployments", http.StatusForbidden)
	r.want(want...)
	r.wantNote("")
}

func TestObstaclesClearOnlyWhenThatIsSure(t *testing.T) {
	r := newTestRun(t)
	r.server.deploy("shop", "web", "", 1, badImage)
	r.poll(deployments, "shop", "web")
	r.want(stuckWeb)
	for _, failing := range []string{"deployments", "replicasets", "pods"} {
		r.server.fail(failing, http.StatusInternalServerError)
		r.want()
		r.want()
	}
	r.server.fail("events", http.StatusInternalServerError)
	r.want(stuckWeb)
	r.server.setAnswer(nil)

	r.server.deploy("shop", "web", "", 1, starting)
	r.want()
	r.want("web")
	r.server.put(deployments, "shop", "web", "generation: 1", rolledOut)
	r.want("web ready")
}

func TestAnAwaitedDeletion(t *testing.T) {
	r := newTestRun(t)
	namespaces, _ := findResource(isKind("Namespace"))
	r.server.put(namespaces, "", "shop", "deletionTimestamp: 2020-01-01T00:00:00Z",
		`status: {phase: Terminating, conditions: [{type: NamespaceFinalizersRemaining, status: "True", reason: SomeFinalizersRemain, message: 'acme.test/keep in 1 resource instances'}]}`)
	r.poll(namespaces, "", "shop")
	r.want("shop shop:SomeFinalizersRemain")
	r.server.remove(namespaces, "", "shop")
	r.want("shop ready")
}

func ofRelease(name, namespace string) string {
	return fmt.Sprintf("labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: %s, meta.helm.sh/release-namespace: %s}", name, namespace)
}

func newReleaseRun(t *testing.T) *testRun {
	r := newTestRun(t)
	r.write("main.tf", `resource "helm_release" "a" {
		for_each  = toset(["store", "store-b"])
		name      = each.key
		namespace = "shop"
	}`)
	r.await(`helm_release.a["store"]`)
	return r
}

func TestAnAtomicReleaseIsToldOfAsGone(t *testing.T) {
	r := newReleaseRun(t)
	r.server.deploy("shop", "web", ofRelease("store", "shop"), 1, badImage)
	r.server.deploy("shop", "other", ofRelease("another", "shop"), 1, badImage)
	r.want(stuckWeb)
	if s := r.statuses[0]; s.Release != "store" || s.Address != `helm_release.a["store"]` {
		t.Errorf("got %+v", s)
	}
	r.server.remove(pods, "shop", "web-1-a")
	r.want()
	r.server.deploy("shop", "web", "deletionTimestamp: 2020-01-01T00:00:00Z, "+ofRelease("store", "shop"), 1, starting)
	r.want("web gone")
	r.server.remove(deployments, "shop", "web")
	r.want()
}

func TestARollbackKeepsTheObstaclesThatAnUpgradeClears(t *testing.T) {
	r := newReleaseRun(t)
	write := func(revision int, ago time.Duration, pod string) {
		at := time.Now().Add(-ago).Format(time.RFC3339)
		r.server.deploy("shop", "web", "managedFields: [{manager: helm, time: "+at+"}], "+ofRelease("store", "shop"), revision, pod)
	}
	write(1, 3*time.Hour, badImage)
	r.want(stuckWeb)
	write(2, time.Hour, starting)
	r.want("web", "web")
	if r.statuses[0].Generation != 1 {
		t.Errorf("the former generation is not cleared: %+v", r.statuses[0])
	}
	write(2, time.Hour, badImage)
	r.want("web web-2-a:InvalidImageName")
	write(3, 0, badImage)
	r.want("web gone")
	r.want()
}

func TestAReleasesWorkloadInAnotherNamespace(t *testing.T) {
	r := newReleaseRun(t)
	r.server.deploy("elsewhere", "web", ofRelease("store", "shop"), 1, badImage)
	r.server.deploy("staging", "namesake", ofRelease("store", "staging"), 1, badImage)
	r.want(stuckWeb)
}

func TestAJobOfAnEarlierRevisionIsNotBlamed(t *testing.T) {
	r := newReleaseRun(t)
	for name, created := range map[string]time.Time{"old": longAgo().Add(-time.Hour), "new": time.Now()} {
		r.server.put(jobs, "shop", name, "creationTimestamp: "+created.Format(time.RFC3339)+", "+ofRelease("store", "shop"), selecting(name))
		r.server.put(pods, "shop", name+"-a", ownedBy("Job", name, name), badImage)
	}
	r.want("new new-a:InvalidImageName")
}

func (s *apiServer) hook(name string, created time.Time, labels string) {
	s.put(jobs, "shop", name, fmt.Sprintf("creationTimestamp: %s, annotations: {helm.sh/hook: pre-upgrade}, labels: {%s}", created.Format(time.RFC3339), labels), selecting(name))
	s.put(pods, "shop", name+"-a", ownedBy("Job", name, name), badImage)
}

func TestWhoseHookItIs(t *testing.T) {
	r := newReleaseRun(t)
	r.server.deploy("shop", "web", ofRelease("store", "shop"), 1, badImage)
	r.server.hook("old", longAgo().Add(-time.Hour), "")
	r.server.hook("foreign", time.Now(), "app.kubernetes.io/instance: another")
	r.want(stuckWeb)
	r.server.hook("plain", time.Now(), "")
	r.want("plain plain-a:InvalidImageName", "web gone")

	r.await(`helm_release.a["store-b"]`)
	r.server.hook("store-b-job", time.Now(), "")
	r.want("store-b-job store-b-job-a:InvalidImageName", "plain gone", stuckWeb)
}

func TestAJobThatDeletesItsPodsKeepsTheirObstacle(t *testing.T) {
	r := newTestRun(t)
	r.server.hook("migrate", time.Now(), "")
	r.poll(jobs, "shop", "migrate")
	r.want("migrate migrate-a:InvalidImageName")
	r.server.remove(pods, "shop", "migrate-a")
	r.server.put(jobs, "shop", "migrate", "", `status: {conditions: [{type: Failed, status: "True", reason: DeadlineExceeded}]}`)
	r.want()
	r.want()
}

func TestWithoutAConsoleWaitsAreSearchedFor(t *testing.T) {
	r := newTestRun(t)
	r.args = nil
	written := func(manager string, ago time.Duration, version int) string {
		return fmt.Sprintf(`resourceVersion: "%d", managedFields: [{manager: %s, time: %s}]`, version, manager, time.Now().Add(-ago).Format(time.RFC3339))
	}
	r.server.deploy("shop", "web", written("terraform-provider-helm_v3", 90*time.Minute, 1), 1, badImage)
	r.server.deploy("shop", "earlier", written("helm", 3*time.Hour, 1), 1, badImage)
	r.server.deploy("shop", "recent", written("helm", time.Minute, 1), 1, badImage)
	r.server.deploy("shop", "foreign", written("helm-controller", 90*time.Minute, 1), 1, badImage)
	r.connect("charts.test")
	r.want()
	r.wantRequests(0)

	r.connect(r.server.host())
	r.want(stuckWeb)
	r.server.put(deployments, "shop", "web", "generation: 1, "+written("helm", 90*time.Minute, 2), rolledOut)
	r.want("web ready")
	r.server.asked()
	r.want()
	r.wantRequests(4)
	r.wantNote("")

	r.connect("192.0.2.9")
	r.want()
	r.wantNote("get-credentials")
}

func TestTerraformsOwnConnectionsAreNotSearched(t *testing.T) {
	r := newTestRun(t)
	r.connect(r.server.host())
	r.want()
	r.wantRequests(0)
}
