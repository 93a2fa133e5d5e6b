package drift

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/redact"
)

// A Shape is how what the server keeps differs from what the configuration asks for.
type Shape string

// The shapes.
const (
	FilledIn  Shape = "filled-in" // the server has what the configuration leaves out
	Dropped   Shape = "dropped"   // it lacks what the configuration sets
	Empty     Shape = "empty"     // the same, for a value that is empty or stands for the default
	Respelled Shape = "respelled"
	Reordered Shape = "reordered"
	Newer     Shape = "newer-version"
	Other     Shape = "other-value"
	Hidden    Shape = "hidden"  // the plan does not show the values
	Unknown   Shape = "unknown" // the new value is known only after the apply
)

func shapeOf(d *Difference) Shape {
	isBlank := func(side []Leaf) bool { return len(side) == 0 || len(side) == 1 && side[0].Printed == `""` }
	switch {
	case slices.ContainsFunc(slices.Concat(d.Kept, d.Sent), isHidden):
		return Hidden
	case isBlank(d.Sent) && !isBlank(d.Kept), len(d.Sent) == 0:
		return FilledIn
	case isBlank(d.Kept) && allEmpty(d.Sent) && (d.Part == Block || d.Sent[0].Printed != "false" && d.Sent[0].Printed != "0"): // the default may be true
		return Empty
	case isBlank(d.Kept):
		return Dropped
	case len(d.Kept) == 1 && len(d.Sent) == 1 && isVersion(d.Path):
		return cmp.Or(shapeOfVersions(d.Kept[0].Text(), d.Sent[0].Text()), Other)
	case slices.EqualFunc(d.Kept, d.Sent, func(a, b Leaf) bool { return a.Path == b.Path && IsRespelling(a.Text(), b.Text()) }):
		return Respelled
	}
	return Other
}

// isHidden also knows the form before Terraform 1.4, and a bundle's.
func isHidden(l Leaf) bool {
	return l.Printed == event.SensitiveValue || l.Printed == "(sensitive)" || strings.Contains(l.Printed, redact.Mark)
}

// IsEmpty reports whether the value is one that stands for none.
func (l Leaf) IsEmpty() bool {
	return slices.Contains([]string{"", `""`, "0", "false", "{}", "[]", "null"}, l.Printed) || strings.HasSuffix(l.Printed, `UNSPECIFIED"`)
}

func allEmpty(leaves []Leaf) bool {
	return !slices.ContainsFunc(leaves, func(l Leaf) bool { return !l.IsEmpty() })
}

var (
	versionName = regexp.MustCompile(`(?i)version"?\]?$`)
	// A server does not move these on: they are a protocol's, an API's or a key's.
	fixedVersion = regexp.MustCompile(`(?i)(?:tls|ssl|api|ip|key|secret)\w*version$`)
	digits       = regexp.MustCompile(`\d+`)
)

func isVersion(path string) bool {
	return versionName.MatchString(path) && !fixedVersion.MatchString(path)
}

// shapeOfVersions returns "" unless the kept version is the sent one, a later one, or what that stands for.
func shapeOfVersions(kept, sent string) Shape {
	byNumber := func(a, b string) int {
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(len(a)-len(b), strings.Compare(a, b))
	}
	switch {
	case strings.EqualFold(strings.TrimPrefix(kept, "v"), strings.TrimPrefix(sent, "v")):
		return Respelled
	case slices.CompareFunc(digits.FindAllString(kept, -1), digits.FindAllString(sent, -1), byNumber) > 0:
		return Newer
	}
	return ""
}
