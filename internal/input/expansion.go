package input

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// An archive may unpack to maxExpansion times its size, or to freeExpansion if
// that is more. Debug logs shrink by 20 to 100 times; one line repeated, by 200
// to 1,000.
const (
	maxExpansion  = 200
	freeExpansion = 256 << 20
)

// ErrExpansion is the error for an archive that unpacks to more than that.
var ErrExpansion = fmt.Errorf("it unpacks to over %d MiB and over %d times its size; unpack it first if it really holds logs", freeExpansion>>20, maxExpansion)

func expansionLimit(packed int64) int64 { return max(freeExpansion, maxExpansion*packed) }

// UnpackedSize returns how many bytes reading the input will unpack, or some
// number over limit. A plain member of a zip cannot be read past the size that it declares.
func (in Input) UnpackedSize(limit int64) int64 {
	var opening int64
	text, err := in.Open(func(n int) { opening += int64(n) })
	if err != nil {
		if errors.Is(err, ErrExpansion) {
			return limit + 1
		}
		return opening // the rest is never read, as of a program among the logs
	}
	defer text.Close()
	if !text.gzipped {
		return in.Size
	}
	size, _ := io.CopyN(io.Discard, text, limit+1) // an error is reported when it is read again
	return max(size, in.Size)
}

// gunzip returns a reader that fails with ErrExpansion past the limit. Parsing
// up to there is much slower than unpacking, so it first tries the start alone.
func gunzip(packed io.Reader) (io.Reader, error) {
	start, _ := io.ReadAll(io.LimitReader(packed, freeExpansion/maxExpansion)) // an error comes again from the next read
	if trial, err := gzip.NewReader(bytes.NewReader(start)); err == nil {
		if n, _ := io.CopyN(io.Discard, trial, freeExpansion+1); n > freeExpansion {
			return nil, ErrExpansion
		}
	}
	counted := &counter{Reader: io.MultiReader(bytes.NewReader(start), packed)}
	unpacked, err := gzip.NewReader(counted)
	if err != nil {
		return nil, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return &limitedExpansion{packed: counted, unpacked: &counter{Reader: unpacked}}, nil
}

type limitedExpansion struct{ packed, unpacked *counter }

func (l *limitedExpansion) Read(p []byte) (int, error) {
	if l.unpacked.total > expansionLimit(l.packed.total) {
		return 0, ErrExpansion
	}
	return l.unpacked.Read(p)
}
