package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// material scores what pieces are worth in this company, beyond what the tally holds.
// It may look at nothing but the census, since it is cached.
func (s *scorer[M]) material(us, them *army) {
	crowding := (us.pawns | them.pawns).Count() - 10
	s.add(term.WorthWithPawns, us, us.knights.Count()*crowding, us.knights, 0)
	s.add(term.WorthWithPawns+1, us, us.bishops.Count()*crowding, us.bishops, 0)
	s.add(term.WorthWithPawns+2, us, us.rooks.Count()*crowding, us.rooks, 0)
	s.add(term.WorthWithPawns+3, us, us.queens.Count()*crowding, us.queens, 0)
	s.add(term.WorthOfSecond, us, one[int](us.knights.Several()), us.knights, 0)
	s.add(term.WorthOfSecond+1, us, one[int](us.rooks.Several()), us.rooks, 0)
	if bothColours(us.bishops) {
		s.add(term.BishopPair, us, 1, us.bishops, 0)
	}

	if us.worth() > them.worth() {
		s.add(term.PiecesTraded, us, max(7-them.pieces.Count(), 0), 0, 0)
		s.add(term.QueensTraded, us, one[int](us.queens|them.queens == 0), 0, 0)
		s.add(term.AllPiecesTraded, us, one[int](them.pieces == 0), 0, 0)
		s.add(term.PawnsTraded, us, max(8-us.pawns.Count(), 0), 0, 0)
	}
}

func bothColours(bishops board.Bitboard) bool {
	return bishops&board.LightSquares != 0 && bishops&^board.LightSquares != 0
}

// force is the classical count of everything but the pawns.
func (a *army) force() int {
	return (a.knights|a.bishops).Count()*board.Knight.Value() + a.rooks.Count()*board.Rook.Value() + a.queens.Count()*board.Queen.Value()
}

// worth is the classical count of everything.
func (a *army) worth() int { return a.force() + a.pawns.Count()*board.Pawn.Value() }

// gamePhase runs from term.FullPhase, with all the pieces on the board, down to 0 with none.
func gamePhase(p *board.Position) int {
	minors := p.ByType(board.Knight) | p.ByType(board.Bishop)
	return min(minors.Count()+2*p.ByType(board.Rook).Count()+4*p.ByType(board.Queen).Count(), term.FullPhase)
}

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
		s.notes = append(s.notes, note{slot, us, 1, pieces, others, false})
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
		extra := term.Slot(min(max(pawns-them.pawns.Count(), 0), 3))
		switch us.pieces.Count() {
		case 1:
			return term.OppositeBishops + extra, us.bishops, them.bishops, true
		case 2:
			return term.OppositeBishopsPlus + extra, us.bishops, them.bishops, true
		}
	}
	if all := us.pawns | them.pawns; all&queenside == 0 || all&kingside == 0 {
		return term.PawnsOnOneWing + term.Slot(pawns-1), us.pawns, 0, pawns <= 4
	}
	return term.FewPawns + term.Slot(pawns-1), us.pawns, 0, pawns <= 4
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
