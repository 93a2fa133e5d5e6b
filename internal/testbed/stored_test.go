package testbed

import (
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestStore(t *testing.T) {
	const (
		topic    = "pubsub.googleapis.com/v1/projects/p/topics/orders"
		rules    = "compute.googleapis.com/compute/v1/projects/p/global/firewalls"
		caches   = "redis.googleapis.com/v1/projects/p/locations/l/instances"
		clusters = "container.googleapis.com/v1/projects/p/locations/l/clusters"
	)
	b := New(t)
	store := b.Store()
	store.Put(caches+"/old", `{"tier": "BASIC"}`)
	store.Change("instances/old", func(o *Object) { o.SetString("labels.team", "shop") })
	store.OnWrite("firewalls/*", func(o *Object) {
		o.SetString("sourceRanges.0", "10.0.0.0/24")
		o.Fill("priority", "1000")
		o.Drop("description")
	})
	for _, call := range []struct {
		method, url, body string
		status            int
		path, want        string
	}{
		{"GET", topic, "", 404, "error.status", `"NOT_FOUND"`},
		{"PUT", topic, `{"labels": {"a": "1"}, "kmsKeyName": "k"}`, 200, "name", `"projects/p/topics/orders"`},
		{"PUT", topic, `{}`, 409, "error.status", `"ALREADY_EXISTS"`},
		{"PATCH", topic + "?updateMask=labels,kms_key_name", `{"topic": {"labels": {"b": "2"}, "state": "x"}}`, 200, "[labels,kmsKeyName,state]", `[{"b":"2"}]`},
		{"DELETE", topic, "", 200, "@this", `{}`},
		{"PATCH", topic, `{}`, 404, "error.status", `"NOT_FOUND"`},

		{"POST", rules, `{"name": "web", "description": "d", "sourceRanges": ["10.0.0.5/24"], "logConfig": {"enable": true}}`, 200, "status", `"DONE"`},
		{"POST", rules, `{"name": "web"}`, 409, "error.message", `"The resource 'projects/p/global/firewalls/web' already exists"`},
		{"GET", rules + "/web", "", 200, "[sourceRanges,priority,description]", `[["10.0.0.0/24"],1000]`},
		{"PATCH", rules + "/web", `{"priority": 5, "logConfig": {"metadata": "m"}}`, 200, "status", `"DONE"`},
		{"POST", rules + "/web/setLabels", `{"labels": {"a": "1"}}`, 200, "status", `"DONE"`},
		{"GET", rules + "/web", "", 200, "[priority,logConfig,labels]", `[5,{"enable":true,"metadata":"m"},{"a":"1"}]`},

		{"POST", caches + "?instanceId=new", `{"tier": "BASIC"}`, 200, "[done,response.name]", `[true,"projects/p/locations/l/instances/new"]`},
		{"GET", caches + "/old", "", 200, "[tier,labels.team]", `["BASIC","shop"]`},

		{"POST", clusters, `{"cluster": {"name": "a", "nodeConfig": {"spot": true}}}`, 200, "status", `"DONE"`},
		{"POST", clusters + "/a/nodePools", `{"nodePool": {"name": "more"}}`, 200, "status", `"DONE"`},
		{"PUT", clusters + "/a", `{"update": {"desiredFleet": {"project": "p"}}}`, 200, "status", `"DONE"`},
		{"PUT", clusters + "/a/nodePools/default-pool", `{"name": "x", "imageType": "COS"}`, 200, "status", `"DONE"`},
		{"GET", clusters + "/a", "", 200, "[fleet.project,nodePools.#.name,nodeConfig]", `["p",["default-pool","more"],{"imageType":"COS","spot":true}]`},
		{"DELETE", clusters + "/a", "", 200, "status", `"DONE"`},
		{"GET", clusters + "/a/nodePools/more", "", 404, "error.status", `"NOT_FOUND"`},
	} {
		answer := httptest.NewRecorder()
		b.Google.ServeHTTP(answer, httptest.NewRequest(call.method, "https://"+call.url, strings.NewReader(call.body)))
		if got := gjson.Get(answer.Body.String(), call.path).Raw; answer.Code != call.status || got != call.want {
			t.Errorf("%s %s: got %d %s, want %d %s", call.method, call.url, answer.Code, got, call.status, call.want)
		}
	}
}
