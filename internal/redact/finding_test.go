package redact

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
)

// fill puts text in every plain string under v, so that a field that is added
// to a Finding fails the test until it is redacted or listed as safe.
func fill(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() {
			v.SetString(text)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), text)
	case reflect.Slice:
		if v.Type() == reflect.TypeFor[[]finding.Finding]() { // occurrences are findings that have been redacted
			return
		}
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), text)
	case reflect.Map:
		value := reflect.New(v.Type().Elem()).Elem()
		fill(value, text)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("key"), value)
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				fill(field, text)
			}
		}
	}
}

func TestFindingRedactsEveryFieldOfACopy(t *testing.T) {
	const secret = "tiger-lily-4417"
	var f, original finding.Finding
	fill(reflect.ValueOf(&f).Elem(), secret)
	fill(reflect.ValueOf(&original).Elem(), secret)
	shallow := f
	r := New()
	r.LearnCommand([]string{"--token", secret}, nil)
	r.Finding(&f)

	if diff := cmp.Diff(original, shallow); diff != "" {
		t.Errorf("it wrote through the copy: %s", diff)
	}
	if f.Rule != secret || f.Fingerprint != secret {
		t.Errorf("the rule is %q and the fingerprint %q", f.Rule, f.Fingerprint)
	}
	f.Rule, f.Fingerprint, f.Sources, f.API.Format = "", "", nil, "" // never from the input
	f.Ticket = r.Name(f.Ticket)                                      // which the pipeline does once for all of a ticket's findings
	if text, _ := json.MarshalIndent(f, "", " "); strings.Contains(string(text), secret) {
		t.Errorf("%s", text)
	}
}

func TestFindingKeepsExamplesInAdvice(t *testing.T) {
	fix := []finding.Step{{
		Text:    "Send it as a Bearer token, or use http://USER:PASSWORD@proxy:3128.",
		HCL:     "env {\n  name  = \"PORT\"\n  value = \"8080\"\n}",
		Command: "terraform apply -var deletion_protection=off && gcloud sql users create app --password=<PASSWORD>",
	}}
	f := finding.Finding{
		Title: "tiger-lily was refused", Fix: fix,
		Evidence: []finding.Evidence{{Text: "login --password tiger-lily failed"}},
	}
	New().Finding(&f)
	if diff := cmp.Diff(fix, f.Fix); diff != "" || f.Title != Mark+" was refused" {
		t.Error(f.Title, diff)
	}
}

func TestFindingRedactsBodiesAndSnippets(t *testing.T) {
	for _, c := range []struct{ path, request, want string }{
		{"/v1/users", `{"name":"app","password":"x"}`, `{"name":"app","password":"[redacted]"}`},
		{"/v1/fn", `{"envVariables":{"PIN":1234}}`, `{"envVariables":{"PIN":"[redacted]"}}`},
		{"/v1/token", `{"audience":"x"}`, Mark},
		{"", `grant_type=x&other=y`, Mark},
		{"/upload/storage/v1/b/a/o", `--boundary`, Mark},
		{"/dev", `{"serial":1,"lineage":"x"}`, Mark},
	} {
		f := finding.Finding{API: &finding.API{Path: c.path, Request: c.request}}
		if New().Finding(&f); f.API.Request != c.want {
			t.Errorf("%s became %s", c.request, f.API.Request)
		}
	}
	for _, c := range []struct{ field, snippet, want string }{
		{"spec.containers[0].env[1].value", `  value = "x"`, `  value = "[redacted]"`},
		{"service_config.environment_variables", `  A = "x"`, `  A = "[redacted]"`},
		{"", `  data = { a = "x" }`, `  data = { a = "[redacted]" }`},
		{"fleet.project", `  project = "acme-dev"`, `  project = "acme-dev"`},
	} {
		f := finding.Finding{Resource: &finding.Resource{Field: c.field, Snippet: c.snippet}}
		if New().Finding(&f); f.Resource.Snippet != c.want {
			t.Errorf("%s became %s", c.snippet, f.Resource.Snippet)
		}
	}
}
