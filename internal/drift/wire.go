package drift

import (
	"slices"

	"github.com/tfgloss/tfgloss/decoders"
	"github.com/tfgloss/tfgloss/exchange"
	"github.com/tfgloss/tfgloss/internal/apischema"
	"github.com/tfgloss/tfgloss/internal/lists"
	"github.com/tfgloss/tfgloss/internal/locate/fieldpath"
)

// A RoundTrip is an object as an apply wrote it, and as it was read before and afterwards.
type RoundTrip struct {
	resourceType  string
	requests      []*exchange.Request
	sent          []document // of each request
	before, after document
}

// NewRoundTrip takes the writes, and the bodies of the reads. Before may be empty.
func NewRoundTrip(resourceType string, writes []*exchange.Request, before, after []byte) *RoundTrip {
	t := &RoundTrip{resourceType: resourceType, requests: writes, before: readDocument(before), after: readDocument(after)}
	for _, write := range writes {
		t.sent = append(t.sent, readDocument(decoders.Body(&write.Message)))
	}
	return t
}

// Proves reports whether the writes asked for the difference, and the object still has it.
func (t *RoundTrip) Proves(d *Difference) bool {
	switch {
	case len(t.after) == 0 || !d.CanBeProven() || d.IsTrifle() || d.Part == Text:
		return false
	case d.Shape == Reordered:
		return t.keepsOrder(d)
	case d.Shape == Empty:
		return t.lacks(fieldpath.Parse(d.Path))
	case d.Shape == FilledIn && allEmpty(d.Kept):
		path := fieldpath.Parse(d.Path)
		return len(t.after.at(path)) > 0 && len(t.sentAt(path)) == 0
	}
	return !slices.ContainsFunc(d.Sent, func(l Leaf) bool { return !l.IsEmpty() && !t.refuses(l, d) }) &&
		!slices.ContainsFunc(d.Kept, func(l Leaf) bool { return !l.IsEmpty() && !t.keeps(l, d) }) &&
		(!allEmpty(d.Sent) || !allEmpty(d.Kept))
}

// A sentField is a field of one of the writes.
type sentField struct {
	field
	request *exchange.Request
	// inObject is its names without those of the envelope, such as "cluster".
	inObject []string
}

func (t *RoundTrip) sentFields(keep func(sentField) bool) (found []sentField) {
	for i, doc := range t.sent {
		for _, f := range doc {
			sent := sentField{field: f, request: t.requests[i], inObject: f.names}
			if len(f.names) > 1 && len(t.after.named(f.names[:1])) == 0 && fieldpath.Envelopes(fieldpath.Parse(f.Path), t.resourceType) > 0 {
				sent.inObject = f.names[1:]
			}
			if keep(sent) {
				found = append(found, sent)
			}
		}
	}
	return found
}

func (t *RoundTrip) sentAt(path []fieldpath.Step) []sentField {
	return t.sentFields(func(f sentField) bool { return slices.EqualFunc(f.inObject, path, isSpeltAs) })
}

// minDistinctive is the length from which a value is unlikely to be in a request by chance.
const minDistinctive = 6

// sentAs returns the field that carried a value: the one of its name, or else the only one with that value.
func (t *RoundTrip) sentAs(l Leaf) (sentField, bool) {
	holds := func(f sentField) bool { return len(document{f.field}.holding(l.Text())) > 0 }
	path := fieldpath.Parse(l.Path)
	if named := lists.Where(t.sentAt(path), holds); len(named) > 0 {
		return named[0], true
	}
	endsAlike := func(f sentField) bool {
		return len(f.names) > 0 && len(path) > 0 && isSpeltAs(f.names[len(f.names)-1], path[len(path)-1])
	}
	if holders := lists.Prefer(t.sentFields(holds), endsAlike); len(holders) == 1 &&
		(len(l.Text()) >= minDistinctive || endsAlike(holders[0]) || len(t.after.at(path)) > 0) {
		return holders[0], true
	}
	return sentField{}, false
}

// stored returns the object's fields for an attribute. If the provider has renamed it, the value that was sent shows which.
func (t *RoundTrip) stored(path string, d *Difference) document {
	found := t.after.at(fieldpath.Parse(path))
	for _, l := range d.Sent {
		if len(found) == 0 && l.Path == path {
			if sent, ok := t.sentAs(l); ok {
				found = t.after.named(sent.inObject)
			}
		}
	}
	return found
}

// refuses reports whether a value was sent, and is not stored.
func (t *RoundTrip) refuses(l Leaf, d *Difference) bool {
	sent, ok := t.sentAs(l)
	stored := t.stored(l.Path, d)
	isSent := func(text string) bool {
		return text == l.Text() || d.Shape != Respelled && IsRespelling(text, l.Text())
	}
	switch {
	case !ok || slices.ContainsFunc(stored.texts(), isSent):
		return false
	case !allEmpty(d.Kept): // keeps will look for the old value
		return true
	}
	isSet := func(f field) bool { return f.IsPlain() && !(Leaf{Printed: f.Value.Raw}).IsEmpty() }
	return isReadBack(sent) && (sent.isInList || !slices.ContainsFunc(stored, isSet))
}

// keeps reports whether an old value is stored still, though it was not sent.
func (t *RoundTrip) keeps(l Leaf, d *Difference) bool {
	path := fieldpath.Parse(l.Path)
	holders := t.stored(l.Path, d).holding(l.Text())
	if len(holders) == 0 || slices.ContainsFunc(t.sentAt(path), func(f sentField) bool { return f.Text() == l.Text() }) {
		return false
	}
	// Another item of a list may have had the same value all along.
	return !holders[0].isInList || len(d.Sent) > 0 || len(t.before.at(path).holding(l.Text())) == len(holders)
}

// lacks reports whether a block was sent, and is not stored.
func (t *RoundTrip) lacks(path []fieldpath.Step) bool {
	sent := t.sentAt(path)
	return len(sent) > 0 && len(t.after.at(path)) == 0 && isReadBack(sent[0])
}

// keepsOrder reports whether a list was sent in another order than it has, before and after.
func (t *RoundTrip) keepsOrder(d *Difference) bool {
	path := fieldpath.Parse(d.Lines[0].Path)
	var sent document
	for _, f := range t.sentAt(path) {
		sent = append(sent, f.field)
	}
	stored := t.after.at(path).texts()
	return len(sent) == len(stored) && !slices.Equal(sent.texts(), stored) && slices.Equal(t.before.at(path).texts(), stored)
}

// isReadBack reports whether the API describes a field as one that it returns. It never
// returns the likes of a password, and a provider then keeps what was configured.
func isReadBack(sent sentField) bool {
	call := apischema.Find(sent.request.Method, sent.request.Host, sent.request.Path)
	if call == nil {
		return false
	}
	described := call.Root()
	for _, name := range sent.names {
		if described = call.API.Member(described, name); described == nil || described.InputOnly {
			return false
		}
		if described.Items != nil {
			described = described.Items
		}
	}
	return true
}
