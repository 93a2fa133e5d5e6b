package web

import (
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/tfgloss/tfgloss/internal/web/job"
)

// A tree is files as an [fs.FS].
type tree struct{ nodes map[string]*node }

// A node is a file, or a folder if it has no content. It is its own [fs.FileInfo].
type node struct {
	file    job.File
	entries []fs.DirEntry
}

func newTree(files []job.File) (*tree, error) {
	t := &tree{nodes: map[string]*node{".": {file: job.File{Path: "."}}}}
	for _, file := range files {
		if !fs.ValidPath(file.Path) {
			return nil, &fs.PathError{Op: "add", Path: file.Path, Err: fs.ErrInvalid}
		}
		if err := t.add(file); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *tree) add(file job.File) error {
	if known := t.nodes[file.Path]; known != nil && known.IsDir() && file.Content == nil {
		return nil
	} else if known != nil {
		return &fs.PathError{Op: "add", Path: file.Path, Err: fs.ErrExist}
	}
	if err := t.add(job.File{Path: path.Dir(file.Path)}); err != nil {
		return err
	}
	added, folder := &node{file: file}, t.nodes[path.Dir(file.Path)]
	t.nodes[file.Path], folder.entries = added, append(folder.entries, fs.FileInfoToDirEntry(added))
	return nil
}

// dropped returns what the user named, in their order. A loose lock file is there only for the configuration.
func (t *tree) dropped() (names []string) {
	for _, entry := range t.nodes["."].entries {
		if !strings.HasPrefix(entry.Name(), ".terraform") {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (t *tree) Open(name string) (fs.File, error) {
	n := t.nodes[name]
	switch {
	case n == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	case n.IsDir():
		return &openFolder{n, n.entries}, nil
	}
	return openFile{io.NewSectionReader(n.file.Content, 0, n.file.Size), n}, nil
}

func (n *node) Name() string       { return path.Base(n.file.Path) }
func (n *node) Size() int64        { return n.file.Size }
func (n *node) ModTime() time.Time { return n.file.ModTime }
func (n *node) IsDir() bool        { return n.file.Content == nil }
func (n *node) Sys() any           { return nil }

func (n *node) Mode() fs.FileMode {
	if n.IsDir() {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

type openFile struct {
	*io.SectionReader
	info *node
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f openFile) Close() error               { return nil }

type openFolder struct {
	info   *node
	unread []fs.DirEntry
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFolder) Close() error               { return nil }
func (f *openFolder) Read([]byte) (int, error)   { return 0, fs.ErrInvalid }

func (f *openFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unread) {
		n = len(f.unread)
	}
	entries := append([]fs.DirEntry{}, f.unread[:n]...) // the caller may sort them
	f.unread = f.unread[n:]
	return entries, nil
}
