//go:build e2e

package advice

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfgloss/tfgloss/internal/address"
)

var updateNesting = flag.Bool("update-nesting", false, "write "+nestingFile+" from the providers' schemas")

const nestingFile = "../../internal/patch/nesting.txt"

// nestings holds the paths of a resource's nested blocks and objects that are no lists, under "set" or "single".
type nestings map[string][]string

// addBlock does not go into a set, since no path leads through one.
func (n nestings) addBlock(prefix string, block *tfjson.SchemaBlock) {
	for name, nested := range block.NestedBlocks {
		if n.add(prefix+name, nested.NestingMode) {
			n.addBlock(prefix+name+".", nested.Block)
		}
	}
	for name, attribute := range block.Attributes {
		if nested := attribute.AttributeNestedType; nested == nil {
			n.addType(prefix+name, attribute.AttributeType)
		} else if n.add(prefix+name, nested.NestingMode) {
			n.addBlock(prefix+name+".", &tfjson.SchemaBlock{Attributes: nested.Attributes})
		}
	}
}

func (n nestings) addType(path string, t cty.Type) {
	mode := tfjson.SchemaNestingModeSingle
	if t.IsSetType() {
		mode, t = tfjson.SchemaNestingModeSet, t.ElementType()
	} else if t.IsListType() {
		mode, t = tfjson.SchemaNestingModeList, t.ElementType()
	}
	if t.IsObjectType() && n.add(path, mode) {
		for name, inner := range t.AttributeTypes() {
			n.addType(path+"."+name, inner)
		}
	}
}

// add reports whether a path can lead further.
func (n nestings) add(path string, mode tfjson.SchemaNestingMode) bool {
	if mode != tfjson.SchemaNestingModeList && path != "timeouts" {
		n[string(mode)] = append(n[string(mode)], path)
	}
	return mode != tfjson.SchemaNestingModeSet
}

func TestNestingList(t *testing.T) {
	t.Parallel()
	all := loadSchemas(t)
	var want strings.Builder
	fmt.Fprintf(&want, "# Generated from %s by:\n# go test -tags e2e ./e2e/advice -run TestNestingList -update-nesting\n", strings.Join(providers[:3], ", "))
	for _, key := range slices.Sorted(maps.Keys(all)) {
		resourceType, ok := strings.CutPrefix(key, "resource ")
		if !ok || !slices.Contains([]string{"google", "kubernetes", "helm"}, address.Provider(resourceType)) {
			continue
		}
		found := nestings{}
		found.addBlock("", all[key])
		for _, mode := range slices.Sorted(maps.Keys(found)) {
			fmt.Fprintln(&want, resourceType, mode, strings.Join(slices.Sorted(slices.Values(found[mode])), " "))
		}
	}
	if *updateNesting {
		if err := os.WriteFile(nestingFile, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(nestingFile)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want.String(), string(got)); diff != "" {
		t.Errorf("%s is out of date; its first lines say how to write it (-want +got):\n%s", nestingFile, diff)
	}
}
