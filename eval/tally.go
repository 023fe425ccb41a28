package eval

import (
	"precept/board"
	"precept/internal/term"
)

// Tally holds the sums that a search keeps up move by move: material and placement.
type Tally struct{ score term.Pair }

// NewTally counts a position from nothing.
func NewTally(p *board.Position) Tally {
	var t Tally
	for pieces := p.Occupied(); pieces != 0; pieces = pieces.Rest() {
		t.score += standing(p.PieceAt(pieces.First()), pieces.First())
	}
	return t
}

// After returns the tally of a position one move on from the one that t counts.
func (t Tally) After(before, after *board.Position) Tally {
	changed := before.ByColor(board.White) ^ after.ByColor(board.White) | (before.ByColor(board.Black) ^ after.ByColor(board.Black)) |
		(before.ByType(board.King) ^ after.ByType(board.King))
	for ; changed != 0; changed = changed.Rest() {
		s := changed.First()
		t.score += standing(after.PieceAt(s), s) - standing(before.PieceAt(s), s)
	}
	return t
}

// standing is what a piece on a square is worth to White.
func standing(piece board.Piece, s board.Square) term.Pair {
	if piece == board.NoPiece {
		return 0
	}
	kind, rank := term.Slot(piece.Type()-board.Pawn), s.Relative(piece.Color()).Rank()
	worth := term.Weights[term.Centralised+kind] * term.Pair(min(s.File(), 7-s.File())+min(rank, 7-rank)-2)
	if piece.Type() != board.King {
		worth += term.Weights[term.Material+kind]
	}
	if piece.Type() == board.Pawn {
		worth += term.Weights[term.PawnAdvance] * term.Pair(rank-1)
	}
	if piece.Color() == board.Black {
		return -worth
	}
	return worth
}
