package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// againstRook knows when a rook holds, with or without pawns.
func againstRook(p *board.Position, us, them *army) (verdict, bool) {
	switch {
	case isDesperado(p, us, them):
		return verdict{term.DesperadoRook, 0, them.rooks}, true
	case us.hasOnly(us.queens) && them.pawns.Count() == 1:
		return verdict{term.RookAndPawnFortress, us.queens, them.all}, rookAndPawnFortress(us, them)
	case us.all.Count() != 3 || us.rooks == 0 || us.pawns == 0 || them.pawns != 0:
		return verdict{}, false
	}

	v, pawn := viewOf(us)
	e := rookEnding{pawn, v.of(us.king), v.of(us.rooks.First()), v.of(them.king), v.of(them.rooks.First())}
	switch {
	case e.isVancura():
		return verdict{term.Vancura, us.pawns, them.all}, true
	case e.rookIsStuckInFront():
		return verdict{term.RookStuckInFront, us.rooks, them.king.Bitboard()}, true
	case !e.kingIsInFront():
		return verdict{}, false
	case e.isPhilidor():
		return verdict{term.Philidor, us.pawns, them.all}, true
	case e.holdsBackRank():
		return verdict{term.BackRankDefence, us.pawns, them.all}, true
	}
	return verdict{term.KingBeforePawn, us.pawns, them.king.Bitboard()}, e.king.Rank() <= 4 && e.pawn.Rank() <= 4
}

// A rookEnding is rook and pawn against rook, in the pawn's view. Ranks and files count from 0.
type rookEnding struct{ pawn, king, rook, theirKing, theirRook board.Square }

// kingIsInFront reports whether the defending king is ahead of the pawn and of our king, on the pawn's file or the next.
func (e rookEnding) kingIsInFront() bool {
	beside := abs(e.theirKing.File() - e.pawn.File())
	return e.theirKing.Rank() > max(e.pawn.Rank(), e.king.Rank()) && (beside == 0 || beside == 1 && e.theirKing.Rank() >= 6)
}

// isPhilidor has two stages: the rook keeps our king off the sixth rank until
// the pawn steps there, and then checks from behind, where the king has no shelter.
func (e rookEnding) isPhilidor() bool {
	if e.theirKing.Rank() < 6 || e.king.Rank() > 4 {
		return false
	}
	return e.pawn.Rank() <= 4 && e.theirRook.Rank() == 5 || e.pawn.Rank() == 5 && e.theirRook.Rank() <= 1
}

// holdsBackRank is the passive defence, which holds against a rook's or knight's pawn.
func (e rookEnding) holdsBackRank() bool {
	return e.pawn.File() <= 1 && e.pawn.Rank() <= 5 && (e.theirKing == board.A8 || e.theirKing == board.B8) &&
		e.theirRook.Rank() == 7 && e.theirRook.File() > 1
}

// kingIsOutOfChecks reports whether the defending king is where our rook cannot leave the corner with a check or a skewer.
func (e rookEnding) kingIsOutOfChecks() bool {
	return e.theirKing == board.G7 || e.theirKing == board.H7
}

// isVancura reports whether our rook is in front of a rook's pawn on the sixth, and theirs attacks it from the side.
func (e rookEnding) isVancura() bool {
	sheltered := e.kingIsOutOfChecks() || e.rook == board.A7 && e.theirKing == board.G6 // after a check from a7
	return e.pawn == board.A6 && e.rook.File() == 0 && e.rook > e.pawn && sheltered &&
		e.theirRook.Rank() == e.pawn.Rank() && e.theirRook.File() < e.theirKing.File() && e.king.Distance(e.theirRook) > 1
}

// rookIsStuckInFront reports whether a rook's pawn has gone to the seventh, with our rook before it and theirs far behind.
func (e rookEnding) rookIsStuckInFront() bool {
	return e.pawn == board.A7 && e.rook == board.A8 && e.kingIsOutOfChecks() &&
		e.theirRook.File() == 0 && e.theirRook.Rank() <= 3 && e.king.Distance(e.pawn) > 1
}

// rookAgainstMinorPiece is a draw, but for a king in the wrong corner or a knight that strays.
func rookAgainstMinorPiece(us, them *army) verdict {
	piece, pressed := them.pieces.First(), us.king.Distance(them.king) <= 3
	switch steps := them.king.Distance(piece); {
	case them.bishops != 0 && pressed && stepsToEdge(them.king) == 0 && stepsToCorner(them.king, piece) <= 1:
		return verdict{term.WrongCorner, us.rooks, them.king.Bitboard()}
	case them.bishops != 0:
		return verdict{term.RookAgainstBishop, us.rooks, them.bishops}
	case steps > 2:
		return verdict{term.StrayKnight(steps), us.rooks, them.knights}
	case pressed && stepsToEdge(them.king) == 0:
		return verdict{term.NoPawnsToWin, us.rooks, 0}
	}
	return verdict{term.RookAgainstKnight, us.rooks, them.knights}
}

// isDesperado reports whether only their rook can move, and it is checking or about to.
// It holds only against a rook and pawns: a queen or a second piece usually finds a way to end the checks.
// Our king counts neither as a guard nor as a screen, since the checks will drive it away.
func isDesperado(p *board.Position, us, them *army) bool {
	rook, others := them.rooks.First(), p.Occupied()&^them.rooks
	if us.pieces != us.rooks || us.rooks.Count() != 1 || them.ahead(them.pawns)&^others != 0 || them.attacks[board.Pawn]&us.all != 0 {
		return false
	}
	for flights := board.KingAttacks(them.king) &^ them.pawns; flights != 0; flights = flights.Rest() {
		if p.AttackersOf(flights.First(), others&^us.king.Bitboard())&(us.pieces|us.pawns) == 0 {
			return false
		}
	}
	checks := board.RookAttacks(us.king, others)
	if p.Turn() == us.color {
		return checks.Has(rook)
	}
	// Our rook might take it and lift the stalemate with the same move.
	return !p.InCheck() && board.RookAttacks(rook, others)&checks&^(others|us.attacks[board.Rook]) != 0
}
