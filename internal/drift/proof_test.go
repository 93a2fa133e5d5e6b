package drift

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
)

func TestProofByTerraformsLog(t *testing.T) {
	differs := func(path, planned, value string) event.Stored {
		return event.Stored{Path: path, How: event.Differs, Planned: planned, Value: value}
	}
	for _, test := range []struct {
		lines  string
		stored event.Stored
		want   bool
	}{
		{`~ a {; ~ b = 10 -> 5; }`, differs("a[0].b", "5", "10"), true},
		{`~ a {; ~ b = 10 -> 5; }`, differs("a[0].b", "5", "7"), false}, // it is not the old value, so the provider may accept it
		{`~ a {; ~ b = 10 -> 5; }`, differs("a[0].b", "6", "10"), false},
		{`~ a {; ~ b = 10 -> 5; }`, differs("c[0].b", "5", "10"), false},
		{`+ a = "x"`, differs("a", `"x"`, `""`), true},
		{`+ a = "x"`, differs("a", `"x"`, `"X"`), false},
		{`~ m = {; + "k" = "x"; }`, event.Stored{Path: `m["k"]`, How: event.Vanished}, true},
		{`~ m = {; + "k" = "x"; }`, event.Stored{Path: `m["other"]`, How: event.Vanished}, false},
		{`~ m = {; - "k" = "x" -> null; }`, differs("m", "", `cty.MapVal(map[string]cty.Value{"k":cty.StringVal("x")})`), true},
		{`~ m = {; - "k" = "x" -> null; }`, differs("m", "", `cty.MapVal(map[string]cty.Value{"l":cty.StringVal("y")})`), false},
		{`- b {; - on = false -> null; }`, event.Stored{Path: "b", How: event.Appeared}, true},
		{`+ b {; + on = true; }`, event.Stored{Path: "b", How: event.Appeared}, false},
		{`- on = false -> null`, differs("on", "", "false"), false},
		{`~ a = (sensitive value)`, differs("a", `"x"`, `"y"`), false},
		{`~ j = jsonencode(; ~ {; - etag = "1"; }; )`, differs("j", `"{\"a\":1}"`, `"{\"a\":1,\"etag\":\"1\"}"`), true},
		{`~ j = jsonencode(; ~ {; ~ a = 1 -> 2; }; )`, differs("j", `"{\"a\":2}"`, `"{\"a\":2,\"etag\":\"1\"}"`), false},
		{`~ s = <<-EOT; - old; + new; EOT`, differs("s", `"new\n"`, `"  old\n"`), true},
		{`~ s = <<-EOT; - old; + new; EOT`, differs("s", `"new\n"`, `"new"`), false},
	} {
		d := Differences(planned(t, test.lines))[0]
		if got := d.ProvenBy([]*event.Stored{&test.stored}) != nil; got != test.want {
			t.Errorf("%s with %+v: got %t", test.lines, test.stored, got)
		}
	}
}

