package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// Tally holds the sums that a search keeps up move by move: the worth and placement
// of each piece, and which pieces are left.
type Tally struct {
	score  term.Pair // from White's side
	census census
	kings  wings // which decide how the placement tables are turned
}

// NewTally counts a position from nothing.
func NewTally(p *board.Position) Tally {
	t := Tally{kings: kingWings(p)}
	for pieces := p.Occupied(); pieces != 0; pieces = pieces.Rest() {
		t = t.with(1, p.PieceAt(pieces.First()), pieces.First())
	}
	return t
}

// After returns the tally after a move, given the position before it, which t counts, and the one after.
func (t Tally) After(before *board.Position, m board.Move, after *board.Position) Tally {
	if m == board.NullMove {
		return t
	}
	crossed := before.PieceAt(m.From()).Type() == board.King && queenside.Has(m.From()) != queenside.Has(m.To())
	if crossed || m.IsCastle() || m.IsEnPassant() {
		return NewTally(after)
	}
	// An empty square has no share, so a capture needs no case of its own.
	return t.with(-1, before.PieceAt(m.To()), m.To()).with(-1, before.PieceAt(m.From()), m.From()).with(1, after.PieceAt(m.To()), m.To())
}

// Swing estimates how far one move, or a null move, shifted the evaluation towards the side now to move in p.
// It knows only worth, placement and the turn, from p's tally t and the one before. That is not telling
// with few pieces left, when one exchange can turn a win into a draw.
func (t Tally) Swing(before Tally, p *board.Position) (swing Score, telling bool) {
	phase, sign := gamePhase(p), term.Pair(1-2*int(p.Turn()))
	change := sign*(t.score-before.score) + 2*term.Weights[term.Tempo]
	return Score(change.Blend(phase) / term.FullPhase), phase > term.FullPhase/4
}

// with adds a piece, or with a count of -1 takes it away.
func (t Tally) with(count int, piece board.Piece, s board.Square) Tally {
	share := &shares[t.kings&3][piece&15][s&63]
	return Tally{t.score + share.score*term.Pair(count), t.census + share.census*census(count), t.kings}
}

// wings has one bit for each colour, set if its king is on the queenside.
type wings uint8

func kingWings(p *board.Position) wings {
	kings := p.ByType(board.King) & queenside
	return wings(one(kings&p.ByColor(board.White) != 0) | one(kings&p.ByColor(board.Black) != 0)<<1)
}

// standingSlots lists the weights that a piece earns just by standing on a square.
func standingSlots(piece board.Piece, s board.Square, kings wings) []term.Slot {
	us, kind := piece.Color(), piece.Type()
	turned := func(by board.Color) board.Square { return s.Relative(us) ^ 7*board.Square(kings>>by&1) }
	slots := []term.Slot{term.Placement(kind, turned(us)), term.PlacementByEnemy(kind, turned(us.Other()))}
	if kind != board.King {
		slots = append(slots, term.Material(kind), term.PieceWorth(kind))
	}
	return slots
}

// A share is what one piece on one square adds to a tally.
type share struct {
	score  term.Pair
	census census
}

var shares = func() (shares [4][16][64]share) {
	for kings := range wings(4) {
		for kind := board.Pawn; kind <= board.King; kind++ {
			for c, sign := range [2]int{board.White: 1, board.Black: -1} {
				piece := board.NewPiece(board.Color(c), kind)
				for s := range board.NoSquare {
					share := &shares[kings][piece][s]
					share.census = censusOf(piece, s)
					for _, slot := range standingSlots(piece, s, kings) {
						share.score += term.Weights[slot] * term.Pair(sign)
					}
				}
			}
		}
	}
	return shares
}()

// standing scores what the tally holds. Only a trace needs it piece by piece.
func (s *scorer[M]) standing(tally Tally) {
	if !s.tracing() {
		s.armies[board.White].score += tally.score
		return
	}
	for pieces := s.position.Occupied(); pieces != 0; pieces = pieces.Rest() {
		square := pieces.First()
		piece := s.position.PieceAt(square)
		for _, slot := range standingSlots(piece, square, kingWings(s.position)) {
			s.add(slot, &s.armies[piece.Color()], 1, square.Bitboard(), 0)
		}
	}
}
