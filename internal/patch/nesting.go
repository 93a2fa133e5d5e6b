package patch

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/tfgloss/tfgloss/internal/address"
)

// nestingList has the nested blocks and objects that are no lists. A test in
// e2e/advice writes it from the providers' schemas.
//
//go:embed nesting.txt
var nestingList string

// A nesting says how a provider declares a nested block.
type nesting string

const (
	nestedSet    nesting = "set"
	nestedSingle nesting = "single"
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

// nestingOf returns "" for a list. It knows only the providers that the list is made from.
func nestingOf(resourceType string, names []string) (_ nesting, isKnown bool) {
	if slices.Equal(names, []string{"timeouts"}) {
		return nestedSingle, true
	}
	return nestings()[resourceType+"."+strings.Join(names, ".")], slices.Contains([]string{"google", "kubernetes", "helm"}, address.Provider(resourceType))
}
