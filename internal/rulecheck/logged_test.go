package rulecheck

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/system"

	"github.com/tfgloss/tfgloss/internal/pipeline"
)

// logFormats are how other programs print an error that they pass on.
var logFormats = []string{
	"2026-03-01 09:00:00,120 ERROR job failed: %s\n",
	"[2026-03-01, 09:00:00 UTC] {taskinstance.py:1900} ERROR - %s\n",
	"09:00:00.120 ERROR  [network] Error: %s\n",
	"Traceback (most recent call last):\n  File \"/srv/job.py\", line 8, in <module>\n    run()\nRuntimeError: %s\n",
}

// errorFrame is what Terraform and Google's client put before a message, and which would give its system away.
var errorFrame = regexp.MustCompile(`^Error: (?:Error [^:]+: )?(?:googleapi: Error \d+: )?`)

func TestExamplesKeepTheirRuleInAnotherProgramsLog(t *testing.T) {
	set := builtin(t)
	matches := func(rule *rules.Rule, input string) bool {
		outcome, err := withoutBug(pipeline.Text(set, input))
		if err != nil {
			t.Fatal(err)
		}
		return findingOf(rule, outcome) != nil
	}
	mayBeAnyones := func(c rules.Condition) bool { return c.Generic || len(c.Text) == 0 }
	random, checked := rand.New(rand.NewPCG(1, 2)), 0
	for _, rule := range set.All() {
		if rule.Scope.Admits(system.System{Provider: system.Other}) || slices.ContainsFunc(rule.Match, mayBeAnyones) {
			continue
		}
		firstLine, _, _ := strings.Cut(rule.Examples[random.IntN(len(rule.Examples))].Input.Text, "\n")
		message := errorFrame.ReplaceAllString(firstLine, "")
		if !matches(rule, "Error: "+message+"\n") { // it needs the frame or its other lines
			continue
		}
		checked++
		if input := fmt.Sprintf(logFormats[random.IntN(len(logFormats))], message); !matches(rule, input) {
			t.Errorf("%s is lost in:\n%s", rule.ID(), input)
		}
	}
	if checked < 200 {
		t.Errorf("only %d examples were checked", checked)
	}
}
