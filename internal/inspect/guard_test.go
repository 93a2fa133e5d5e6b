package inspect

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func TestGuardAllowsOnlyItsList(t *testing.T) {
	g := &guard{server: must(url.Parse("https://gateway.test/clusters/a/"))}
	allows := func(request string) bool {
		method, to, _ := strings.Cut(request, " ")
		if strings.HasPrefix(to, "/") {
			to = "https://gateway.test/clusters/a" + to
		}
		return g.allows(must(http.NewRequest(method, to, nil)))
	}
	for _, request := range []string{
		"GET /api/v1/namespaces/shop",
		"GET /api/v1/namespaces/secrets/pods/log",
		"GET /api/v1/namespaces/shop/pods?limit=500&labelSelector=app%3Dweb",
		"GET /api/v1/events?fieldSelector=involvedObject.uid%3D1",
		"GET /apis/apps/v1/deployments",
		"GET /apis/cert-manager.io/v1",
		"GET /apis/cert-manager.io/v1/namespaces/shop/certificates/web",
		"GET /apis/cert-manager.io/v1/clusterissuers/acme",
	} {
		if !allows(request) {
			t.Errorf("%s is refused", request)
		}
	}
	for _, request := range []string{
		"POST /api/v1/namespaces/shop/pods",
		"PATCH /apis/apps/v1/namespaces/shop/deployments/web",
		"DELETE /api/v1/namespaces/shop/pods/web",
		"GET /api/v1/namespaces/shop/pods?watch=true",
		"GET /api/v1/namespaces/shop/pods?limit=1;watch=true",
		"GET /api/v1/watch/pods",
		"GET /apis/apps/v1/watch/deployments",
		"GET /api/v1/secrets",
		"GET /api/v1/namespaces/shop/secrets/web",
		"GET /api/v1/namespaces/shop/configmaps/web",
		"GET /api/v1/namespaces/shop/serviceaccounts/web",
		"GET /apis/secretmanager.example.test/v1/secrets/web",
		"GET /api/v1/namespaces/shop/pods/web/log",
		"GET /api/v1/namespaces/shop/pods/web%2Flog",
		"GET /api/v1/namespaces/shop/pods/../secrets",
		"GET /api/v1/namespaces/shop/pods/..",
		"GET /api/v1/namespaces/shop/status",
		"GET /api/v1/namespaces/shop/services/web/proxy",
		"GET /apis/apps/v1/namespaces/shop/deployments/web/scale",
		"GET /apis/cert-manager.io/v1/namespaces/shop/certificates",
		"GET /logs",
		"GET https://gateway.test/clusters/ab/api/v1/pods",
		"GET https://gateway.test/api/v1/pods",
		"GET https://other.test/clusters/a/api/v1/pods",
		"GET http://gateway.test/clusters/a/api/v1/pods",
	} {
		if allows(request) {
			t.Errorf("%s is allowed", request)
		}
	}
}

func TestANameCannotLeadOutOfBounds(t *testing.T) {
	r := newTestRun(t)
	r.write("main.tf", `resource "kubernetes_pod_v1" "a" {
  metadata { name = "web/log" }
}`)
	r.await("kubernetes_pod_v1.a")
	r.want()
	r.wantRequests(0)
	r.wantNote("does not make")
}
