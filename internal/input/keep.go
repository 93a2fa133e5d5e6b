package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// maxKept bounds a pipe that must be read twice. It is held in memory, since a
// temporary file would leave a log's secrets on the disk.
const maxKept = 512 << 20

// IsRereadable reports whether the input can be opened more than once, as a pipe cannot.
func (in Input) IsRereadable() bool { return !in.Endless && in.Name != Stdin }

// Rereadable returns an input that can be opened more than once.
func (in Input) Rereadable() (Input, error) {
	if in.IsRereadable() {
		return in, nil
	}
	raw, err := in.raw()
	if err != nil {
		return in, fmt.Errorf("%s: %w", in.Name, err)
	}
	data, err := io.ReadAll(io.LimitReader(raw, maxKept+1))
	if err := errors.Join(err, raw.Close()); err != nil {
		return in, fmt.Errorf("%s: %w", in.Name, err)
	}
	if len(data) > maxKept {
		return in, fmt.Errorf("%s: over %d MiB cannot be read twice from a pipe; name the file", in.Name, maxKept>>20)
	}
	in.Endless, in.Size = false, int64(len(data))
	in.raw = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return in, nil
}
