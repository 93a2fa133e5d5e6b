package page

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"slices"
)

// opcodes are those whose operands vary most: br, br_if, call, i32.const and i64.const.
var opcodes = []int{0x0c, 0x0d, 0x10, 0x41, 0x42}

// pack compresses WebAssembly for assets/unpack.js. The number that follows each
// of the opcodes moves to a stream of its own, which leaves long repeats for gzip
// and saves about 8%. Any bytes come back as they were, so it need not parse them.
//
// It gives the length of each stream in 32 bits, and then the streams. The first holds all the rest.
func pack(program []byte) ([]byte, error) {
	streams := make([][]byte, 1+len(opcodes))
	current := 0
	for _, b := range program {
		streams[current] = append(streams[current], b)
		if current == 0 {
			current = 1 + slices.Index(opcodes, int(b))
		} else if b < 0x80 { // the last byte of a number
			current = 0
		}
	}
	var lengths []byte
	for _, stream := range streams {
		lengths = binary.LittleEndian.AppendUint32(lengths, uint32(len(stream)))
	}
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, 8) // a valid level; 9 gains nothing in twice the time
	_, err := compressor.Write(slices.Concat(lengths, slices.Concat(streams...)))
	err = errors.Join(err, compressor.Close())
	return packed.Bytes(), err
}
