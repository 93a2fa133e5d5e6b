package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/finding"
)

func TestConditions(t *testing.T) {
	subject := &Subject{
		Kind: OnFailure, Text: "The Disk is fu ll today", Context: "google_compute_disk action:create",
		Failure: decoders.Failure{Format: decoders.FormatGoogle, Status: 400, Code: "FAILED_PRECONDITION", Reasons: []string{"diskFull"}, Service: "compute.googleapis.com"},
		Values:  map[string]string{"resource_type": "google_compute_disk", "provider_version": "5.8.0"},
		Request: []byte(`{"sizeGb": 10}`),
	}
	for condition, want := range map[string]bool{
		`{text: the disk}`:                                true,
		`{text: disk is full today}`:                      true, // wrapped inside a word
		`{text: full}`:                                    false,
		`{text: [disk, tomorrow]}`:                        false,
		`{text: disk, not: today}`:                        false,
		`{text: "action:create"}`:                         false,
		`{about: "action:create"}`:                        true,
		`{status: [400, 409], code: FAILED_PRECONDITION}`: true,
		`{status: 403}`:                                   false,
		`{reason: DISKFULL, format: google}`:              true,
		`{service: kubernetes}`:                           false,
		`{resource_type: google_compute}`:                 false,
		`{resource_type: "google|google_compute_.*"}`:     true,
		`{on: warning, text: disk}`:                       false,
		`{when: "request.sizeGb < 11"}`:                   true,
		`{when: "request.missing < 11"}`:                  false,
		`{when: "!has(last.metadata)"}`:                   true,
		`{when: "provider_below('5.10.0')"}`:              true,
		`{when: "provider_from('5.8.1')"}`:                false,
	} {
		if got := setOf(t, "rules:\n"+rule("r", "family", "match: ["+condition+"]")).Match(subject) != nil; got != want {
			t.Errorf("%s: matched = %v", condition, got)
		}
	}
}

func TestUnknownProviderVersionIsNeitherBelowNorFrom(t *testing.T) {
	set := setOf(t, "rules:\n"+rule("r", "family", `match: [{when: "provider_below('5.0.0') || provider_from('5.0.0')"}]`))
	if set.Match(&Subject{Kind: OnFailure}) != nil {
		t.Error("matched")
	}
}

func TestPrecedenceIgnoresOrder(t *testing.T) {
	all := []string{
		strings.Replace(rule("status-only", "general", "match: [{text: a}]"), "likely", "unknown", 1),
		rule("general", "general", "match: [{text: ab}]"),
		rule("family", "family", "match: [{text: abc}]"),
		rule("specific", "specific", "match: [{text: abcd}]"),
		rule("outranking", "specific", "outranks: specific, match: [{text: e}]"),
	}
	for range 2 {
		slices.Reverse(all)
		set := setOf(t, "rules:\n"+strings.Join(all, ""))
		for text, want := range map[string]string{
			"z": "", "a": "status-only", "ab": "general", "abc": "family", "abcd": "specific", "abcde": "outranking",
		} {
			if m := set.Match(&Subject{Kind: OnFailure, Text: text}); idOf(m) != want || m != nil && m.Ties != nil {
				t.Errorf("%q: got %q, want %q with no tie", text, idOf(m), want)
			}
		}
	}
}

