package term

import (
	_ "embed"

	"precept/board"
)

// Every two men on the board have a weight for the squares that they stand on: their relation.
// eval/README.md describes the file that holds them.

// A View says how the board is turned before relations are looked up: so that White's king
// is on the kingside. Bit 0 is set if that mirrors the files, and bit 1 if the kings are on opposite wings.
type View uint8

// ViewOf returns the view that a position's kings call for.
func ViewOf(p *board.Position) View {
	white, black := View(^p.King(board.White)>>2&1), View(^p.King(board.Black)>>2&1)
	return white | (white^black)<<1
}

// Opposite is 1 if the kings are on opposite wings, and otherwise 0.
func (v View) Opposite() int { return int(v >> 1 & 1) }

// Turning is what to XOR a square with for a side to see it from its own end, with its king on the kingside.
func (v View) Turning(side board.Color) board.Square {
	return 7*board.Square(v&1) ^ board.Square(side)*(56^7*board.Square(v.Opposite()))
}

// A Man is a kind of piece on a square, as its own side sees it.
type Man uint16

const (
	// Men counts them all.
	Men = 6 * 64
	// Couples counts the ways to choose two.
	Couples = Men * (Men - 1) / 2
)

// NewMan takes a square that has been turned.
func NewMan(kind board.PieceType, s board.Square) Man { return Man(kind-board.Pawn)*64 + Man(s) }

func (m Man) Kind() board.PieceType { return board.Pawn + board.PieceType(m/64) }
func (m Man) Square() board.Square  { return board.Square(m % 64) }

// Couple returns the place of m and a later man in a list of Couples.
func (m Man) Couple(later Man) int { return int(m)*(2*Men-int(m)-3)/2 + int(later) - 1 }

// Two men are of one side, or of both.
const (
	Friends = iota
	Foes
)

// RelationsMagic begins the file, and ends with the version of its format.
const RelationsMagic = "precept-pairs 1\n"

//go:embed weights.bin
var relationsFile string

// EachRelation visits the weights that the engine was built with, in the order of the file:
// the middlegame and endgame centipawns for the side of a, which comes before b.
func EachRelation(visit func(opposite, bond int, a, b Man, middle, end int8)) {
	weights := relationsFile[len(RelationsMagic):]
	for table := range 4 {
		for a := range Man(Men) {
			for b := a + 1; b < Men; b++ {
				visit(table/2, table%2, a, b, int8(weights[0]), int8(weights[1]))
				weights = weights[2:]
			}
		}
	}
}
