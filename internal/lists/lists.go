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
