package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// space counts the safe squares behind our advanced central pawns. The more pieces
// the opponent has, the more it minds being cramped.
func (s *scorer[M]) space(us, them *army) {
	if crowd := them.pieces.Count(); crowd >= 3 {
		s.add(term.Space(min(crowd-3, 4)/2), us, int(s.pawns.space[us.color&1]), us.advancedCentre(), 0)
	}
}

func (a *army) advancedCentre() board.Bitboard {
	return a.pawns & centreFiles &^ (a.second | a.third)
}

// spaceGained and kindOfCentre may look at nothing but pawns, since they are cached.
func spaceGained(us, them *army) uint8 {
	ground := fill(us.advancedCentre(), them.color) & us.half &^ (us.home | us.pawns | them.attacks[board.Pawn])
	return uint8(ground.Count())
}

// A centreKind says how the pawns suit the minor pieces. The zero value is an open centre.
type centreKind struct {
	notOpen bool
	closed  uint8 // by how many locked pawns beyond the usual
}

func kindOfCentre(white, black *army) centreKind {
	locked := white.ahead(white.pawns) & black.pawns
	if locked&centreFiles != 0 {
		return centreKind{notOpen: true, closed: uint8(max(locked.Count()-2, 0))}
	}
	return centreKind{notOpen: ((white.pawns | black.pawns) & (fileD | fileE)).Count() > 2}
}

// suitedToCentre scores knights and bishops by how open the position is.
func (s *scorer[M]) suitedToCentre(us *army) {
	kind := s.pawns.centre
	s.add(term.BishopInOpen, us, one(!kind.notOpen)*us.bishops.Count(), us.bishops, 0)
	if kind.closed > 0 {
		s.add(term.KnightInClosed, us, int(kind.closed)*us.knights.Count(), us.knights, 0)
		s.add(term.BishopInClosed, us, int(kind.closed)*us.bishops.Count(), us.bishops, 0)
	}
}
