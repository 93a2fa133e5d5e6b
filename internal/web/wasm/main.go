// Command wasm is the program in the web page's worker.
package main

import (
	"runtime/debug"
	"strings"

	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/web"
	"github.com/tfgloss/tfgloss/internal/web/job"
	"github.com/tfgloss/tfgloss/internal/web/worker"
)

var version = "devel"

func main() {
	// The collector has no core of its own here, so it runs seldom until memory grows short.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	set, err := rules.Builtin()
	if err != nil {
		panic(err)
	}
	warmUp(set)
	worker.Serve(func(r job.Request) (*job.Result, error) {
		r.ToolVersion = version
		return web.Diagnose(set, r)
	})
}

// warmUp has the patterns, the templates and the browser's machine code made before the first paste.
func warmUp(set *rules.Set) {
	text := strings.NewReader("Error: Error creating Network: googleapi: Error 409: The resource 'projects/p/global/networks/n' already exists\n\n  with google_compute_network.n,\n")
	_, _ = web.Diagnose(set, job.Request{Files: []job.File{{Path: "sample", Size: text.Size(), Content: text}}}) // a real request would show the error
}
