package match

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/internal/format/pgn"
)

var errNotARecord = errors.New("it holds something other than a Precept match")

// record is the PGN file that is all a match keeps.
type record struct{ file *Journal }

// replay hands every whole game to accept. Only if all are accepted does it change the
// file, by dropping a torn last game; it reports whether there was one.
func (r *record) replay(accept func(*pgn.Game) error) (torn bool, err error) {
	whole, torn, err := wholeGames(r.file)
	if err != nil {
		return false, err
	}
	reader := pgn.NewReader(io.NewSectionReader(r.file, 0, whole), r.file.Name())
	for {
		game, err := reader.Next()
		if err == io.EOF {
			break
		} else if err != nil {
			return false, err
		}
		if len(game.Warnings) > 0 {
			return false, game.Warnings[0]
		}
		if err := accept(game); err != nil {
			return false, fmt.Errorf("%w (game at line %d)", err, game.Line)
		}
	}
	return torn, r.cutAfter(whole)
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
