package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// knownEnding scores the endings against a bare king and the won pawn races, where the usual
// principles would only distract from the way to win, and reports whether this is one.
func (s *scorer[M]) knownEnding(us, them *army) bool {
	switch {
	case them.all.Several():
		if s.phase != 0 || !winsPawnRace(s.position, us, them) {
			return false
		}
		s.add(term.WonPawnEnding(pawnRank(us, us.pawns.First())), us, 1, us.pawns, 0)
		s.each(term.Material(board.Pawn), them, them.pawns)
	case us.hasOnly(us.pawns):
		if pawnWins(us, them, s.position.Turn()) {
			s.add(term.WonPawnEnding(pawnRank(us, us.pawns.First())), us, 1, us.pawns, 0)
		}
	case us.canForceMate():
		s.matingNet(us, them)
	default:
		return false
	}
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		s.each(term.Material(kind), us, s.position.Pieces(us.color, kind))
	}
	return true
}

func (s *scorer[M]) matingNet(us, them *army) {
	bare, file, rank := them.king.Bitboard(), them.king.File(), them.king.Rank()
	s.add(term.BareKing, us, 1, bare, 0)
	s.add(term.KingsClose, us, 14-abs(file-us.king.File())-abs(rank-us.king.Rank()), us.king.Bitboard(), bare)

	if us.rooks|us.queens == 0 && us.bishops != 0 && !bothColours(us.bishops) {
		// The long diagonal between the two safe corners is as far as can be from the fatal ones.
		steps := abs(file + rank - 7)
		if us.bishops&board.LightSquares != 0 {
			steps = abs(file - rank)
		}
		s.add(term.KingToCorner, us, steps, bare, 0)
		s.add(term.KingToEdge, us, 3-stepsToEdge(them.king), bare, 0)
	} else {
		s.add(term.KingToEdge, us, 6-fromEdge(file)-fromEdge(rank), bare, 0)
	}
}

// againstKing knows when a bare king holds out. We have one or two men beside our king.
func againstKing(p *board.Position, us, them *army) (verdict, bool) {
	switch {
	case us.pawns == 0:
		return verdict{term.TooFewMovesLeft, us.pieces, them.king.Bitboard()}, mateComesTooLate(p, us, them)
	case us.hasOnly(us.pawns):
		return verdict{term.DrawnPawnEnding, us.pawns, 0}, !pawnWins(us, them, p.Turn())
	}
	return verdict{term.CornerFortress, us.pawns | us.pieces, them.king.Bitboard()}, cornerFortress(us, them)
}

// mateComesTooLate reports whether the fifty moves will run out first. Its estimates, in plies,
// are near the quickest mates that the tablebases have for each placing of the kings.
func mateComesTooLate(p *board.Position, us, them *army) bool {
	// Below this the search remembers evaluations by the position alone.
	const earliestClock = 40
	if p.HalfmoveClock() < earliestClock {
		return false
	}
	left, apart, inland := 100-p.HalfmoveClock(), us.king.Distance(them.king), stepsToEdge(them.king)
	switch {
	case us.hasOnly(us.queens):
		return left < 2*inland+2*apart-4
	case us.hasOnly(us.rooks):
		return left < 6*inland+2*apart-6
	case us.pieces == us.bishops:
		return left < 6*inland+3*apart-6
	case us.pieces == us.bishops|us.knights:
		return left < 6*min(stepsToCorner(them.king, us.bishops.First()), 5)+3*apart-8
	}
	return false
}

func stepsToEdge(king board.Square) int { return min(fromEdge(king.File()), fromEdge(king.Rank())) }

// stepsToCorner counts a king's moves to the nearer corner of a bishop's colour.
func stepsToCorner(king, bishop board.Square) int {
	if board.LightSquares.Has(bishop) {
		return min(king.Distance(board.A8), king.Distance(board.H1))
	}
	return min(king.Distance(board.A1), king.Distance(board.H8))
}
