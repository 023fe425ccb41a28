package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// canForceMate reports whether the pieces alone could mate a bare king.
func (a *army) canForceMate() bool {
	return a.rooks|a.queens != 0 || bothColours(a.bishops) || a.bishops != 0 && a.knights != 0 || a.knights.Count() > 2
}

// scale returns how much of our lead can be turned into a win, out of term.FullScale.
func (s *scorer[M]) scale(us, them *army) int {
	if s.phase > term.FullPhase/2 && us.pawns != 0 {
		return term.FullScale
	}
	slot, pieces, others, applies := s.drawishRule(us, them)
	if !applies {
		return term.FullScale
	}
	if s.tracing() {
		s.notes = append(s.notes, note{slot, us, 1, pieces, others, whole, 0})
	}
	return term.Weights[slot].Middle()
}

func (s *scorer[M]) drawishRule(us, them *army) (slot term.Slot, pieces, others board.Bitboard, applies bool) {
	ahead, pawns := us.force()-them.force(), us.pawns.Count()
	switch {
	case pawns == 0 && !us.canForceMate():
		return term.CannotMate, us.pieces, 0, true
	case pawns == 0:
		return term.NoPawnsToWin, us.pieces, 0, ahead <= board.Bishop.Value()
	case isPawnAgainstKing(us, them):
		return term.DrawnPawnEnding, us.pawns, 0, !pawnWins(us, them, s.position.Turn())
	case holdsCorner(us, them):
		return term.WrongRookPawn, us.pawns | us.bishops, them.king.Bitboard(), true
	case ahead > board.Bishop.Value() || s.phase == 0:
		return 0, 0, 0, false
	}

	if us.bishops.Count() == 1 && them.bishops.Count() == 1 && bothColours(us.bishops|them.bishops) && ahead == 0 {
		extra := min(max(pawns-them.pawns.Count(), 0), 3)
		switch us.pieces.Count() {
		case 1:
			return term.OppositeBishops(extra), us.bishops, them.bishops, true
		case 2:
			return term.OppositeBishopsPlus(extra), us.bishops, them.bishops, true
		}
	}
	if all := us.pawns | them.pawns; all&queenside == 0 || all&kingside == 0 {
		return term.PawnsOnOneWing(pawns), us.pawns, 0, pawns <= 4
	}
	return term.FewPawns(pawns), us.pawns, 0, pawns <= 4
}

// holdsCorner reports whether our pawns are all on a rook's file, the enemy king is
// at its queening square, and we have no piece that could ever attack that square.
func holdsCorner(us, them *army) bool {
	if us.files != fileA && us.files != fileH {
		return false
	}
	corner := (us.files & rank8).Relative(us.color).First()
	return us.pieces == us.bishops && us.bishops&colourOf(corner) == 0 && them.king.Distance(corner) <= 1
}
