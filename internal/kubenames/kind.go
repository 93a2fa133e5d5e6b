// Package kubenames knows the names that a cluster serves: API groups, versions,
// kinds and fields. It reads them from the cluster's own answers, reads the name
// that an error refuses, and finds the one that was meant.
package kubenames

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/incident"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/spelling"
)

// NewKind takes a kind as a manifest spells it.
func NewKind(apiVersion, name string) event.Kind {
	group, version, hasGroup := strings.Cut(apiVersion, "/")
	if !hasGroup {
		group, version = "", apiVersion
	}
	return event.Kind{Group: group, Version: version, Name: name}
}

// IsSame reports whether two kinds have one name, group and version.
func IsSame(a, b event.Kind) bool {
	return a.Name == b.Name && a.Group == b.Group && a.Version == b.Version
}

// ManifestKind returns the kind of an incident's object, as far as its configuration, its request or its plan shows it.
func ManifestKind(in *incident.Incident, served *event.Served) event.Kind {
	if len(served.Manifests) > 0 {
		return served.Manifests[0].Kind
	}
	sent := gjson.GetManyBytes(decoders.Body(&in.Request().Message), "apiVersion", "kind")
	return NewKind(sent[0].Str, cmp.Or(sent[1].Str, in.Resource.Identity["manifest.kind"]))
}

// wrongVersion is all that kubernetes_manifest says when it finds the kind, but only in other versions.
const wrongVersion = "cannot select exact GV from REST mapper"

// MayRefuseName is a quick test for the errors that this package reads.
func MayRefuseName(text string) bool {
	phrases := []string{"no matches for", "isn't valid for cluster", "OpenAPI index", wrongVersion, MisfitError, "unknown field", "not declared in schema"}
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

var unknownKinds = []*regexp.Regexp{
	regexp.MustCompile(`no matches for kind "(?P<kind>[^"]+)" in (?:group "(?P<group>[^"]*)"|version "(?P<api>[^"]+)")`),
	regexp.MustCompile(`no matches for /?(?P<api>\S+), Resource=(?P<kind>[A-Z]\w*)`),
	regexp.MustCompile(`resource \[(?P<api>\S+)/(?P<kind>\w+)\] isn't valid for cluster`),
	regexp.MustCompile(` /?(?P<api>\S+), Kind=(?P<kind>\w+) resource not found in OpenAPI index`),
}

// UnknownKind returns the kind that an error says is not served, and whether it
// says so. What the error leaves out is taken from the manifest, or stays empty.
func UnknownKind(text string, manifest event.Kind) (event.Kind, bool) {
	groups := firstMatch(text, unknownKinds)
	switch {
	case groups == nil:
		return manifest, strings.Contains(text, wrongVersion)
	case groups["api"] != "":
		return NewKind(groups["api"], groups["kind"]), true
	}
	return event.Kind{Group: groups["group"], Name: groups["kind"]}, true
}

// firstMatch returns the named groups of the first pattern that matches, or nil.
func firstMatch(text string, patterns []*regexp.Regexp) map[string]string {
	for _, pattern := range patterns {
		if match := pattern.FindStringSubmatch(text); match != nil {
			groups := map[string]string{}
			for i, name := range pattern.SubexpNames() {
				groups[name] += match[i]
			}
			return groups
		}
	}
	return nil
}

// Near returns those of the served kinds that may have been meant by one which
// was refused, or that show it to be spelt right.
func Near(written event.Kind, served []event.Kind) (near []event.Kind) {
	fixed := !TakesCRDs(written.Group) // so the kind may be any other group's
	for _, k := range served {
		switch {
		case k.Group == written.Group:
			if k.Name != "" && !isSlip(written.Name, k.Name) {
				k.Name = ""
			}
		case k.Name == "" || strings.EqualFold(k.Name, written.Name):
			if spelling.Slips(k.Group, written.Group) > 1 && (!fixed || k.Name == "") {
				continue
			}
		default:
			continue
		}
		near = addName(near, k)
	}
	return near
}

// Custom returns the distinct kinds that are not built in.
func Custom(served []event.Kind) (custom []event.Kind) {
	for _, k := range served {
		if k.Name != "" && TakesCRDs(k.Group) {
			custom = addName(custom, k)
		}
	}
	return custom
}

// addName adds a kind without its fields, unless it is there.
func addName(kinds []event.Kind, k event.Kind) []event.Kind {
	if k.Fields = nil; slices.ContainsFunc(kinds, func(known event.Kind) bool { return IsSame(known, k) }) {
		return kinds
	}
	return append(kinds, k)
}

// isSlip tells a misspelt kind from a sibling whose CRD is missing, such as
// TCPRoute beside HTTPRoute: a name that is made of other words has other capitals.
func isSlip(written, served string) bool {
	capitals := func(name string) string {
		return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsUpper(r) }), "")
	}
	return spelling.Closest(written, []string{served}) != "" && (spelling.Slips(written, served) <= 1 || capitals(written) == capitals(served))
}

// MeantKind returns the kind that was probably meant, once for each version
// that is served. It returns nil if none stands out, or the written one is served.
func MeantKind(written event.Kind, served []event.Kind) []event.Kind {
	near := Near(written, slices.Concat(served, builtIn()))
	inGroup := lists.Where(near, func(k event.Kind) bool { return k.Group == written.Group })
	var names []string
	for _, k := range inGroup {
		names = append(names, k.Name)
	}
	if name := spelling.Closest(written.Name, names); name != "" {
		meant := lists.Where(inGroup, func(k event.Kind) bool { return k.Name == name })
		inVersion := lists.Where(meant, func(k event.Kind) bool { return k.Version == written.Version })
		switch {
		case name == written.Name && (written.Version == "" || inVersion != nil):
			return nil
		case inVersion != nil:
			return inVersion
		}
		return meant
	}

	meant := lists.Where(near, func(k event.Kind) bool { return k.Group != written.Group && k.Name != "" })
	if meant == nil && inGroup == nil && TakesCRDs(written.Group) {
		meant = near // groups whose kinds are not known
	}
	meant = lists.Prefer(meant, func(k event.Kind) bool { return spelling.Slips(k.Group, written.Group) <= 1 })
	if slices.ContainsFunc(meant, func(k event.Kind) bool { return k.Group != meant[0].Group }) {
		return nil
	}
	return meant
}
