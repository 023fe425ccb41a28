package eval

import (
	"precept/board"
	"precept/internal/engine/hugemem"
	"precept/internal/engine/term"
)

// A relation is a weight from White's side, packed so that one load fetches both halves:
// 256 times the endgame value, plus the middlegame value, plus relationBias, which keeps that from borrowing.
type relation int16

const relationBias = 128

// A relationRow holds one man's relations with all others, so that a move reads just two rows.
// Both it and the table are indexed by place.
type relationRow [places]relation

const places = 16 * 64

// place numbers a piece on a square, with White's king turned to the kingside.
func place(piece board.Piece, s, turning board.Square) uint {
	return (uint(piece)<<6 | uint(s^turning)) % places
}

// relations has a table for kings on the same wing, and one for opposite wings.
var relations = spreadRelations()

// spreadRelations writes each weight of the file in four places: for either side, and in the row of either man.
func spreadRelations() *[2][places]relationRow {
	relations := hugemem.Forever[[2][places]relationRow]()
	var turned [2][2][term.Men]uint // the place of each side's men
	for opposite := range turned {
		for side := range board.Color(2) {
			view := term.View(2 * opposite)
			for m := range term.Man(term.Men) {
				turned[opposite][side][m] = place(board.NewPiece(side, m.Kind()), m.Square(), view.Turning(side))
			}
		}
		for m := range term.Men {
			// The file leaves out a man and its own image, since neither side can gain by that.
			white, black := turned[opposite][board.White][m], turned[opposite][board.Black][m]
			relations[opposite][white][black], relations[opposite][black][white] = relationBias, relationBias
		}
	}
	term.EachRelation(func(opposite, bond int, a, b term.Man, middle, end int8) {
		table, weight := &relations[opposite], 256*relation(end)+relation(middle)
		for side, signed := range [2]relation{weight, -weight} {
			i, j := turned[opposite][side][a], turned[opposite][side^bond][b]
			table[i][j], table[j][i] = signed+relationBias, signed+relationBias
		}
	})
	return relations
}

func rowOf(piece board.Piece, s board.Square, view term.View) *relationRow {
	return &relations[view.Opposite()][place(piece, s, view.Turning(board.White))]
}

// unpack takes the sum of some relations without their bias, and the sum of their endgame values.
func unpack(sum, end int) term.Pair { return term.P(sum-256*end, end) }

// with adds up the row's relations with the men of p on the given squares.
func (r *relationRow) with(p *board.Position, others board.Bitboard, view term.View) term.Pair {
	sum, end, turning := -relationBias*others.Count(), 0, view.Turning(board.White)
	for ; others != 0; others = others.Rest() {
		s := others.First()
		weight := int(r[place(p.PieceAt(s), s, turning)])
		sum, end = sum+weight, end+weight>>8
	}
	return unpack(sum, end)
}

// less is r.with less old.with, in one pass.
func (r *relationRow) less(old *relationRow, p *board.Position, others board.Bitboard, view term.View) term.Pair {
	sum, end, turning := 0, 0, view.Turning(board.White)
	_, _, _ = r[0], old[0], p.PieceAt(0) // checks for nil once, and not in the loop
	for ; others != 0; others = others.Rest() {
		s := others.First()
		other := place(p.PieceAt(s), s, turning)
		gained, lost := int(r[other]), int(old[other])
		sum, end = sum+gained-lost, end+gained>>8-lost>>8
	}
	return unpack(sum, end)
}

// lessBoth is the same for a capture. One pass lets the processor wait for all three rows at once.
func (r *relationRow) lessBoth(old, taken *relationRow, p *board.Position, others board.Bitboard, view term.View) term.Pair {
	sum, end, turning := relationBias*others.Count(), 0, view.Turning(board.White)
	_, _, _, _ = r[0], old[0], taken[0], p.PieceAt(0)
	for ; others != 0; others = others.Rest() {
		s := others.First()
		other := place(p.PieceAt(s), s, turning)
		gained, lost, gone := int(r[other]), int(old[other]), int(taken[other])
		sum, end = sum+gained-lost-gone, end+gained>>8-lost>>8-gone>>8
	}
	return unpack(sum, end)
}

// allRelations adds up every pair of men, from White's side.
func allRelations(p *board.Position, view term.View) (sum term.Pair) {
	for men := p.Occupied(); men != 0; men = men.Rest() {
		sum += rowOf(p.PieceAt(men.First()), men.First(), view).with(p, men.Rest(), view)
	}
	return sum
}

// relationsChange returns what a move adds to allRelations, if it moves one man and keeps the view.
func relationsChange(before *board.Position, m board.Move, arrived board.Piece, view term.View) term.Pair {
	from, to := m.From(), m.To()
	bystanders := before.Occupied() &^ (from.Bitboard() | to.Bitboard())
	now, old, victim := rowOf(arrived, to, view), rowOf(before.PieceAt(from), from, view), before.PieceAt(to)
	if victim == board.NoPiece {
		return now.less(old, before, bystanders, view)
	}
	taken := rowOf(victim, to, view)
	return now.lessBoth(old, taken, before, bystanders, view) - taken.with(before, from.Bitboard(), view)
}
