package epd

import (
	"bufio"
	"io"
	"regexp"
	"strings"

	"precept/internal/format/textfile"
)

var (
	beginsWithFEN = regexp.MustCompile(`^"?([1-8pnbrqkPNBRQK]+/){7}`)
	beginsGame    = regexp.MustCompile(`^(\[\s*\w+\s+["“]|1\.\s*[a-hN][a-h1-8])`)
)

// Detect tells EPD from PGN by whether a position or a game comes first, since standard input has
// no name to go by. It returns a reader that still has all of r's text.
func Detect(r io.Reader) (text io.Reader, isEPD bool) {
	buffered := bufio.NewReaderSize(textfile.NewReader(r), 16<<10)
	head, _ := buffered.Peek(buffered.Size()) // a failure will show again when the rest is read
	for line := range strings.Lines(string(head)) {
		if line = strings.TrimSpace(line); beginsGame.MatchString(line) {
			break
		} else if beginsWithFEN.MatchString(line) {
			return buffered, true
		}
	}
	return buffered, false
}