func TestATieIsSettledByConfidenceThenIDAndAdmitted(t *testing.T) {
	set := setOf(t, "rules:\n"+
		rule("a-short", "specific", "match: [{text: full}]")+
		rule("b-long", "specific", "match: [{text: the disk is full}]")+
		rule("c-sure", "specific", "match: [{text: today, confidence: confirmed}]"))
	for text, want := range map[string]string{
		"today":            "c-sure confirmed",
		"the disk is full": "a-short likely tfgloss explain b-long",
		"full today":       "c-sure likely tfgloss explain a-short",
	} {
		f := set.Match(&Subject{Kind: OnFailure, Text: text}).Finding()
		if got := strings.TrimSpace(f.Rule + " " + string(f.Confidence) + " " + f.Fix[len(f.Fix)-1].Command); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEachAttributeHasOneExplanation(t *testing.T) {
	set := setOf(t, "rules:\n"+
		rule("any", "general", `on: change, match: [{text: '^. (?P<path>\S+) = .* # forces replacement$'}], key: path`)+
		rule("gcfs", "specific", `on: change, match: [{text: '^\+ gcfs\.enabled = false'}]`))
	text := "+ gcfs = {} # forces replacement\n+ gcfs.enabled = false # forces replacement\n~ zone = 1 -> 2 # forces replacement"
	var got []string
	for _, m := range set.MatchAttributes(&Subject{Kind: OnChange, Text: text}) {
		got = append(got, idOf(m)+strings.Join(m.Key(), ""))
	}
	if want := []string{"gcfs", "anyzone"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAdviceIsFilledFromTheEvidence(t *testing.T) {
	set := setOf(t, `
extract: 'caller (?P<principal>\S+)'
tables: {roles: {disks.use: roles/diskUser}}
rules:
  - id: r
    tier: family
    owner: permissions
    confidence: likely
    match: [{text: 'lacks (?P<permission>\S+)'}]
    values:
      role: tables.roles[vars.permission]
      managers: last.managers.filter(m, m != 'us')
      absent: last.nothing
    title: "{{principal}} lacks {{role}}"
    cause: vague
    refine:
      - {when: "'zone' in vars", cause: never}
      - {when: "'managers' in vars", confidence: confirmed, retry_helps: true, cause: "ask {{managers}} or {{absent|nobody}}"}
    fix:
      - {text: Grant it, command: "grant {{member}} --project={{project}} -o '{{.name}}'", hcl: 'role = "{{role}}"'}
      - {text: Hidden, when: "'absent' in vars"}
`)
	got := set.Match(&Subject{
		Kind: OnFailure, Text: "caller ci@acme.iam.gserviceaccount.com lacks disks.use",
		Values: map[string]string{"principal": "other@example.com"}, Last: []byte(`{"managers": ["a", "us", "b"]}`),
	}).Finding()
	want := finding.Finding{
		Rule: "r", Severity: finding.Error, Confidence: finding.Confirmed, Owner: "permissions", RetryHelps: true,
		Title: "ci@acme.iam.gserviceaccount.com lacks roles/diskUser", Cause: "ask a, b or nobody",
		Values:  []string{"ci@acme.iam.gserviceaccount.com", "roles/diskUser", "serviceAccount:ci@acme.iam.gserviceaccount.com", "a, b"},
		Wording: finding.Wording{Refinement: 2, Steps: []int{0}},
		Fix: []finding.Step{{
			Text: "Grant it", HCL: `role = "roles/diskUser"`,
			Command: "grant serviceAccount:ci@acme.iam.gserviceaccount.com --project='<PROJECT>' -o '{{.name}}'",
		}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestCommonAdviceHasOnlyWhatAllFindingsShare(t *testing.T) {
	set := setOf(t, `
rules:
  - id: r
    tier: specific
    owner: quota
    confidence: likely
    match:
      - text: ['(?P<quota>\w+) is full in (?P<place>[\w-]+)']
    key: [quota]
    title: '{{quota|a quota}} is used up in {{place|the region}}'
    cause: It is a cap.
    refine:
      - {when: "vars.place == 'global'", cause: It is a cap on the whole project.}
    fix:
      - {text: 'Move out of {{place}}', when: "vars.place != 'global'"}
      - {text: 'Ask for more {{quota}}'}
`)
	for _, c := range []struct{ first, second, want string }{
		{"CPUS is full in north", "CPUS is full in south", "CPUS is used up in the region|It is a cap.|Move out of <PLACE>|Ask for more CPUS"},
		{"CPUS is full in global", "CPUS is full in south", "CPUS is used up in the region|It is a cap.|Ask for more CPUS"},
		{"CPUS is full in global", "GPUS is full in global", "a quota is used up in the region|It is a cap on the whole project.|Ask for more <QUOTA>"},
	} {
		wordingOf := func(text string) finding.Wording {
			return set.Match(&Subject{Kind: OnFailure, Text: text}).Finding().Wording
		}
		common := set.Find("r").Common([]finding.Wording{wordingOf(c.first), wordingOf(c.second)})
		parts := []string{common.Title, common.Cause}
		for _, step := range common.Fix {
			parts = append(parts, step.Text)
		}
		if got := strings.Join(parts, "|"); got != c.want {
			t.Errorf("%s, %s: got %s", c.first, c.second, got)
		}
	}
}
