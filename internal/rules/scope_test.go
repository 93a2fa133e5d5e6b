package rules

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/system"
)

func TestScopes(t *testing.T) {
	set := setOf(t, `
scope: {provider: kubernetes}
rules:
  - id: cluster
    tier: family
    owner: cluster
    confidence: likely
    match: [{text: refused}]
    title: t
    cause: anywhere
    refine: [{scope: {platform: gke}, cause: on-gke}]
    fix: [{text: wait}, {text: gcloud, scope: {platform: gke}}]
`+rule("google", "specific", "scope: {provider: google}, match: [{text: denied}]")+
		"---\nrules:\n"+rule("unscoped", "general", "match: [{text: refused}, {text: denied}]"))
	say := func(s system.System, text string) string {
		f := set.Match(&Subject{Kind: OnFailure, System: s, Text: text}).Finding()
		words := []string{f.Rule, f.Cause}
		for _, step := range f.Fix {
			words = append(words, step.Text)
		}
		return strings.Join(words, " ")
	}
	for s, want := range map[system.System][2]string{
		{}:                            {"cluster on-gke wait gcloud", "google c f"},
		{Provider: system.Other}:      {"unscoped c f", "unscoped c f"},
		{Provider: system.Google}:     {"unscoped c f", "google c f"},
		{Provider: system.Kubernetes}: {"cluster on-gke wait gcloud", "unscoped c f"},
		{Provider: system.Kubernetes, Platform: system.AKS}:                      {"cluster anywhere wait", "unscoped c f"},
		{Provider: system.Kubernetes, Also: system.Google, Platform: system.GKE}: {"cluster on-gke wait gcloud", "google c f"},
	} {
		if got := [2]string{say(s, "refused"), say(s, "denied")}; got != want {
			t.Errorf("%+v: got %q, want %q", s, got, want)
		}
	}
}
