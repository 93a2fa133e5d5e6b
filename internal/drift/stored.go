package drift

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
	"github.com/tfgloss/tfgloss/internal/outline"
)

// CanBeProven reports whether values can show that the difference outlasted an apply.
func (d *Difference) CanBeProven() bool { return d.Shape != Hidden && d.Shape != Unknown }

// ProvenBy returns what shows that the apply sent the new value and read back the old one, or nil.
func (d *Difference) ProvenBy(stored []*event.Stored) *event.Stored {
	if !d.CanBeProven() || d.IsTrifle() && d.Part != Copy { // a bundle keeps the verdict on values that it hides
		stored = lists.Where(stored, func(s *event.Stored) bool { return s.How == event.AsBefore })
	}
	var first *event.Stored
	var kept []Leaf // those that came back
	for _, s := range stored {
		path := WithoutIndexes(s.Path)
		if d.isProvenAt(path, s) {
			return s
		}
		for _, leaf := range d.Kept {
			if s.How == event.Differs && isSamePath(leaf.Path, path) && isSameValue(leaf.Printed, s.Value) && d.wasPlanned(path, s.Planned) {
				if kept = append(kept, leaf); first == nil {
					first = s
				}
			}
		}
	}
	if slices.ContainsFunc(d.Kept, func(l Leaf) bool { return !slices.Contains(kept, l) }) {
		return nil
	}
	return first
}

// isProvenAt reports whether what is said of one path proves the whole difference.
func (d *Difference) isProvenAt(path string, s *event.Stored) bool {
	isOwn := isSamePath(path, d.Path)
	isAround := isOwn || outline.IsWithin(d.Path, path)
	switch {
	case s.How == event.AsBefore:
		return isOwn
	case s.How == event.Appeared:
		return isOwn && len(d.Sent) == 0
	case s.How == event.Vanished:
		return isAround && len(d.Kept) == 0
	case s.How != event.Differs:
		return false
	case d.Shape == Reordered:
		was := func(a event.Attribute) bool { return isSamePath(a.Path, path) && a.Before == s.Value }
		is := func(a event.Attribute) bool { return isSamePath(a.Path, path) && a.After == s.Planned }
		return slices.ContainsFunc(d.Lines, was) && slices.ContainsFunc(d.Lines, is)
	case isOwn && d.Part == Text && !(Leaf{Printed: s.Value}).IsEmpty():
		return d.isProvenByText(Leaf{Printed: s.Planned}.Text(), Leaf{Printed: s.Value}.Text())
	case len(d.Kept) == 0 && (Leaf{Printed: s.Value}).IsEmpty():
		return isAround && (!isOwn || d.Part != Value || d.wasPlanned(path, s.Planned))
	}
	// A map or a list has come whole.
	isMissing := func(l Leaf) bool { return !strings.Contains(s.Value, l.Printed) }
	return isAround && len(d.Sent) == 0 && s.Planned == "" && strings.HasPrefix(s.Value, "cty.") && !slices.ContainsFunc(d.Kept, isMissing)
}

// wasPlanned reports whether the difference asks for a value at a path. An empty value stands for none.
func (d *Difference) wasPlanned(path, printed string) bool {
	isThere := func(l Leaf) bool { return isSamePath(l.Path, path) }
	if !slices.ContainsFunc(d.Sent, isThere) {
		return (Leaf{Printed: printed}).IsEmpty()
	}
	return slices.ContainsFunc(d.Sent, func(l Leaf) bool { return isThere(l) && isSameValue(l.Printed, printed) })
}

// isProvenByText takes the whole texts, of which the plan has shown lines without their indents, or the fields that differ.
func (d *Difference) isProvenByText(planned, stored string) bool {
	switch {
	case len(d.Kept) == 1 && d.Kept[0].Path == d.Path && d.Kept[0].Printed == "{}": // only its layout differs
		return isSameJSON(planned, stored)
	case len(d.Kept) == 1 && d.Kept[0].Path == d.Path && !isJSON(stored):
		return slices.Equal(strings.Fields(d.Kept[0].Text()), strings.Fields(stored))
	}
	sent, kept := readDocument([]byte(planned)), readDocument([]byte(stored))
	count := func(in document, l Leaf) int {
		return occurrences(in.at(fieldpath.Parse(strings.TrimPrefix(l.Path, d.Path))), l.Text())
	}
	return len(kept) > 0 &&
		!slices.ContainsFunc(d.Kept, func(l Leaf) bool { return !l.IsEmpty() && count(kept, l) <= count(sent, l) }) &&
		!slices.ContainsFunc(d.Sent, func(l Leaf) bool { return !l.IsEmpty() && count(kept, l) >= count(sent, l) }) &&
		(!allEmpty(d.Kept) || !allEmpty(d.Sent) || len(sent) != len(kept))
}

func isSameValue(a, b string) bool {
	x, y := Leaf{Printed: a}, Leaf{Printed: b}
	return x.Text() == y.Text() || x.IsEmpty() && y.IsEmpty()
}

// isSamePath allows for the two ways to write a key: a.b and a["b"].
func isSamePath(a, b string) bool {
	return a == b || len(a) != len(b) && slices.Equal(fieldpath.Parse(a), fieldpath.Parse(b))
}

var index = regexp.MustCompile(`(\["(?:[^"\\]|\\.)*"\])|\[\d+\]`)

// WithoutIndexes turns a path in Terraform's log into one in a plan.
func WithoutIndexes(path string) string { return index.ReplaceAllString(path, "$1") }

// IndexedPath returns the difference's path with the indexes that its proof gives, if that is about the same attribute.
func (d *Difference) IndexedPath(proof *event.Stored) string {
	if proof == nil || d.Part == Items || !isSamePath(WithoutIndexes(proof.Path), d.Path) {
		return d.Path
	}
	return proof.Path
}
