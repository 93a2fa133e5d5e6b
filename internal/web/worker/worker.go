//go:build js

// Package worker passes jobs between Go and the object "host" of the page's worker.js.
package worker

import (
	"errors"
	"io"
	"syscall/js"
	"time"

	"github.com/tfgloss/tfgloss/internal/web/job"
)

var host = js.Global().Get("host")

// Serve tells the page that it is ready, and answers its requests for ever.
func Serve(diagnose func(job.Request) (*job.Result, error)) {
	requests := make(chan js.Value, 1) // the page sends one at a time
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0]
		return nil
	}))
	for request := range requests {
		if result, err := diagnose(readRequest(request)); err != nil {
			host.Call("refuse", err.Error(), errors.Is(err, job.ErrTooLarge))
		} else {
			answer(result)
		}
	}
}

func readRequest(request js.Value) job.Request {
	r := job.Request{
		Drift: request.Get("drift").Bool(), Configuration: request.Get("configuration").String(),
		Progress: func(read, total int64) { host.Call("progress", read, total) },
	}
	files := request.Get("files")
	for i := range files.Length() {
		file := files.Index(i).Get("file")
		r.Files = append(r.Files, job.File{
			Path: files.Index(i).Get("path").String(), Size: int64(file.Get("size").Float()),
			ModTime: time.UnixMilli(int64(file.Get("lastModified").Float())), Content: browserFile{file},
		})
	}
	return r
}

func answer(result *job.Result) {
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
	host.Call("answer", outputs, configurations, result.Configuration, result.Tickets)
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
