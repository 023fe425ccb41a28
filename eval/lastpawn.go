package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// againstPawn knows when a king and one pawn hold. We have one or two men beside our king.
func againstPawn(p *board.Position, us, them *army) (verdict, bool) {
	switch {
	case us.hasOnly(us.pawns):
		return verdict{term.HeldPawn, us.pawns, them.king.Bitboard()}, pawnIsHeld(p, us, them) || blockedPawnFortress(us, them)
	case us.hasOnly(us.rooks):
		return rookAgainstPawn(p, us, them)
	case us.hasOnly(us.queens):
		return verdict{term.PawnOnSeventhHolds, us.queens, them.pawns}, pawnHoldsQueen(p, us, them)
	}
	return verdict{term.BishopCannotHelp, us.bishops, them.all}, us.bishops != 0 && us.pawns != 0 && blockedPawnFortress(us, them)
}

// pawnIsHeld reports whether our pawn could not win even if theirs were gone. Theirs can matter only
// by lifting a stalemate on the seventh, or by blocking ours far enough up for its capture to win a key square.
func pawnIsHeld(p *board.Position, us, them *army) bool {
	rank := pawnRank(us, us.pawns.First())
	return rank < 7 && (rank < 4 || fill(us.pawns, us.color)&them.pawns == 0) && !pawnWins(us, them, p.Turn())
}

// winsPawnRace reports whether each side has one pawn, and ours queens out of their king's reach,
// early enough for the queen to stop theirs.
func winsPawnRace(p *board.Position, us, them *army) bool {
	if !us.hasOnly(us.pawns) || !them.hasOnly(them.pawns) {
		return false
	}
	pawn, path := us.pawns.First(), fill(us.ahead(us.pawns), us.color)
	moves := movesToQueen(pawn, us.color)
	return (path|path.Beside())&them.pawns == 0 && path&us.all == 0 &&
		stepsTo(p, them, queeningSquare(pawn, us.color)) > moves &&
		movesToQueen(them.pawns.First(), them.color)+one(p.Turn() == us.color) >= moves+3
}

// rookAgainstPawn counts the race of our king against their king and pawn to the queening square.
func rookAgainstPawn(p *board.Position, us, them *army) (verdict, bool) {
	pawn := them.pawns.First()
	escort := them.king.Distance(pawn)
	if escort > 2 || pawnRank(them, pawn) < 4 {
		return verdict{}, false
	}
	goal := queeningSquare(pawn, them.color)
	moves := movesToQueen(pawn, them.color) + max(them.king.Distance(goal)-1, 0)
	if fill(them.pawns, them.color).Has(them.king) {
		moves += 1 + one(fromEdge(pawn.File()) == 0) // to step aside, which is harder at the edge
	}
	if us.king.Distance(pawn) <= 2 {
		moves++ // our king gets in their way
	}
	late := stepsTo(p, us, goal) - moves
	if escort == 1 && late > 0 {
		return verdict{term.PawnCostsRook, us.rooks, them.pawns}, true
	}
	return verdict{term.RookRacesPawn, us.rooks, them.pawns}, late >= escort-1
}

// pawnHoldsQueen reports whether a rook's or bishop's pawn on the seventh draws. Checks cannot gain
// our king a move, since their king answers them from the corner, where it would be stalemated.
func pawnHoldsQueen(p *board.Position, us, them *army) bool {
	v, pawn := viewOf(them)
	king, queen, away := v.of(them.king), v.of(us.queens.First()), v.of(us.king).Distance(pawn)
	if pawn != board.A7 && pawn != board.C7 || queen == queeningSquare(pawn, board.White) {
		return false
	}
	// With their king in front of the pawn nothing threatens to queen, so a move of ours is a free step.
	freeStep := one(p.Turn() == us.color)
	switch {
	case king == board.B7, king == board.B8:
		return away > 3+one(pawn == board.A7)
	case king == board.A8 && queen == board.B6:
		return away > 3+one(pawn == board.A7)
	case king == board.A8 && pawn == board.A7:
		mates := p.Turn() == us.color && us.attacks[board.Queen].Has(v.of(board.C8))
		return away > 4+freeStep && !mates
	case king == board.C8 && pawn == board.C7:
		return away > 4+freeStep
	}
	return (king == board.D7 || king == board.D8) && pawn == board.C7 && away > 4
}
