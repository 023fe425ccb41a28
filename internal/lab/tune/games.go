package tune

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/pgn"
	"precept/internal/format/textfile"
)

// A labelled position comes with how its game ended and, if known, what an engine thought of it.
type labelled struct {
	position *board.Position
	played   board.Move // NoMove if unknown
	game     int        // positions of one game share it
	result   float64    // for White: 0, ½ or 1
	score    float64    // for White in centipawns, if scored
	scored   bool
}

var resultValues = map[board.Result]float64{board.WhiteWins: 1, board.Draw: 0.5, board.BlackWins: 0}

// epdBlock lines of an EPD file count as one game, since neighbours often come from the same one.
const epdBlock = 100

// readLabelled calls use for every position in a PGN or EPD file. It reports broken
// games and lines to warn, and returns how many it skipped.
func readLabelled(ctx context.Context, name string, use func(labelled), warn func(error)) (skipped int, err error) {
	file, err := textfile.Open(name)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	input, isEPD := sniff(file)
	next := nextGame(pgn.NewReader(input, name), use)
	if isEPD {
		next = nextRecord(epd.NewReader(input, name), name, use)
	}
	for ctx.Err() == nil {
		switch err := next(); {
		case err == io.EOF:
			return skipped, nil
		case errors.As(err, new(*pgn.Error)) || errors.As(err, new(*epd.Error)):
			skipped++
			warn(err)
		case err != nil:
			return skipped, err
		}
	}
	return skipped, ctx.Err()
}

var beginsWithFEN = regexp.MustCompile(`(?m)^[\s"]*([1-8pnbrqkPNBRQK]+/){7}`)

// sniff tells EPD from PGN by the text, since standard input has no name to go by.
func sniff(file io.Reader) (whole io.Reader, isEPD bool) {
	reader := bufio.NewReaderSize(file, 1<<13)
	head, _ := reader.Peek(reader.Size()) // a failure will show again when the rest is read
	return reader, beginsWithFEN.Match(head) && !bytes.Contains(head, []byte("[Result"))
}

func nextRecord(reader *epd.Reader, name string, use func(labelled)) func() error {
	return func() error {
		record, err := reader.Next()
		if err != nil {
			return err
		}
		if record.Result == board.NoResult {
			return &epd.Error{File: name, Line: record.Line, Err: errors.New(`the position has no result, such as c9 "1-0" or [0.5]`)}
		}
		use(labelled{position: &record.Position, game: record.Line / epdBlock, result: resultValues[record.Result]})
		return nil
	}
}

func nextGame(reader *pgn.Reader, use func(labelled)) func() error {
	games := 0
	return func() error {
		game, err := reader.Next()
		if err != nil || !decidedOnTheBoard(game) {
			return err
		}
		games++
		position := game.Start
		for _, m := range game.Moves {
			if pawns, ok := commentScore(m.Comment); ok {
				score := 100 * pawns * float64(1-2*int(position.Turn()))
				use(labelled{&position, m.Move, games, resultValues[game.Result], score, true})
			}
			position = position.Play(m.Move)
		}
		return nil
	}
}

// decidedOnTheBoard leaves out games whose result says nothing about their positions.
func decidedOnTheBoard(game *pgn.Game) bool {
	switch strings.ToLower(game.Tags.Get("Termination")) {
	case "", "normal", "adjudication":
		return game.Result != board.NoResult
	}
	return false
}

// commentScore reads the pawns of "+0.31/12 0.05s". Mates and book moves have none.
func commentScore(comment string) (pawns float64, ok bool) {
	text, _, found := strings.Cut(comment, "/")
	pawns, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return pawns, found && err == nil && pawns > -100 && pawns < 100
}

// isQuiet reports whether a static evaluation could be expected to judge the position.
func isQuiet(l labelled) bool {
	p := l.position
	bareKing := !p.ByColor(board.White).Several() || !p.ByColor(board.Black).Several()
	if p.InCheck() || bareKing || p.HalfmoveClock() > 60 || l.played != board.NoMove && p.IsNoisy(l.played) {
		return false
	}
	// An engine that passed over a capture knew better, but an unscored position gets no such benefit.
	if l.scored {
		return true
	}
	var captures board.MoveList
	p.Generate(&captures, board.NoisyMoves)
	return !slices.ContainsFunc(captures.Moves(), func(m board.Move) bool { return p.ExchangeAtLeast(m, 1) })
}
