package pipeline

import (
	"cmp"
	"slices"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tfgloss/tfgloss/internal/finding"
)

const (
	// maxHintKeys is several for each error that a diagnosis keeps.
	maxHintKeys = 1 << 15
	// maxWaitHints is far more than are stuck at once.
	maxWaitHints = 256
)

// A hintStage is how far a finding has come towards being shown.
type hintStage int

const (
	unseen hintStage = iota
	waiting
	shown
)

// A hintSchedule lets each urgent finding be shown once, the second time that it
// is found. At the first, another channel may yet bring better evidence, or the
// run may be ending, and then the summary says it all.
type hintSchedule struct {
	stages *simplelru.LRU[string, hintStage] // by a finding's cause and each of its keys
	waits  []*waitHint
}

// A waitHint is one that was shown about a wait, and stands until its obstacle clears.
type waitHint struct {
	finding.Finding
	wasAbsent bool // at the last look
}

func newHintSchedule() hintSchedule {
	stages, _ := simplelru.NewLRU[string, hintStage](maxHintKeys, nil) // fails only for a size below 1
	return hintSchedule{stages: stages}
}

// advance returns the findings to show now, and whether others are waiting.
func (s *hintSchedule) advance(urgent []finding.Finding) (due []finding.Finding, pending bool) {
	// Two findings may share a key, so all are read before any is changed.
	stages := make([]hintStage, len(urgent))
	for i, u := range urgent {
		for _, key := range u.Keys {
			stage, _ := s.stages.Get(causeOf(&u) + key)
			stages[i] = max(stages[i], stage)
		}
	}
	for i, u := range urgent {
		switch stages[i] {
		case unseen:
			pending = true
		case waiting:
			due = append(due, u)
		case shown:
			continue
		}
		for _, key := range u.Keys {
			s.stages.Add(causeOf(&u)+key, stages[i]+1)
		}
	}
	return due, pending
}

// noteShown takes a hint as it is shown.
func (s *hintSchedule) noteShown(found *finding.Finding) {
	if found.IsAboutWait() {
		s.waits = append(s.waits[max(0, len(s.waits)+1-maxWaitHints):], &waitHint{Finding: *found})
	}
}

// withdraw returns the hints whose obstacles have been absent for two looks, and
// whether others have been for one. A withdrawn hint may be shown again.
func (s *hintSchedule) withdraw(current []finding.Finding) (cleared []finding.Finding, pending bool) {
	s.waits = slices.DeleteFunc(s.waits, func(h *waitHint) bool {
		isAbsent := !slices.ContainsFunc(current, h.isBorneOutBy)
		if !isAbsent || !h.wasAbsent {
			h.wasAbsent, pending = isAbsent, pending || isAbsent
			return false
		}
		for _, key := range h.Keys {
			s.stages.Remove(causeOf(&h.Finding) + key)
		}
		h.Cleared = true
		cleared = append(cleared, h.Finding)
		return true
	})
	return cleared, pending
}

// isBorneOutBy reports whether a finding is the hint's own, or the error in which its wait has ended.
func (h *waitHint) isBorneOutBy(f finding.Finding) bool {
	sharesKey := slices.ContainsFunc(f.Keys, func(key string) bool { return slices.Contains(h.Keys, key) })
	if f.IsAboutWait() {
		return sharesKey && causeOf(&f) == causeOf(&h.Finding)
	}
	return f.Severity == finding.Error && (sharesKey || f.Resource != nil && h.Resource != nil && f.Resource.Address == h.Resource.Address)
}

// causeOf is the rule if there is one, since the fingerprint of a list changes as it grows.
func causeOf(f *finding.Finding) string { return cmp.Or(f.Rule, f.Fingerprint) }
