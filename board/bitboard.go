package board

import "math/bits"

// Bitboard is a set of squares, one bit for each. Visit its members with
//
//	for ; set != 0; set = set.Rest() { use(set.First()) }
type Bitboard uint64

const (
	fileA Bitboard = 0x0101010101010101
	fileH          = fileA << 7
	rank1 Bitboard = 0xff
	rank8          = rank1 << 56

	// LightSquares are the squares of h1's colour.
	LightSquares Bitboard = 0x55aa55aa55aa55aa
)

// FileSquares returns the squares of a file, counted from 0.
func FileSquares(file int) Bitboard { return fileA << (file & 7) }

// RankSquares returns the squares of a rank, counted from 0.
func RankSquares(rank int) Bitboard { return rank1 << (rank & 7 * 8) }

// Has reports whether the set holds the square.
func (b Bitboard) Has(s Square) bool { return b&(1<<(s&63)) != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Several reports whether the set holds more than one square.
func (b Bitboard) Several() bool { return b&(b-1) != 0 }

// First returns the lowest square, or NoSquare if the set is empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// last returns the highest square of a set that is not empty.
func (b Bitboard) last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// Rest returns the set without its lowest square.
func (b Bitboard) Rest() Bitboard { return b & (b - 1) }

// Squares lists the set from a1 to h8.
func (b Bitboard) Squares() []Square {
	squares := make([]Square, 0, b.Count())
	for ; b != 0; b = b.Rest() {
		squares = append(squares, b.First())
	}
	return squares
}

// Ahead moves every square one rank in the direction of c's pawns.
func (b Bitboard) Ahead(c Color) Bitboard {
	if c == White {
		return b << 8
	}
	return b >> 8
}

// Beside returns the squares next to the set's own on the same rank.
func (b Bitboard) Beside() Bitboard { return b&^fileA>>1 | b&^fileH<<1 }

// Relative returns the set as side c sees it: turned upside down for Black.
func (b Bitboard) Relative(c Color) Bitboard {
	if c == White {
		return b
	}
	return Bitboard(bits.ReverseBytes64(uint64(b)))
}
