package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// ErrLongLine is returned by [Lines.Next] for a line beyond the limit. The next call goes on after it.
var ErrLongLine = errors.New("the line is too long")

// Lines reads text one numbered line at a time, in bounded memory.
type Lines struct {
	text     *bufio.Reader
	limit    int
	number   int
	skipping bool // the rest of a refused line is still to come
}

// NewLines reads r as [NewReader] does, in lines of at most limit bytes.
func NewLines(r io.Reader, limit int) *Lines {
	return &Lines{text: bufio.NewReaderSize(NewReader(r), 64<<10), limit: limit}
}

// Number returns the number of the line last read, counted from 1.
func (l *Lines) Number() int { return l.number }

// Next returns the next line without its ending, or [io.EOF].
func (l *Lines) Next() (string, error) {
	for l.skipping {
		_, err := l.text.ReadSlice('\n')
		l.skipping = err == bufio.ErrBufferFull
	}
	var start []byte
	for {
		part, err := l.text.ReadSlice('\n')
		switch {
		case err == nil:
			part = part[:len(part)-1]
		case err == bufio.ErrBufferFull, err == io.EOF && len(start)+len(part) > 0:
		case errors.Is(err, errMixedEncodings):
			return "", fmt.Errorf("line %d: %w", l.number+1, err)
		default:
			return "", err
		}
		more := err == bufio.ErrBufferFull
		if len(start)+len(part) > l.limit {
			l.number++
			l.skipping = more
			return "", ErrLongLine
		}
		if !more {
			l.number++
			return string(start) + string(part), nil
		}
		start = append(start, part...)
	}
}

// Ahead returns up to 16 KB of the text after the line last read. It lasts until the next call.
func (l *Lines) Ahead() []byte {
	ahead, _ := l.text.Peek(16 << 10) // Next meets the same error
	return ahead
}

// EveryLine reports whether ok holds for each line of r, which is neither unpacked nor decoded.
func EveryLine(r io.Reader, ok func(line string) bool) bool {
	lines := bufio.NewScanner(r)
	for lines.Buffer(nil, 64<<20); lines.Scan(); {
		if !ok(lines.Text()) {
			return false
		}
	}
	return lines.Err() == nil
}
