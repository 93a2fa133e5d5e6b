package locate

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

func unpack(t *testing.T) string {
	t.Helper()
	t.Setenv("TF_DATA_DIR", "")
	archive, err := txtar.ParseFile(filepath.Join("testdata", "config.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// single returns a directory that holds one file.
func single(t testing.TB, name, source string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func fill(c *config.Config, r finding.Resource) string {
	Fill(c, &r)
	return strings.TrimSpace(fmt.Sprintf("%s:%d %s", r.File, r.Line, strings.TrimSpace(r.Snippet)))
}

func TestFill(t *testing.T) {
	const (
		cluster = "google_container_cluster.mesh"
		subnet  = `google_compute_subnetwork.apps["eu.west [a] \"x\""]`
		web     = "module.shop[0].kubernetes_deployment_v1.web"
		widget  = "module.shop[1].kubernetes_manifest.widget"
		nowhere = ":0"
	)
	whole := config.Open(unpack(t))
	for _, c := range []struct{ address, field, want string }{
		{cluster, "", `main.tf:1 resource "google_container_cluster" "mesh" {`},
		{cluster + " (deposed object 1a2b)", "name", `main.tf:2 name = "mesh"`},
		{cluster, "fleet.project", "main.tf:3 fleet {}"},
		{cluster, "cluster.fleet.project", "main.tf:3 fleet {}"},
		{cluster, "CreateClusterRequest.cluster.fleet", "main.tf:3 fleet {}"},
		{cluster + ".16", "name", `main.tf:2 name = "mesh"`},
		{"data.google_compute_subnetwork.apps.0", "name", `main.tf:32 name = "shared"`},
		{cluster, "update.desiredFleet", "main.tf:3 fleet {}"},
		{cluster, "cluster.nodePools[1].config.machineType", `main.tf:13 machine_type = "e2-large"`},
		{cluster, "node_pool.0.node_config.0.machine_type", `main.tf:7 machine_type = "e2-small"`},
		{cluster, "node_pool.node_config.disk_size_gb", "main.tf:14 disk_size_gb = 5"},
		{cluster, "node_pool", "main.tf:4 node_pool {"},
		// Either pool could be meant, and a name elsewhere is another field.
		{cluster, "node_pool.node_config.machine_type", `main.tf:1 resource "google_container_cluster" "mesh" {`},
		{cluster, "addons.name", `main.tf:1 resource "google_container_cluster" "mesh" {`},

		{subnet, "resource.ipCidrRange", "main.tf:21 ip_cidr_range = each.value"},
		{subnet, "resource.properties.ipCidrRange", "main.tf:21 ip_cidr_range = each.value"},
		{subnet, "resource.secondaryIpRanges[3].rangeName", "main.tf:26 range_name = secondary_ip_range.key"},
		{subnet, "secondary_ip_range.ip_cidr_range", `main.tf:23 dynamic "secondary_ip_range" {`},
		{subnet, "region", `net_override.tf:2 region = "us-east1"`},
		{subnet, "", `main.tf:19 resource "google_compute_subnetwork" "apps" {`},
		{"data.google_compute_subnetwork.apps", "name", `main.tf:32 name = "shared"`},

		{web, "spec.template.spec.containers[1].image", `modules/shop/main.tf:18 image = "sidecar"`},
		{web, `.spec.template.spec.containers[name="web"].image`, "modules/shop/main.tf:13 spec {"},
		{web, `metadata[0].labels["app.kubernetes.io/name"]`, `modules/shop/main.tf:8 "app.kubernetes.io/name" = "web"`},
		{web, "metadata.labels[app.kubernetes.io/name]", `modules/shop/main.tf:8 "app.kubernetes.io/name" = "web"`},
		{web, "metadata.labels.app.kubernetes.io/name", `modules/shop/main.tf:8 "app.kubernetes.io/name" = "web"`},
		{web, `metadata.labels["other"]`, "modules/shop/main.tf:7 labels = {"},
		{widget, "spec.ports[1].targetPort", "modules/shop/main.tf:31 { targetPort = 0 },"},
		{widget, "object.kind", `modules/shop/main.tf:27 kind = "Widget"`},
		{widget, "manifest.kind", `modules/shop/main.tf:27 kind = "Widget"`},

		{`module.shop["a.b"].module.db.google_sql_database_instance.main[2]`, "", `modules/db/db.tf:1 resource "google_sql_database_instance" "main" {}`},
		{"module.gke.google_container_cluster.primary", "", `.terraform/modules/gke/cluster.tf:2 resource "google_container_cluster" "primary" {}`},
		{"module.gke.module.pool.google_container_node_pool.pool", "nodePool.config.imageType", `.terraform/modules/gke/pool/main.tf:4 image_type = "COS"`},
		{"module.absent.google_x.y", "", `main.tf:44 module "absent" {`},
		{"module.json.google_sql_database_instance.main", "", `modules/db/db.tf:1 resource "google_sql_database_instance" "main" {}`},

		{"google_compute_firewall.web", "", `generated.tf.json:4 "web": {`},
		{"google_compute_firewall.web", "allow[1].protocol", `generated.tf.json:7 {"protocol": "udp"}`},
		{"google_compute_firewall.web", "deny[0].ports", `generated.tf.json:10 "ports": []`},
		{"google_x.both", "", `both.tofu:1 resource "google_x" "both" {}`},

		{"google_x.broken", "", nowhere},
		{"google_x.hidden", "", nowhere},
		{"google_x.absent", "name", nowhere},
		{"module.shop." + cluster, "", nowhere},
		{"module.unknown." + cluster, "", nowhere},
		{"", "name", nowhere},
	} {
		if got := fill(whole, finding.Resource{Address: c.address, Field: c.field}); got != c.want {
			t.Errorf("%s, %s:\n got %s\nwant %s", c.address, c.field, got, c.want)
		}
	}
}

func TestFillKeepsWhatTerraformSaid(t *testing.T) {
	const cluster = "google_container_cluster.mesh"
	dir := unpack(t)
	for _, c := range []struct {
		given finding.Resource
		want  string
	}{
		{finding.Resource{Address: cluster, File: "main.tf", Line: 5}, `main.tf:5 name = "a"`},
		{finding.Resource{Address: cluster, File: "main.tf", Line: 5, Field: "fleet.project"}, `main.tf:5 name = "a"`},
		{finding.Resource{Address: cluster, File: "main.tf", Line: 5, Field: "fleet"}, "main.tf:3 fleet {}"},
		{finding.Resource{Address: cluster, File: "main.tf", Line: 1, Field: "fleet.project"}, "main.tf:3 fleet {}"},
		{finding.Resource{Address: cluster, File: "moved.tf", Line: 9}, `main.tf:1 resource "google_container_cluster" "mesh" {`},
		// Old releases leave the module out of the address.
		{finding.Resource{Address: "google_sql_database_instance.main", File: "modules/db/db.tf", Line: 1}, `modules/db/db.tf:1 resource "google_sql_database_instance" "main" {}`},
		{finding.Resource{Address: "kubernetes_manifest.widget", File: `modules\shop\main.tf`, Line: 25, Field: "kind"}, `modules/shop/main.tf:27 kind = "Widget"`},
		{finding.Resource{Address: "google_container_node_pool.pool", File: ".terraform/modules/gke/pool/main.tf", Line: 2}, `.terraform/modules/gke/pool/main.tf:2 cluster = "x"`},
		{finding.Resource{Address: cluster, File: "modules/gone/main.tf", Line: 7}, "modules/gone/main.tf:7"},
		// The log may come from another configuration.
		{finding.Resource{Address: "google_x.absent", File: "main.tf", Line: 2}, "main.tf:2"},
		{finding.Resource{Address: "module.absent.google_x.y", File: "m/main.tf", Line: 2}, "m/main.tf:2"},
		{finding.Resource{Address: `provider["example.com/hashicorp/google"]`, File: "main.tf", Line: 49}, `main.tf:49 project = "acme-dev"`},
		{finding.Resource{File: "main.tf", Line: 999}, "main.tf:999"},
		{finding.Resource{File: ".terraform/modules/modules.json", Line: 1}, ".terraform/modules/modules.json:1"},
	} {
		if got := fill(config.Open(dir), c.given); got != c.want {
			t.Errorf("%+v:\n got %s\nwant %s", c.given, got, c.want)
		}
	}
	shop := config.Open(filepath.Join(dir, "modules", "shop"))
	if got := fill(shop, finding.Resource{File: "../db/db.tf", Line: 1}); !strings.HasSuffix(got, `"main" {}`) {
		t.Errorf("a module beside the root is not quoted: %s", got)
	}
	if got := fill(shop, finding.Resource{File: "../../main.tf", Line: 1}); got != "../../main.tf:1" {
		t.Errorf("a log's file name led out of the configuration: %s", got)
	}
	if got := fill(config.Open(filepath.Join(dir, "absent")), finding.Resource{Address: cluster, File: "a.tf", Line: 2}); got != "a.tf:2" {
		t.Errorf("with no directory: %s", got)
	}
}

func TestFillFollowsTheDataDirectory(t *testing.T) {
	dir := unpack(t)
	if err := os.CopyFS(filepath.Join(dir, "data"), os.DirFS(filepath.Join(dir, ".terraform"))); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(dir, ".terraform", "modules", "modules.json")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TF_DATA_DIR", "data")
	if got := fill(config.Open(dir), finding.Resource{Address: "module.gke.google_container_cluster.primary"}); !strings.Contains(got, "cluster.tf:2") {
		t.Errorf("got %s", got)
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	r := finding.Resource{Address: "a_a.b", Field: "name"}
	Fill(config.Open(single(t, "main.tf", "\uFEFFresource \"a_a\" \"b\" {\r\n  password = \"é\"\r\n  name = \"x\"\r\n}\r\n")), &r)
	if r.Line != 3 || r.Snippet != `  name = "x"` {
		t.Errorf("got %+v", r)
	}
}

func FuzzFill(f *testing.F) {
	f.Add("resource \"a_a\" \"b\" {\n c = [{ d = f({ e = 1 }) }]\n dynamic \"g\" {\n content {}\n}\n}", "c[0].d.e")
	f.Add(`{"resource": {"a_a": {"b": [{"c": {"password": null}, "dynamic": {"g": {}}}]}}}`, `c["password"].0`)
	f.Fuzz(func(t *testing.T, source, field string) {
		for _, name := range []string{"main.tf", "main.tf.json"} {
			c := config.New(fstest.MapFS{name: {Data: []byte(source)}}, ".", "")
			r := finding.Resource{Address: "a_a.b", Field: field}
			if Fill(c, &r); !strings.Contains(source, strings.TrimSuffix(r.Snippet, withheld)) || r.Line > strings.Count(source, "\n")+1 {
				t.Errorf("got %+v", r)
			}
		}
	})
}
