package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// knownEnding scores the endings against a bare king, where the usual principles would
// only distract from the way to win, and reports whether this is one.
func (s *scorer[M]) knownEnding(us, them *army) bool {
	switch {
	case them.all.Several():
		return false
	case isPawnAgainstKing(us, them):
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
		s.add(term.KingToEdge, us, 3-min(fromEdge(file), fromEdge(rank)), bare, 0)
	} else {
		s.add(term.KingToEdge, us, 6-fromEdge(file)-fromEdge(rank), bare, 0)
	}
}
