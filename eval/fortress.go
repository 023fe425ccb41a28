package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// holdsCorner reports whether our pawns are all on a rook's file, we have no piece that could
// ever attack their queening square, and the enemy king is there or sure to get there.
func holdsCorner(p *board.Position, us, them *army) bool {
	if us.files != fileA && us.files != fileH {
		return false
	}
	corner := queeningSquare(us.pawns.First(), us.color)
	if us.pieces != us.bishops || us.bishops&colourOf(corner) != 0 {
		return false
	}
	if them.king.Distance(corner) <= 1 {
		return true
	}
	if them.all.Several() || us.all.Count() != 3 {
		return false
	}
	// It must get there well before the pawn, and before our king can bar the way.
	v, _ := viewOf(us)
	steps := stepsTo(p, them, corner)
	return us.king.Distance(v.of(board.B7)) > steps+1 && us.pawns&ranksAhead[max(5-steps, 0)][board.White].Relative(us.color) == 0
}

// cornerFortress knows two more corners from which a bare king cannot be driven: against a knight
// tied to a rook's pawn on the seventh, and against a bishop that its own knight's pawn shuts in.
func cornerFortress(us, them *army) bool {
	v, pawn := viewOf(us)
	king := v.of(them.king)
	if king != board.A8 && king != board.B7 && king != board.C8 {
		return false
	}
	return us.knights != 0 && pawn == board.A7 && king != board.C8 ||
		us.bishops != 0 && pawn == board.B6 && v.of(us.bishops.First()) == board.A7
}

// blockedPawnFortress reports whether our one pawn is blocked on the sixth, on a rook's or
// knight's file, with their king at hand. Our king cannot come closer without stalemating it.
func blockedPawnFortress(us, them *army) bool {
	v, pawn := viewOf(us)
	blocker, king := v.of(them.pawns.First()), v.of(them.king)
	if pawn != board.A6 && pawn != board.B6 || blocker != pawn.Ahead(board.White) || v.of(us.king).Distance(blocker) == 1 {
		return false
	}
	// From a step further off, the king gets back unless our king or bishop can bar its way.
	canBar := v.of(us.king).Distance(blocker) <= 3 || us.bishops&colourOf(them.pawns.First()) != 0
	return king.Rank() >= 6 && king.Distance(blocker) <= 2-one(canBar)
}

// againstMinorPiece knows when a lone bishop or knight holds. We have one or two men beside our king.
func againstMinorPiece(us, them *army) (verdict, bool) {
	if us.hasOnly(us.rooks) {
		return rookAgainstMinorPiece(us, them), true
	}
	blockades := us.bishops != 0 && fill(us.pawns, us.color).Has(them.king) && us.bishops&colourOf(them.king) == 0
	return verdict{term.KingBlockades, us.bishops, them.king.Bitboard()}, blockades
}

// rookAndPawnFortress reports whether their pawn guards their rook and their king guards the pawn from behind,
// with our king on the far side of the rook's rank. The pawn must be at home, unless it is a knight's pawn.
func rookAndPawnFortress(us, them *army) bool {
	v, pawn := viewOf(them)
	king, rook := v.of(them.king), v.of(them.rooks.First())
	switch {
	case !board.PawnAttacks(board.White, pawn).Has(rook), king.Distance(pawn) > 1, king.Rank() > pawn.Rank():
		return false
	case v.of(us.king).Rank() <= rook.Rank():
		return false
	case pawn.File() == 0:
		return pawn == board.A3 && king.Rank() < pawn.Rank()
	}
	return pawn.Rank() == 1 || pawn.File() == 1
}
