package drift

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// IsSame reports whether another plan's difference is this one.
func (d *Difference) IsSame(other Difference) bool {
	isSameLine := func(a, b event.Attribute) bool { return a.Path == b.Path && a.Before == b.Before && a.After == b.After }
	return d.Path == other.Path && slices.Equal(d.Kept, other.Kept) && slices.Equal(d.Sent, other.Sent) &&
		(d.Shape != Reordered || slices.EqualFunc(d.Lines, other.Lines, isSameLine))
}

// WasAskedBy reports whether an earlier change has asked for the very thing that the difference asks for.
func (d *Difference) WasAskedBy(earlier *event.Change) bool {
	asks := func(l Leaf) bool {
		return slices.ContainsFunc(earlier.Attributes, func(a event.Attribute) bool {
			return a.Op != event.Unchanged && isSamePath(AsConfigured(a.Path), l.Path) && a.After == l.Printed
		})
	}
	if len(d.Sent) > 0 {
		return !slices.ContainsFunc(d.Sent, func(l Leaf) bool { return !asks(l) })
	}
	// Only the plan of a creation shows all that is set.
	return earlier.Action == event.Create && len(d.Kept) > 0 && !slices.ContainsFunc(earlier.Attributes, func(a event.Attribute) bool {
		path := AsConfigured(a.Path)
		return outline.IsWithin(path, d.Path) || outline.IsWithin(d.Path, path)
	})
}
