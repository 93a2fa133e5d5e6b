package apicall

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
)

func TestObjectName(t *testing.T) {
	for request, want := range map[string]string{
		`PUT /v1/projects/p/topics/orders`:                            "orders",
		`POST /v1/projects/p/topics/orders:setIamPolicy`:              "orders",
		`POST /v1/projects/p/addresses/edge/setLabels`:                "edge",
		`GET /v1/projects/p/addresses/settings`:                       "settings",
		`POST /v1/projects/p/addresses {"name":"edge"}`:               "edge",
		`POST /v1/projects/p/clusters {"cluster":{"name":"mesh"}}`:    "mesh",
		`POST /v2/projects/p/jobs?jobId=import&requestId=1`:           "import",
		`POST /v3/projects/p/channels {"displayName":"Chat"}`:         "",
		`GET /v1/projects/p/operations/op-1`:                          "",
		`PATCH /apis/apps/v1/namespaces/shop/deployments/web/scale`:   "web",
		`POST /api/v1/namespaces/shop/pods {"metadata":{"name":"a"}}`: "a",
	} {
		parts := append(strings.Fields(request), "")
		r := exchange.Request{Method: parts[0], Message: exchange.Message{Body: []byte(parts[2])}}
		r.Path, r.Query, _ = strings.Cut(parts[1], "?")
		if got := ObjectName(&r); got != want {
			t.Errorf("%s: got %q, want %q", request, got, want)
		}
	}
}
