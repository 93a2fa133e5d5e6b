// Package bench measures tfgloss beside what it is compared with, in one run.
// Each benchmark prints its figures, and fails when one breaks its budget.
// The benchmarks have the build tag bench; run them with `make bench`.
package bench
