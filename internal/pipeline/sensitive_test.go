package pipeline

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/bundle"
	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/input"
	"github.com/tfgloss/tfgloss/internal/rules"
)

func dumpOfCall(target, request, status, response string) string {
	const end = "\n-----------------------------------------------------\n"
	method, url, _ := strings.Cut(target, " ")
	host, path, _ := strings.Cut(url, "/")
	return "---[ REQUEST ]---------------------------------------\n" + method + " /" + path + " HTTP/1.1\nHost: " + host + "\n\n" + request + end +
		"---[ RESPONSE ]--------------------------------------\nHTTP/2.0 " + status + "\nContent-Type: application/json\n\n" + response + end
}

const planWithMarks = `  # google_pubsub_topic.a will be created
  + resource "google_pubsub_topic" "a" {
      + name   = "a"
      + labels = {
          + "owner" = (sensitive value)
        }
      + schema_settings {
          # At least one attribute in this block is (or was) sensitive,
          # so its contents will not be displayed.
        }
    }
`

const manifestWithMark = `  # kubernetes_manifest.a will be created
  + resource "kubernetes_manifest" "a" {
      + manifest = {
          + spec = {
              + owner = (sensitive value)
            }
        }
    }
`

// Each input holds "otter" or "heron" only where Terraform hides them, and
// nothing else says that they are secret.
func TestNoOutputOfAReplayHoldsASensitiveValue(t *testing.T) {
	set, err := rules.Load("testdata/rewrite-rule.yaml")
	if err != nil {
		t.Fatal(err)
	}
	const put = "PUT pubsub.googleapis.com/v1/projects/acme-dev/topics/a"
	const refusal = `{"error": {"code": 400, "message": "The label otter is reserved.", "status": "INVALID_ARGUMENT"}}`
	for name, c := range map[string]struct {
		inputs []string
		kept   string
	}{
		"a failed call": {
			[]string{dumpOfCall(put, `{"labels": {"owner": "otter"}, "schemaSettings": {"schema": "heron"}}`, "400 Bad Request", refusal), planWithMarks},
			"The label [redacted] is reserved",
		},
		"a value that the server rewrote": {
			[]string{dumpOfCall("PUT kube.example/apis/acme.test/v1/namespaces/shop/databases/a", `{"kind": "Database", "spec": {"owner": "otter"}}`,
				"200 OK", `{"kind": "Database", "spec": {"owner": "heron"}}`), manifestWithMark},
			"stored spec.owner differently",
		},
		"a plan in JSON": {
			[]string{"Error: otter and heron are taken\n", `{"format_version": "1.2", "terraform_version": "1.15.5", "variables": {"pin": {"value": "otter"}},
			"resource_changes": [{"address": "google_pubsub_topic.a", "type": "google_pubsub_topic", "change": {"actions": ["no-op"],
			  "after": {"tags": ["shop", "heron"]}, "after_sensitive": {"tags": [false, true]}}}],
			"configuration": {"root_module": {"variables": {"pin": {"sensitive": true}}}}}`},
			"are taken",
		},
		"Helm's own log": {
			[]string{"Error: otter is taken\n", `2026-01-02T03:04:05.678Z [DEBUG] provider.terraform-provider-helm_v3.1.2: ` +
				`Processing Set_Sensitive element at index 0: {"a" <null> "otter"}: @module=helm tf_rpc=ApplyResourceChange timestamp=2026-01-02T03:04:05.678Z` + "\n"},
			"is taken",
		},
	} {
		var inputs []input.Input
		for i, text := range c.inputs {
			inputs = append(inputs, input.FromText(string(rune('a'+i)), text))
		}
		var output strings.Builder
		outcome, err := Replay{Options: Options{Rules: set}}.Annotate(&output, inputs, func(o *Outcome) {
			if err := bundle.Encode(&output, o.Runs, bundle.Options{Redactor: o.Redactor}); err != nil {
				t.Error(err)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		report, _ := json.Marshal(outcome.Report)
		if all := output.String() + string(report); strings.Contains(all, "otter") || strings.Contains(all, "heron") || !strings.Contains(string(report), c.kept) {
			t.Errorf("%s: %s", name, all)
		}
	}
}

// Under proxy there is no plan and no command, and the hint cannot wait for the end.
func TestAHintKnowsWhatTheConfigurationHides(t *testing.T) {
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	const main = `
variable "pin" { sensitive = true }
resource "google_pubsub_topic" "a" {
  name   = "${random_password.a.result}-events"
  labels = { owner = var.pin }
}`
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(main), 0o600), os.WriteFile(filepath.Join(dir, "prod.tfvars"), []byte(`pin = "otter"`), 0o600)); err != nil {
		t.Fatal(err)
	}
	hints := make(chan string, 1)
	live := NewLive(Options{Rules: set, ConfigDir: dir}, func(f *finding.Finding) {
		text, _ := json.Marshal(f)
		hints <- string(text)
	})
	defer live.Finish(false)
	x := &exchange.Exchange{Request: exchange.Request{Method: "PUT", Host: "pubsub.googleapis.com", Path: "/v1/projects/acme-dev/topics/heron-events"}}
	x.Request.Body = []byte(`{"labels": {"owner": "otter"}}`)
	x.Response.Status, x.Response.Body = 409, []byte(`{"error": {"code": 409, "message": "Resource already exists in the project (resource=heron-events).", "status": "ALREADY_EXISTS"}}`)
	live.Observe(x)
	select {
	case hint := <-hints:
		if strings.Contains(hint, "otter") || strings.Contains(hint, "heron") || !strings.Contains(hint, "projects/acme-dev/topics/[redacted]") {
			t.Error(hint)
		}
	case <-time.After(time.Minute):
		t.Error("no hint came")
	}
}

func TestAConfigurationPastALimitLeavesThePlansMarksAndANote(t *testing.T) {
	set, err := rules.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	const main = `
variable "pin" {
  sensitive = true
  default   = "overridden"
}
resource "google_pubsub_topic" "a" { labels = { owner = var.pin } }`
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(main), 0o600),
		os.WriteFile(filepath.Join(dir, "terraform.tfvars"), []byte("pin = \"otter\"\nx = "+strings.Repeat("[", 1000)), 0o600)); err != nil {
		t.Fatal(err)
	}
	console := planWithMarks + "\nError: Invalid value: \"otter\"\n\n  with google_pubsub_topic.a,\n  on main.tf line 6:\n"
	outcome, err := Replay{Options: Options{Rules: set, ConfigDir: dir}}.Run([]input.Input{input.FromText("a", console)})
	if err != nil {
		t.Fatal(err)
	}
	if report, _ := json.Marshal(outcome.Report); strings.Contains(string(report), "otter") || !strings.Contains(string(report), "terraform.tfvars is nested too deeply") {
		t.Errorf("%s", report)
	}
}
