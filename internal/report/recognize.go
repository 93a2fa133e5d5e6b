package report

import (
	"regexp"
	"sync"

	"github.com/tfgloss/tfgloss/internal/finding"
)

var reportStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\{\s*"version": \d+,\s*"findings": |## tfgloss: |` + regexp.QuoteMeta(finding.PatchOpening) + `|(?s:<!doctype html>.*"generator" content="tfgloss")|(?s:\{\s*"\$schema".*"name": "tfgloss"))`)
})

// IsOwn reports whether start is the start of a report that tfgloss wrote. A report
// quotes errors, which a replay would count again. Text reports are not recognised.
func IsOwn(start []byte) bool { return reportStart().Match(start) }
