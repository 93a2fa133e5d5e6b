package input

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A store holds files and folders: a file system, or the disk if that is nil.
type store struct{ fsys fs.FS }

func (s store) stat(name string) (fs.FileInfo, error) {
	if s.fsys != nil {
		return fs.Stat(s.fsys, name)
	}
	return os.Stat(name)
}

func (s store) open(name string) (fs.File, error) {
	if s.fsys != nil {
		return s.fsys.Open(name)
	}
	return os.Open(name)
}

func (s store) walk(root string, visit fs.WalkDirFunc) error {
	if s.fsys != nil {
		return fs.WalkDir(s.fsys, root, visit)
	}
	// The separator makes the walk follow a root that is a symbolic link.
	return filepath.WalkDir(root+string(filepath.Separator), visit)
}

func (s store) fromPath(name string) ([]Input, error) {
	info, err := s.stat(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, withoutPath(err))
	}
	if info.IsDir() {
		return s.fromFolder(name)
	}
	inputs, err := s.fromFile(name, info)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return inputs, nil
}

func (s store) fromFile(name string, info fs.FileInfo) ([]Input, error) {
	file, err := s.open(name)
	if err != nil {
		return nil, withoutPath(err)
	}
	if archive, ok := file.(io.ReaderAt); ok && isZip(archive) {
		return fromZip(name, archive, info) // its members read from file until the program ends
	}
	in := Input{Name: name, Folder: filepath.Dir(name), Size: info.Size(), raw: func() (io.ReadCloser, error) { return s.open(name) }, file: info}
	if s.fsys != nil {
		in.Folder, in.Tree, in.Member = path.Dir(name), s.fsys, name
	}
	return []Input{in}, file.Close()
}

func (s store) fromFolder(root string) ([]Input, error) {
	var inputs []Input
	err := s.walk(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			inputs = append(inputs, unreadable(name, err))
			return nil
		}
		if isHidden := strings.HasPrefix(entry.Name(), ".") && filepath.Clean(name) != filepath.Clean(root); isHidden && entry.IsDir() {
			return fs.SkipDir
		} else if isHidden || entry.IsDir() {
			return nil
		}
		info, err := s.stat(name)
		if err == nil && info.Mode().IsRegular() {
			var more []Input
			more, err = s.fromFile(name, info)
			inputs = append(inputs, more...)
		}
		if err != nil {
			inputs = append(inputs, unreadable(name, err))
		}
		if len(inputs) > maxFiles {
			return fmt.Errorf("%s: holds more than %d files; name a folder inside it", root, maxFiles)
		}
		return nil
	})
	if err == nil && len(inputs) == 0 {
		err = fmt.Errorf("%s: the folder holds no files", root)
	}
	return inputs, err
}
