// Package deal supplies the openings from which games start: the built-in lines, or those of
// a file or a Polyglot book, with balanced random moves added so that no two are the same.
package deal

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/internal/format/openings"
)

// Opening is where a pair of games starts. It holds a FEN rather than a Position
// because a book may have millions of lines.
type Opening struct {
	fen      string
	chess960 bool
	Moves    []board.Move
	Name     string
}

// NewOpening returns the opening that some moves make.
func NewOpening(start *board.Position, moves []board.Move, name string) Opening {
	return Opening{start.FEN(), start.Chess960(), slices.Clone(moves), name}
}

// Game returns a new game in which the opening has been played.
func (o Opening) Game() *board.Game {
	parse := board.ParseFEN
	if o.chess960 {
		parse = board.ParseFEN960
	}
	start, _ := parse(o.fen) // NewOpening wrote it
	game := board.NewGame(start)
	for _, m := range o.Moves {
		game.Play(m)
	}
	return game
}

// Book is the openings that a match draws on.
type Book struct {
	lines    []Opening
	count    int       // of the lines in a file, kept or not
	walk     *bookWalk // instead of lines
	shuffled bool      // the lines are in the order of play already
	chess960 bool      // some line is
	identity string    // for the record; it does not depend on where a file is kept
}

// Chess960 reports whether any line needs an engine that can play it.
func (b Book) Chess960() bool { return b.chess960 }

// BuiltInBook returns Precept's named lines, or the Chess960 starting positions.
func BuiltInBook(chess960 bool) Book {
	if !chess960 {
		book, start := Book{identity: "built-in openings"}, board.Start()
		for _, line := range openings.Lines() {
			book.lines = append(book.lines, NewOpening(&start, line.Moves, line.Name))
		}
		return book
	}
	book := Book{chess960: true, identity: "Chess960 starting positions"}
	for number := range 960 {
		start, _ := board.Start960(number)
		book.lines = append(book.lines, NewOpening(&start, nil, fmt.Sprintf("Chess960 position %d", number)))
	}
	return book
}
