//go:build !js

// Package worker passes jobs between Go and the object "host" of the page's worker.js.
package worker

import "github.com/tfgloss/tfgloss/internal/web/job"

// Serve works only in a browser. This one lets its caller be built and checked with all other packages.
func Serve(func(job.Request) (*job.Result, error)) {
	panic("this program runs only in the page that `make web` builds")
}
