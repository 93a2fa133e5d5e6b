package address

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]Address{
		`google_x.a`:                       {Mode: Managed, Type: "google_x", Name: "a"},
		`google_x.a-b[3]`:                  {Mode: Managed, Type: "google_x", Name: "a-b", Key: "3"},
		`google_x.a.3`:                     {Mode: Managed, Type: "google_x", Name: "a", Key: "3"},
		`google_x.a["b.c] (\"d\")"]`:       {Mode: Managed, Type: "google_x", Name: "a", Key: `b.c] ("d")`},
		`google_x.a[\"b\"]`:                {Mode: Managed, Type: "google_x", Name: "a", Key: "b"},
		`google_x.a[“b”]`:                  {Mode: Managed, Type: "google_x", Name: "a", Key: "b"},
		`google_x.a (deposed object 1a2b)`: {Mode: Managed, Type: "google_x", Name: "a"},
		`module.***.google_x.<name>`:       {Modules: []Module{{Name: "***"}}, Mode: Managed, Type: "google_x", Name: "<name>"},
		`module.[hidden].google_x.a`:       {Modules: []Module{{Key: "hidden"}}, Mode: Managed, Type: "google_x", Name: "a"},
		`data.http.page`:                   {Mode: Data, Type: "http", Name: "page"},
		`ephemeral.random_password.db`:     {Mode: Ephemeral, Type: "random_password", Name: "db"},
		`module.data["x.y"].module.b.data.google_x.module`: {
			Modules: []Module{{"data", "x.y"}, {Name: "b"}}, Mode: Data, Type: "google_x", Name: "module",
		},
	} {
		got, ok := Parse(text)
		if diff := cmp.Diff(want, got); diff != "" || !ok {
			t.Errorf("Parse(%s): %t\n%s", text, ok, diff)
		}
	}
}

func TestParseRefusesOtherText(t *testing.T) {
	for _, text := range []string{
		"", "main.tf", "google_x", "google_x.", ".a", "module.net", "module.net.output.id", "Google_x.a", "google_x.a.b",
		`google_x.a["b`, "google_x.a and more", `provider["registry.terraform.io/hashicorp/google"]`, "my_dir/file.go", "[a].b", "google_x.[a]",
	} {
		if got, ok := Parse(text); ok || got.Type != "" {
			t.Errorf("Parse(%q) = %+v", text, got)
		}
	}
}

func TestWithoutKeys(t *testing.T) {
	for text, want := range map[string]string{
		`module.m[0].output.id`:                           `module.m.output.id`,
		`module.m["x].y"].module.n[0].data.google_x.a[1]`: `module.m.module.n.data.google_x.a`,
	} {
		if got := WithoutKeys(text); got != want {
			t.Errorf("%s without keys is %s", text, got)
		}
	}
}

func TestContains(t *testing.T) {
	for _, c := range []struct {
		target, address string
		want            bool
	}{
		{"google_x.a", "google_x.a", true},
		{"google_x.a", `google_x.a["b"]`, true},
		{"module.net", "module.net[0].google_x.a", true},
		{"google_x.a", "google_x.ab", false},
		{"google_x", "google_x.a", false},
	} {
		if got := Contains(c.target, c.address); got != c.want {
			t.Errorf("Contains(%s, %s) = %t", c.target, c.address, got)
		}
	}
}
