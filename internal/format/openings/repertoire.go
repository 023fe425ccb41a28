package openings

import (
	"math/rand/v2"
	"slices"
	"strings"

	"precept/board"
)

// A Repertoire holds the moves of some openings, by position. A move is listed once for each line that plays it.
type Repertoire map[board.Key][]board.Move

// NewRepertoire returns the given openings, each with all the named lines that belong to it.
func NewRepertoire(openings ...Line) Repertoire {
	r := Repertoire{}
	for _, opening := range openings {
		for _, line := range append(slices.DeleteFunc(slices.Clone(load().lines), opening.excludes()), opening) {
			keys := line.keys()
			for ply, move := range line.Moves {
				r[keys[ply]] = append(r[keys[ply]], move)
			}
			end := keys[len(line.Moves)]
			r[end] = slices.Clip(r[end]) // known, though it may have no move
		}
	}
	return r
}

// excludes returns a test for the lines that neither pass through the opening's last position nor bear its name.
func (l Line) excludes() func(Line) bool {
	end := l.Game().Position().Key()
	return func(other Line) bool {
		return !slices.Contains(other.keys(), end) && (l.Name == "" || !strings.HasPrefix(other.Name, l.Name))
	}
}

// Has reports whether a position lies on one of the lines, if only at its end.
func (r Repertoire) Has(p *board.Position) bool {
	_, found := r[p.Key()]
	return found
}

// Moves returns a position's different moves, the most played first.
func (r Repertoire) Moves(p *board.Position) []board.Move {
	lines := map[board.Move]int{}
	for _, move := range r[p.Key()] {
		lines[move]++
	}
	moves := slices.Compact(slices.Sorted(slices.Values(r[p.Key()])))
	slices.SortStableFunc(moves, func(a, b board.Move) int { return lines[b] - lines[a] })
	return moves
}

// Pick follows one of the lines at random, and reports whether any goes on from the position.
func (r Repertoire) Pick(p *board.Position) (board.Move, bool) {
	moves := r[p.Key()]
	if len(moves) == 0 {
		return board.NoMove, false
	}
	return moves[rand.N(len(moves))], true
}
