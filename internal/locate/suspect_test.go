package locate

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/tfgloss/tfgloss/internal/config"
	"github.com/tfgloss/tfgloss/internal/finding"
)

// located runs Suspects with the variable files that Terraform reads unasked.
func located(fsys fs.FS, f finding.Finding, inputs ...config.Input) finding.Finding {
	c := config.New(fsys, ".", "")
	Fill(c, f.Resource)
	Suspects(c, append(c.FileInputs(c.AutomaticVarFiles()...), inputs...), &f)
	return f
}

func suspecting(address, field, value string) finding.Finding {
	return finding.Finding{Resource: &finding.Resource{Address: address}, API: &finding.API{}, Suspects: []finding.Suspect{{Field: field, Attribute: "guess", Value: value}}}
}

func inMemory(files ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return fsys
}

// describe gives the attribute and its line, and then the source with its snippet.
func describe(s finding.Suspect) string {
	words := []string{s.Attribute}
	if s.At != nil {
		words = append(words, fmt.Sprintf("at %s:%d", s.At.File, s.At.Line))
	}
	if s.SetAt != nil {
		words = append(words, fmt.Sprintf("set at %s:%d `%s`", s.SetAt.File, s.SetAt.Line, strings.TrimSpace(s.SetAt.Snippet)))
	}
	if s.SetBy != "" {
		words = append(words, "by "+s.SetBy)
	}
	if s.Sensitive {
		words = append(words, "sensitive")
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// An archive is a configuration. Its comment has the cases: a resource's address, with
// perhaps a "request", a "message" or "wait", and then "? FIELD VALUE" and "= ANSWER" in turn.
// "! FIELD VALUE" is a misnamed field. No snippet may show the word HIDE.
func TestSuspects(t *testing.T) {
	names, _ := filepath.Glob("testdata/suspects/*.txtar")
	if len(names) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		fsys := inMemory()
		for _, file := range archive.Files {
			fsys[file.Name] = &fstest.MapFile{Data: file.Data}
		}
		var address string
		var api finding.API
		var got finding.Suspect
		for i, line := range strings.Split(string(archive.Comment), "\n") {
			switch kind, rest, _ := strings.Cut(line, " "); kind {
			case "", "#":
			case "request":
				api.Request = rest
			case "wait":
				api.Format = finding.FormatCondition
			case "message":
				api.Message = rest
			case "?", "!":
				field, value, _ := strings.Cut(rest, " ")
				f := suspecting(address, field, value)
				f.API, f.Suspects[0].Misnamed = &api, kind == "!"
				f = located(fsys, f)
				if got = f.Suspects[0]; strings.Contains(fmt.Sprint(got.At, got.SetAt, got.SetBy, got.Attribute, f.Resource), "HIDE") {
					t.Errorf("%s:%d: a secret is shown: %v, %v, %v", name, i+1, got.At, got.SetAt, f.Resource)
				}
			case "=":
				if describe(got) != rest {
					t.Errorf("%s:%d: %s\n got %s\nwant %s", name, i+1, got.Field, describe(got), rest)
				}
			default:
				address, api = line, finding.API{}
			}
		}
	}
}

func TestInputsThatNoLineGives(t *testing.T) {
	fsys := inMemory("main.tf", `variable "tier" { default = "small" }
variable "sizes" { type = map(string) }
locals { disks = { small = 10, large = 99 } }
resource "google_x" "a" {
  tier = var.tier
  size = var.sizes.web
  disk = local.disks[var.tier]
  mode = var.nodes == 1 ? "single" : "many"
}
variable "nodes" { type = number }`)
	c := config.New(fsys, ".", "")
	given := func(assignment, from string) config.Input {
		input := c.TextInput(assignment)
		input.From = from
		return input
	}
	doubted := config.Input{Variable: "tier", InDoubt: true}
	for _, c := range []struct {
		input              config.Input
		field, value, want string
	}{
		{given("tier=large", "-var tier"), "tier", "large", "tier at main.tf:5 set at main.tf:5 `tier = var.tier` by -var tier"},
		{given(`sizes={web="x"}`, "TF_VAR_sizes"), "size", "x", "size at main.tf:6 set at main.tf:6 `size = var.sizes.web` by TF_VAR_sizes"},
		{given("nodes=1", "-var nodes"), "mode", "single", "mode at main.tf:8 set at main.tf:8 `mode = var.nodes == 1 ? \"single\" : \"many\"`"},
		{doubted, "tier", "small", "tier at main.tf:5 set at main.tf:1 `variable \"tier\" { default = \"small\" }`"},
		{doubted, "tier", "", "tier at main.tf:5 set at main.tf:5 `tier = var.tier` by var.tier"},
		{doubted, "disk", "", "disk at main.tf:7 set at main.tf:7 `disk = local.disks[var.tier]` by var.tier"},
	} {
		if got := describe(located(fsys, suspecting("google_x.a", c.field, c.value), c.input).Suspects[0]); got != c.want {
			t.Errorf("%s=%s:\n got %s\nwant %s", c.field, c.value, got, c.want)
		}
	}
}

func TestTheResourceMovesToItsFirstSuspect(t *testing.T) {
	c := config.New(inMemory("main.tf", `resource "google_x" "a" {
  name = "web"
  disk {
    size = 7
  }
}
provider "google" { project = "acme" }`), ".", "")
	for _, test := range []struct {
		field, value string
		from, want   int
	}{
		{"disk.size", "7", 1, 4}, {"disk.size", "7", 2, 4}, {"disk.type", "", 1, 3},
		{"disk.type", "", 2, 2}, {"project", "acme", 1, 1}, {"other", "", 2, 2},
	} {
		given := suspecting("google_x.a", test.field, test.value)
		given.Resource.File, given.Resource.Line = "main.tf", test.from
		f := given
		if Suspects(c, nil, &f); f.Resource.Line != test.want {
			t.Errorf("%+v: got line %d", test, f.Resource.Line)
		}
		if given.Resource.Line != test.from || given.Suspects[0].At != nil {
			t.Errorf("%+v: the finding that was copied has changed", test)
		}
	}
}

// Without its limit, each of these overflows the stack, or takes minutes or gigabytes.
func TestAHugeValueStillHasItsAttribute(t *testing.T) {
	lines := func(n int, format string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format+"\n", i, i+1)
		}
		return b.String()
	}
	const loops = "[for a in local.n : [for b in local.n : [for c in local.n : a]]]"
	for name, locals := range map[string]string{
		"a circle":               "l0 = [local.l1]\nl1 = merge(local.l0[0], {a = local.l0})",
		"a list in itself":       "l0 = [local.l0]",
		"an endless list":        "l0 = flatten(local.l1)\nl1 = [local.l1, local.l1]",
		"a long chain":           lines(5000, "l%d = local.l%d"),
		"a doubling string":      lines(60, `l%d = "${local.l%[2]d}${local.l%[2]d}"`) + `l60 = "x"`,
		"a doubling empty text":  lines(60, `l%d = "${local.l%[2]d}${local.l%[2]d}"`) + `l60 = ""`,
		"a doubling list":        lines(60, `l%d = [local.l%[2]d, local.l%[2]d]`) + "l60 = 1",
		"a doubling argument":    "l0 = jsonencode(local.m0)\n" + lines(60, `m%d = [local.m%[2]d, local.m%[2]d]`) + "m60 = 1",
		"a doubling concat":      lines(60, `l%d = concat(local.l%[2]d, local.l%[2]d)`) + "l60 = [1]",
		"a squaring number":      lines(60, `l%d = local.l%[2]d * local.l%[2]d`) + "l60 = 10",
		"loops":                  "l0 = flatten(" + loops + ")",
		"lazy loops":             "l0 = " + loops,
		"a product":              "l0 = setproduct(local.n, local.n, local.n, local.n)",
		"a template of itself":   `l0 = templatefile("self.tftpl", {})`,
		"a module in itself":     "l0 = module.again.out",
		"aliases in YAML":        "l0 = yamldecode(<<E\na0: &a0 x\n" + lines(60, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d]") + "E\n)",
		"merged aliases in YAML": "l0 = yamldecode(<<E\na0: &a0 {a: b}\n" + lines(60, "a%[2]d: &a%[2]d {<<: [*a%[1]d, *a%[1]d]}") + "E\n).a60",
		"a long number":          `l0 = "n${1e99999999}"`,
		"a number in a string":   `l0 = "1e99999999" % 7`,
		"a number in YAML":       `l0 = format("%.1f", yamldecode("1e99999999"))`,
	} {
		t.Run(name, func(t *testing.T) {
			fsys := inMemory("self.tftpl", `${templatefile("self.tftpl", {})}${templatefile("self.tftpl", {})}`, "main.tf", `resource "google_x" "a" {
  huge = local.l0
  name = "web"
}
module "again" { source = "./" }
output "out" { value = "${module.again.out}${local.l0}" }
locals {
n = range(1000)
`+locals+"\n}")
			for field, line := range map[string]int{"huge": 2, "name": 3} {
				if got := located(fsys, suspecting("google_x.a", field, "web-1")).Suspects[0]; got.At == nil || got.At.Line != line {
					t.Errorf("%s: got %s", field, describe(got))
				}
			}
		})
	}
}

