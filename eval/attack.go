package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// kingAttack counts the dangers to the enemy king.
func (s *scorer[M]) kingAttack(us, them *army) {
	// A square is weak if nothing guards it but a king or queen, which cannot afford to trade.
	weak := us.attacks[anyPiece] &^ them.twice & (^them.attacks[anyPiece] | them.attacks[board.King] | them.attacks[board.Queen])
	safe := (^them.attacks[anyPiece] | weak&us.twice) &^ us.all

	occupied := s.position.Occupied()
	diagonal, straight := board.BishopAttacks(them.king, occupied), board.RookAttacks(them.king, occupied)
	knightChecks := board.KnightAttacks(them.king) & us.attacks[board.Knight]
	bishopChecks, rookChecks := diagonal&us.attacks[board.Bishop], straight&us.attacks[board.Rook]
	queenChecks := (diagonal | straight) & us.attacks[board.Queen]
	checks := (knightChecks | bishopChecks | rookChecks | queenChecks) & safe
	if us.reach&them.zone|checks == 0 {
		return
	}
	if checks != 0 {
		s.menace(term.SafeCheck(us.toMove, board.Knight), us, (knightChecks & safe).Count())
		s.menace(term.SafeCheck(us.toMove, board.Bishop), us, (bishopChecks & safe).Count())
		s.menace(term.SafeCheck(us.toMove, board.Rook), us, (rookChecks & safe).Count())
		s.menace(term.SafeCheck(us.toMove, board.Queen), us, (queenChecks & safe).Count())
	}
	s.menace(term.UnsafeCheck, us, ((knightChecks | bishopChecks | rookChecks) &^ (safe | us.all)).Count())

	if holes := weak & them.zone; holes != 0 {
		s.menace(term.WeakSquares, us, holes.Count())
		s.menace(term.WeakColour, us, (holes & bishopColours(us) &^ bishopColours(them)).Count())
	}

	s.menace(term.DoubleAttacks, us, (them.zone & us.twice).Count())
	s.menace(term.PinnedDefenders, us, them.pinned.Count())
	s.menace(term.AttackersTurn, us, one(us.toMove))

	wing := kingFlanks[them.color&1][them.king&63]
	s.menace(term.FlankAttacks, us, (wing&us.attacks[anyPiece]).Count()+(wing&us.twice).Count())
	s.menace(term.FlankDefence, us, (wing & them.attacks[anyPiece]).Count())
	s.menace(term.PawnLevers, us, (wing & them.half & them.all & us.attacks[board.Pawn]).Count())
	s.menace(term.ThinShelter, us, max(3-(them.pawns&them.zone).Count(), 0))
	s.menace(term.FewEscapes, us, max(3-(them.attacks[board.King]&^(them.all|us.attacks[anyPiece])).Count(), 0))
	s.menace(term.KnightDefends, us, one(them.attacks[board.Knight]&them.attacks[board.King] != 0))
	s.menace(term.NoQueen, us, one(us.queens == 0))
	if s.tracing() {
		us.attackers |= s.checkGivers(us, them, checks)
	}
	s.add(term.AttackBase, us, 1, us.attackers, them.king.Bitboard())
}

// attackWorth scores the summed danger by one curve.
func (s *scorer[M]) attackWorth(us *army) term.Pair {
	danger := s.sum(us, term.DangerLane)
	worth := term.P(term.AttackCurve(danger.Middle(), danger.End()))
	us.attack = max(danger.Middle(), 0)
	for i := 0; s.tracing() && i < len(s.notes); i++ {
		if n := &s.notes[i]; n.slot == term.AttackBase && n.side == us {
			n.adds, n.worth = whole, worth
		}
	}
	return worth
}

// checkGivers finds the pieces that can give check on the given squares.
func (s *scorer[M]) checkGivers(us, them *army, checks board.Bitboard) (givers board.Bitboard) {
	occupied := s.position.Occupied()
	for pieces := us.pieces; pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		piece := s.position.PieceAt(from)
		if board.Attacks(piece, from, occupied)&board.Attacks(piece, them.king, occupied)&checks != 0 {
			givers |= from.Bitboard()
		}
	}
	return givers
}

// bishopColours returns the squares of the colours that the side's bishops run on.
func bishopColours(a *army) (squares board.Bitboard) {
	if a.bishops&board.LightSquares != 0 {
		squares = board.LightSquares
	}
	if a.bishops&^board.LightSquares != 0 {
		squares |= ^board.LightSquares
	}
	return squares
}
