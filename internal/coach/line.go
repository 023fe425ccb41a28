package coach

import (
	"strconv"
	"strings"

	"precept/board"
	"precept/eval"
)

// line is a variation that the engine found, with the positions along it.
type line struct {
	moves     []board.Move
	positions []board.Position // before each move, and after the last
	score     eval.Score       // for the side that moves first
	ending    board.Ending     // how the game stands after the last move
}

// at returns the position before a ply, counted from 0.
func (l line) at(ply int) *board.Position { return &l.positions[ply] }

func (l line) san(ply int) string { return l.at(ply).SAN(l.moves[ply]) }

// words writes the moves from one ply up to, but not including, another.
func (l line) words(from, to int) string {
	return Numbered(l.at(from), l.moves[from:min(to, len(l.moves))])
}

// Numbered writes legal moves from a position as players do: "12... Nf6 13. e5 Nd5".
func Numbered(start *board.Position, moves []board.Move) string {
	var words []string
	p := *start
	for i, m := range moves {
		if number := strconv.Itoa(p.MoveNumber()); p.Turn() == board.White {
			words = append(words, number+".")
		} else if i == 0 {
			words = append(words, number+"...")
		}
		words = append(words, p.SAN(m))
		p = p.Play(m)
	}
	return strings.Join(words, " ")
}
