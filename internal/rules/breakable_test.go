package rules

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"
)

func TestOnlyPhrasesBreak(t *testing.T) {
	for _, test := range []struct {
		pattern, text string
		want          bool
	}{
		{`quota exceeded`, "Quo ta exceed ed", true},
		{`quota exceeded`, "quotaexceeded", false},
		{`(?:deadline){2}!`, "dead linedeadli ne!", true},
		{`error 4`, "err or 4", false},
		{`(?P<reason>exhausted)`, "exhau sted", false},
		{`(?-i:Forbidden)`, "forbid den", false},
		{`(?-i:Forbidden)`, "Forbid den", true},
	} {
		printed := breakable(must(syntax.Parse(test.pattern, patternFlags)))
		if got := regexp.MustCompile(printed).MatchString(test.text); got != test.want {
			t.Errorf("%s, printed as %s, on %q: got %t", test.pattern, printed, test.text, got)
		}
	}
}

func TestAPrintedPatternMeansTheSame(t *testing.T) {
	texts := map[string][]string{}
	for _, pattern := range []string{
		`a*?b`, `a{2,}`, `(ab){1,2}?`, `a??b+`, `^b|a$`, `\Aa|b\z`, `\ba\B`, `a.b`, `(?s:a.b)`, `[^a\s]+`, `[^\s\S]`, `a|`, `()`,
		`(?-i:A[b])`, `[\]^-]\.`, `(?U)a+`, `(?P<x>a|b)*`, `\pL\x{e9}`,
	} {
		texts[pattern] = []string{"", "aaAb", "ABab abb", "b\na\nb", "Ab ].", "aÉ"}
	}
	for _, rule := range builtinSet(t).All() {
		for _, c := range rule.Match {
			for _, p := range slices.Concat(c.Text, c.About, c.Not, rule.Extract) {
				for _, example := range rule.Examples {
					texts[p.Text] = append(texts[p.Text], example.Input.Text)
				}
			}
		}
	}
	for pattern, samples := range texts {
		var printed strings.Builder
		printPattern(&printed, must(syntax.Parse(pattern, patternFlags)), false)
		got, want := regexp.MustCompile(printed.String()), regexp.MustCompile("(?im)"+pattern)
		for _, text := range samples {
			if !slices.Equal(got.FindStringSubmatchIndex(text), want.FindStringSubmatchIndex(text)) || !slices.Equal(got.SubexpNames(), want.SubexpNames()) {
				t.Errorf("%s, printed as %s, differs on %q", pattern, got, text)
			}
		}
	}
}
