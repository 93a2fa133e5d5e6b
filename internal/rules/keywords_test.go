package rules

import (
	"fmt"
	"regexp/syntax"
	"testing"
)

func TestKeywords(t *testing.T) {
	for pattern, want := range map[string]string{
		`Disk \S+ is Not Ready`:              "[[isnotready] [disk]]",
		`(?:full|gone \d+ again)`:            "[[full again]]",
		`(?:full|\d+) today`:                 "[[today]]",
		`(?:full)? up`:                       "[]",
		`(?P<when>pre|post)-(?:run|go)s?:\d`: "[[pre-run: pre-runs: pre-go: pre-gos: post-run: post-runs: post-go: post-gos:]]",
	} {
		if got := fmt.Sprint(keywordsOf(must(syntax.Parse(pattern, syntax.Perl)))); got != want {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
}

func TestMarks(t *testing.T) {
	for pattern, want := range map[string]string{
		`^~ \S+`: "~", `^[-+~] \S+`: "+-~", `^\+ a|^- b`: "", `^-? a`: "", `^[-a] b`: "", `^[^+] a`: "", `- a\d`: "", `^`: "",
	} {
		if got := marksOf(must(syntax.Parse(pattern, syntax.Perl))); got != want {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
}
