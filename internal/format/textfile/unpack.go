package textfile

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

var otherFormats = []struct{ magic, name string }{
	{"PK\x03\x04", "a zip archive"},
	{"7z\xbc\xaf", "a 7-Zip archive"},
	{"\xfd7zXZ", "an xz file"},
	{"Rar!\x1a", "a RAR archive"},
}

// unpack goes by the first bytes, since standard input and uploads have no name.
func unpack(source io.Reader) (io.Reader, error) {
	source, head, err := peek(source)
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(source)
	case len(head) >= 10 && string(head[:3]) == "BZh" && string(head[4:10]) == "1AY&SY":
		return bzip2.NewReader(source), nil
	case new(zstd.Header).Decode(head) == nil:
		// The window is the largest that the zstd program accepts unasked. A lone decoder needs no closing.
		return zstd.NewReader(source, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
	}
	for _, format := range otherFormats {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return nil, fmt.Errorf("this is %s; unpack it first (only gzip, bzip2 and Zstandard are read directly)", format.name)
		}
	}
	return source, nil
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
