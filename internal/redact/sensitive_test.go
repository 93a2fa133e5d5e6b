package redact

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// planned returns a change from lines such as `labels["a"] = (sensitive value)`.
func planned(address string, lines ...string) *event.Change {
	c := &event.Change{Address: address}
	c.ResourceType, _, _ = strings.Cut(address, ".")
	for _, line := range lines {
		path, value, _ := strings.Cut(line, " = ")
		c.Attributes = append(c.Attributes, event.Attribute{Op: event.Added, Path: path, After: value})
	}
	return c
}

func declared(texts ...string) *event.Values {
	v := &event.Values{}
	for _, text := range texts {
		v.Leaves = append(v.Leaves, event.Leaf{Text: text, Secrecy: event.Declared})
	}
	return v
}

// check compares a text, in which each secret stands between « and », with its redacted form.
func check(t *testing.T, r *Redactor, text string) {
	t.Helper()
	if input, want := planted(text); r.Text(input) != want {
		t.Errorf("got  %s\nwant %s", r.Text(input), want)
	}
}

func TestADeclaredValueGoesWhateverItLooksLike(t *testing.T) {
	r := New()
	r.Learn(newCall("/v1/projects/acme-prod/topics", "", 403, ""))
	r.Learn(planned("google_pubsub_topic.a", `project = "acme-prod"`))
	r.Learn(declared("acme-prod", "europe-west9", "otter", "10.4.0.9", "/srv/key.json", "projects/p/secrets/s", "admin", "xy", "error", "483920"))
	check(t, r, "«acme-prod» in «europe-west9»: «otter» at «10.4.0.9» read «/srv/key.json» and «projects/p/secrets/s»")
	check(t, r, `user "«admin»" is not '«xy»': grant roles/storage.admin to the proxy, or ask an admin`)
	check(t, r, `{"error":{"level":"«error»","message":"no user \"«admin»\""}}`)
	if got := r.Text(`{"pin":483920,"text":"is 483920"}`); got != `{"pin":"[redacted]","text":"is [redacted]"}` {
		t.Error(got)
	}
}

func TestAMarkFindsItsValueInARequest(t *testing.T) {
	for name, c := range map[string]struct {
		change       *event.Change
		url, request string // the request is also the text that is checked
		later        string
	}{
		"an element of a list": {
			planned("google_cloud_run_v2_job.a", `template.containers.command = "--verbose"`, `template.containers.command = (sensitive value)`, `template.containers.image = "web"`),
			"/v2/projects/p/locations/l/jobs", `{"template":{"containers":[{"image":"web","command":["--verbose","«--seat=harbour-41»"]}]}}`, "no seat «harbour-41»",
		},
		"a key of a map": {
			planned("google_pubsub_topic.a", `labels["owner"] = (sensitive value)`, `terraform_labels["owner"] = "otter"`),
			"/v1/projects/p/topics/a", `{"labels":{"owner":"«otter»","team":"shop"}}`, "«otter» is taken",
		},
		"in an envelope and the API's spelling": {
			planned("google_container_cluster.a", `node_pool.node_config.service_account = (sensitive value)`),
			"/v1/projects/p/locations/l/clusters", `{"cluster":{"name":"mesh","nodePools":[{"config":{"serviceAccount":"«ci@p.example.com»"}}]}}`, "",
		},
		"a whole block, of which names stay": {
			planned("google_sql_database_instance.a", `settings.database_flags = (sensitive value)`),
			"/sql/v1/projects/p/instances", `{"settings":{"databaseFlags":[{"name":"log_level","value":"«info»"}]}}`, "for more info",
		},
		"a manifest": {
			planned("kubernetes_manifest.a", `manifest.spec.seat = (sensitive value)`),
			"/apis/acme.test/v1/namespaces/shop/databases/a", `{"kind":"Database","spec":{"seat":"«harbour»","tier":"gold"}}`, "",
		},
		"a patch": {
			planned("kubernetes_deployment_v1.a", `spec.template.spec.container.args = (sensitive value)`),
			"/apis/apps/v1/namespaces/shop/deployments/a", `[{"op":"replace","path":"/spec/template/spec/containers/0/args","value":["«harbour»"]}]`, "",
		},
		"a name in the URL": {
			planned("google_cloud_run_v2_job.a", `name = (sensitive value)`),
			"/v2/projects/p/locations/l/jobs?jobId=harbour", `{}`, "projects/p/locations/l/jobs/«harbour» exists",
		},
		"another type's attribute": {
			planned("google_pubsub_topic.a", `description = (sensitive value)`),
			"/compute/v1/projects/p/global/networks", `{"description":"harbour"}`, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			body, _ := planted(c.request)
			call := newCall(c.url, body, 400, "")
			unpaired := newCall("", "", 400, "")
			unpaired.Candidates = []exchange.Request{call.Request}
			for _, events := range [][]event.Event{{c.change, call}, {call, c.change}, {unpaired, c.change}} {
				r := New()
				for _, e := range events {
					r.Learn(e)
				}
				r.LearnSensitive(nil, nil, nil)
				check(t, r, c.request)
				check(t, r, c.later)
			}
		})
	}
}

