package rulecheck

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"
)

var (
	namesGoogle = regexp.MustCompile(`(?i:gcloud|gke|google|gcp|autopilot|get-credentials|master.authorized)|\broles/|gs://|` +
		`Cloud (?:SQL|NAT|Run|Shell|Storage)|Artifact Registry|Connect Gateway`)
	namesKubernetes = regexp.MustCompile(`(?i)\bkubectl |\bhelm `)
)

func TestEveryBuiltInRuleSaysWhichProviderItIsFor(t *testing.T) {
	for _, rule := range builtin(t).All() {
		if rule.Scope == nil || len(rule.Scope.Provider) == 0 {
			t.Errorf("%s needs a scope with a provider, of its own or on its file", rule.ID())
		}
	}
}

// wordsFor returns all that a rule could say about a system.
func wordsFor(rule *rules.Rule, s system.System) string {
	if !rule.Scope.Admits(s) {
		return ""
	}
	words := []string{rule.ID(), rule.Title.Text, rule.Cause.Text}
	for _, step := range rule.Fix {
		if step.Scope.Admits(s) {
			words = append(words, step.Text.Text, step.HCL.Text, step.Command.Text)
		}
	}
	for _, refinement := range rule.Refine {
		if refinement.Scope.Admits(s) {
			words = append(words, refinement.Title.Text, refinement.Cause.Text)
		}
	}
	return strings.Join(words, "\n")
}

func TestAdviceThatNamesASystemIsScopedToIt(t *testing.T) {
	other, eks := system.System{Provider: system.Other}, system.System{Provider: system.Kubernetes, Platform: system.EKS}
	for _, rule := range builtin(t).All() {
		for _, s := range []system.System{other, eks} {
			if found := namesGoogle.FindString(wordsFor(rule, s)); found != "" {
				t.Errorf("%s would say %q about %v", rule.ID(), found, s)
			}
			if rule.Scope.Admits(s) && !slices.ContainsFunc(rule.Fix, func(step rules.Step) bool { return step.Scope.Admits(s) }) {
				t.Errorf("%s has no step for %v", rule.ID(), s)
			}
		}
		if found := namesKubernetes.FindString(wordsFor(rule, other)); found != "" {
			t.Errorf("%s would say %q about another provider", rule.ID(), found)
		}
	}
}

// A paste is an error, and the rule that it must get, if any.
type paste struct {
	With string // the address that Terraform prints under the error
	Text string
	Rule string
}

func (p paste) input() string {
	if p.With == "" {
		return p.Text + "\n"
	}
	return p.Text + "\n\n  with " + p.With + ",\n  on main.tf line 3:\n"
}

// checkPastes checks the rule of each paste in a file, and returns their advice.
func checkPastes(t *testing.T, name string) (advice []string) {
	t.Helper()
	data, err := os.ReadFile(name)
	var pastes []paste
	if err == nil {
		err = yaml.Unmarshal(data, &pastes)
	}
	if err != nil || len(pastes) == 0 {
		t.Fatalf("%s holds no pastes: %v", name, err)
	}
	set := builtin(t)
	for _, p := range pastes {
		outcome, err := pipeline.Text(set, p.input())
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for _, f := range outcome.Report.Findings {
			if f.Rule != "" {
				got, advice = strings.TrimSpace(got+" "+f.Rule), append(advice, f.Rule+": "+Advice(&f))
			}
		}
		if got != p.Rule {
			t.Errorf("got %q, want %q for:\n%s", got, p.Rule, p.input())
		}
	}
	return advice
}

func TestErrorsOfOtherSystemsGetNoAdviceAboutGoogle(t *testing.T) {
	for _, advice := range checkPastes(t, "testdata/foreign.yaml") {
		if namesGoogle.MatchString(advice) {
			t.Error(advice)
		}
	}
}

func TestErrorsOfGoogleAndClustersKeepTheirRuleWhereverTheyAppear(t *testing.T) {
	checkPastes(t, "testdata/relayed.yaml")
}