func TestASuspectThatIsNoFieldHasNoPlace(t *testing.T) {
	f := suspecting("google_x.a", "caller", "ann@acme.test")
	f.Suspects[0].Attribute = ""
	if got := describe(located(inMemory("main.tf", `resource "google_x" "a" { member = "ann@acme.test" }`), f).Suspects[0]); got != "" {
		t.Errorf("got %s", got)
	}
}

func FuzzSuspects(f *testing.F) {
	for _, expr := range []string{
		`{ for k, v in var.m : k => v... if v != null }`, `var.m[*].a`, `"%{ for x in var.m }${x}%{ endfor }"`, `merge([var.m, null]...)`, `try()`,
		`yamldecode("a: &x [*x]\n? [b]\n: é")`, `split("", var.pin)`, `element([], -1)`, `format("%s%d", var.pin, 1)`, `jsonencode({a = var.pin})`,
		`join(",", toset([var.pin, x.y.z]))`, `one(setproduct())`, `lookup(var.m, var.pin, [])`, `trimspace(" ")`, `var["pin"]`, `yamldecode("")`,
	} {
		f.Add(expr, "a.a[0]", "1")
	}
	f.Fuzz(func(t *testing.T, expr, field, value string) {
		fsys := inMemory("terraform.tfvars", "pin = \"HIDE\"\nm = { a = \"HIDE\" }", "a.tf", "variable \"pin\" { sensitive = true }\nvariable \"m\" { sensitive = true }",
			"b.tf", fmt.Sprintf("resource \"x_y\" \"a\" {\n for_each = %[1]s\n a = %[1]s\n b = each.value\n dynamic \"c\" {\n for_each = %[1]s\n content { d = c.key }\n }\n}\n", expr))
		for _, field := range []string{field, "a", "b", "c.d"} {
			got := located(fsys, suspecting(`x_y.a["a"]`, field, value)).Suspects[0]
			if text := fmt.Sprint(got.At, got.SetAt, got.SetBy, got.Attribute); strings.Contains(text, "HIDE") && !strings.Contains(expr+field, "HIDE") {
				t.Errorf("%s: got %s", field, text)
			}
		}
	})
}
