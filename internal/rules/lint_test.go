package rules

import (
	"fmt"
	"strings"
	"testing"
)

// wantLint checks the rule r of a file, which must load whatever Lint says.
func wantLint(t *testing.T, content, want string) {
	t.Helper()
	set := setOf(t, content)
	err := set.Lint(set.Find("r"))
	if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q for:\n%s", err, want, content)
	}
}

func TestLintRefusesAnOutranksWithNoEffect(t *testing.T) {
	outranking := func(id, tier, others string) string {
		return rule(id, tier, "match: [{text: a}], outranks: ["+others+"]")
	}
	for rules, want := range map[string]string{
		outranking("r", "family", "s") + outranking("s", "family", ""):                                            "",
		outranking("r", "family", "s") + outranking("s", "family", "") + "disable: s":                             "",
		outranking("r", "family", "s") + outranking("s", "general", ""):                                           "no effect on s, which is general",
		outranking("r", "family", "s") + outranking("s", "specific", ""):                                          "no effect on s, which is specific",
		outranking("r", "general", "s") + strings.Replace(outranking("s", "general", ""), "likely", "unknown", 1): "unknown confidence",
		outranking("r", "family", "s") + rule("s", "family", "on: change, match: [{text: a}]"):                    "another kind of subject",
		outranking("r", "family", "r"):                                                                            "circle: r, r",
		outranking("r", "family", "s") + outranking("s", "family", "t") + outranking("t", "family", "s, r"):       "circle: r, s, t, r",
	} {
		wantLint(t, "rules:\n"+rules, want)
	}
}

func TestLintRefusesAnUnknownField(t *testing.T) {
	const head = "tables: {roles: {use: user}}\nextract: '(?P<ticket>T-1)'\nrules:\n"
	const example = `, examples: [{input: '{"cluster": {"pools": [{"size": 1}]}}'}], near_misses: ['{"etag": 1}']`
	for expression, want := range map[string]string{
		"vars.project + vars.disk + vars.ticket + vars.meta_limit == ''":   "",
		"tables.roles[vars.permission] == tables.roles.use":                "",
		"request.cluster.pools.exists(p, p.?size.hasValue()) && last.etag": "",
		"'a' in ['a'] && {'b': true}.b":                                    "",
		"vars.projcet == ''":                                               `value "projcet"`,
		"'projcet' in vars":                                                `value "projcet"`,
		"has(vars.projcet)":                                                `value "projcet"`,
		"vars.?x.hasValue()":                                               `value "x"`,
		"vars['x'] == ''":                                                  `value "x"`,
		"[1].exists(n, vars[?'x'].hasValue())":                             `value "x"`,
		"tables.nope[vars.name] == ''":                                     `no table "nope"`,
		"tables.roles.uses == ''":                                          `no key "uses"`,
		"request.clutser.pools.size() > 0":                                 `field "clutser"`,
		"response.?cluster.?pool.hasValue()":                               `field "pool"`,
		"request.cluster.pools.exists(p, p.szie > 0)":                      `field "szie"`,
	} {
		when := `when: "` + expression + `"`
		for _, keys := range []string{
			"match: [{text: '(?P<disk>d)', " + when + "}]",
			"match: [{text: '(?P<disk>d)'}], refine: [{" + when + "}]",
			`match: [{text: '(?P<disk>d)'}], values: {v: "` + expression + `"}`,
		} {
			wantLint(t, head+rule("r", "family", keys+example), want)
		}
	}
	wantLint(t, "rules:\n"+rule("r", "family", "match: [{text: a}], values: {a: vars.b, b: vars.name}"), `value "b"`)
	wantLint(t, "rules:\n"+strings.Replace(rule("r", "family", "match: [{text: a}]"), "text: f", "text: f, when: has(vars.x)", 1), `value "x"`)
}

func TestAFactThatNoAnalyzerGivesIsRefused(t *testing.T) {
	for expression, isKnown := range map[string]bool{
		"facts.taint.certain": true, "facts.empty_fields.exists(f, f.in_name)": true,
		"facts.tiant.certain": false, "facts.empty_fields.exists(f, f.inname)": false, "facts.recent_grants.exists(g, g.Proof == [])": false,
	} {
		if err := (&Expression{Located: Located{Text: expression}}).checkCondition(); (err == nil) != isKnown {
			t.Errorf("%s: got %v", expression, err)
		}
	}
}
