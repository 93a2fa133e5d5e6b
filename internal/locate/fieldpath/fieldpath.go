// Package fieldpath reads the path of a field as Terraform, Google and
// Kubernetes each write it, and relates their spellings of its names.
package fieldpath

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Step is one name in a path.
type Step struct {
	Name  string
	Index int // of the item in a list, or AnyItem
	// Item is the name of that item, if the path gives it as Kubernetes does: containers[name="web"].
	Item string
}

// AnyItem is the index of a step that names no item.
const AnyItem = -1

// part matches ["key"], [0], [key] or a name.
var part = regexp.MustCompile(`\[\s*"([^"]*)"\s*\]|\[([^\]]*)\]|[^.\[\]]+`)

// Parse reads paths such as a.0.b, a[0].b["c"] and .a[name="x"].b[c/d].
func Parse(path string) []Step {
	var steps []Step
	for _, m := range part.FindAllStringSubmatch(path, -1) {
		name := strings.Trim(m[0], "[]")
		index, err := strconv.Atoi(name)
		switch {
		case m[1] != "":
			steps = append(steps, Step{Name: m[1], Index: AnyItem})
		case err == nil && index >= 0 && len(steps) > 0:
			steps[len(steps)-1].Index = index
		case strings.HasPrefix(m[2], "name=") && len(steps) > 0:
			steps[len(steps)-1].Item = strings.Trim(m[2][len("name="):], `"`)
		case name != "" && name != "*" && !strings.Contains(m[2], "="):
			steps = append(steps, Step{Name: name, Index: AnyItem})
		}
	}
	return steps
}

var separators = strings.NewReplacer("_", "", "-", "")

// Fold makes ipCidrRange and ip_cidr_range the same.
func Fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// Spellings lists the folded names that a provider may give to an API's field,
// the likeliest first.
func Spellings(name string) []string {
	name = Fold(name)
	return []string{
		name,
		strings.TrimSuffix(name, "s"), // a repeated block is named in the singular
		strings.TrimSuffix(name, "es"),
		strings.TrimSuffix(name, "ies") + "y",
		strings.TrimPrefix(name, "desired"), // GKE's update requests
		"node" + name,                       // a GKE node pool's config
	}
}

// Envelopes counts the steps of a path that lead to the resource.
func Envelopes(path []Step, resourceType string) (n int) {
	for n < len(path)-1 && isEnvelope(path[n].Name, resourceType) {
		n++
	}
	return n
}

// isEnvelope reports whether name is what a request wraps the resource in, as
// "cluster" and "CreateClusterRequest" are for google_container_cluster.
func isEnvelope(name, resourceType string) bool {
	name = Fold(name)
	words := strings.Split(resourceType, "_")
	for i := range words {
		for j := i + 1; j <= len(words); j++ {
			if strings.Join(words[i:j], "") == name {
				return true
			}
		}
	}
	return strings.HasSuffix(name, "request") ||
		slices.Contains([]string{"resource", "properties", "update", "body", "object", "entity"}, name)
}
