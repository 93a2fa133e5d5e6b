package testbed

import (
	"path/filepath"
	"sync"
	"testing"
)

var webPage = sync.OnceValues(func() (string, error) {
	// Tests run in a folder at the top of the module, and the build wants the top itself.
	err := runTool("go", "run", "-C", "..", "./internal/dist", "-out", shared.dir)
	return filepath.Join(shared.dir, "web", "index.html"), err
})

// WebPage builds the web page, once, and returns the path of its index.html.
func WebPage(tb testing.TB) string {
	tb.Helper()
	sharedDir(tb)
	path, err := webPage()
	check(tb, err)
	return path
}
