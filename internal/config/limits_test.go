package config

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// lines formats each number below n, and the next, into a line.
func lines(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format+"\n", i, i+1)
	}
	return b.String()
}

// Without its limit, each of these overflows the stack or runs for minutes.
func TestAHugeConfigurationCostsOnlyItsOwnValues(t *testing.T) {
	const deep = 100_000
	local := func(expr string) string {
		return "locals {\n l = [" + lines(500, `"n%d-%d",`) + "]\n x = " + expr + "\n}\n"
	}
	loops := func(body string) string {
		return "[for a in local.l : [for b in local.l : [for c in local.l : " + body + "]]]"
	}
	doubling := func(format string) string { return "locals {\n" + lines(60, format) + "l60 = var.pin\n}\n" }
	for name, c := range map[string]struct{ file, text, limit string }{
		"brackets":           {"z.tfvars", "x = " + strings.Repeat("[", deep), "nested too deeply"},
		"wrong closers":      {"z.tf", local(strings.Repeat("[)", deep)), "nested too deeply"},
		"operators":          {"z.tf", local(strings.Repeat("!", deep) + "true"), "nested too deeply"},
		"directives":         {"z.tf", local(`"` + strings.Repeat("%{if true}", deep/4) + `"`), "nested too deeply"},
		"JSON":               {"z.tf.json", strings.Repeat("[", deep), "nested too deeply"},
		"a template in JSON": {"z.tf.json", `{"locals": {"x": "${` + strings.Repeat("(", deep) + `}"}}`, "nested too deeply"},
		"many tokens":        {"z.tfvars", "x = [" + strings.Repeat("1,", maxFileTokens) + "]", "too large"},
		"many bytes":         {"z.tfvars", strings.Repeat(" ", maxFileSize+1), "too large"},
		"secret loops":       {"z.tf", local(loops(`"${a}${var.pin}"`)), tooMuchWork},
		"a doubling string":  {"z.tf", doubling(`l%d = "${local.l%[2]d}${local.l%[2]d}"`), tooMuchWork},
		"a doubling list":    {"z.tf", doubling(`l%d = [local.l%[2]d, local.l%[2]d]`), tooMuchWork},
		"a long chain":       {"z.tf", "locals {\n" + lines(5000, "l%d = local.l%d") + "}\n", tooMuchWork},
		"many secrets":       {"z.tf", local("sensitive({\n" + lines(maxSecrets, `k%d = "v%d"`) + "})"), "too many"},
		"plain loops":        {"z.tf", local(loops(`"${a}${b}${c}"`)), ""},
		"loops in JSON":      {"z.tf.json", `{"locals": {"l": [` + strings.Repeat("1,", 500) + `1], "x": "${` + loops("a") + `}"}}`, ""},
		"a wide format":      {"z.tf", local(`format("%99999999999s", "")`), ""},
		"a long number":      {"z.tf", local(`"n${1e99999999}"`), ""},
		"aliases in YAML":    {"z.tf", local("yamldecode(<<E\na0: &a0 x\n" + lines(60, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]") + "E\n)"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			config := inMemory("root/a.tf", pin+`resource "x_y" "a" { note = upper(var.pin) }`, "root/"+c.file, c.text)
			values := config.Values(config.FileInputs("z.tfvars"))
			if got := config.LimitReached(); !strings.Contains(got, c.limit) || c.limit == "" && got != "" || values[0].Partial != (got != "") {
				t.Errorf("limit %q, partial %v", got, values[0].Partial)
			}
			if got := secrets(values); !slices.Contains(got, "x_y.a note = OTTER") || len(got) > maxSecrets {
				t.Error("the other file's secret is lost")
			}
		})
	}
}

func TestPlainWorkLeavesEnoughForSecrets(t *testing.T) {
	config := inMemory("root/a.tf", pin+"locals {\n users = {\n"+lines(2000, `u%d = { mail = "m%d" }`)+`}
}
resource "x_y" "a" {
  for_each = local.users
  member   = lookup(local.users, each.key, null).mail
}
resource "x_y" "b" { note = upper(var.pin) }`)
	if got := secrets(config.Values(nil)); !slices.Equal(got, []string{"otter", "x_y.b note = OTTER"}) || config.LimitReached() != "" {
		t.Errorf("got %q, limit %q", got, config.LimitReached())
	}
}
