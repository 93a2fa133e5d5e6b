package locate

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

func TestNoLineShowsASecret(t *testing.T) {
	for name, source := range map[string]string{
		"main.tf": `
variable "anything" { default = "HIDE" }
provider "google" { access_token = "HIDE" }
locals {
  db = { user = "SHOW", password = "HIDE", port = "x" }
  computed = { (var.name) = "HIDE" }
}
resource "google_sql_user" "a" {
  name        = "SHOW"
  secret_id   = "SHOW"
  kms_key     = "SHOW"
  password    = var.SHOW # HIDE
  token       = coalesce(var.t, "HIDE")
  description = sensitive("HIDE")
  private_key = <<-EOT
    HIDE
  EOT
  shared_secret = join("", [
    "HIDE",
  ])
  region = "SHOW"
  environment_variables = { ANY = "HIDE" }
  env {
    name  = "SHOW"
    value = "HIDE"
  }
  dynamic "env" {
    for_each = { ANY = "HIDE" }
    content {
      name  = "SHOW"
      value = env.SHOW
    }
  }
  set_sensitive {
    other = "HIDE"
  }
}
resource "kubernetes_secret" "b" {
  type = "SHOW"
  data = {
    anything = "HIDE"
  }
  binary_data = merge(local.a, {
    anything = "HIDE"
  })
}
resource "kubernetes_manifest" "c" {
  manifest = {
    kind       = "SHOW"
    stringData = { anything = "HIDE" }
    spec       = jsonencode({ env = [{ name = "X", value = "HIDE" }] })
  }
}
resource "kubernetes_manifest" "d" {
  manifest = yamldecode(<<-EOT
    kind: Secret
    data:
      anything: HIDE
  EOT
  )
  url   = "postgres://user:HIDE@host/db"
  args  = ["--password=HIDE"]
  other = "{\"apiToken\": \"HIDE\"}"
  inline = yamldecode("{kind: Secret, data: {a: HIDE}}")
}
`,
		"main.tf.json": `{
"variable": {"anything": {"default": "HIDE"}},
"data": {"a": {"b": {"name": "SHOW"}}},
"resource": {"kubernetes_secret": {"b": {
  "type": "SHOW", "data": {"anything": "HIDE"},
  "dynamic": {"env": {"for_each": {"ANY": "HIDE"}, "content": {}}}
}}}}
`,
	} {
		c := config.Open(single(t, name, source))
		for i, line := range strings.Split(source, "\n") {
			got := fill(c, finding.Resource{File: name, Line: i + 1})
			if strings.Contains(got, "HIDE") || strings.Contains(got, "SHOW") != strings.Contains(line, "SHOW") {
				t.Errorf("%s\n  shows as %s", line, got)
			}
		}
	}
}

func TestASecretsNameStays(t *testing.T) {
	c := config.Open(single(t, "main.tf", "resource \"a_a\" \"b\" {\n  data = {\n    user = \"x\"\n  }\n}\n"))
	for field, want := range map[string]string{"data": "main.tf:2 data = {", "data.user": "main.tf:3 user = (sensitive)"} {
		if got := fill(c, finding.Resource{Address: "a_a.b", Field: field}); got != want {
			t.Errorf("%s: got %s, want %s", field, got, want)
		}
	}
}

func TestAReferenceIsNoSecret(t *testing.T) {
	for _, line := range []string{
		`value = var.nope`, `password = random_password.db["a"].result`, `data = merge(local.a, var.b)`, `token = "${var.nope}"`, `default = null`,
	} {
		c := config.Open(single(t, "main.tf", "output \"a\" {\n"+line+"\n}\n"))
		if got := fill(c, finding.Resource{File: "main.tf", Line: 2}); got != "main.tf:2 "+line {
			t.Errorf("%s shows as %s", line, got)
		}
	}
}
