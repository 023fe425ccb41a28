package coach

import (
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/eval"
)

// line is a variation that the engine found, with the positions along it. Plies count from 0.
type line struct {
	moves     []board.Move
	positions []board.Position // before each move, and after the last
	score     eval.Score       // for the side that moves first
	ending    board.Ending     // how the game stands after the last move
}

// newLine makes a line of legal moves.
func newLine(start *board.Position, moves []board.Move, score eval.Score) line {
	l := line{moves: slices.Clip(moves), positions: []board.Position{*start}, score: score}
	for ply, m := range moves {
		l.positions = append(l.positions, l.at(ply).Play(m))
	}
	if len(moves) > 0 {
		l.ending = l.end().Outcome().Ending
	}
	return l
}

// at returns the position before a ply.
func (l line) at(ply int) *board.Position { return &l.positions[ply] }

func (l line) end() *board.Position { return l.at(len(l.moves)) }

func (l line) san(ply int) string { return l.at(ply).SAN(l.moves[ply]) }

// words writes the moves from one ply up to, but not including, another.
func (l line) words(from, to int) string {
	return Numbered(l.at(from), l.moves[from:min(to, len(l.moves))])
}

// head returns at most so many of the first moves.
func (l line) head(plies int) []board.Move { return l.moves[:min(plies, len(l.moves))] }

func (l line) captures(ply int) bool {
	return ply >= 0 && ply < len(l.moves) && l.at(ply).Captured(l.moves[ply]) != board.NoPieceType
}

func (l line) checks(ply int) bool { return ply < len(l.moves) && l.at(ply+1).InCheck() }

// retakes reports whether a ply captures the piece that has just moved.
func (l line) retakes(ply int) bool {
	return ply > 0 && l.captures(ply) && l.moves[ply].To() == l.moves[ply-1].To()
}

// settled returns the ply before which the exchange or the check that a ply starts is over.
func (l line) settled(ply int) int {
	end := ply + 1
	for l.retakes(end) || end == ply+1 && l.checks(ply) && end < len(l.moves) {
		end++
	}
	return end
}

// forcing reports whether a ply checks, captures or attacks a piece.
func (l line) forcing(ply int) bool { return presses(l.at(ply), l.at(ply+1), l.moves[ply]) }

// changesMaterial reports whether a ply captures or promotes.
func (l line) changesMaterial(ply int) bool {
	return l.captures(ply) || ply < len(l.moves) && l.moves[ply].Promotion() != board.NoPieceType
}

// quiet reports whether no fight is going on before a ply.
func (l line) quiet(ply int) bool {
	return !l.at(ply).InCheck() && !l.checks(ply) && !l.changesMaterial(ply) && !l.changesMaterial(ply+1) && !l.captureDue(ply)
}

// quietFrom returns the first quiet ply from the given one on, or else the end of the line.
func (l line) quietFrom(ply int) int {
	for ply < len(l.moves) && !l.quiet(ply) {
		ply++
	}
	return min(ply, len(l.moves))
}

// captureDue reports whether a piece hangs before a ply and is taken a few moves later, as a pinned one may be.
func (l line) captureDue(ply int) bool {
	for later := ply + 2; later < min(ply+6, len(l.moves)); later++ {
		if s := l.moves[later].To(); l.at(later).Captured(l.moves[later]) > board.Pawn &&
			l.traceBack(s, later, ply) == s && danger(l.at(ply), s) >= seriousWorth {
			return true
		}
	}
	return false
}

// horizon is how far a line is trusted: a quiet ply near the eighth. The further a move lies, the less it was searched.
func (l line) horizon() int {
	far := l.quietFrom(8)
	for near := 7; far > 10 && near >= 4; near-- {
		if l.quiet(near) {
			return near
		}
	}
	return far
}

// gain returns the material that a side has won before a ply.
func (l line) gain(side board.Color, ply int) int { return lead(l.at(ply), side) - lead(l.at(0), side) }

// traceBack returns where the piece that stands on a square before one ply stood before an earlier one.
func (l line) traceBack(s board.Square, ply, earlier int) board.Square {
	for ply--; ply >= earlier; ply-- {
		switch m := l.moves[ply]; {
		case m == board.NullMove:
		case m.IsCastle():
			if king, rook := m.CastleSquares(); s == king {
				s = m.From()
			} else if s == rook {
				s = m.To()
			}
		case m.To() == s:
			s = m.From()
		}
	}
	return s
}

// stays reports whether no piece leaves a square from one ply up to, but not including, another.
func (l line) stays(s board.Square, from, to int) bool {
	return !slices.ContainsFunc(l.moves[from:to], func(m board.Move) bool { return m.From() == s })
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
