package eval

import (
	"precept/board"
	"precept/internal/term"
)

// centreControl scores the attacks of one piece or pawn.
func (s *scorer[M]) centreControl(us *army, kind board.PieceType, piece, attacks board.Bitboard) {
	s.add(term.CentreControl+term.Slot(kind-board.Pawn), us, (attacks & centre).Count(), piece, 0)
}

// space counts the safe squares behind our advanced central pawns. The more pieces
// the opponent has, the more it minds being cramped.
func (s *scorer[M]) space(us, them *army) {
	crowd := them.pieces().Count()
	if crowd < 3 {
		return
	}
	front := us.pawns & (centreFiles &^ (rank2 | rank3)).Relative(us.color)
	ground := fill(front, them.color) & (ownHalf &^ rank1).Relative(us.color) &^ (us.pawns | them.attacks[board.Pawn])
	s.add(term.Space+term.Slot(min(crowd-3, 4)/2), us, ground.Count(), front, 0)
}
