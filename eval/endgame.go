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
	led := us.pawns & fill((king|king.Beside()).Ahead(them.color).Ahead(them.color), them.color)
	s.add(term.KingLeadsPawn, us, led.Count(), king, led)

	// The side that has just moved has the opposition.
	if s.phase == 0 && us.pawns|them.pawns != 0 && !us.toMove &&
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
func (s *scorer[M]) kingsAndPasser(us, them *army, rank int, pawn board.Square) {
	stop := pawn.Ahead(us.color)
	s.add(term.KingEscorts(rank), us, 3-us.king.Distance(stop), us.king.Bitboard(), pawn.Bitboard())
	s.add(term.KingChases(rank), them, 3-them.king.Distance(stop), them.king.Bitboard(), pawn.Bitboard())
}

func abs[N int | Score](n N) N { return max(n, -n) }
