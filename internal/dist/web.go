package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tfgloss/tfgloss/internal/web/page"
)

// webTarget stands among the platforms for the web page.
const webTarget = "web"

// inlined are the runtime and the packages that see each byte of a log. The others are compiled without inlining, which makes the page a sixth smaller.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/stringslite", "math/bits", "sync/...",
	"bytes", "strings", "unicode/...", "regexp/...",
	"./decoders", "./internal/errtext", "./internal/logs", "./internal/logs/prefix", "./internal/redact", "./internal/rules",
}

// buildPage writes index.html in a folder.
func buildPage(folder, version string) error {
	stage, err := os.MkdirTemp("", "tfgloss-web-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	program := filepath.Join(stage, "tfgloss.wasm")
	args := []string{"-gcflags=all=-l -dwarf=false"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=-dwarf=false")
	}
	if err := compile("js", "wasm", version, append(args, "-o", program, "./internal/web/wasm")...); err != nil {
		return err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	root := strings.TrimSpace(string(goroot))
	wasm, wasmErr := os.ReadFile(program)
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err := errors.Join(wasmErr, runtimeErr, os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	licence, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil { // some distributions keep it elsewhere
		licence = []byte("See https://go.dev/LICENSE.")
	}
	var html bytes.Buffer
	if err := page.Write(&html, page.Parts{Program: wasm, Runtime: string(runtime), RuntimeLicence: string(licence), Version: version}); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "index.html"), html.Bytes(), 0o644)
}
