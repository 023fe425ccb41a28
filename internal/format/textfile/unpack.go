package textfile

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// A packing is a kind of compressed file, known by its first bytes, since standard input and uploads have no name.
type packing struct {
	name, magic string
	unpack      func(io.Reader) (io.Reader, error) // nil if the user must
}

var packings = []packing{
	{"a gzip file", "\x1f\x8b", func(r io.Reader) (io.Reader, error) { return gzip.NewReader(r) }},
	{"a bzip2 file", "BZh", func(r io.Reader) (io.Reader, error) { return bzip2.NewReader(r), nil }},
	{"a Zstandard file", "\x28\xb5\x2f\xfd", unpackZstandard},
	{"a Zstandard file", "\x50\x2a\x4d\x18", unpackZstandard}, // as pzstd begins one
	{"a zip archive", "PK\x03\x04", nil},
	{"a 7-Zip archive", "7z\xbc\xaf", nil},
	{"an xz file", "\xfd7zXZ", nil},
	{"a RAR archive", "Rar!\x1a", nil},
}

// unpackZstandard allows the largest window that the zstd program accepts unasked. A lone decoder needs no closing.
func unpackZstandard(r io.Reader) (io.Reader, error) {
	return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
}

var errLongWindow = errors.New("it was packed by zstd --long, and needs over 128 MB to unpack; unpack it first, with: zstd -d --long=31")

func packingOf(head []byte) packing {
	for _, p := range packings {
		if bytes.HasPrefix(head, []byte(p.magic)) {
			return p
		}
	}
	return packing{}
}

// Packing names the kind of compressed file that begins with head, as in "a gzip file", or returns "".
func Packing(head []byte) string { return packingOf(head).name }

func unpack(source io.Reader) (io.Reader, error) {
	source, head, err := peek(source)
	switch p := packingOf(head); {
	case err != nil || p.name == "":
		return source, err
	case p.unpack == nil:
		return nil, fmt.Errorf("this is %s; unpack it first (only gzip, bzip2 and Zstandard are read directly)", p.name)
	default:
		return p.unpack(source)
	}
}

// peek returns the first bytes of source, and a reader that still has them.
func peek(source io.Reader) (io.Reader, []byte, error) {
	buffered := bufio.NewReader(source)
	head, err := buffered.Peek(zstd.HeaderMaxSize)
	if err == io.EOF {
		return bytes.NewReader(head), head, nil
	}
	return buffered, head, err
}
