package tune

import (
	"math/bits"

	"precept/board"
	"precept/internal/engine/term"
)

// A lineup is a position reduced to what the relations need, in 48 bytes so that tens of millions fit.
type lineup struct {
	black  board.Bitboard
	kinds  [3]board.Bitboard // one for each bit of the kind of piece
	named  float32           // White's lead by the named terms
	target float32
	shares [2]uint16 // how much of that side's lead would remain, in shareUnits
	phase  uint8
	view   term.View
}

const shareUnits = 1 << 13

func newLineup(p *board.Position, s *sample, w *Weights, target float32) lineup {
	e := w.estimate(s)
	l := lineup{black: p.ByColor(board.Black), named: float32(e.lead) - s.relations, target: target, phase: s.phase, view: term.ViewOf(p)}
	for side, slot := range s.scale {
		l.shares[side] = uint16(min(e.usable*w.share(slot), 7) * shareUnits)
	}
	// In a known ending relations do not count, so they get no men to learn from.
	for kind := board.Pawn; kind <= board.King && s.related; kind++ {
		for bit := range l.kinds {
			l.kinds[bit] |= p.ByType(kind) * board.Bitboard(kind>>bit&1)
		}
	}
	return l
}

// A roster lists each side's men in rising order.
type roster struct {
	men      [2][32]term.Man
	count    [2]uint8
	opposite uint8
}

func (l *lineup) muster(r *roster) {
	r.opposite = uint8(l.view.Opposite())
	for side, own := range [2]board.Bitboard{^l.black, l.black} {
		turning, count := l.view.Turning(board.Color(side)), 0
		for kind := board.Pawn; kind <= board.King; kind++ {
			squares := own
			for bit, set := range l.kinds {
				squares &= set ^ (board.Bitboard(kind>>bit&1) - 1)
			}
			for squares = turned(squares, turning); squares != 0 && count < len(r.men[side]); squares = squares.Rest() {
				r.men[side][count] = term.NewMan(kind, squares.First())
				count++
			}
		}
		r.count[side] = uint8(count)
	}
}

// turned XORs every square with 0, 7, 56 or 63.
func turned(squares board.Bitboard, turning board.Square) board.Bitboard {
	if turning&7 != 0 {
		squares, turning = board.Bitboard(bits.Reverse64(uint64(squares))), turning^63
	}
	if turning != 0 {
		return squares.Relative(board.Black)
	}
	return squares
}

// couples returns a side's men, and the men whose relations with them a bond covers.
func (r *roster) couples(side, bond int) (men, others []term.Man) {
	return r.men[side][:r.count[side]], r.men[side^bond][:r.count[side^bond]]
}

// after drops the men that do not come after m.
func after(m term.Man, others []term.Man) []term.Man {
	for len(others) > 0 && others[0] <= m {
		others = others[1:]
	}
	return others
}
