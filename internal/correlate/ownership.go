package correlate

import (
	"slices"

	"github.com/tfgloss/tfgloss/internal/address"
)

// An agreement compares a resource's identity with a request. Each bit stands for an attribute.
type agreement struct {
	known uint64 // the plan has a value for it
	found uint64 // the request holds that value
}

// beats reports whether a request fits a's resource better than other's. Only
// attributes that both have are compared: the request must hold a's value and not
// other's for at least one, and the reverse for none.
//
// It is not enough that the request lacks one of other's values. A resource's own
// request may leave some out, or may name another project.
func (a agreement) beats(other agreement) bool {
	both := a.known & other.known
	return a.found&^other.found&both != 0 && other.found&^a.found&both == 0
}

// An ownership tells from the plan's values whose request a request is. It lasts as long as one joining.
type ownership struct {
	identities *cache[*identity]
	byType     map[string][]*identity       // filled in when first needed
	bits       map[string]map[string]uint64 // by resource type and attribute
}

func (c *Correlator) newOwnership() *ownership {
	return &ownership{identities: c.identities, bits: map[string]map[string]uint64{}}
}

// belongsToAnother reports whether a request fits another resource of the same type better than this one.
func (w *ownership) belongsToAnother(o *option, resourceAddress, resourceType string) bool {
	id := w.identities.get(resourceAddress)
	if id == nil || o.key == "" {
		return false
	}
	mine := w.agreement(o, id, resourceType)
	return mine.found != mine.known && slices.ContainsFunc(w.agreements(o, resourceType), func(a agreement) bool { return a.beats(mine) })
}

// isNamedInPlan reports whether a request is about an object with the resource's planned name.
func (w *ownership) isNamedInPlan(o *option, resourceAddress string) bool {
	id := w.identities.get(resourceAddress)
	return id != nil && o.key != "" && o.isNamed(id.ownNames())
}

func (w *ownership) agreements(o *option, resourceType string) []agreement {
	if w.byType == nil {
		w.byType = map[string][]*identity{}
		for _, id := range w.identities.Values() {
			itsType := address.TypeOf(id.address)
			w.byType[itsType] = append(w.byType[itsType], id)
		}
	}
	if o.agreements[resourceType] == nil {
		for _, id := range w.byType[resourceType] {
			if a := w.agreement(o, id, resourceType); !slices.Contains(o.agreements[resourceType], a) {
				o.agreements[resourceType] = append(o.agreements[resourceType], a)
			}
		}
	}
	return o.agreements[resourceType]
}

func (w *ownership) agreement(o *option, id *identity, resourceType string) (a agreement) {
	if w.bits[resourceType] == nil {
		w.bits[resourceType] = map[string]uint64{}
	}
	bits := w.bits[resourceType]
	for attribute, values := range id.values {
		if _, known := bits[attribute]; !known {
			bits[attribute] = 1 << len(bits) // 0 past the 64th, which then does not count
		}
		if a.known |= bits[attribute]; slices.ContainsFunc(values, o.holds) {
			a.found |= bits[attribute]
		}
	}
	return a
}
