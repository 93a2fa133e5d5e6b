package correlate

import (
	"math"
	"slices"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// These keep memory flat whatever the size of the input.
const (
	maxStored      = 2000     // items in a store
	maxStoredBytes = 24 << 20 // in their bodies and texts
	maxCachedBytes = 8 << 20
)

// A store holds distinct items. When it is full it forgets an old one: if it
// can, one that has the shape of another, so that a flood of one error with
// changing names does not push out a different error.
type store[T any] struct {
	// onForget, if not nil, is told of each item that goes, and of one with its shape or nil.
	onForget  func(gone, lookalike *T)
	forgotten int

	slots   []*slot[T] // the least recently used first
	byKey   map[string]*slot[T]
	byShape map[string][]*slot[T]
	bytes   int
	added   int
}

type slot[T any] struct {
	item        T
	key, shape  string
	size, order int
}

func newStore[T any]() *store[T] {
	return &store[T]{byKey: map[string]*slot[T]{}, byShape: map[string][]*slot[T]{}}
}

// obtain returns the item for a key, and whether it is new. Only for a new one does it call shape.
func (s *store[T]) obtain(key string, shape func() string, size int) (item *T, isNew bool) {
	if known := s.byKey[key]; known != nil {
		s.slots = append(without(s.slots, known), known)
		return &known.item, false
	}
	s.added++
	added := &slot[T]{key: key, shape: shape(), order: s.added}
	s.slots, s.byKey[key], s.byShape[added.shape] = append(s.slots, added), added, append(s.byShape[added.shape], added)
	s.grow(size + len(key))
	return &added.item, true
}

// grow counts more bytes for the item that was obtained last, and makes room.
func (s *store[T]) grow(size int) {
	s.slots[len(s.slots)-1].size += size
	for s.bytes += size; len(s.slots) > maxStored || s.bytes > maxStoredBytes && len(s.slots) > 1; {
		hasLookalike := func(old *slot[T]) bool { return len(s.byShape[old.shape]) > 1 }
		s.forget(s.slots[max(0, slices.IndexFunc(s.slots[:len(s.slots)/2], hasLookalike))])
	}
}

func (s *store[T]) forget(gone *slot[T]) {
	s.slots, s.bytes = without(s.slots, gone), s.bytes-gone.size
	s.forgotten++
	delete(s.byKey, gone.key)
	var lookalike *T
	if rest := without(s.byShape[gone.shape], gone); len(rest) > 0 {
		s.byShape[gone.shape], lookalike = rest, &rest[0].item
	} else {
		delete(s.byShape, gone.shape)
	}
	if s.onForget != nil {
		s.onForget(&gone.item, lookalike)
	}
}

// items returns the items in the order of their first arrival.
func (s *store[T]) items() []*T {
	items := make([]*T, len(s.slots))
	for i, slot := range slices.SortedFunc(slices.Values(s.slots), func(a, b *slot[T]) int { return a.order - b.order }) {
		items[i] = &slot.item
	}
	return items
}

// A cache forgets its oldest values to stay within maxCachedBytes.
type cache[V any] struct {
	*simplelru.LRU[string, V]
	size      func(V) int
	bytes     int
	forgotten int
}

func newCache[V any](size func(V) int) *cache[V] {
	c := &cache[V]{size: size}
	c.LRU, _ = simplelru.NewLRU(math.MaxInt, func(_ string, value V) { c.bytes -= size(value) }) // fails only for a size below 1
	return c
}

func (c *cache[V]) put(key string, value V) {
	if old, ok := c.Peek(key); ok {
		c.bytes -= c.size(old)
	}
	c.Add(key, value)
	for c.bytes += c.size(value); c.bytes > maxCachedBytes; c.forgotten++ {
		c.RemoveOldest()
	}
}

// get returns the zero value for a key that is not there.
func (c *cache[V]) get(key string) V {
	value, _ := c.Peek(key)
	return value
}
