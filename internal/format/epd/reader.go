package epd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/internal/format/textfile"
)

const maxLineSize = 64 << 10

// Error reports a line that cannot be read. The lines after it still can.
type Error struct {
	File string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Reader reads records one at a time.
type Reader struct {
	name      string
	lines     *textfile.Lines
	begun     bool // a record has been read or refused
	titleLine int  // of the first text above the records
}

// NewReader reads r in any encoding that [textfile.NewReader] accepts. The name appears in errors.
func NewReader(r io.Reader, name string) *Reader {
	return &Reader{name: textfile.DisplayName(name), lines: textfile.NewLines(r, maxLineSize)}
}

// Next returns the next record, or [io.EOF] after the last. A broken line gives an [*Error], and
// the next call goes on after it. Any other error means that the input can be read no further.
func (r *Reader) Next() (*Record, error) {
	for {
		line, err := r.lines.Next()
		switch {
		case err == textfile.ErrLongLine:
			return nil, r.fault(r.lines.Number(), fmt.Errorf("the line is longer than %d KB", maxLineSize>>10))
		case err == io.EOF && !r.begun && r.titleLine > 0:
			return nil, r.fault(r.titleLine, errors.New("this is not EPD: expected one position on each line, as a FEN"))
		case err == io.EOF:
			return nil, err
		case err != nil:
			return nil, fmt.Errorf("%s: %w", r.name, err)
		}
		if line = strings.TrimFunc(line, isSeparator); isRemark(line) {
			continue
		}
		if !r.begun && isTitle(line) {
			if r.titleLine == 0 {
				r.titleLine = r.lines.Number()
			}
			continue
		}
		record, err := Parse(line)
		if err != nil {
			return nil, r.fault(r.lines.Number(), err)
		}
		r.begun, record.Line = true, r.lines.Number()
		return record, nil
	}
}

func (r *Reader) fault(line int, err error) *Error {
	r.begun = true
	return &Error{File: r.name, Line: line, Err: err}
}

func isRemark(line string) bool {
	return line == "" || strings.ContainsAny(line[:1], "#;%") || strings.HasPrefix(line, "//")
}

// isTitle reports whether a line has too few slashes to be even a damaged position.
func isTitle(line string) bool {
	for word := range strings.FieldsSeq(line) {
		if strings.Count(word, "/") > 2 && !strings.Contains(word, "://") {
			return false
		}
	}
	return true
}
