package correlate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfgloss/tfgloss/internal/event"
	"github.com/tfgloss/tfgloss/internal/kubenames"
	"github.com/tfgloss/tfgloss/internal/lists"
)

// refusalsOf returns the fields that a manifest's schema lacks. One without an Address may be another manifest's.
//
// The console gives one field with its address, and the log gives every field
// without. The configuration tells whose those are, or else counting may.
func (s *served) refusalsOf(address string, manifest event.Kind) (own []event.Refusal) {
	logged := lists.Where(s.refusals, func(r event.Refusal) bool { return r.Address == "" })
	printed := lists.Where(s.refusals, func(r event.Refusal) bool { return r.Address != "" && r.Field != "" })
	unclaimed := slices.Clone(logged)
	for _, r := range printed {
		if i := slices.IndexFunc(unclaimed, sameField(r)); i >= 0 {
			unclaimed = slices.Delete(unclaimed, i, i+1)
		}
		if r.Address == address {
			own = append(own, r)
		}
	}
	unexplained := lists.Where(s.refusals, func(r event.Refusal) bool {
		return r.Field == "" && !slices.ContainsFunc(printed, func(p event.Refusal) bool { return p.Address == r.Address })
	})

	more := fieldsOf(unclaimed)
	isOwn := len(unexplained) <= 1 || len(more) == 1 && len(unclaimed) >= len(unexplained)
	isSet := func(r event.Refusal) bool { return slices.Contains(manifest.Fields, kubenames.Plain(r.Field)) }
	if set := lists.Where(fieldsOf(logged), isSet); len(set) > 0 {
		more, isOwn = set, true
	} else if own != nil && len(unexplained) > 0 {
		more = nil
	}
	for _, r := range more {
		if isOwn {
			r.Address = address
		}
		if !slices.ContainsFunc(own, sameField(r)) {
			own = append(own, r)
		}
	}

	own = own[:min(len(own), maxListed)]
	for i, r := range own {
		copies := lists.Where(logged, sameField(r))
		if len(copies) > 0 && all(copies, func(c event.Refusal) bool { return c.Meant == copies[0].Meant }) {
			own[i].Meant = copies[0].Meant
		} else if r.Address != "" {
			own[i].Meant = cmp.Or(r.Meant, s.meantField(r.Field, manifest))
		}
	}
	return own
}

func sameField(r event.Refusal) func(event.Refusal) bool {
	return func(other event.Refusal) bool { return other.Field == r.Field }
}

// fieldsOf returns the distinct fields, sorted, since the order of a log differs from run to run.
func fieldsOf(refusals []event.Refusal) (fields []event.Refusal) {
	for _, r := range refusals {
		fields = append(fields, event.Refusal{Field: r.Field})
	}
	slices.SortFunc(fields, func(a, b event.Refusal) int { return strings.Compare(a.Field, b.Field) })
	return slices.Compact(fields)
}
