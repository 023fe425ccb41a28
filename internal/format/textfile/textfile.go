// Package textfile finds the files that a command names, and reads their text however it was saved:
// compressed or not, in Unicode or a Western or Russian code page, with any line ending.
package textfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/zstd"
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

// Stat describes a file, or standard input if the name is [Stdin].
func Stat(name string) (os.FileInfo, error) {
	if name == Stdin {
		return os.Stdin.Stat()
	}
	return os.Stat(name)
}

// DisplayName returns what to call a file in messages.
func DisplayName(name string) string {
	if name == Stdin {
		return "standard input"
	}
	return name
}

// NewReader returns r's text as valid UTF-8, with "\n" ending each line, no byte order marks, and
// spaces for all that a terminal would act on but tabs. It unpacks gzip, bzip2 and Zstandard, so a limit
// on untrusted input belongs on the result as well as on r. Reading fails if r is not text.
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
	switch r.err {
	case io.ErrUnexpectedEOF:
		r.err = fmt.Errorf("the data is cut short: %w", r.err)
	case zstd.ErrWindowSizeExceeded, zstd.ErrDecoderSizeExceeded:
		r.err = errLongWindow
	}
	return n, r.err
}

// decode unpacks, decodes and cleans.
func decode(source io.Reader) (io.Reader, error) {
	source, err := unpack(source)
	if err != nil {
		return nil, err
	}
	source, head, err := peek(&decoder{source: bufio.NewReaderSize(source, sampleSize)})
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, errors.New("this is not a text file, or it is UTF-16 without a byte order mark")
	}
	return transform.NewReader(source, &cleaner{}), err
}

func (r *reader) Close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}
