package rules

import (
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/tfgloss/tfgloss"
	"github.com/tfgloss/tfgloss/internal/finding"
)

func compileSchema(t *testing.T, fragment string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../../rules.schema.json" + fragment)
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestSchemaAcceptsTheBuiltInFilesAndRefusesASlip(t *testing.T) {
	schema := compileSchema(t, "")
	validate := func(content []byte) error {
		var document any
		if err := yaml.Unmarshal(content, &document); err != nil {
			return err
		}
		return schema.Validate(document)
	}
	names, _ := fs.Glob(tfgloss.Rules, "rules.d/*")
	for _, name := range append(names, "rules.yaml") {
		content, err := tfgloss.Rules.ReadFile(name)
		if err == nil {
			err = validate(content)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if validate([]byte(strings.Replace(teamRule, "owner", "ownr", 1))) == nil {
		t.Error("the schema accepts an unknown key")
	}
}

func TestSchemaHasTheKeysThatTheLoaderHas(t *testing.T) {
	for fragment, goType := range map[string]reflect.Type{
		"":                         reflect.TypeFor[file](),
		"#/definitions/rule":       reflect.TypeFor[Rule](),
		"#/definitions/condition":  reflect.TypeFor[Condition](),
		"#/definitions/scope":      reflect.TypeFor[Scope](),
		"#/definitions/step":       reflect.TypeFor[Step](),
		"#/definitions/refinement": reflect.TypeFor[Refinement](),
		"#/definitions/example":    reflect.TypeFor[Example](),
	} {
		var want []string
		for field := range goType.Fields() {
			if key := field.Tag.Get("yaml"); key != "" && key != "-" {
				want = append(want, key)
			}
		}
		slices.Sort(want)
		if got := slices.Sorted(maps.Keys(compileSchema(t, fragment).Properties)); !slices.Equal(got, want) {
			t.Errorf("%s: the schema has %v, the loader %v", goType, got, want)
		}
	}
	if got := compileSchema(t, "#/definitions/rule").Properties["owner"].Enum.Values; len(got) != len(finding.Owners) {
		t.Errorf("the schema's owners are %v, want %v", got, finding.Owners)
	}
}
