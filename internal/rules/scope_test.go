package rules

import (
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/decoders"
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

func TestOnlyDistinctiveWordingOverrulesAPresumedSystem(t *testing.T) {
	set := setOf(t, "scope: {provider: google}\nrules:\n"+
		rule("own", "specific", "match: [{text: stockout}, {text: already exists, generic: true}, {status: 403}]"))
	presumed := system.System{Provider: system.Other, Presumed: true}
	for name, test := range map[string]struct {
		subject Subject
		matches bool
	}{
		"distinctive text":          {Subject{System: presumed, Text: "stockout"}, true},
		"generic text":              {Subject{System: presumed, Text: "already exists"}, false},
		"a status alone":            {Subject{System: presumed, Failure: decoders.Failure{Status: 403}}, false},
		"a named provider":          {Subject{System: system.System{Provider: system.Other}, Text: "stockout"}, false},
		"generic text, with a hint": {Subject{System: system.System{Provider: system.Google, Presumed: true}, Text: "already exists"}, true},
	} {
		test.subject.Kind = OnFailure
		if got := set.Match(&test.subject) != nil; got != test.matches {
			t.Errorf("%s: matches is %t", name, got)
		}
	}
}
