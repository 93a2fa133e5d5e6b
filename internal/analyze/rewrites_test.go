package analyze

import (
	"slices"
	"testing"
)

func TestRewrites(t *testing.T) {
	for _, test := range []struct {
		sent, stored string
		want         []Rewrite
	}{
		{`{"spec": {"replicas": 3}}`, `{"spec": {"replicas": 5, "paused": false}}`, []Rewrite{{"spec.replicas", "3", "5"}}},
		{`{"c": [{"name": "a", "cpu": "100m"}]}`, `{"c": [{"name": "proxy"}, {"name": "a", "cpu": "250m"}]}`, []Rewrite{{"c[0].cpu", `"100m"`, `"250m"`}}},
		{`[{"op": "remove", "path": "/metadata/labels/a.io~1b"}]`, `{"metadata": {"labels": {"a.io/b": "x"}}}`, []Rewrite{{`metadata.labels["a.io/b"]`, "null", `"x"`}}},
		{`[{"op": "remove", "path": "/metadata/labels/a"}, {"op": "remove"}]`, `{"metadata": {"labels": {}}}`, nil},
		{`{"cpu": "1000m", "ttl": "1h", "size": 10, "location": "eu"}`, `{"cpu": "1", "ttl": "3600s", "size": "10", "location": "EU"}`, nil},
		{`{"network": "default"}`, `{"network": "https://www.googleapis.com/compute/v1/projects/a/global/networks/default"}`, nil},
		{`{"range": "10.0.0.0/24"}`, `{"range": "10.9.0.0/24"}`, []Rewrite{{"range", `"10.0.0.0/24"`, `"10.9.0.0/24"`}}},
		{`{"settings": {"timeoutSec": 5}}`, `{"settings": {"timeoutSec": 30}}`, []Rewrite{{"settings.timeoutSec", "5", "30"}}},
		{`{"httpTarget": {"headers": {"X-Sig": "a"}}, "config": {"metadata": {"role": "a"}}}`, `{"httpTarget": {"headers": {"X-Sig": "b"}}, "config": {"metadata": {"role": "b"}}}`, nil},
		{`{"flags": [{"name": "db_password", "value": "a"}]}`, `{"flags": [{"name": "db_password", "value": "b"}]}`, nil},
		{`{"etag": "a", "password": "b", "mode": "MODE_UNSPECIFIED", "port": 0}`, `{"etag": "c", "password": "d", "mode": "ON", "port": 80}`, nil},
	} {
		if got := compareBodies([]byte(test.sent), []byte(test.stored)); !slices.Equal(got, test.want) {
			t.Errorf("%s against %s: got %v", test.sent, test.stored, got)
		}
	}
}
