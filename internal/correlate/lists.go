package correlate

import "slices"

// highest returns the items that measure the most.
func highest[T any, N ~int](items []T, measure func(T) N) (best []T) {
	var most N
	for _, item := range items {
		if n := measure(item); len(best) == 0 || n > most {
			best, most = []T{item}, n
		} else if n == most {
			best = append(best, item)
		}
	}
	return best
}

// all reports whether every item passes a test.
func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// without deletes an item, in place.
func without[T comparable](items []T, item T) []T {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Delete(items, i, i+1)
	}
	return items
}

// appendLatest adds an item, and drops the oldest to stay within a limit.
func appendLatest[T any](items []T, item T, limit int) []T {
	return append(items[max(0, len(items)+1-limit):], item)
}
