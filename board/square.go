package board

import "fmt"

// Square is one of the 64 squares, counted along the ranks from a1.
// Like Color and PieceType it takes a whole word, which saves widening it at every use.
type Square uint

// The squares.
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 0, 1, 2, 3, 4, 5, 6, 7
	A2, B2, C2, D2, E2, F2, G2, H2 Square = 8, 9, 10, 11, 12, 13, 14, 15
	A3, B3, C3, D3, E3, F3, G3, H3 Square = 16, 17, 18, 19, 20, 21, 22, 23
	A4, B4, C4, D4, E4, F4, G4, H4 Square = 24, 25, 26, 27, 28, 29, 30, 31
	A5, B5, C5, D5, E5, F5, G5, H5 Square = 32, 33, 34, 35, 36, 37, 38, 39
	A6, B6, C6, D6, E6, F6, G6, H6 Square = 40, 41, 42, 43, 44, 45, 46, 47
	A7, B7, C7, D7, E7, F7, G7, H7 Square = 48, 49, 50, 51, 52, 53, 54, 55
	A8, B8, C8, D8, E8, F8, G8, H8 Square = 56, 57, 58, 59, 60, 61, 62, 63

	// NoSquare stands for the absence of a square.
	NoSquare Square = 64
)

// NewSquare returns the square on a file and rank, both counted from 0.
func NewSquare(file, rank int) Square { return Square(rank*8 + file) }

// ParseSquare reads a square's name, such as "e4".
func ParseSquare(name string) (Square, error) {
	if len(name) != 2 || !isFile(name[0]) || !isRank(name[1]) {
		return NoSquare, fmt.Errorf("%s is not a square", quote(name))
	}
	return NewSquare(int(name[0]-'a'), int(name[1]-'1')), nil
}

func isFile(letter byte) bool { return letter >= 'a' && letter <= 'h' }
func isRank(digit byte) bool  { return digit >= '1' && digit <= '8' }

// File returns 0 for the a-file up to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank up to 7 for the eighth.
func (s Square) Rank() int { return int(s>>3) & 7 }

// Relative returns the square as side c sees it: e2 for White is e7 for Black.
func (s Square) Relative(c Color) Square { return s ^ Square(c*56) }

// Ahead returns the next square in the direction that c's pawns move.
func (s Square) Ahead(c Color) Square { return s + 8 - Square(c<<4) }

// Bitboard returns the set that holds only this square.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// Distance returns how many moves a king needs between two squares.
func (s Square) Distance(to Square) int { return int(distances[s&63][to&63]) }

// String returns the square's name, or "-" for NoSquare.
func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}

var distances = func() (table [64][64]uint8) {
	for from := range NoSquare {
		for to := range NoSquare {
			files, ranks := from.File()-to.File(), from.Rank()-to.Rank()
			table[from][to] = uint8(max(files, -files, ranks, -ranks))
		}
	}
	return table
}()
