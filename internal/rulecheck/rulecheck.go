// Package rulecheck runs the examples of rules through the whole of replay.
package rulecheck

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/tfgloss/tfgloss/internal/finding"
	"github.com/tfgloss/tfgloss/internal/pipeline"
	"github.com/tfgloss/tfgloss/internal/rules"
)

// maxAdvice is about as much as anyone reads, in characters.
const maxAdvice = 1200

// All checks the given rules of a set, and returns a line for each problem.
func All(set *rules.Set, chosen []*rules.Rule) []string {
	problems := make([][]string, len(chosen))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, rule := range chosen {
		group.Go(func() error {
			problems[i] = Rule(set, rule)
			return nil
		})
	}
	_ = group.Wait() // nothing returns an error
	return slices.Concat(problems...)
}

// Rule checks one rule: that it is valid, wins its examples outright, and misses its near misses.
func Rule(set *rules.Set, rule *rules.Rule) (problems []string) {
	if err := set.Lint(rule); err != nil {
		return []string{err.Error()}
	}
	complain := func(line int, problem string) {
		if problem != "" {
			problems = append(problems, fmt.Sprintf("%s: rule %s: %s", rule.Position(line), rule.ID(), problem))
		}
	}
	if len(rule.Examples) == 0 {
		complain(rule.Name.Line, "it has no example")
	}
	for _, example := range rule.Examples {
		complain(example.Input.Line, checkExample(set, rule, example))
	}
	for _, miss := range rule.NearMisses {
		if outcome, err := withoutBug(pipeline.Example(set, rule, miss.Text)); err != nil {
			complain(miss.Line, err.Error())
		} else if findingOf(rule, outcome) != nil {
			complain(miss.Line, "it takes this near miss")
		}
	}
	return problems
}

// withoutBug makes a replay fail on a panic too. The pipeline survives one, and leaves a note.
func withoutBug(outcome *pipeline.Outcome, err error) (*pipeline.Outcome, error) {
	if err != nil {
		return nil, err
	}
	for _, note := range outcome.Report.Notes {
		if strings.Contains(note, "a bug in ") {
			return nil, errors.New(note)
		}
	}
	return outcome, nil
}

func findingOf(rule *rules.Rule, outcome *pipeline.Outcome) *finding.Finding {
	for i, f := range outcome.Report.Findings {
		if f.Rule == rule.ID() {
			return &outcome.Report.Findings[i]
		}
	}
	return nil
}

func checkExample(set *rules.Set, rule *rules.Rule, example rules.Example) string {
	outcome, err := withoutBug(pipeline.Example(set, rule, example.Input.Text))
	if err != nil {
		return err.Error()
	}
	found := findingOf(rule, outcome)
	if found == nil {
		for _, other := range outcome.Report.Findings {
			if slices.Contains(outcome.Ties[other.Rule], rule.ID()) {
				return tie(other.Rule)
			} else if other.Rule != "" {
				return "the example goes to " + other.Rule
			}
		}
		return "the example matches no rule"
	}
	if ties := outcome.Ties[rule.ID()]; len(ties) > 0 {
		return tie(ties[0])
	}
	if example.Confidence != "" && found.Confidence != example.Confidence {
		return fmt.Sprintf("the example is %s, not %s", found.Confidence, example.Confidence)
	}
	advice := Advice(found)
	for _, words := range example.Says {
		if !strings.Contains(advice, words) {
			return fmt.Sprintf("the advice does not say %q: %q", words, advice)
		}
	}
	if length := utf8.RuneCountInString(advice); length > maxAdvice {
		return fmt.Sprintf("the advice has %d characters; the most is %d", length, maxAdvice)
	}
	return ""
}

func tie(other string) string {
	return "the example is a tie with " + other + "; narrow one of them, or use outranks"
}

// Advice returns a finding's title, cause and fix as one text.
func Advice(f *finding.Finding) string {
	parts := []string{f.Title, f.Cause}
	for _, step := range f.Fix {
		parts = append(parts, step.Text, step.HCL, step.Command)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}
