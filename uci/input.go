package uci

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
)

const maxLine = 1 << 20

var errLineTooLong = errors.New("a line of more than 1 MB was skipped")

// An inputLine with errLineTooLong holds the beginning of that line.
type inputLine struct {
	text string
	err  error
}

// readLines delivers lines until it has delivered the end of the input, or ctx ends.
func readLines(ctx context.Context, in io.Reader) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		reader := bufio.NewReaderSize(in, maxLine+len("\r\n"))
		for {
			line := readLine(reader)
			select {
			case lines <- line:
				// Lend this thread to the line. With every core searching, another may be slow to wake.
				runtime.Gosched()
			case <-ctx.Done():
				return
			}
			if line.err != nil && line.err != errLineTooLong {
				return
			}
		}
	}()
	return lines
}

func readLine(reader *bufio.Reader) inputLine {
	text, err := reader.ReadSlice('\n')
	text = bytes.TrimRight(text, "\r\n")
	if err == bufio.ErrBufferFull || len(text) > maxLine {
		beginning := string(text[:min(len(text), 40)])
		for err == bufio.ErrBufferFull {
			_, err = reader.ReadSlice('\n')
		}
		return inputLine{beginning, errLineTooLong}
	}
	if len(text) > 0 && err == io.EOF {
		err = nil // the last line lacks its newline; the next read finds the end again
	}
	// PowerShell begins what it pipes with a byte order mark.
	return inputLine{strings.TrimPrefix(string(text), "\ufeff"), err}
}

func (s *session) refuseLongLine(beginning string) {
	s.complain(fmt.Errorf("%w; it began %q", errLineTooLong, beginning))
	if words := strings.Fields(beginning); len(words) > 0 && strings.EqualFold(words[0], "position") {
		s.game = nil
	}
}
