package syzygy

import (
	"math/bits"
	"strings"

	"precept/board"
)

// mostMen is the size of the largest tables, kings included.
const mostMen = 7

// material counts the men of each kind and colour, in four bits apiece.
type material uint64

const bareKings material = 1<<(4*board.King) | 1<<(4*board.King+32)

func materialOf(p *board.Position) (m material) {
	for men := p.Occupied(); men != 0; men = men.Rest() {
		m = m.with(p.PieceAt(men.First()))
	}
	return m
}

func (m material) with(man board.Piece) material { return m + 1<<(4*(man&15)) }

func (m material) count(man board.Piece) int { return int(m >> (4 * (man & 15)) & 15) }

// exchanged returns the same men with their colours swapped.
func (m material) exchanged() material { return material(bits.RotateLeft64(uint64(m), 32)) }

func (m material) symmetric() bool { return m == m.exchanged() }

func (m material) pawns(c board.Color) int { return m.count(board.NewPiece(c, board.Pawn)) }

func (m material) hasPawns() bool { return m.pawns(board.White)+m.pawns(board.Black) > 0 }

func (m material) menOf(c board.Color) (men int) {
	for kind := board.Pawn; kind <= board.King; kind++ {
		men += m.count(board.NewPiece(c, kind))
	}
	return men
}

func (m material) men() int { return m.menOf(board.White) + m.menOf(board.Black) }

// uniqueMen counts the men that are the only one of their kind and colour.
func (m material) uniqueMen() (unique int) {
	for man := range board.Piece(16) {
		if m.count(man) == 1 {
			unique++
		}
	}
	return unique
}

// namesTable reports whether White is the side that a table's name puts first:
// the one with more men, or else with the better men.
func (m material) namesTable() bool {
	if white, black := m.menOf(board.White), m.menOf(board.Black); white != black {
		return white > black
	}
	return uint32(m) >= uint32(m.exchanged())
}

// String returns a name such as "KRPvKR", with White first.
func (m material) String() string {
	var sides [2]string
	for c := range sides {
		for kind := board.King; kind >= board.Pawn; kind-- {
			sides[c] += strings.Repeat(board.NewPiece(board.White, kind).String(), m.count(board.NewPiece(board.Color(c), kind)))
		}
	}
	return sides[board.White] + "v" + sides[board.Black]
}

// tableMaterials lists the material of every table that there can be.
func tableMaterials() (all []material) {
	// Adding men in rising order makes each set once.
	var extend func(m material, lowest board.Piece)
	extend = func(m material, lowest board.Piece) {
		if m != bareKings && m.namesTable() {
			all = append(all, m)
		}
		if m.men() == mostMen {
			return
		}
		for man := lowest; man < 16; man++ {
			if man.Type() >= board.Pawn && man.Type() < board.King {
				extend(m.with(man), man)
			}
		}
	}
	extend(bareKings, 0)
	return all
}
