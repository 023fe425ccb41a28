package deal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/format/textfile"
)

// BookFile is a file of openings: EPD, a FEN on each line, PGN, or a Polyglot book.
type BookFile struct {
	Path     string
	Chess960 bool // every position is a Chess960 one, even if it does not look it
	Plies    int  // how much of each PGN game to use, 0 for all; or of a Polyglot book, 0 for the usual
}

// Read loads only the openings that so many rounds can come to play in the supply's order, and warns on out.
func (f BookFile) Read(ctx context.Context, supply Supply, rounds int, out *screen.Progress) (Book, error) {
	wanted := rounds + mostLines
	switch info, err := os.Stat(f.Path); {
	case strings.EqualFold(filepath.Ext(f.Path), ".bin"):
		return f.readPolyglot()
	case !supply.Shuffle:
		return f.readFirst(ctx, wanted, out)
	case f.Path == textfile.Stdin || err != nil || !info.Mode().IsRegular():
		return f.readFirst(ctx, math.MaxInt, out) // a pipe cannot be read twice
	}
	return f.readShuffled(ctx, wanted, supply.Seed, out)
}

// readFirst keeps the file's first lines, and only counts the rest.
func (f BookFile) readFirst(ctx context.Context, wanted int, out *screen.Progress) (Book, error) {
	var book Book
	sum, count := crc32.NewIEEE(), 0
	err := f.scan(ctx, out, func(line Opening) {
		if count++; count <= wanted {
			book.lines = append(book.lines, line)
		}
		book.chess960 = book.chess960 || line.chess960
		fmt.Fprintln(sum, line.fen, line.Moves)
	})
	book.count, book.identity = count, fmt.Sprintf("%d openings with checksum %08x", count, sum.Sum32())
	return book, err
}

// readShuffled keeps the lines that come first in a shuffle of the whole file. Which those are
// depends on how many there are, so a long file is read twice.
func (f BookFile) readShuffled(ctx context.Context, wanted int, seed uint64, out *screen.Progress) (Book, error) {
	book, err := f.readFirst(ctx, wanted, out)
	if err != nil || book.count <= wanted {
		return book, err
	}
	order := make([]int32, book.count)
	for i := range order {
		order[i] = int32(i)
	}
	shuffle(order, seed)
	turns := make(map[int]int, wanted) // by a line's number in the file
	for turn, number := range order[:wanted] {
		turns[int(number)] = turn
	}
	number := 0
	err = f.scan(ctx, screen.NewProgress(io.Discard), func(line Opening) {
		if turn, ok := turns[number]; ok {
			book.lines[turn] = line
		}
		number++
	})
	if err == nil && number != book.count {
		err = fmt.Errorf("%s changed while it was read", f.Path)
	}
	book.shuffled = true
	return book, err
}

// scan hands over each opening that can be played from.
func (f BookFile) scan(ctx context.Context, out *screen.Progress, take func(Opening)) error {
	file, err := textfile.OpenContext(ctx, f.Path)
	if err != nil {
		return err
	}
	defer file.Close()
	name := textfile.DisplayName(f.Path)
	text, isEPD := epd.Detect(file)
	var next func() (Opening, error)
	if isEPD {
		next = f.positions(text, name)
	} else {
		next = f.games(text, name, out.Warn)
	}

	taken, skipped := 0, 0
	for line, err := next(); err != io.EOF; line, err = next() {
		if _, badLine := errors.AsType[*epd.Error](err); badLine || pgn.IsBroken(err) {
			skipped++
			out.Warn(err)
		} else if err != nil {
			return err
		} else {
			taken++
			take(line)
		}
	}
	if taken == 0 {
		return fmt.Errorf("%s holds no opening that can be played from", name)
	}
	if skipped > 0 {
		out.Line(fmt.Sprintf("%s: skipped %d of %d openings", name, skipped, skipped+taken))
	}
	return nil
}

func (f BookFile) positions(text io.Reader, name string) func() (Opening, error) {
	reader := epd.NewReader(text, name)
	return func() (Opening, error) {
		record, err := reader.Next()
		if err != nil {
			return Opening{}, err
		}
		line, err := f.opening(record.Position, record.FEN, nil, record.Text("id"))
		if err != nil {
			err = &epd.Error{File: name, Line: record.Line, Err: err}
		}
		return line, err
	}
}

func (f BookFile) games(text io.Reader, name string, warn func(error)) func() (Opening, error) {
	reader := pgn.NewReader(text, name)
	return func() (Opening, error) {
		game, err := reader.Next()
		if err != nil {
			return Opening{}, err
		}
		for _, warning := range game.Warnings {
			warn(warning)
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
			err = &pgn.Error{File: name, Line: game.Line, Err: err}
		}
		return line, err
	}
}

// opening checks that engines can play on from a line. fen is the start as the file has it.
func (f BookFile) opening(start board.Position, fen string, moves []board.Move, title string) (_ Opening, err error) {
	if f.Chess960 && !start.Chess960() {
		if start, err = board.ParseFEN960(fen); err != nil {
			return Opening{}, err
		}
	}
	game := board.NewGame(start)
	for _, m := range moves {
		if m == board.NullMove {
			return Opening{}, errors.New("an opening cannot hold a null move")
		}
		if err := game.Play(m); err != nil {
			return Opening{}, err
		}
	}
	if outcome := game.Outcome(); outcome.Result != board.NoResult {
		return Opening{}, fmt.Errorf("the game is already over by %v", outcome.Ending)
	}
	return NewOpening(&start, moves, title), nil
}
