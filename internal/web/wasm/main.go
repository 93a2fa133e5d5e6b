//go:build js

// Command wasm is the program in the web page's worker. It only passes values
// between package web and the object "host" of worker.js.
package main

import (
	"errors"
	"io"
	"strings"
	"syscall/js"
	"time"

	"github.com/tfgloss/tfgloss/internal/rules"
	"github.com/tfgloss/tfgloss/internal/web"
)

var version = "devel"

var host = js.Global().Get("host")

func main() {
	set, err := rules.Builtin()
	if err != nil {
		panic(err)
	}
	warmUp(set)
	requests := make(chan js.Value, 1) // the page sends one at a time
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0]
		return nil
	}))
	for request := range requests {
		if result, err := web.Diagnose(set, readRequest(request)); err != nil {
			host.Call("refuse", err.Error(), errors.Is(err, web.ErrTooLarge))
		} else {
			answer(result)
		}
	}
}

// warmUp has the patterns, the templates and the browser's machine code made before the first paste.
func warmUp(set *rules.Set) {
	text := strings.NewReader("Error: Error creating Network: googleapi: Error 409: The resource 'projects/p/global/networks/n' already exists\n\n  with google_compute_network.n,\n")
	_, _ = web.Diagnose(set, web.Request{Files: []web.File{{Path: "sample", Size: text.Size(), Content: text}}}) // a real request would show the error
}

func readRequest(request js.Value) web.Request {
	r := web.Request{
		Drift: request.Get("drift").Bool(), Configuration: request.Get("configuration").String(), ToolVersion: version,
		Progress: func(read, total int64) { host.Call("progress", read, total) },
	}
	files := request.Get("files")
	for i := range files.Length() {
		file := files.Index(i).Get("file")
		r.Files = append(r.Files, web.File{
			Path: files.Index(i).Get("path").String(), Size: int64(file.Get("size").Float()),
			ModTime: time.UnixMilli(int64(file.Get("lastModified").Float())), Content: browserFile{file},
		})
	}
	return r
}

func answer(result *web.Result) {
	outputs := js.Global().Get("Object").New()
	for name, content := range result.Outputs {
		array := js.Global().Get("Uint8Array").New(len(content))
		js.CopyBytesToJS(array, content)
		outputs.Set(name, array)
	}
	configurations := js.Global().Get("Array").New()
	for _, name := range result.Configurations {
		configurations.Call("push", name)
	}
	host.Call("answer", outputs, configurations, result.Configuration)
}

type browserFile struct{ file js.Value }

func (f browserFile) ReadAt(p []byte, offset int64) (int, error) {
	array := host.Call("read", f.file, offset, len(p))
	if array.IsNull() {
		return 0, errors.New("the browser could not read it; if it has changed or moved, add it again")
	}
	n := js.CopyBytesToGo(p, array)
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}
