package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Reader gives an input's text as UTF-8.
type Reader struct {
	*bufio.Reader
	io.Closer
	gzipped bool
}

// Head returns the start of the text, without waiting for more than has arrived.
func (r *Reader) Head() []byte {
	return head(r.Reader)
}

func head(r *bufio.Reader) []byte {
	_, _ = r.Peek(1) // an error comes again from Read
	start, _ := r.Peek(min(r.Buffered(), 512))
	return start
}

// Open returns the input's text. If progress is not nil, it is told of each read, in the units of Size.
func (in Input) Open(progress func(n int)) (*Reader, error) {
	raw, err := in.raw()
	if err != nil {
		return nil, withoutPath(err)
	}
	buffered := bufio.NewReaderSize(&counter{Reader: raw, progress: progress}, in.bufferSize())
	var unpacked io.Reader = buffered
	gzipped := bytes.HasPrefix(head(buffered), []byte{0x1f, 0x8b})
	if gzipped {
		if unpacked, err = gunzip(buffered); err != nil {
			return nil, errors.Join(err, raw.Close())
		}
	}
	text := &Reader{bufio.NewReader(transform.NewReader(unpacked, unicode.BOMOverride(transform.Nop))), raw, gzipped}
	if err := refuseBinary(text.Head()); err != nil {
		return nil, errors.Join(err, raw.Close())
	}
	return text, nil
}

// bufferSize is small for a small file, of which there may be thousands.
func (in Input) bufferSize() int {
	const small, large = 4 << 10, 128 << 10
	if in.Size > 0 && in.Size < large {
		return small
	}
	return large
}

func refuseBinary(start []byte) error {
	switch {
	case bytes.HasPrefix(start, []byte(zipMagic)):
		return errors.New("a zip archive cannot be read from a pipe or from inside another archive; give it as a file")
	case len(start) > 262 && string(start[257:262]) == "ustar":
		return errors.New("it is a tar archive; unpack it and name the folder")
	case bytes.Count(start, []byte{0}) > len(start)/32+1:
		return errors.New("it is not text in UTF-8, or in UTF-16 with a byte order mark")
	}
	return nil
}

type counter struct {
	io.Reader
	total    int64
	progress func(n int)
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.total += int64(n); c.progress != nil {
		c.progress(n)
	}
	return n, err
}
