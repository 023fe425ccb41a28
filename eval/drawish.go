package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// canForceMate reports whether the pieces alone could mate a bare king.
func (a *army) canForceMate() bool {
	return a.rooks|a.queens != 0 || bothColours(a.bishops) || a.bishops != 0 && a.knights != 0 || a.knights.Count() > 2
}

// hasOnly reports whether the army is its king and one man of the given ones.
func (a *army) hasOnly(men board.Bitboard) bool { return men != 0 && a.all.Count() == 2 }

// A verdict is the rule that shrinks a lead, with the men that its sentence names.
type verdict struct {
	slot           term.Slot
	pieces, others board.Bitboard
}

// scale returns how much of our lead can be turned into a win, out of term.FullScale.
func (s *scorer[M]) scale(us, them *army) int {
	if s.phase > term.FullPhase/2 && us.pawns != 0 {
		return term.FullScale
	}
	v, applies := knownDraw(s.position, us, them)
	if !applies {
		v, applies = drawishMaterial(us, them)
	}
	if !applies {
		return term.FullScale
	}
	s.apart(v.slot, us, 1, v.pieces, v.others)
	return term.Weights[v.slot].Middle()
}

// knownDraw applies the rules that depend on where the men stand. The defender's material says which can apply.
func knownDraw(p *board.Position, us, them *army) (verdict, bool) {
	switch {
	case us.pawns == 0 && !us.canForceMate():
		return verdict{term.CannotMate, us.pieces, 0}, true
	case them.pieces == 0 && isStalemated(p, them):
		return verdict{term.Stalemate, 0, them.king.Bitboard()}, true
	case holdsCorner(p, us, them):
		return verdict{term.WrongRookPawn, us.pawns | us.bishops, them.king.Bitboard()}, true
	case them.pieces.Several():
		return verdict{}, false
	case them.rooks != 0:
		return againstRook(p, us, them)
	case us.all.Count() > 3 || them.all.Count() > 2:
		return verdict{}, false
	case them.pawns != 0:
		return againstPawn(p, us, them)
	case them.knights|them.bishops != 0:
		return againstMinorPiece(us, them)
	case them.queens != 0:
		return verdict{}, false
	}
	return againstKing(p, us, them)
}

// isStalemated spares the search from counting on material whose capture ended the game.
// To be quick it looks only at a king on the edge.
func isStalemated(p *board.Position, a *army) bool {
	return p.Turn() == a.color && stepsToEdge(a.king) == 0 && !p.HasLegalMove() && !p.InCheck()
}

// drawishMaterial applies the rules that go by what is left.
func drawishMaterial(us, them *army) (verdict, bool) {
	ahead, pawns := us.force()-them.force(), us.pawns.Count()
	switch {
	case ahead > board.Bishop.Value():
		return verdict{}, false
	case pawns == 0:
		return verdict{term.NoPawnsToWin, us.pieces, 0}, !winsWithoutPawns(us, them)
	case us.pieces|them.pieces == 0:
		return verdict{}, false
	}

	if us.bishops.Count() == 1 && them.bishops.Count() == 1 && bothColours(us.bishops|them.bishops) && ahead == 0 {
		extra := min(max(pawns-them.pawns.Count(), 0), 3)
		switch us.pieces.Count() {
		case 1:
			return verdict{term.OppositeBishops(extra), us.bishops, them.bishops}, true
		case 2:
			return verdict{term.OppositeBishopsPlus(extra), us.bishops, them.bishops}, true
		}
	}
	if all := us.pawns | them.pawns; all&queenside == 0 || all&kingside == 0 {
		return verdict{term.PawnsOnOneWing(pawns), us.pawns, 0}, pawns <= 4
	}
	return verdict{term.FewPawns(pawns), us.pawns, 0}, pawns <= 4
}

// winsWithoutPawns knows where a lead of a minor piece is enough: the bishop pair
// against a knight, and a queen against two minor pieces unless both are knights.
func winsWithoutPawns(us, them *army) bool {
	return them.hasOnly(them.knights) && bothColours(us.bishops) ||
		us.queens != 0 && them.all.Count() == 3 && them.bishops != 0 && them.pieces == them.bishops|them.knights && them.pawns == 0
}

// A view turns the board so that one pawn is White's and on the queenside,
// which lets a rule written for that case hold for either colour and wing.
type view board.Square

// viewOf returns the view for an army's only pawn, and the pawn's square in it.
func viewOf(a *army) (view, board.Square) {
	pawn := a.pawns.First()
	v := view(board.A1.Relative(a.color)) ^ 7*view(one(kingside.Has(pawn)))
	return v, v.of(pawn)
}

func (v view) of(s board.Square) board.Square { return s ^ board.Square(v) }

// queeningSquare returns where a pawn of the given colour promotes.
func queeningSquare(pawn board.Square, c board.Color) board.Square {
	return board.NewSquare(pawn.File(), 7).Relative(c)
}

// movesToQueen counts a pawn's moves, with its double step.
func movesToQueen(pawn board.Square, c board.Color) int { return min(7-pawn.Relative(c).Rank(), 5) }

// stepsTo counts a king's moves to a square, less one if it is that side's turn.
func stepsTo(p *board.Position, a *army, s board.Square) int {
	return a.king.Distance(s) - one(p.Turn() == a.color)
}
