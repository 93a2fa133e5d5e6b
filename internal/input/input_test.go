package input

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(w.Write(content))
	must(0, w.Close())
	return packed.Bytes()
}

func zipped(files fstest.MapFS) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(0, errors.Join(w.AddFS(files), w.Close()))
	return packed.Bytes()
}

func readAll(in Input) string {
	r, err := in.Open(nil)
	if err != nil {
		return "refused: " + err.Error()
	}
	defer r.Close()
	text, err := io.ReadAll(r)
	if err != nil {
		return "failed: " + err.Error()
	}
	return string(text)
}

func TestAFolderOfAllThatPeopleAttach(t *testing.T) {
	text := []byte("│ Error: é\n")
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text))
	var tarred bytes.Buffer
	must(0, tar.NewWriter(&tarred).AddFS(fstest.MapFS{"a.log": {Data: text}}))
	t.Chdir(t.TempDir())
	must(0, os.CopyFS("t", fstest.MapFS{
		"plain.log":       {Data: text},
		"deep/bom.txt":    {Data: append([]byte("\ufeff"), text...)},
		"powershell.txt":  {Data: utf16},
		"no-extension":    {Data: gzipped(utf16)},
		"cut.gz":          {Data: gzipped(text)[:20]},
		"ci.zip":          {Data: zipped(fstest.MapFS{"job/1.txt": {Data: text}, "2.gz": {Data: gzipped(text)}, "__MACOSX/x": {}, "in.zip": {Data: zipped(fstest.MapFS{"a": {}})}})},
		"logs.tgz":        {Data: gzipped(tarred.Bytes())},
		"plan.out":        {Data: zipped(fstest.MapFS{"tfplan": {}})},
		"picture.png":     {Data: make([]byte, 100)},
		".terraform/skip": {Data: text},
	}))
	got := map[string]string{}
	for _, in := range must(Expand([]string{"t", "t/plain.log"}, nil)) {
		got[filepath.ToSlash(in.Name)] += readAll(in)
	}
	want := map[string]string{
		"t/plain.log": string(text), "t/deep/bom.txt": string(text), "t/powershell.txt": string(text), "t/no-extension": string(text),
		"t/ci.zip/job/1.txt": string(text), "t/ci.zip/2.gz": string(text),
		"t/cut.gz":        "failed: unexpected EOF",
		"t/ci.zip/in.zip": "refused: a zip archive cannot be read from a pipe or from inside another archive; give it as a file",
		"t/logs.tgz":      "refused: it is a tar archive; unpack it and name the folder",
		"t/plan.out":      "refused: it is a saved plan; use: terraform show -json PLAN | tfgloss replay -",
		"t/picture.png":   "refused: it is not text in UTF-8, or in UTF-16 with a byte order mark",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFollowReadsOnAndStartsAgainWithANewRun(t *testing.T) {
	name := filepath.Join(t.TempDir(), "apply.log")
	must(0, os.WriteFile(name, []byte("a long first line\n"), 0o600))
	ctx, stop := context.WithCancel(t.Context())
	r := must(must(Follow(ctx, name)).Open(nil))
	defer r.Close()
	got := must(r.ReadString('\n'))

	file := must(os.OpenFile(name, os.O_APPEND|os.O_WRONLY, 0))
	must(file.WriteString("more\n"))
	must(0, file.Close())
	got += must(r.ReadString('\n'))

	must(0, os.WriteFile(name, []byte("new\n"), 0o600))
	got += must(r.ReadString('\n'))

	stop()
	if got += string(must(io.ReadAll(r))); got != "a long first line\nmore\nnew\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAnArgumentIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(0, os.CopyFS(".", fstest.MapFS{"a.log": {}, "ticket/b.log": {}, "c.zip": {Data: zipped(fstest.MapFS{"d.log": {}})}}))
	for _, in := range must(Expand([]string{"a.log", "ticket", "c.zip"}, nil)) {
		if in.Named != (in.Name == "a.log") {
			t.Errorf("%s: Named is %v", in.Name, in.Named)
		}
	}
}
