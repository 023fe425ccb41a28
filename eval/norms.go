package eval

import (
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// Most of a learned weight says nothing of its squares: a rook and a knight have much the same relation wherever they are.
// So each is split in three, by averaging over where men usually stand: what the two kinds of man have anywhere,
// what each man's square adds with any such partner, and a remainder that needs both squares.

// fine is how much larger than weights the norms are kept, so that little is lost by rounding. They are even, and can be halved.
const fine = 32

// norms are the averages of the learned tables for one stage and view, from White's side.
type norms struct {
	placement [16]term.Pair         // by piece
	kinds     [16][16]term.Pair     // a relation, by both pieces
	squares   [places][16]term.Pair // what a man's place adds to that, by the partner's piece
}

// allNorms are worked out when first needed, which a plain search never does.
var allNorms = func() (all [term.Stages][2]func() *norms) {
	for stage := range term.Stages {
		for opposite := range term.View(2) {
			all[stage][opposite] = sync.OnceValue(func() *norms { return newNorms(stage, 2*opposite) })
		}
	}
	return all
}()

func normsOf(p *board.Position, view term.View) *norms {
	return allNorms[term.StageOf(p)][view.Opposite()]()
}

func newNorms(stage term.Stage, view term.View) *norms {
	var men []board.Piece
	var usual [16][64]int
	for m := range term.Man(term.Men) {
		for side := range board.Color(2) {
			piece := board.NewPiece(side, m.Kind())
			usual[piece][m.Square()^view.Turning(side)] = stage.Usual(m)
			if m.Square() == board.A1 {
				men = append(men, piece)
			}
		}
	}
	n := new(norms)
	for _, piece := range men {
		var placement mean
		for s, often := range usual[piece] {
			placement.add(placementOf(piece, board.Square(s), view), often)
		}
		n.placement[piece] = placement.value()

		for _, partner := range men {
			var anywhere mean
			var from [64]mean
			for s := range board.NoSquare {
				for t := range board.NoSquare {
					if s != t {
						weight := rowOf(piece, s, view)[place(partner, t, 0)].pair()
						from[s].add(weight, usual[partner][t])
						anywhere.add(weight, usual[partner][t]*usual[piece][s])
					}
				}
			}
			n.kinds[piece][partner] = anywhere.value()
			for s := range board.NoSquare {
				n.squares[place(piece, s, 0)][partner] = from[s].value() - anywhere.value()
			}
		}
	}
	return n
}

// placementOf is a man's placement, from White's side.
func placementOf(piece board.Piece, s board.Square, view term.View) (sum term.Pair) {
	slots, count := standingSlots(piece, s, view)
	for _, slot := range slots[:count] {
		if slot.Term().Rule.Is(term.Residual) {
			sum += term.Weights[slot]
		}
	}
	return sum * term.Pair(1-2*int(piece.Color()))
}

func (r relation) pair() term.Pair { return unpack(int(r)-relationBias, int(r)>>8) }

// A mean is a weighted average in the making.
type mean struct{ middle, end, weight int64 }

func (m *mean) add(value term.Pair, weight int) {
	m.middle, m.end, m.weight = m.middle+int64(value.Middle()*weight), m.end+int64(value.End()*weight), m.weight+int64(weight)
}

// value is fine times too large. It rounds towards zero, which treats both sides alike.
func (m *mean) value() term.Pair {
	return 2 * term.P(int(m.middle*fine/2/m.weight), int(m.end*fine/2/m.weight))
}
