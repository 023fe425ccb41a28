package match

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// BookFile is a file of openings: EPD, a FEN on each line, or PGN.
type BookFile struct {
	Path     string
	Chess960 bool // every position is a Chess960 one, even if it does not look it
	Plies    int  // how much of each PGN game to use; 0 for all
}

// Read loads the openings. It tells warn of those that it skips.
func (f BookFile) Read(warn func(string)) (Book, error) {
	const sampleSize, mostWarnings = 16 << 10, 10
	file, err := textfile.Open(f.Path)
	if err != nil {
		return Book{}, err
	}
	defer file.Close()
	name, text := textfile.DisplayName(f.Path), bufio.NewReaderSize(file, sampleSize)
	sample, err := text.Peek(sampleSize)
	if err != nil && err != io.EOF {
		return Book{}, fmt.Errorf("%s: %w", name, err)
	}
	source := f.games
	if listsPositions(string(sample)) {
		source = f.positions
	}

	var lines []opening
	skipped := 0
	for next := source(text, name); ; {
		line, err := next()
		if err == io.EOF {
			break
		} else if err == nil {
			lines = append(lines, line)
		} else if !concernsOneEntry(err) {
			return Book{}, err
		} else if skipped++; skipped <= mostWarnings {
			warn(err.Error())
		}
	}
	if len(lines) == 0 {
		return Book{}, fmt.Errorf("%s holds no opening that can be played from", name)
	}
	if skipped > 0 {
		warn(fmt.Sprintf("%s: skipped %d of %d openings", name, skipped, skipped+len(lines)))
	}
	return bookOf(lines), nil
}

// listsPositions tells EPD from PGN by content, since standard input has no extension.
func listsPositions(sample string) bool {
	for line := range strings.Lines(sample) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") {
			return false
		}
		if _, err := epd.Parse(line); err == nil || strings.Count(line, "/") >= 7 {
			return true
		}
	}
	return false
}

func concernsOneEntry(err error) bool {
	_, badLine := errors.AsType[*epd.Error](err)
	_, badGame := errors.AsType[*pgn.Error](err)
	return badLine || badGame
}

func (f BookFile) positions(text io.Reader, name string) func() (opening, error) {
	reader := epd.NewReader(text, name)
	return func() (opening, error) {
		record, err := reader.Next()
		if err != nil {
			return opening{}, err
		}
		line, err := f.opening(record.Position, record.FEN, nil, record.Text("id"))
		if err != nil {
			err = &epd.Error{File: name, Line: record.Line, Err: err}
		}
		return line, err
	}
}

func (f BookFile) games(text io.Reader, name string) func() (opening, error) {
	reader := pgn.NewReader(text, name)
	return func() (opening, error) {
		game, err := reader.Next()
		if err != nil {
			return opening{}, err
		}
		moves := game.Board().Moves()
		if f.Plies > 0 {
			moves = moves[:min(f.Plies, len(moves))]
		}
		title := game.Tags.Get("Opening")
		if variation := game.Tags.Get("Variation"); title != "" && variation != "" {
			title += ": " + variation
		}
		line, err := f.opening(game.Start, cmp.Or(game.Tags.Get("FEN"), game.Start.FEN()), moves, title)
		if err != nil {
			err = &pgn.Error{File: name, Line: game.Line, GameLine: game.Line, Err: err}
		}
		return line, err
	}
}

// opening checks that engines can play on from a line. fen is the start as the file has it.
func (f BookFile) opening(start board.Position, fen string, moves []board.Move, title string) (_ opening, err error) {
	if f.Chess960 && !start.Chess960() {
		if start, err = board.ParseFEN960(fen); err != nil {
			return opening{}, err
		}
	}
	game := board.NewGame(start)
	for _, m := range moves {
		if m == board.NullMove {
			return opening{}, errors.New("an opening cannot hold a null move")
		}
		if err := game.Play(m); err != nil {
			return opening{}, err
		}
	}
	if outcome := game.Outcome(); outcome.Result != board.NoResult {
		return opening{}, fmt.Errorf("the game is already over by %v", outcome.Ending)
	}
	return newOpening(&start, moves, title), nil
}
