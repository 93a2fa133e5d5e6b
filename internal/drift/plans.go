package drift

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// IsSame reports whether another plan's difference is this one.
func (d *Difference) IsSame(other Difference) bool {
	isSameLine := func(a, b event.Attribute) bool { return a.Path == b.Path && a.Before == b.Before && a.After == b.After }
	name, otherName := d.Lines[0].Name, other.Lines[0].Name
	return d.Path == other.Path && slices.Equal(d.Kept, other.Kept) && slices.Equal(d.Sent, other.Sent) &&
		(d.Part != Value || name == otherName || name == "" || otherName == "") &&
		(d.Shape != Reordered || slices.EqualFunc(d.Lines, other.Lines, isSameLine))
}

// WasAskedBy reports whether the creation of a resource asked for the very thing that the difference asks for.
// Only that plan shows all that is set, so that one block is not taken for another.
func (d *Difference) WasAskedBy(earlier *event.Change) bool {
	related := lists.Where(earlier.Attributes, func(a event.Attribute) bool {
		path := AsConfigured(a.Path)
		return outline.IsWithin(path, d.Path) || outline.IsWithin(d.Path, path)
	})
	has := func(l Leaf) bool {
		return slices.ContainsFunc(related, func(a event.Attribute) bool { return isSamePath(AsConfigured(a.Path), l.Path) && a.After == l.Printed })
	}
	switch {
	case earlier.Action != event.Create || slices.ContainsFunc(d.Kept, has):
		return false
	case len(d.Sent) == 0:
		return len(d.Kept) > 0 && len(related) == 0
	case d.Shape == Respelled:
		return !slices.ContainsFunc(d.Sent, func(l Leaf) bool { return !has(l) })
	}
	// In a block that may be repeated, an added value may be another block's.
	return d.Part == Value && has(d.Sent[0]) && len(related) == 1 &&
		(len(d.Kept) > 0 || related[0].Block == "")
}
