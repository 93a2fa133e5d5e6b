// Package lists has what the standard package slices lacks.
package lists

// Where returns a new list of the items that pass a test.
func Where[T any](items []T, test func(T) bool) (passed []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// Prefer is [Where], but returns all the items when none passes.
func Prefer[T any](items []T, test func(T) bool) []T {
	if passed := Where(items, test); len(passed) > 0 {
		return passed
	}
	return items
}
