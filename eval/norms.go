package eval

import (
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// Most of a learned weight says nothing of its squares: a rook and a knight have much the same relation wherever they are.
// So each is split in three, by averaging over where men usually stand: what the two kinds of man have anywhere,
// what each man's square adds with any such partner, and a remainder that needs both squares.
// A pawn keeps to its file, so the pawns of each file are a kind of their own.

// fine is how much larger than weights the norms are kept, so that little is lost by rounding. They are even, and can be halved.
const fine = 32

// kinds is enough for each piece, and for each side's pawns on each file.
const kinds = 32

// kindAt returns the kind of the man at a place.
func kindAt(place uint) uint {
	if piece := board.Piece(place >> 6); piece.Type() == board.Pawn {
		return (16 + 8*uint(piece.Color()) + place%8) % kinds
	}
	return place >> 6 % kinds
}

// norms are the averages of the learned tables for one stage and view, from White's side.
type norms struct {
	placement [kinds]term.Pair
	anywhere  [kinds][kinds]term.Pair  // a relation
	squares   [places][kinds]term.Pair // what a man's place adds to that, by the partner's kind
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
	type stand struct {
		piece  board.Piece
		square board.Square
		often  int
	}
	var stands [kinds][]stand
	for m := range term.Man(term.Men) {
		for side := range board.Color(2) {
			man := stand{board.NewPiece(side, m.Kind()), m.Square() ^ view.Turning(side), stage.Usual(m)}
			kind := kindAt(place(man.piece, man.square, 0))
			stands[kind] = append(stands[kind], man)
		}
	}
	n := new(norms)
	for kind, men := range stands {
		var placement mean
		for _, man := range men {
			placement.add(placementOf(man.piece, man.square, view), man.often)
		}
		n.placement[kind] = placement.value()

		for other, partners := range stands {
			var anywhere mean
			var from [64]mean
			for _, man := range men {
				for _, partner := range partners {
					if man.square != partner.square {
						weight := rowOf(man.piece, man.square, view)[place(partner.piece, partner.square, 0)].pair()
						from[man.square].add(weight, partner.often)
						anywhere.add(weight, partner.often*man.often)
					}
				}
			}
			n.anywhere[kind][other] = anywhere.value()
			for _, man := range men {
				n.squares[place(man.piece, man.square, 0)][other] = from[man.square].value() - anywhere.value()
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
	weight := max(m.weight, 1)
	return 2 * term.P(int(m.middle*fine/2/weight), int(m.end*fine/2/weight))
}
