// Package lists has what the standard package slices lacks.
package lists

import (
	"fmt"
	"strings"
)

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

// JoinFirst joins the first n names and counts the rest, as in "a, b and 3 more".
func JoinFirst(names []string, n int) string {
	if len(names) <= n {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:n], ", "), len(names)-n)
}
