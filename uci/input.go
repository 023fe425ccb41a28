package uci

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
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

var (
	protocolCommands = strings.Fields("uci debug isready setoption register ucinewgame position go stop ponderhit quit")
	// typedCommands count only as a line's first word: they are too short, or too common, to pick out of others.
	typedCommands = strings.Fields("d eval help ? exit")
)

// fromCommand drops the unknown words before a line's command, as the protocol asks.
func fromCommand(line string) string {
	rest := line
	for i, word := range strings.Fields(line) {
		rest = rest[strings.Index(rest, word):]
		if name := strings.ToLower(word); slices.Contains(protocolCommands, name) || i == 0 && slices.Contains(typedCommands, name) {
			return rest
		}
		rest = rest[len(word):]
	}
	return ""
}

func (s *session) refuseLongLine(beginning string) {
	s.complain(fmt.Errorf("%w; it began %q", errLineTooLong, beginning))
	if words := strings.Fields(fromCommand(beginning)); len(words) > 0 && strings.EqualFold(words[0], "position") {
		s.game = nil
	}
}
