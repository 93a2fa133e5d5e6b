// Package private writes files that only their owner can read.
package private

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes. The file is whole, or as it was. An error does not name it.
func Write(path string, fill func(io.Writer) error) error {
	err := write(path, fill)
	return cmp.Or(errors.Unwrap(err), err) // the temporary file's name would only puzzle
}

func write(path string, fill func(io.Writer) error) error {
	// Renaming would replace a device such as /dev/null, or a named pipe.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	// Not natefinch/atomic, which would keep the mode of an older, readable file.
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	if err := fill(f); err != nil {
		return err
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
