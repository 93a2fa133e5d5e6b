// Package nesting knows which nested blocks of the google, kubernetes and helm providers are
// sets, and which attributes are maps. A path in ignore_changes depends on that.
package nesting

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// list has the nested blocks and objects that are no lists, and the maps.
// A test in e2e/advice writes it from the providers' schemas.
//
//go:embed nesting.txt
var list string

// A Mode says how a provider declares a nested block or a collection. It is empty for a list.
type Mode string

// The modes.
const (
	Set    Mode = "set"
	Single Mode = "single"
	Map    Mode = "map"
)

var modes = sync.OnceValue(func() map[string]Mode {
	all := map[string]Mode{}
	for line := range strings.Lines(list) {
		if fields := strings.Fields(line); len(fields) > 2 && fields[0] != "#" {
			for _, path := range fields[2:] {
				all[fields[0]+"."+path] = Mode(fields[1])
			}
		}
	}
	return all
})

// plainMaps are maps wherever the list does not say otherwise.
var plainMaps = []string{"labels", "annotations", "match_labels", "node_selector"}

// Of returns the mode of what a path leads to, and whether the provider is one of the three.
func Of(resourceType string, steps []fieldpath.Step) (_ Mode, isKnown bool) {
	path := resourceType
	for _, s := range steps {
		path += "." + s.Name
	}
	mode, isListed := modes()[path]
	switch last := steps[len(steps)-1]; {
	case len(steps) == 1 && last.Name == "timeouts":
		return Single, true
	case !isListed && last.Index == fieldpath.AnyItem && slices.Contains(plainMaps, last.Name):
		return Map, true
	}
	return mode, slices.Contains([]string{"google", "kubernetes", "helm"}, address.Provider(resourceType))
}

// Ignorable spells a plan's path as ignore_changes takes it. A block without an index
// is taken for the first. Nothing in a set can be named, so there it ends at the set.
func Ignorable(resourceType, path string) string {
	blocks, key, hasKey := strings.Cut(path, `["`)
	steps := fieldpath.Parse(blocks)
	var spelt []string
	for i, s := range steps {
		switch mode, _ := Of(resourceType, steps[:i+1]); {
		case mode == Set:
			return strings.Join(append(spelt, s.Name), ".")
		case mode == "" && i < len(steps)-1:
			s.Name += "[" + strconv.Itoa(max(s.Index, 0)) + "]"
		}
		spelt = append(spelt, s.Name)
	}
	if hasKey {
		return strings.Join(spelt, ".") + `["` + key
	}
	return strings.Join(spelt, ".")
}
