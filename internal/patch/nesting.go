package patch

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// nestingList has the nested blocks and objects that are no lists, and the maps.
// A test in e2e/advice writes it from the providers' schemas.
//
//go:embed nesting.txt
var nestingList string

// A nesting says how a provider declares a nested block or a collection.
type nesting string

const (
	nestedSet    nesting = "set"
	nestedSingle nesting = "single"
	nestedMap    nesting = "map"
)

var nestings = sync.OnceValue(func() map[string]nesting {
	all := map[string]nesting{}
	for line := range strings.Lines(nestingList) {
		if fields := strings.Fields(line); len(fields) > 2 && fields[0] != "#" {
			for _, path := range fields[2:] {
				all[fields[0]+"."+path] = nesting(fields[1])
			}
		}
	}
	return all
})

// plainMaps are maps wherever the list does not say otherwise.
var plainMaps = []string{"labels", "annotations", "match_labels", "node_selector"}

// nestingOf returns none of the constants for a list. It knows only the providers that the list is made from.
func nestingOf(resourceType string, steps []step) (_ nesting, isKnown bool) {
	path := strings.Join(namesOf(steps), ".")
	kind, isListed := nestings()[resourceType+"."+path]
	switch last := steps[len(steps)-1]; {
	case path == "timeouts":
		return nestedSingle, true
	case !isListed && last.Index == fieldpath.AnyItem && slices.Contains(plainMaps, last.Name):
		return nestedMap, true
	}
	return kind, slices.Contains([]string{"google", "kubernetes", "helm"}, address.Provider(resourceType))
}