func TestProofByTheWire(t *testing.T) {
	const job, disks = "cloudscheduler.googleapis.com/v1/projects/p/locations/l/jobs/a", "compute.googleapis.com/compute/v1/projects/p/zones/z/instances"
	for _, test := range []struct {
		lines, target, sent, before, after string
		want                               bool
	}{
		{`~ settings {; ~ timeout_sec = 30 -> 5; }`, job, `{"settings": {"timeoutSec": 5}}`, ``, `{"settings": {"timeoutSec": "30"}}`, true},
		{`~ settings {; ~ timeout_sec = 30 -> 5; }`, job, `{"settings": {"timeoutSec": 5}}`, ``, `{"settings": {"timeoutSec": 5}, "timeoutSec": 30}`, false},
		{`~ a = 30 -> 5`, job, `{"b": 1}`, ``, `{"a": 30}`, false}, // it was not sent
		{`~ range = "10.9.0.0/24" -> "10.0.0.0/24"`, job, `{"cidr": "10.0.0.0/24"}`, ``, `{"cidr": "10.9.0.0/24"}`, true},
		{`~ range = "80-80" -> "443"`, job, `{"range": "443"}`, ``, `{"range": "443-443"}`, false},
		{`~ size = 1 -> 2`, job, `{"a": {"size": 2}}`, ``, `{"name": "a", "size": 1}`, true},
		{`~ allow {; ~ ports = [; - "80",; + "80-80",; ]; }`, job, `{"allowed": [{"ports": ["80-80"]}]}`, ``, `{"allowed": [{"ports": ["80"]}]}`, true},
		{`~ size = 1 -> 2`, job, `{"size": 2}`, ``, "k8s\x00", false},
		{`+ description = "d"`, job, `{"description": "d"}`, ``, `{"name": "a"}`, true},
		{`+ description = "d"`, job, `{"description": "d"}`, ``, `{"description": "other"}`, false},
		{`+ unheard_of = "d"`, job, `{"unheardOf": "d"}`, ``, `{"name": "a"}`, false},
		{`+ params {; + resource_manager_tags = {; + "k" = "v"; }; }`, disks, `{"params": {"resourceManagerTags": {"k": "v"}}}`, ``, `{"name": "a"}`, false},
		{`- tier = "BASIC" -> null`, job, `{}`, ``, `{"tier": "BASIC"}`, true},
		{`~ labels = {; - "a" = "b" -> null; }`, job, `{}`, ``, `{"template": {"labels": {"a": "b"}}}`, false},
		{`- rule {; - to = "a" -> null; }`, job, `{}`, `{"rules": [{"to": "a"}]}`, `{"rules": [{"to": "a"}]}`, true},
		{`- rule {; - to = "a" -> null; }`, job, `{}`, `{"rules": [{"to": "a"}, {"to": "a"}]}`, `{"rules": [{"to": "a"}]}`, false},
		{`~ a = [; + "2",; "1",; - "2",; ]`, job, `{"a": ["2", "1"]}`, `{"a": ["1", "2"]}`, `{"a": ["1", "2"]}`, true},
		{`~ a = [; + "2",; "1",; - "2",; ]`, job, `{"a": ["2", "1"]}`, `{"a": ["1", "2"]}`, `{"a": ["2", "1"]}`, false},
		// One real change in a set's block shows another that the provider accepts.
		{`- rule {; - port = 1; - how = "tcp"; }; + rule {; + port = 2; + how = "TCP"; }`, job, `{"rules": [{"port": 2, "how": "TCP"}]}`, ``, `{"rules": [{"port": 2, "how": "tcp"}]}`, false},
	} {
		host, path, _ := strings.Cut(test.target, "/")
		write := &exchange.Request{Method: "PATCH", Host: host, Path: "/" + path, Message: exchange.Message{Body: []byte(test.sent)}}
		if test.target == disks {
			write.Method = "POST"
		}
		trip := NewRoundTrip("google_a", []*exchange.Request{write}, []byte(test.before), []byte(test.after))
		if d := Differences(planned(t, test.lines))[0]; trip.Proves(&d) != test.want {
			t.Errorf("%s, sent as %s and read as %s: want %t", test.lines, test.sent, test.after, test.want)
		}
	}
}

func TestOtherManager(t *testing.T) {
	object := ReadObject([]byte(`{"metadata": {"managedFields": [
		{"manager": "HashiCorp", "fieldsV1": {"f:spec": {"f:containers": {"k:{\"name\":\"web\"}": {"f:image": {}}}}}},
		{"manager": "our-pipeline", "fieldsV1": {"f:spec": {"f:paused": {}}}},
		{"manager": "injector", "fieldsV1": {"f:spec": {"f:replicas": {}, "f:containers": {"k:{\"name\":\"proxy\"}": {"f:image": {}}}}}}]}}`))
	for lines, want := range map[string]string{
		`~ spec {; ~ replicas = 5 -> 2; }`:                        "injector",
		`~ spec {; - container {; - name = "proxy" -> null; }; }`: "injector",
		`~ spec {; ~ container {; ~ image = "a" -> "b"; }; }`:     "",
		`~ spec {; ~ paused = true -> false; }`:                   "",
		`~ spec {; ~ min_ready_seconds = 5 -> 2; }`:               "",
	} {
		if d := Differences(planned(t, lines))[0]; object.OtherManager(&d, []string{"our-pipeline"}) != want {
			t.Errorf("%s: want %q", lines, want)
		}
	}
}
