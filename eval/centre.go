package eval

import (
	"precept/board"
	"precept/internal/term"
)

// centreControl is counted for each centre square that a piece or pawn attacks.
func centreControl(kind board.PieceType) term.Slot {
	return term.CentreControl + term.Slot(kind-board.Pawn)
}

// space counts the safe squares behind our advanced central pawns. The more pieces
// the opponent has, the more it minds being cramped.
func (s *scorer[M]) space(us, them *army) {
	crowd := them.pieces.Count()
	if crowd < 3 {
		return
	}
	front := us.pawns & (centreFiles &^ (rank2 | rank3)).Relative(us.color)
	ground := fill(front, them.color) & us.half &^ (us.home | us.pawns | them.attacks[board.Pawn])
	s.add(term.Space+term.Slot(min(crowd-3, 4)/2), us, ground.Count(), front, 0)
}
