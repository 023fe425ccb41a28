package match

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"precept/internal/format/pgn"
)

var (
	errNotARecord = errors.New("it holds something other than a Precept match")
	errInUse      = errors.New("a running match is using it")
)

// record is the PGN file that is all a match keeps. It is locked while open.
type record struct {
	file *os.File
	path string
}

// openRecord opens or creates the file at path. With no path it creates a new dated file.
func openRecord(path string) (*record, error) {
	var file *os.File
	var err error
	if path == "" {
		file, err = createDated(time.Now())
	} else if info, missing := os.Stat(path); path == "-" || strings.HasSuffix(path, ".gz") || missing == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("cannot keep the match in %s: it must be an ordinary, uncompressed file", path)
	} else {
		file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, err
	}
	if err := lock(file); err != nil {
		file.Close()
		return nil, fmt.Errorf("cannot keep the match in %s: %w", file.Name(), err)
	}
	// A new file's name must survive a power cut too. Not every system can sync a directory.
	if dir, err := os.Open(filepath.Dir(file.Name())); err == nil {
		dir.Sync()
		dir.Close()
	}
	return &record{file, file.Name()}, nil
}

func createDated(now time.Time) (*os.File, error) {
	stem := now.Format("match-2006-01-02-150405")
	for n, path := 2, stem+".pgn"; ; n++ {
		file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s-%d.pgn", stem, n)
	}
}

// replay hands every whole game to accept. Only if all are accepted does it change the
// file, by dropping a torn last game; it reports whether there was one.
func (r *record) replay(accept func(*pgn.Game) error) (torn bool, err error) {
	whole, torn, err := wholeGames(r.file)
	if err != nil {
		return false, err
	}
	reader := pgn.NewReader(io.NewSectionReader(r.file, 0, whole), r.path)
	for {
		game, err := reader.Next()
		if err == io.EOF {
			break
		} else if err != nil {
			return false, err
		}
		if err := accept(game); err != nil {
			return false, fmt.Errorf("%w (game at line %d)", err, game.Line)
		}
	}
	return torn, r.cutAfter(whole)
}

// cutAfter makes the file end with an empty line after the game that ends at an offset.
func (r *record) cutAfter(offset int64) error {
	ending := "\n\n"
	if offset == 0 {
		ending = ""
	}
	if err := r.file.Truncate(offset); err != nil {
		return err
	}
	if _, err := r.file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := r.file.WriteString(ending)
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
			if last := line[strings.LastIndexAny(line, " }")+1:]; !inComment && (last == "1-0" || last == "0-1" || last == "1/2-1/2" || last == "*") {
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
