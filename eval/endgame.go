package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

func (s *scorer[M]) activeKing(us, them *army) {
	if them.queens != 0 {
		return
	}
	king := us.king.Bitboard()
	s.add(term.CentralKing, us, (king&wideCentre).Count()+(king&centre).Count(), king, 0)
	s.kingNearPawns(us, them)

	// The side that has just moved has the opposition.
	if s.phase == 0 && us.pawns|them.pawns != 0 && s.position.Turn() != us.color &&
		us.king.Distance(them.king) == 2 && straights[us.king&63].Has(them.king) {
		s.add(term.Opposition, us, 1, king, them.king.Bitboard())
	}
}

func (s *scorer[M]) kingNearPawns(us, them *army) {
	pawns := us.pawns | them.pawns
	if pawns == 0 {
		return
	}
	steps := 0
	for reach := spread(board.KingAttacks(us.king)); reach&pawns == 0; reach = spread(reach) {
		steps++
	}
	s.add(term.KingFarFromPawns, us, steps, us.king.Bitboard(), 0)
}

// kingsAndPasser scores how near each king is to the square in front of our passed pawn.
func (s *scorer[M]) kingsAndPasser(us, them *army, rank term.Slot, pawn board.Square) {
	stop := pawn.Ahead(us.color)
	s.add(term.KingEscorts+rank, us, 3-us.king.Distance(stop), us.king.Bitboard(), pawn.Bitboard())
	s.add(term.KingChases+rank, them, 3-them.king.Distance(stop), them.king.Bitboard(), pawn.Bitboard())
}

// knownEnding scores the endings against a bare king, where the usual principles would
// only distract from the way to win, and reports whether this is one.
func (s *scorer[M]) knownEnding(us, them *army) bool {
	switch {
	case them.all.Several():
		return false
	case isPawnAgainstKing(us, them):
		if pawnWins(us, them, s.position.Turn()) {
			s.add(term.WonPawnEnding+pawnRank(us, us.pawns.First()), us, 1, us.pawns, 0)
		}
	case us.canForceMate():
		s.matingNet(us, them)
	default:
		return false
	}
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		s.each(term.Material+term.Slot(kind-board.Pawn), us, s.position.Pieces(us.color, kind))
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

func abs[N int | Score](n N) N { return max(n, -n) }
