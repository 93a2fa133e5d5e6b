package analyze

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
)

func TestImportID(t *testing.T) {
	const instance = "projects/acme/zones/us-east1-b/instances/web"
	for _, c := range []struct {
		name, address, says string
		// call is "METHOD host/path?query body", and plan is "attribute=value ...".
		call, plan string
		action     event.Action
		want       string
		isSafe     bool
	}{
		{
			name: "in the error", address: "google_compute_network.a", says: "The resource 'projects/acme/global/networks/main' already exists",
			want: "projects/acme/global/networks/main", isSafe: true,
		},
		{
			name: "the path of a PUT", address: "google_pubsub_topic.a", call: "PUT pubsub.googleapis.com/v1/projects/acme/topics/orders",
			want: "projects/acme/topics/orders", isSafe: true,
		},
		{
			name: "in the query", address: "google_artifact_registry_repository.a",
			call: "POST artifactregistry.googleapis.com/v1/projects/acme/locations/us/repositories?repository_id=images",
			want: "projects/acme/locations/us/repositories/images", isSafe: true,
		},
		{
			name: "in a reference", address: "google_bigquery_table.a",
			call: `POST bigquery.googleapis.com/bigquery/v2/projects/acme/datasets/sales/tables {"tableReference":{"tableId":"daily"}}`,
			want: "projects/acme/datasets/sales/tables/daily", isSafe: true,
		},
		{
			name: "in BigQuery's words", address: "google_bigquery_table.a", says: "Already Exists: Table acme:sales.daily, duplicate",
			want: "projects/acme/datasets/sales/tables/daily", isSafe: true,
		},
		{
			name: "in the body", address: "google_sql_database.a",
			call: `POST sqladmin.googleapis.com/sql/v1beta4/projects/acme/instances/db/databases {"name":"shop"}`,
			want: "projects/acme/instances/db/databases/shop", isSafe: true,
		},
		{
			name: "an id that is no path", address: "google_cloud_run_service.a", plan: "project=acme location=us-east1 name=web",
			want: "locations/us-east1/namespaces/acme/services/web", isSafe: true,
		},
		{name: "a part is not known", address: "google_compute_address.a", plan: "project=acme name=edge"},
		{name: "a part is masked", address: "google_pubsub_topic.a", plan: "project=*** name=orders"},
		{name: "only the project's number", address: "google_secret_manager_secret.a", says: "Secret [projects/471100/secrets/key] already exists."},
		{
			name: "another object is in the way", address: "google_compute_instance.a", plan: "project=acme zone=us-east1-b name=web",
			says: "The resource 'projects/acme/zones/us-east1-b/disks/web' already exists",
		},
		{name: "a data source", address: "data.google_compute_instance.a", says: instance},
		{name: "a type that is not listed", address: "google_widget.a", says: "projects/acme/widgets/w already exists", want: "projects/acme/widgets/w"},
		{name: "a replacement", address: "google_compute_instance.a", says: instance, plan: "name=web", action: event.Replace, want: instance},
		{name: "no unsafe attribute", address: "google_compute_instance.a", says: instance, plan: "name=web", want: instance, isSafe: true},
		{name: "an unsafe attribute", address: "google_compute_instance.a", says: instance, plan: "metadata_startup_script=true", want: instance},
		{name: "a rare unsafe attribute", address: "google_compute_instance.a", says: instance, plan: "params.tags=a", want: instance},
		{name: "no plan to show them", address: "google_compute_instance.a", says: instance, want: instance},
		{
			name: "never safe", address: "google_compute_ssl_certificate.a", plan: "project=acme name=tls",
			want: "projects/acme/global/sslCertificates/tls",
		},
		{
			name: "in a namespace", address: "kubernetes_config_map_v1.a", says: `configmaps "env" already exists`, plan: "metadata.namespace=shop",
			want: "shop/env", isSafe: true,
		},
		{name: "the namespace is not known", address: "kubernetes_config_map_v1.a", says: `configmaps "env" already exists`},
		{name: "in no namespace", address: "kubernetes_ingress_class_v1.a", says: `ingressclasses "edge" already exists`, want: "edge", isSafe: true},
		{
			name: "a manifest in no namespace", address: "kubernetes_manifest.a", says: `resource "/shop" already exists`,
			plan: "manifest.apiVersion=v1 manifest.kind=Namespace", want: "apiVersion=v1,kind=Namespace,name=shop", isSafe: true,
		},
		{name: "a manifest of no known kind", address: "kubernetes_manifest.a", says: `resource "shop/env" already exists`},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := saying(incident.Resource{Address: c.address, Type: address.TypeOf(c.address)}, c.says)
			if words := strings.Fields(c.call); len(words) > 0 {
				host, target, _ := strings.Cut(words[1], "/")
				path, query, _ := strings.Cut(target, "?")
				in.Call = &incident.Call{Request: exchange.Request{Method: words[0], Host: host, Path: "/" + path, Query: query}}
				in.Call.Request.Body = []byte(strings.Join(words[2:], " "))
			}
			if c.plan != "" {
				in.Change = &event.Change{Action: c.action}
			}
			for pair := range strings.FieldsSeq(c.plan) {
				attribute, value, _ := strings.Cut(pair, "=")
				in.Change.Attributes = append(in.Change.Attributes, event.Attribute{Op: event.Added, Path: attribute, After: strconv.Quote(value)})
			}
			names := Run(in).Names
			same(t, c.want, names.ImportID)
			same(t, c.isSafe, names.CanImport)
		})
	}
}
