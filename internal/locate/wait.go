package locate

import (
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// This file finds what in a resource holds up its wait. Nothing is renamed in a pod's
// spec, but the cluster does not say in which of several ways the spec asks for a thing.

const helmRelease = "helm_release"

// findAwaited reaches no spot if a Helm release does not surely set the value.
func (s *search) findAwaited(f *sent) reach {
	if s.resourceType == helmRelease {
		return reach{spot: s.findInRelease(f.value), depth: 1}
	}
	r := f.bySpelling(s.spots[0], s.resourceType)
	if len(r.rest) == 1 && r.rest[0].Name == "nodeSelector" && r.spot.named("affinity") != nil {
		return reach{spot: r.spot.named("affinity"), depth: 1}
	}
	if !f.hasValue || r.isWhole() && f.agreement(r.spot) != contradicts {
		return r
	}
	// A Secret may be in env_from or a projected volume, and a limit gives a missing request its value.
	scope := r.spot
	for scope != nil && !isContainerOrVolume(scope) {
		scope = scope.parent
	}
	if scope == nil {
		return r
	}
	var found []*spot
	for leaf := range scope.leaves() {
		if f.agreement(leaf) == equals && subjectOf(leaf.names) == subjectOf(namesOf(f.path)) {
			found = append(found, leaf)
		}
	}
	switch {
	case len(found) > 0:
		return reach{spot: slices.MinFunc(found, func(a, b *spot) int { return a.at.Line - b.at.Line }), depth: 1}
	case r.isWhole() && len(usesIn(r.spot.value)) == 0: // it is another one
		return reach{spot: scope, depth: 1, isVague: true}
	}
	return r
}

// isContainerOrVolume is true of one container, and of the list of volumes.
func isContainerOrVolume(s *spot) bool {
	name := strings.TrimSuffix(fieldpath.Fold(s.name()), "s")
	return strings.HasSuffix(name, "container") && len(s.items()) == 1 && s.items()[0] == s || name == "volume" && !s.isItem()
}

// subjectOf returns the kind of object that a path refers to, or else its last name.
func subjectOf(names []string) string {
	path := fieldpath.Fold(strings.Join(names, "."))
	for _, kind := range []string{"secret", "configmap"} {
		if strings.Contains(path, kind) {
			return kind
		}
	}
	return path[strings.LastIndexByte(path, '.')+1:]
}

// findInRelease returns the one value of a Helm release that gives a name, or nil. The chart is not read,
// so a key must say what it names. An amount could be any of the chart's containers', and is never found.
func (s *search) findInRelease(name string) *spot {
	if _, isAmount := amountOf(name); isAmount || name == "" {
		return nil
	}
	values := s.releaseValues()
	var found []*spot
	for key, leaf := range values {
		image, isTag := strings.CutSuffix(key, "tag")
		if isTag && strings.HasSuffix(name, ":"+leaf.value.Text) {
			repository := values[image+"repository"]
			if repository == nil && key == "image.tag" || repository != nil && strings.HasSuffix(name, repository.value.Text+":"+leaf.value.Text) {
				found = append(found, leaf)
			}
		} else if leaf.value.Text == name && slices.ContainsFunc(namingWords, func(word string) bool { return strings.Contains(key, word) }) {
			found = append(found, leaf)
		}
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

var namingWords = []string{"image", "secret", "configmap", "class", "claim", "account"}

// releaseValues returns what a release sets, by folded path. As in Helm, later values replace earlier ones, and set comes last.
func (s *search) releaseValues() map[string]*spot {
	values := map[string]*spot{}
	if files := s.spots[0].named("values"); files != nil {
		for _, file := range files.items() {
			for leaf := range file.leaves() {
				values[fieldpath.Fold(strings.Join(leaf.names[1:], "."))] = leaf
			}
		}
	}
	if sets := s.spots[0].named("set"); sets != nil {
		for _, set := range sets.items() {
			if name, value := set.named("name"), set.named("value"); name != nil && value != nil {
				values[fieldpath.Fold(name.value.Text)] = value
			}
		}
	}
	return values
}
