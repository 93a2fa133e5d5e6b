package finding

import (
	"cmp"
	"slices"
)

// A Ticket is one run, with the configuration and other files that came with it.
type Ticket struct {
	Name   string   `json:"name"`
	Inputs []string `json:"inputs"`
	// Unread says that none of its inputs could be made out.
	Unread bool `json:"unread,omitempty"`
	// Findings point into the report, the leading one first. [Report.LinkTickets] sets them.
	Findings []*Finding `json:"-"`
}

// An InputNote is a note, apart from the list of inputs that leads it. It has them all, where that list is cut short.
type InputNote struct {
	Inputs []string
	Text   string
}

// A Kind is a row of the ranking: one rule's causes, or one error whose cause is not known. It holds no run's names.
type Kind struct {
	Rule     string   `json:"rule"`
	Title    string   `json:"title"`
	Severity Severity `json:"severity"`
	Runs     int      `json:"runs"`
	Count    int      `json:"count"`
	Causes   []Cause  `json:"causes"` // the commonest first
}

// A Cause is a finding as the ranking lists it.
type Cause struct {
	Fingerprint string `json:"fingerprint"`
	Title       string `json:"title"`
	Runs        int    `json:"runs"`
}

// A Wording says which of its rule's texts a finding has, so that they can be filled in again without names.
type Wording struct {
	// Key holds the values that tell the cause from others of its rule. They are not redacted.
	Key        map[string]string
	Refinement int   // counted from 1; 0 is none
	Steps      []int // indexes into the rule's fix
}

// Versions returns each run's own version of the finding. In a report of one run, that is the finding itself.
func (f *Finding) Versions() []*Finding {
	if len(f.Occurrences) == 0 {
		return []*Finding{f}
	}
	versions := make([]*Finding, len(f.Occurrences))
	for i := range f.Occurrences {
		versions[i] = &f.Occurrences[i]
	}
	return versions
}

// Versions returns each run's own version of every finding.
func (r *Report) Versions() (versions []*Finding) {
	for i := range r.Findings {
		versions = append(versions, r.Findings[i].Versions()...)
	}
	return versions
}

// LinkTickets gives each ticket the findings that bear its name, in the order in which they were found.
func (r *Report) LinkTickets() {
	named := map[string][]*Finding{}
	for _, f := range r.Versions() {
		named[f.Ticket] = append(named[f.Ticket], f)
	}
	for i, t := range r.Tickets {
		r.Tickets[i].Findings = slices.SortedStableFunc(slices.Values(named[t.Name]), func(a, b *Finding) int {
			return cmp.Or(Compare(a, b), a.Position-b.Position)
		})
	}
}
