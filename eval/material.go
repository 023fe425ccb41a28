package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// material scores what pieces are worth in this company, beyond what the tally holds.
// It may look at nothing but the census, since it is cached.
func (s *scorer[M]) material(us, them *army) {
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		s.add(term.Company(kind), us, s.position.Pieces(us.color, kind).Count(), 0, 0)
	}
	crowding := (us.pawns | them.pawns).Count() - 10
	s.add(term.WorthWithPawns(board.Knight), us, us.knights.Count()*crowding, us.knights, 0)
	s.add(term.WorthWithPawns(board.Bishop), us, us.bishops.Count()*crowding, us.bishops, 0)
	s.add(term.WorthWithPawns(board.Rook), us, us.rooks.Count()*crowding, us.rooks, 0)
	s.add(term.WorthWithPawns(board.Queen), us, us.queens.Count()*crowding, us.queens, 0)
	s.add(term.SecondKnight, us, one(us.knights.Several()), us.knights, 0)
	s.add(term.SecondRook, us, one(us.rooks.Several()), us.rooks, 0)
	if bothColours(us.bishops) {
		s.add(term.BishopPair, us, 1, us.bishops, 0)
	}

	if us.worth() > them.worth() {
		s.add(term.PiecesTraded, us, max(7-them.pieces.Count(), 0), 0, 0)
		s.add(term.QueensTraded, us, one(us.queens|them.queens == 0), 0, 0)
		s.add(term.AllPiecesTraded, us, one(them.pieces == 0), 0, 0)
		s.add(term.WinningForce, us, one(us.pawns|them.pawns == 0 && us.force()-them.force() >= board.Queen.Value()-board.Rook.Value()), 0, 0)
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
