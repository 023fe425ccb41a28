// Package textfile reads text however it was saved: compressed or not, in UTF-8,
// UTF-16, UTF-32 or Windows-1252, with any line ending.
package textfile

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/transform"
)

// Stdin is the name that stands for standard input.
const Stdin = "-"

// Open opens a file, or standard input if the name is [Stdin], and reads it as [NewReader] does.
func Open(name string) (io.ReadCloser, error) {
	if name == Stdin {
		return &reader{source: os.Stdin}, nil
	}
	file, err := openFile(name)
	if err != nil {
		return nil, err
	}
	return &reader{source: file, file: file}, nil
}

// OpenContext is [Open] for a reader that fails as soon as ctx ends, even while it waits on
// a terminal or a pipe.
func OpenContext(ctx context.Context, name string) (io.ReadCloser, error) {
	file, err := Open(name)
	if err != nil {
		return nil, err
	}
	out, in := io.Pipe()
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		defer file.Close()
		_, err := io.Copy(in, file)
		in.CloseWithError(err)
	}()
	return &reader{text: out, file: out}, nil
}

// DisplayName returns what to call a file in messages.
func DisplayName(name string) string {
	if name == Stdin {
		return "standard input"
	}
	return name
}

// NewReader returns r's text as valid UTF-8, with "\n" ending each line and no byte order marks.
// It unpacks gzip and bzip2, so a limit on untrusted input belongs on the result as well as on r.
// Reading fails if r is not text.
func NewReader(r io.Reader) io.Reader {
	if already, ok := r.(*reader); ok {
		return already
	}
	return &reader{source: r}
}

// reader looks at its source on the first Read, so that making one never blocks.
type reader struct {
	source io.Reader
	file   io.Closer // nil unless it is ours to close
	text   io.Reader
	err    error
}

func (r *reader) Read(p []byte) (n int, err error) {
	if r.text == nil && r.err == nil {
		r.text, r.err = decode(r.source)
	}
	if r.err == nil {
		n, r.err = r.text.Read(p)
	}
	if r.err == io.ErrUnexpectedEOF {
		r.err = fmt.Errorf("the data is cut short: %w", r.err)
	}
	return n, r.err
}

func (r *reader) Close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}

func decode(source io.Reader) (io.Reader, error) {
	source, err := unpack(source)
	if err != nil {
		return nil, err
	}
	source, head, err := peek(source)
	if err != nil {
		return nil, err
	}
	for _, format := range otherFormats {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return nil, fmt.Errorf("this is %s; unpack it first (only gzip and bzip2 are read directly)", format.name)
		}
	}
	if wide := wideEncoding(head); wide != nil {
		source = transform.NewReader(source, wide.NewDecoder())
	} else if bytes.IndexByte(head, 0) >= 0 {
		return nil, errors.New("this is not a text file")
	}
	return transform.NewReader(source, &cleaner{}), nil
}

var otherFormats = []struct{ magic, name string }{
	{"PK\x03\x04", "a zip archive"},
	{"\x28\xb5\x2f\xfd", "a Zstandard file"},
	{"7z\xbc\xaf", "a 7-Zip archive"},
	{"\xfd7zXZ", "an xz file"},
	{"Rar!\x1a", "a RAR archive"},
}

func unpack(source io.Reader) (io.Reader, error) {
	source, head, err := peek(source)
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(source)
	case len(head) >= 10 && string(head[:3]) == "BZh" && string(head[4:10]) == "1AY&SY":
		return bzip2.NewReader(source), nil
	}
	return source, nil
}

// peek returns the first bytes of source, and a reader that still has them.
func peek(source io.Reader) (io.Reader, []byte, error) {
	const headSize = 16
	buffered := bufio.NewReader(source)
	head, err := buffered.Peek(headSize)
	if err == io.EOF {
		return bytes.NewReader(head), head, nil
	}
	return buffered, head, err
}
