package plan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfgloss/tfgloss/internal/address"
	"github.com/tfgloss/tfgloss/internal/event"
)

var (
	legacyRemarks   = regexp.MustCompile(`^(?:\((?:new resource required|tainted|deposed)\) ?)*$`)
	legacyAttribute = regexp.MustCompile(`^([a-z][^\s:]*): +(?:("(?:[^"\\]|\\.)*"|<\w+>) => )?("(?:[^"\\]|\\.)*"|<\w+>)( \(forces new resource\)| \(attribute changed\))?$`)
)

// legacy reads the plans of Terraform 0.11 and before, which flatten each
// resource into lines such as node_pool.0.name: "a" => "b".
type legacy struct {
	maps []string // the paths that a ".%" line has shown to be maps
}

func beginsLegacy(mark, rest string) bool {
	if mark != "" {
		_, resourceType := legacyHeading(rest)
		return resourceType != ""
	}
	return strings.Contains(rest, " => ") && legacyAttribute.MatchString(rest)
}

// legacyHeading reads what follows the mark in a resource's first line. The type
// is "" if the text is anything else.
func legacyHeading(text string) (resource, resourceType string) {
	resource, remarks, _ := strings.Cut(text, " ")
	if !legacyRemarks.MatchString(remarks) || strings.Contains(resource, `"`) { // 0.11 has no for_each
		return "", ""
	}
	return resource, address.TypeOf(resource)
}

func (l *legacy) add(c *event.Change, line string, n int) bool {
	mark, rest := cutMark(strings.Clone(line))
	if mark != "" {
		resource, resourceType := legacyHeading(rest)
		if resourceType == "" || c.Address != "" || len(c.Attributes) > 0 {
			return false
		}
		c.Address, c.ResourceType, c.Action = resource, resourceType, actions[mark]
		if strings.Contains(rest, "(tainted)") {
			c.Reason = event.Tainted
		}
		return true
	}
	m := legacyAttribute.FindStringSubmatch(rest)
	if m == nil {
		return isElision(rest)
	}
	a := event.Attribute{Before: legacyValue(m[2]), After: legacyValue(m[3]), ForcesReplacement: strings.Contains(m[4], "forces"), Line: n}
	key, isMap := strings.CutSuffix(m[1], ".%")
	key, isList := strings.CutSuffix(key, ".#")
	if isMap && len(l.maps) < maxDepth {
		l.maps = append(l.maps, key)
	}
	if (isMap || isList) && !a.ForcesReplacement {
		return true // a count, which the elements tell again
	}
	a.Path, a.IsItem = l.path(key), isIndex(key[strings.LastIndexByte(key, '.')+1:])
	switch {
	case a.Before == a.After && !a.ForcesReplacement && m[4] == "":
		a.Op, a.Before = event.Unchanged, ""
	case a.Before == "":
		a.Op = event.Added
	case a.After == "":
		a.Op = event.Removed
	default:
		a.Op = event.Changed
	}
	c.Attributes = append(c.Attributes, a)
	return true
}

func legacyValue(v string) string {
	switch v {
	case `""`:
		return ""
	case "<computed>":
		return event.UnknownValue
	case "<sensitive>":
		return event.SensitiveValue
	}
	return v
}

// path drops list indexes and set hashes from a flat key, and brackets what
// follows a map.
func (l *legacy) path(key string) string {
	var names []string
	for rest := key; rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, ".")
		if isIndex(name) {
			continue
		}
		names = append(names, name)
		if rest != "" && l.isMap(key[:len(key)-len(rest)-1]) {
			return strings.Join(names, ".") + "[" + strconv.Quote(rest) + "]"
		}
	}
	return strings.Join(names, ".")
}

func isIndex(step string) bool { return strings.Trim(step, "~0123456789") == "" }

func (l *legacy) isMap(path string) bool {
	return slices.Contains(l.maps, path) || holdsFreeKeys(path)
}
