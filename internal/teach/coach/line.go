package coach

import (
	"slices"
	"strconv"
	"strings"

	"precept/board"
	"precept/eval"
)

// line is a variation, with the positions along it. Plies count from 0, and ply -1 is the move that led to it.
type line struct {
	game      *board.Game // up to the line's start
	moves     []board.Move
	positions []board.Position // before ply -1, before each move, and after the last
	score     eval.Score       // for the side that moves first
	ending    board.Ending     // how the game stands after the last move
	countFrom int              // the ply from which the line's spoils are counted
	vague     bool             // its spoils do not last, and are not to be listed
}

// newLine makes a line of legal moves.
func newLine(game *board.Game, moves []board.Move, score eval.Score) line {
	before := game.Clone()
	before.Undo()
	l := line{game: game, moves: slices.Clip(moves), positions: []board.Position{*before.Position(), *game.Position()}, score: score}
	for ply, m := range moves {
		l.positions = append(l.positions, l.at(ply).Play(m))
	}
	l.ending = l.gameAt(len(moves)).Outcome().Ending
	return l
}

// at returns the position before a ply.
func (l line) at(ply int) *board.Position { return &l.positions[ply+1] }

func (l line) gameAt(ply int) *board.Game { return after(l.game, l.moves[:ply]...) }

// move returns the move at a ply, or board.NullMove where there is none.
func (l line) move(ply int) board.Move {
	if ply == -1 && len(l.game.Moves()) > 0 {
		return l.game.Moves()[len(l.game.Moves())-1]
	} else if ply >= 0 && ply < len(l.moves) {
		return l.moves[ply]
	}
	return board.NullMove
}

// upTo returns the line cut off before a ply.
func (l line) upTo(ply int) line {
	if ply < len(l.moves) {
		l.moves, l.ending = l.moves[:ply:ply], board.NotOver
	}
	return l
}

// reply returns the line without its first move, as the other side sees it.
func (l line) reply() line { return newLine(l.gameAt(1), l.moves[1:], -plyLater(l.score)) }

func (l line) san(ply int) string { return l.at(ply).SAN(l.move(ply)) }

// mover returns the kind of man that moves at a ply.
func (l line) mover(ply int) board.PieceType {
	if l.move(ply) == board.NullMove {
		return board.NoPieceType
	}
	return l.at(ply).PieceAt(l.move(ply).From()).Type()
}

// landing returns where the man that moves first ends up.
func (l line) landing() board.Square {
	if l.moves[0].IsCastle() {
		king, _ := l.moves[0].CastleSquares()
		return king
	}
	return l.moves[0].To()
}

// captured returns the kind of man that a ply takes, if any.
func (l line) captured(ply int) board.PieceType {
	if l.move(ply) == board.NullMove {
		return board.NoPieceType
	}
	return l.at(ply).Captured(l.move(ply))
}

func (l line) captures(ply int) bool { return l.captured(ply) != board.NoPieceType }

// capturedOn returns the square of the man that a ply takes.
func (l line) capturedOn(ply int) board.Square {
	if l.moves[ply].IsEnPassant() {
		return l.move(ply).To().Ahead(l.at(ply).Turn().Other())
	}
	return l.moves[ply].To()
}

func (l line) checks(ply int) bool { return ply >= -1 && ply < len(l.moves) && l.at(ply+1).InCheck() }

// retakes reports whether a ply captures the man that has just moved.
func (l line) retakes(ply int) bool {
	return l.captures(ply) && l.move(ply-1) != board.NullMove && l.capturedOn(ply) == l.move(ply-1).To()
}

// settled returns the ply before which the exchange that a ply starts is over.
func (l line) settled(ply int) int {
	end := ply + 1
	for l.retakes(end) {
		end++
	}
	return end
}

// forcing reports whether a ply checks, captures, attacks a piece, or brings a pawn close to queening.
func (l line) forcing(ply int) bool {
	m := l.move(ply)
	if m == board.NullMove || m.IsCastle() {
		return l.checks(ply)
	}
	next := l.at(ply + 1)
	return l.checks(ply) || l.changesMaterial(ply) || l.mover(ply) == board.Pawn && m.To().Relative(l.at(ply).Turn()).Rank() >= 5 ||
		slices.ContainsFunc((targets(next, m.To())&pieces(next)).Squares(), func(s board.Square) bool { return danger(next, s) > 0 })
}

// changesMaterial reports whether a ply captures or promotes.
func (l line) changesMaterial(ply int) bool {
	return l.captures(ply) || l.move(ply).Promotion() != board.NoPieceType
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

// lead returns the lead in material, before a ply, of the side that moves first.
func (l line) lead(ply int) int { return l.at(ply).MaterialLead(l.at(0).Turn()) }

// traceBack returns where the piece that stands on a square before one ply stood before an earlier one.
func (l line) traceBack(s board.Square, ply, earlier int) board.Square {
	for ply--; ply >= earlier; ply-- {
		switch m := l.move(ply); {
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
