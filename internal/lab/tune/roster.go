package tune

import (
	"math/bits"

	"precept/board"
	"precept/internal/engine/term"
)

// A roster lists each side's men in rising order, as the relations see them.
type roster struct {
	men      [2][32]term.Man
	count    [2]uint8
	opposite uint8
}

func (r *roster) muster(p *board.Position) {
	view := term.ViewOf(p)
	r.opposite = uint8(view.Opposite())
	for side := range board.Color(2) {
		count := 0
		for kind := board.Pawn; kind <= board.King; kind++ {
			for squares := turned(p.Pieces(side, kind), view.Turning(side)); squares != 0 && count < len(r.men[side]); squares = squares.Rest() {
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
