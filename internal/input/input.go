// Package input turns the arguments of replay into streams of UTF-8: files,
// folders, standard input, gzip and zip.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Stdin is the name that standard input has in reports.
const Stdin = "stdin"

const maxFiles = 100_000

// An Input is one log.
type Input struct {
	Name string
	// Folder is shared by the inputs that may be of one run: its log, its console and kubectl's output.
	Folder string
	// Archive is the name of the zip file that holds it, if any.
	Archive string
	// Tree is that file, or else the file system given to [ExpandFS]. Member is the input's path there.
	Tree   fs.FS
	Member string
	// Named says that an argument named it, and not its folder or archive.
	Named bool
	// Size is what Open's counter reaches at the end, or 0 when that is not known.
	Size int64
	// Endless says that more may arrive at any time, as from a pipe.
	Endless bool

	raw  func() (io.ReadCloser, error)
	file fs.FileInfo // the file or archive that holds it, if any
}

// IsIn reports whether the input is that file, or a member of that archive.
func (in Input) IsIn(file fs.FileInfo) bool { return os.SameFile(in.file, file) }

// IsOnDisk reports whether Name is the path of a file.
func (in Input) IsOnDisk() bool { return in.file != nil && in.Tree == nil && in.Name != Stdin }

// ModTime returns when its file or archive was last written. It is the zero value for any other input.
func (in Input) ModTime() time.Time {
	if in.file == nil {
		return time.Time{}
	}
	return in.file.ModTime()
}

// FromText returns an input that holds text.
func FromText(name, text string) Input {
	return Input{Name: name, raw: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

// Expand lists the inputs that the arguments name. An argument that cannot be
// read is an error. A bad file inside a folder or an archive only fails to open,
// so that it does not stop the rest.
func Expand(args []string, stdin *os.File) ([]Input, error) {
	return expand(args, func(arg string) ([]Input, error) { return expandArgument(arg, stdin) })
}

// ExpandFS is like [Expand], for the files and folders of fsys. Only a file that is an [io.ReaderAt] can be a zip.
func ExpandFS(fsys fs.FS, names []string) ([]Input, error) {
	return expand(names, store{fsys}.fromPath)
}

func expand(args []string, list func(arg string) ([]Input, error)) ([]Input, error) {
	var inputs []Input
	seen := map[string]bool{}
	for _, arg := range args {
		more, err := list(arg)
		if err != nil {
			return nil, err
		}
		for _, in := range more {
			in.Named = in.Name == arg || arg == "-" && in.Name == Stdin
			if name := filepath.Clean(in.Name); !seen[name] {
				inputs, seen[name] = append(inputs, in), true
			}
		}
	}
	return inputs, nil
}

func expandArgument(arg string, stdin *os.File) ([]Input, error) {
	if arg == "-" {
		return fromOpenFile(Stdin, stdin)
	}
	if info, err := os.Stat(arg); err == nil && !info.IsDir() && !info.Mode().IsRegular() { // such as <(command)
		file, err := os.Open(arg)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg, withoutPath(err))
		}
		return fromOpenFile(arg, file)
	}
	return store{}.fromPath(arg)
}

func fromOpenFile(name string, file *os.File) ([]Input, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, withoutPath(err))
	}
	in := Input{Name: name, Folder: ".", Endless: !info.Mode().IsRegular(), raw: func() (io.ReadCloser, error) { return io.NopCloser(file), nil }}
	if in.Endless {
		return []Input{in}, nil
	}
	if in.Size, in.file = info.Size(), info; isZip(file) {
		return fromZip(name, file, info)
	}
	return []Input{in}, nil
}

func unreadable(name string, err error) Input {
	return Input{Name: name, raw: func() (io.ReadCloser, error) { return nil, err }}
}

// withoutPath drops the "open NAME" from an error, since each message starts with the name.
func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
