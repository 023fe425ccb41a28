package match

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/internal/format/pgn"
	"precept/internal/lab/deal"
)

var errNotARecord = errors.New("it holds something other than a Precept match")

// record is the PGN file that is all a match keeps.
type record struct{ file *Journal }

// recalled is what a match needs of a recorded game.
type recalled struct {
	result
	opening deal.Opening
	line    int
}

func atLine(err error, line int) error { return fmt.Errorf("%w (game at line %d)", err, line) }

// read returns the whole games, which must have been played under the same conditions, and what wholeGames says.
func (r *record) read(config *Config) (games []recalled, end int64, torn bool, err error) {
	if end, torn, err = wholeGames(r.file); err != nil {
		return nil, 0, false, err
	}
	for reader := pgn.NewReader(io.NewSectionReader(r.file, 0, end), r.file.Name()); ; {
		game, err := reader.Next()
		switch {
		case err == io.EOF:
			return games, end, torn, nil
		case err != nil:
			return nil, 0, false, err
		case len(game.Warnings) > 0:
			return nil, 0, false, game.Warnings[0]
		}
		result, opening, err := fromPGN(game, config)
		if err != nil {
			return nil, 0, false, atLine(err, game.Line)
		}
		games = append(games, recalled{result, opening, game.Line})
	}
}

// cutAfter makes the file end with an empty line after the game that ends at an offset.
func (r *record) cutAfter(offset int64) error {
	if err := r.file.CutAt(offset); err != nil || offset == 0 {
		return err
	}
	_, err := r.file.WriteString("\n\n")
	return err
}

// wholeGames returns the offset just after the last result that closes a game, and whether
// the beginning of one more of our games follows. Anything else there is an error.
// The PGN reader cannot say this, as it works on decoded text and forgives a missing result.
func wholeGames(r io.Reader) (end int64, torn bool, err error) {
	const firstLine = `[Event "` + eventName + `"]`
	var offset int64
	var inComment, foreign bool
	for lines := bufio.NewReaderSize(r, 1<<20); err == nil; {
		var raw []byte
		if raw, err = lines.ReadSlice('\n'); err == bufio.ErrBufferFull {
			return 0, false, errNotARecord
		} else if err != nil && err != io.EOF {
			return 0, false, err
		}
		text := bytes.TrimRight(raw, " \t\r\n\x00") // a power cut can leave zeros
		line := strings.TrimPrefix(string(text), "\uFEFF")
		if line != "" {
			// What follows the last whole game must begin as our games do, and only once.
			foreign = foreign || !torn && !strings.HasPrefix(firstLine, line) || torn && strings.HasPrefix(line, "[Event ")
			torn = true
		}
		if inComment || !strings.HasPrefix(line, "[") {
			if brace := strings.LastIndexAny(line, "{}"); brace >= 0 {
				inComment = line[brace] == '{'
			}
			last := line[strings.LastIndexAny(line, " }")+1:]
			if !inComment && (last == "1-0" || last == "0-1" || last == "1/2-1/2" || last == "*") {
				end, torn, foreign = offset+int64(len(text)), false, false
			}
		}
		offset += int64(len(raw))
	}
	if foreign {
		return 0, false, errNotARecord
	}
	return end, torn, nil
}

// add appends a game in one write, and waits until it is on the disk.
func (r *record) add(game *pgn.Game) error {
	if err := pgn.Write(r.file, game); err != nil {
		return err
	}
	return r.file.Sync()
}
