// Package pgn reads and writes games in Portable Game Notation.
// docs/formats.md lists the forms that it accepts and its limits.
package pgn

import (
	"slices"
	"strings"

	"precept/board"
)

// Game is a game with its annotations. Every move is legal where it stands, or a null move.
type Game struct {
	Tags    Tags
	Start   board.Position
	Comment string // before the first move
	Moves   []Move // the main line
	Result  board.Result

	// Line is where the game begins in the file that it was read from, counted from 1.
	Line int
	// CutShort is set by the reader if the game lacks its closing 1-0, 0-1, 1/2-1/2 or *.
	CutShort bool
	// Warnings say what the reader had to leave out or assume, each with its file and line. Show them to the user.
	Warnings []error
}

// Move is a move with what was written after it.
type Move struct {
	Move       board.Move
	NAGs       []NAG
	Comment    string
	Variations []Variation // played instead of this move
}

// Variation is a line of at least one move that could have been played.
type Variation struct {
	Comment string // before the first move
	Moves   []Move
}

// NAG is a numeric annotation glyph: a mark on a move, or a verdict on a position.
type NAG uint8

// The marks on a move.
const (
	Good        NAG = 1 // !
	Mistake     NAG = 2 // ?
	Brilliant   NAG = 3 // !!
	Blunder     NAG = 4 // ??
	Interesting NAG = 5 // !?
	Dubious     NAG = 6 // ?!
)

// FromBoard returns the moves of a game with no tags or annotations, and the result that the rules give.
func FromBoard(played *board.Game) *Game {
	return &Game{Start: *played.Start(), Moves: Plain(played.Moves()), Result: played.Outcome().Result}
}

// Plain returns the moves with no annotations.
func Plain(moves []board.Move) []Move {
	line := make([]Move, len(moves))
	for i, move := range moves {
		line[i].Move = move
	}
	return line
}

// Board plays the main line. In a game not made by a [Reader] it stops at the first illegal move.
func (g *Game) Board() *board.Game {
	played := board.NewGame(g.Start)
	for _, move := range g.Moves {
		if played.Play(move.Move) != nil {
			break
		}
	}
	return played
}

// Tag is one fact about a game, such as who played White.
type Tag struct{ Name, Value string }

// Tags are a game's tags in order. Names match in any letter case.
type Tags []Tag

// Get returns a tag's value, or "" if there is no such tag.
func (t Tags) Get(name string) string {
	if i := t.index(name); i >= 0 {
		return t[i].Value
	}
	return ""
}

// Set changes a tag's value, or adds the tag at the end.
func (t *Tags) Set(name, value string) {
	if i := t.index(name); i >= 0 {
		(*t)[i].Value = value
	} else {
		*t = append(*t, Tag{name, value})
	}
}

// Delete removes a tag, if it is there.
func (t *Tags) Delete(name string) {
	if i := t.index(name); i >= 0 {
		*t = slices.Delete(*t, i, i+1)
	}
}

func (t Tags) index(name string) int {
	return slices.IndexFunc(t, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}
