package rules

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/internal/finding"
)

func TestAStepHasEditsOnlyIfEveryValueIsKnown(t *testing.T) {
	set := setOf(t, `rules:
  - id: edited
    tier: specific
    owner: configuration
    confidence: likely
    match: [{text: 'wants "(?P<wanted>[^"]*)"'}]
    title: t
    cause: c
    fix:
      - {text: exact, edits: [{set: a, to: '{{wanted}}', was: '{{name}}'}, {remove: b, when: "'name' in vars"}]}
      - {text: unknown, edits: [{remove: b}, {set: a, to: '{{name|example}}'}]}
      - {text: repeated, edits: [{ignore: '{{item_key}}', each: "['x', 'y'].map(key, {'key': key})"}]}
`)
	var got [][]finding.Edit
	for _, step := range set.Match(&Subject{Kind: OnFailure, Text: `it wants "two  spaces"`}).Finding().Fix {
		got = append(got, step.Edits)
	}
	want := [][]finding.Edit{
		{{Op: finding.Set, Path: "a", Values: []string{"two  spaces"}}},
		nil,
		{{Op: finding.Ignore, Path: "x"}, {Op: finding.Ignore, Path: "y"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
