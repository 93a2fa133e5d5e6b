package rules

import (
	"cmp"
	"slices"
	"strings"
)

// A candidate is one condition of one rule.
type candidate struct {
	rule      *Rule
	condition *Condition
}

func (c candidate) kind() Kind { return cmp.Or(c.condition.On, c.rule.On, OnFailure) }

// keywords returns those of the first text pattern that has any.
func (c *Condition) keywords() keywords {
	for _, pattern := range c.Text {
		if required := pattern.keywords(); len(required) > 0 {
			return required[0]
		}
	}
	return nil
}

// An index finds, in one pass over a text, the few conditions worth trying on it.
//
// It is a hash table of keywords. Each is filed under one of its grams, which
// are its runs of four bytes, and each gram of the text is looked up.
type index struct {
	candidates []candidate // the best rank first
	unindexed  []int       // the candidates that have no keyword
	buckets    [1 << gramHashBits][]indexEntry
}

const gramHashBits = 14

type indexEntry struct {
	keyword   string
	offset    int // of the gram in the keyword
	candidate int
}

// gramHash hashes the first four bytes of s, by Knuth's multiplicative method.
func gramHash(s string) uint32 {
	gram := uint32(s[3])<<24 | uint32(s[2])<<16 | uint32(s[1])<<8 | uint32(s[0])
	return gram * 2654435761 >> (32 - gramHashBits)
}

// indexByKind returns an index for each kind of subject.
func indexByKind(rules []*Rule) map[Kind]*index {
	candidates := map[Kind][]candidate{}
	for _, rule := range slices.SortedStableFunc(slices.Values(rules), func(a, b *Rule) int { return b.rank() - a.rank() }) {
		for i := range rule.Match {
			c := candidate{rule, &rule.Match[i]}
			candidates[c.kind()] = append(candidates[c.kind()], c)
		}
	}
	indexes := map[Kind]*index{}
	for _, kind := range kinds {
		indexes[kind] = newIndex(candidates[kind])
	}
	return indexes
}

// LooksAt reports whether any rule is on a kind of subject.
func (s *Set) LooksAt(kind Kind) bool { return len(s.indexes[kind].candidates) > 0 }

func newIndex(candidates []candidate) *index {
	var uses [1 << gramHashBits]int
	for _, c := range candidates {
		for _, word := range c.condition.keywords() {
			for i := range len(word) - minKeyword + 1 {
				uses[gramHash(word[i:])]++
			}
		}
	}
	x := &index{candidates: candidates}
	for n, c := range candidates {
		words := c.condition.keywords()
		if words == nil {
			x.unindexed = append(x.unindexed, n)
		}
		for _, word := range words {
			// A gram that is rare in keywords is likely to be rare in other text.
			rarest := 0
			for i := range len(word) - minKeyword + 1 {
				if uses[gramHash(word[i:])] < uses[gramHash(word[rarest:])] {
					rarest = i
				}
			}
			bucket := &x.buckets[gramHash(word[rarest:])]
			*bucket = append(*bucket, indexEntry{word, rarest, n})
		}
	}
	return x
}

// find returns the candidates that pass a test and may match a folded text, the best rank first.
func (x *index) find(folded string, passes func(candidate) bool) []candidate {
	var numbers []int
	for i := range len(folded) - minKeyword + 1 {
		for _, e := range x.buckets[gramHash(folded[i:])] {
			if e.offset <= i && strings.HasPrefix(folded[i-e.offset:], e.keyword) {
				numbers = append(numbers, e.candidate)
			}
		}
	}
	slices.Sort(numbers)
	numbers = slices.DeleteFunc(slices.Compact(numbers), func(n int) bool { return !passes(x.candidates[n]) })
	for _, n := range x.unindexed {
		if passes(x.candidates[n]) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	found := make([]candidate, len(numbers))
	for i, n := range numbers {
		found[i] = x.candidates[n]
	}
	return found
}
