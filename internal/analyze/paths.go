package analyze

import "strings"

// maxDepth bounds a walk through a body.
const maxDepth = 32

// joinPath spells a path as plans do: a key that is no plain name goes in brackets.
func joinPath(parent, key string) string {
	switch {
	case strings.ContainsAny(key, "./ "):
		return parent + `["` + key + `"]`
	case parent == "":
		return key
	}
	return parent + "." + key
}
