package book

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"precept/internal/format/textfile"
)

var errOutOfOrder = errors.New("it is damaged or not a Polyglot book: its entries are out of order")

// Open checks that a file is a Polyglot book. The book stays on disk and is opened for each
// look-up, so its size costs neither memory nor time, and it may be replaced while in use.
func Open(path string) (*Book, error) {
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = checkFile(absolute)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the book %s: %w", path, err)
	}
	return &Book{path: absolute}, nil
}

// openFile looks before it opens, since opening a pipe or a device can wait for ever.
func openFile(path string) (file *os.File, size int64, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, err
	case info.IsDir():
		return nil, 0, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, 0, errors.New("it is not an ordinary file")
	case info.Size() == 0:
		return nil, 0, errors.New("it is empty")
	}
	file, err = os.Open(path)
	return file, info.Size(), err
}

func checkFile(path string) error {
	file, size, err := openFile(path)
	if err != nil {
		return err
	}
	defer file.Close()
	head := make([]byte, min(size, 4*recordSize))
	if _, err := file.ReadAt(head, 0); err != nil {
		return err
	}
	switch {
	case utf8.Valid(head) && slices.Min(head) >= '\t':
		return errors.New("it is text, and not a Polyglot book")
	case size%recordSize != 0:
		err = fmt.Errorf("it is cut short or not a Polyglot book: its %d bytes do not divide into entries of %d", size, recordSize)
	default:
		err = checkRecords(file, int(size/recordSize))
	}
	// A sound book may begin with any bytes, so only a failure is put down to them.
	if packing := textfile.Packing(head); err != nil && packing != "" {
		return fmt.Errorf("it is %s; unpack it first, since a book is read in place", packing)
	}
	return err
}

// checkRecords reads all of a small book, and an even sample of a large one.
// The format has no signature, so order and plausible moves are all there is to check.
func checkRecords(source io.ReaderAt, count int) error {
	const mostSamples = 256
	samples, anyMove := min(count, mostSamples), false
	var previous key
	for i := range samples {
		r, err := readRecord(source, i*(count-1)/max(samples-1, 1))
		if err != nil {
			return err
		}
		if r.key < previous {
			return errOutOfOrder
		}
		previous, anyMove = r.key, anyMove || r.move.plausible()
	}
	if !anyMove {
		return errors.New("it is damaged or not a Polyglot book: it holds no moves")
	}
	return nil
}