func TestANeighboursValueStays(t *testing.T) {
	r := New()
	r.Learn(planned("google_pubsub_topic.a", `name = (sensitive value)`))
	r.Learn(planned("google_pubsub_topic.b", `name = "events"`))
	for _, name := range []string{"harbour", "events"} {
		r.Learn(newCall("/v1/projects/p/topics/"+name, `{"name":"projects/p/topics/`+name+`"}`, 403, ""))
	}
	r.LearnSensitive(nil, nil, nil)
	check(t, r, "projects/p/topics/«harbour» and projects/p/topics/events")
}

func TestTheProvidersMarkHidesALiteral(t *testing.T) {
	r := New()
	r.Learn(planned("google_x_link.a", `seat = (sensitive value)`))
	r.LearnSensitive([]*event.Values{{Address: "google_x_link.a", ResourceType: "google_x_link", Leaves: []event.Leaf{
		{Path: []string{"seat"}, Text: "harbour"}, {Path: []string{"name"}, Text: "link"},
	}}}, nil, nil)
	check(t, r, "link has «harbour»")
}

func TestAValueThatIsNotFoundHidesWhatThePlanDoesNotShow(t *testing.T) {
	const (
		request = `{"name":"link","mode":"FAST","network":"projects/p/global/networks/a","renamed":"«otter»","other":{"x":"«k3pt-s3cr3t»"}}`
		message = `Invalid value for field 'link.seat': '«harbour»'. Invalid value: "link". «k3pt-s3cr3t» is too short`
	)
	body, wantBody := planted(request)
	text, wantText := planted(message)
	known := &event.Values{Address: "google_x_link.a", ResourceType: "google_x_link", Leaves: []event.Leaf{{Path: []string{"seat"}, Text: "elsewhere", Secrecy: event.Marked}}}
	for name, c := range map[string]struct {
		address string
		values  []*event.Values
		hides   bool
	}{
		"its resource":              {`google_x_link.a["k"]`, nil, true},
		"no resource yet":           {"", nil, true},
		"a resource without marks":  {"google_x_link.b", nil, false},
		"the value is known anyway": {"google_x_link.a", []*event.Values{known}, false},
	} {
		r := New()
		r.Learn(planned(`google_x_link.a["k"]`, `name = "link"`, `seat = (sensitive value)`))
		found := []finding.Finding{{
			Resource: &finding.Resource{Address: c.address}, Evidence: []finding.Evidence{{Text: text}},
			API: &finding.API{Method: "POST", Path: "/v1/projects/p/links", Request: body},
		}}
		r.LearnSensitive(c.values, found, nil)
		r.Finding(&found[0])
		got, want := [2]string{found[0].API.Request, found[0].Evidence[0].Text}, [2]string{body, text}
		if c.hides {
			want = [2]string{wantBody, wantText}
		}
		if got != want || !json.Valid([]byte(got[0])) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestRequestsThatWaitForMarksAreBounded(t *testing.T) {
	r := New()
	for range 100 {
		r.Learn(newCall("/v1/x", strings.Repeat(" ", 100<<10), 200, ""))
	}
	if n := len(r.requests.all()); n == 0 || n*100<<10 > maxRecentRequests {
		t.Errorf("%d requests are kept", n)
	}
}

func TestAPlainWordStaysInNamesThatTerraformShows(t *testing.T) {
	r := New()
	r.Learn(planned("google_compute_firewall.shop", `name = "shop-missing"`, `host = "api.shop.example"`, `id = "shop-events"`))
	r.Learn(&event.Diagnostic{Address: "module.shop.google_compute_network.shop_net"})
	r.Learn(declared("compute", "shop", "shop-events"))
	r.Learn(&event.Values{Leaves: []event.Leaf{{Path: []string{"kind"}, Text: "ServiceAccount", Secrecy: event.Declared}}})
	for _, text := range []string{
		`module.shop.google_compute_network.shop_net and google_compute_firewall.shop["«shop»"]`,
		`resource "google_compute_firewall" "shop" {`,
		`shop-missing is at api.shop.example.`,
		`gcloud compute needs compute.firewalls.create of roles/compute.admin for compute.googleapis.com/compute/v1/networks/«compute»`,
		`no ServiceAccount has the kind "«ServiceAccount»"`,
		`"«shop»" and «compute» are in «shop»-7f9c, «shop»@a.example, x.«shop» and «shop-events»`,
	} {
		check(t, r, text)
	}
}
