package input

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const mebibyte = 1 << 20

// A member of a zip archive is packed once, however often the tests use it.
type member struct {
	zip.FileHeader
	packed []byte
}

func memberOf(content []byte) member {
	var packed bytes.Buffer
	w := must(flate.NewWriter(&packed, flate.DefaultCompression))
	must(w.Write(content))
	must(0, w.Close())
	return member{zip.FileHeader{
		Method: zip.Deflate, CRC32: crc32.ChecksumIEEE(content),
		UncompressedSize64: uint64(len(content)), CompressedSize64: uint64(packed.Len()),
	}, packed.Bytes()}
}

func (m member) declaring(size uint64) member {
	m.UncompressedSize64 = size
	return m
}

func (m member) times(n int) []member { return slices.Repeat([]member{m}, n) }

func expandZip(t *testing.T, members []member) ([]Input, error) {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i, m := range members {
		m.Name = fmt.Sprint(i, ".log")
		must(must(w.CreateRaw(&m.FileHeader)).Write(m.packed))
	}
	must(0, w.Close())
	name := filepath.Join(t.TempDir(), "logs.zip")
	must(0, os.WriteFile(name, archive.Bytes(), 0o600))
	return Expand([]string{name}, nil)
}

// variedLines shrink by about as much as a debug log does.
func variedLines(size int) []byte {
	var text []byte
	for random := rand.New(rand.NewPCG(1, 2)); len(text) < size; {
		text = fmt.Appendf(text, "%d %s\n", random.Uint32(), strings.Repeat("still waiting ", 30))
	}
	return text
}

func TestAZipIsLimitedAsAWhole(t *testing.T) {
	t.Parallel()
	repeated := bytes.Repeat([]byte("a"), 4*mebibyte)
	flat, varied, nested := memberOf(repeated), memberOf(variedLines(4*mebibyte)), gzipped(repeated)
	for _, test := range []struct {
		name    string
		members []member
		want    error
	}{
		{"repetitive but small", flat.times(60), nil},
		{"large but varied", varied.times(300), nil},
		{"a log beside large files that are no text", append(memberOf(make([]byte, 4*mebibyte)).times(100), varied), nil},
		{"members that each would pass", flat.times(70), ErrExpansion},
		{"gzip members that each would pass", memberOf(nested).times(70), ErrExpansion},
		{"one gzip member", memberOf(bytes.Repeat(nested, 70)).times(1), ErrExpansion},
		{"sizes whose sum overflows", flat.declaring(math.MaxUint64/2 + 1).times(2), ErrExpansion},
	} {
		if inputs, err := expandZip(t, test.members); !errors.Is(err, test.want) || err == nil && len(inputs) != len(test.members) {
			t.Errorf("%s: got %d inputs and %v, want %v", test.name, len(inputs), err, test.want)
		}
	}

	for _, in := range must(expandZip(t, flat.declaring(mebibyte).times(2))) {
		if got, want := readAll(in), "failed: it is longer than the archive says"; !strings.HasPrefix(got, want) {
			t.Errorf("a member that understates its size gives %.60q, want %q", got, want)
		}
	}
}

func TestGzipIsLimited(t *testing.T) {
	t.Parallel()
	repeated := string(gzipped(bytes.Repeat([]byte("a"), 4*mebibyte)))
	if _, err := FromText("a.gz", strings.Repeat(repeated, 70)).Open(nil); !errors.Is(err, ErrExpansion) {
		t.Errorf("a repetitive file opens with %v, want it refused unread", err)
	}

	varied := string(gzipped(variedLines(4 * mebibyte)))
	honestStart := strings.Repeat(varied, freeExpansion/maxExpansion/len(varied)+1)
	packed := honestStart + strings.Repeat(repeated, 200)
	n, err := io.Copy(io.Discard, must(FromText("a.gz", packed).Open(nil)))
	if !errors.Is(err, ErrExpansion) || n < freeExpansion || n > maxExpansion*int64(len(packed)) {
		t.Errorf("a file that turns repetitive gives %d bytes, then %v", n, err)
	}
}
