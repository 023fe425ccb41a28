package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// Tally holds the sums that a search keeps up move by move: the worth and placement
// of each piece, the relations between them, and which pieces are left.
type Tally struct {
	score, relations term.Pair // from White's side
	census           census
	view             term.View // which turns the tables of placement and relations
}

// NewTally counts a position from nothing.
func NewTally(p *board.Position) Tally {
	view := term.ViewOf(p)
	t := Tally{relations: allRelations(p, view), view: view}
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
	arrived := after.PieceAt(m.To())
	t.relations += relationsChange(before, m, arrived, t.view)
	// An empty square has no share, so a capture needs no case of its own.
	return t.with(-1, before.PieceAt(m.To()), m.To()).with(-1, before.PieceAt(m.From()), m.From()).with(1, arrived, m.To())
}

// Swing estimates how far one move, or a null move, shifted the evaluation towards the side now to move in p.
// It knows only worth, placement, relations and the turn, from p's tally t and the one before. That is not telling
// with few pieces left, when one exchange can turn a win into a draw.
func (t Tally) Swing(before Tally, p *board.Position) (swing Score, telling bool) {
	phase, sign := gamePhase(p), term.Pair(1-2*int(p.Turn()))
	change := sign*(t.score+t.relations-before.score-before.relations) + 2*term.Weights[term.Tempo]
	return Score(change.Blend(phase) / term.FullPhase), phase > term.FullPhase/4
}

// with adds a piece, or with a count of -1 takes it away.
func (t Tally) with(count int, piece board.Piece, s board.Square) Tally {
	share := &shares[t.view&3][piece&15][s&63]
	return Tally{t.score + share.score*term.Pair(count), t.relations, t.census + share.census*census(count), t.view}
}

// standingSlots lists the weights that a piece earns just by standing on a square.
func standingSlots(piece board.Piece, s board.Square, view term.View) (slots [4]term.Slot, count int) {
	us, kind := piece.Color(), piece.Type()
	byOwn := s ^ view.Turning(us)
	byEnemy := byOwn ^ 7*board.Square(view.Opposite())
	slots[0], slots[1] = term.Placement(kind, byOwn), term.PlacementByEnemy(kind, byEnemy)
	if kind == board.King {
		return slots, 2
	}
	slots[2], slots[3] = term.Material(kind), term.PieceWorth(kind)
	return slots, 4
}

// A share is what one piece on one square adds to a tally.
type share struct {
	score  term.Pair
	census census
}

var shares = func() (shares [4][16][64]share) {
	for view := range term.View(4) {
		for kind := board.Pawn; kind <= board.King; kind++ {
			for c, sign := range [2]int{board.White: 1, board.Black: -1} {
				piece := board.NewPiece(board.Color(c), kind)
				for s := range board.NoSquare {
					share := &shares[view][piece][s]
					share.census = censusOf(piece, s)
					slots, count := standingSlots(piece, s, view)
					for _, slot := range slots[:count] {
						share.score += term.Weights[slot] * term.Pair(sign)
					}
				}
			}
		}
	}
	return shares
}()

// standing counts piece by piece what a tally holds, which play has no need of.
func (s *scorer[M]) standing(view term.View) {
	for pieces := s.position.Occupied(); pieces != 0; pieces = pieces.Rest() {
		square := pieces.First()
		piece := s.position.PieceAt(square)
		slots, count := standingSlots(piece, square, view)
		for _, slot := range slots[:count] {
			s.add(slot, &s.armies[piece.Color()], 1, square.Bitboard(), 0)
		}
	}
}
