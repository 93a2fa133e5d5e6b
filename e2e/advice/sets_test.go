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

const nestingFile = "../../internal/nesting/nesting.txt"

// nestings holds the paths in a resource that are no lists: blocks and objects under "set" or "single", and maps under "map".
type nestings map[string][]string

func (n nestings) addBlock(prefix string, block *tfjson.SchemaBlock) {
	for name, nested := range block.NestedBlocks {
		n.add(prefix+name, nested.NestingMode)
		n.addBlock(prefix+name+".", nested.Block)
	}
	for name, attribute := range block.Attributes {
		switch nested := attribute.AttributeNestedType; {
		case !attribute.Optional && !attribute.Required:
		case nested == nil:
			n.addType(prefix+name, attribute.AttributeType)
		default:
			n.add(prefix+name, nested.NestingMode)
			n.addBlock(prefix+name+".", &tfjson.SchemaBlock{Attributes: nested.Attributes})
		}
	}
}

func (n nestings) addType(path string, t cty.Type) {
	mode := tfjson.SchemaNestingModeSingle
	switch {
	case t.IsMapType():
		n.add(path, tfjson.SchemaNestingModeMap)
	case t.IsSetType():
		mode, t = tfjson.SchemaNestingModeSet, t.ElementType()
	case t.IsListType():
		mode, t = tfjson.SchemaNestingModeList, t.ElementType()
	}
	if t.IsObjectType() {
		n.add(path, mode)
		for name, inner := range t.AttributeTypes() {
			n.addType(path+"."+name, inner)
		}
	}
}

// add leaves out what package patch knows by its name.
func (n nestings) add(path string, mode tfjson.SchemaNestingMode) {
	name := path[strings.LastIndex(path, ".")+1:]
	usual := tfjson.SchemaNestingModeList
	if slices.Contains([]string{"labels", "annotations", "match_labels", "node_selector"}, name) {
		usual = tfjson.SchemaNestingModeMap
	} else if path == "timeouts" {
		return
	}
	if mode != usual {
		n[string(mode)] = append(n[string(mode)], path)
	}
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
