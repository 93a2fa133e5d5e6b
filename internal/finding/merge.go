package finding

import (
	"cmp"
	"slices"
	"time"
)

// Limits on what one finding holds.
const (
	maxAlso     = 2000
	maxEvidence = 20
	maxTimeline = 40
)

// Compare orders findings for a reader: the most severe first, and among those
// the explained ones.
func Compare(a, b *Finding) int {
	unknown := func(f *Finding) int {
		if f.Confidence == Unknown {
			return 1
		}
		return 0
	}
	return cmp.Or(a.Severity.Compare(b.Severity), unknown(a)-unknown(b))
}

// See widens FirstSeen and LastSeen to hold the times that are known.
func (f *Finding) See(times ...time.Time) {
	for _, t := range times {
		if t.IsZero() {
			continue
		}
		if f.FirstSeen.IsZero() || t.Before(f.FirstSeen) {
			f.FirstSeen = t.UTC()
		}
		if t.After(f.LastSeen) {
			f.LastSeen = t.UTC()
		}
	}
}

// Absorb adds another finding with the same cause. The advice stays f's.
func (f *Finding) Absorb(other *Finding) {
	f.Count += other.Count
	if other.Severity.AtLeast(f.Severity) {
		f.Severity = other.Severity
	}
	f.See(other.FirstSeen, other.LastSeen)
	f.API = cmp.Or(f.API, other.API)

	resources := other.Also
	if other.Resource != nil {
		resources = append([]Resource{*other.Resource}, resources...)
	}
	for _, resource := range resources {
		isSame := func(r Resource) bool { return r.Address == resource.Address }
		if f.Resource == nil {
			f.Resource = &resource
		} else if resource.Address != "" && !isSame(*f.Resource) && len(f.Also) < maxAlso && !slices.ContainsFunc(f.Also, isSame) {
			f.Also = append(f.Also, resource)
		}
	}
	f.Evidence = appendNew(f.Evidence, other.Evidence, maxEvidence)
	f.Timeline = appendNew(f.Timeline, other.Timeline, maxTimeline)
	f.Keys = append(f.Keys, other.Keys...)
}

func appendNew[T comparable](list, more []T, limit int) []T {
	for _, item := range more {
		if len(list) < limit && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
