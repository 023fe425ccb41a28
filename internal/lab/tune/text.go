package tune

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/format/pgn"
)

// epdBatch lines of an EPD file count as one game, since neighbours often come from the same one.
const epdBatch = 100

// readText adds the positions of a PGN or EPD file, and warns of broken games and lines.
func readText(ctx context.Context, file io.Reader, name string, warn func(error), add func(batch)) error {
	text, isEPD := epd.Detect(file)
	var next func() ([]labelled, error)
	if isEPD {
		next = nextLines(epd.NewReader(text, name), name, warn)
	} else {
		next = nextGame(pgn.NewReader(text, name), warn)
	}
	for ctx.Err() == nil {
		positions, err := next()
		if add(batch{loose: slices.Clip(positions)}); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func nextLines(reader *epd.Reader, name string, warn func(error)) func() ([]labelled, error) {
	return func() (positions []labelled, _ error) {
		for range epdBatch {
			record, err := reader.Next()
			if _, oneLine := errors.AsType[*epd.Error](err); oneLine {
				warn(err)
				continue
			} else if err != nil {
				return positions, err
			}
			if l := recordLabel(record); l.scored || l.decided {
				positions = append(positions, labelled{record.Position, l})
			} else {
				warn(&epd.Error{File: name, Line: record.Line,
					Err: errors.New(`the position has no result, such as c9 "1-0" or [0.5], and no score, such as ce 35`)})
			}
		}
		return positions, nil
	}
}

// recordLabel takes the score from ce, which is for the side to move, or from beside a bare result, where it is for White.
func recordLabel(record *epd.Record) label {
	l := labelOf(record.Result)
	if score, err := strconv.Atoi(record.Text("ce")); err == nil {
		return l.with(float32(score), &record.Position)
	}
	if bare, _ := record.Get(""); len(bare) == 2 && l.decided {
		for _, word := range bare {
			if score, err := strconv.Atoi(word); err == nil && !l.scored {
				l.score, l.scored = float32(score), true
			}
		}
	}
	return l
}

func nextGame(reader *pgn.Reader, warn func(error)) func() ([]labelled, error) {
	return func() (positions []labelled, _ error) {
		game, err := reader.Next()
		if pgn.IsBroken(err) {
			warn(err)
			return nil, nil
		} else if err != nil || !decidedOnTheBoard(game) {
			return nil, err
		}
		for _, warning := range game.Warnings {
			warn(warning)
		}
		position := game.Start
		for _, m := range game.Moves {
			if pawns, ok := commentScore(m.Comment); ok && !position.IsNoisy(m.Move) {
				positions = append(positions, labelled{position, labelOf(game.Result).with(float32(100*pawns), &position)})
			}
			position = position.Play(m.Move)
		}
		return positions, nil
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
