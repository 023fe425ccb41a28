package syzygy

import "precept/board"

const (
	// largestGroup is five like men, beside the two kings.
	largestGroup   = mostMen - 2
	kingPairDigits = 462
)

func onDiagonal(s board.Square) bool { return s.File() == s.Rank() }

func edgeDistance(s board.Square) int { return min(s.File(), 7-s.File()) }

// lowerNumber numbers the 28 squares below the long diagonal, from b1 to h7.
func lowerNumber(s board.Square) int { return int(s) - (s.Rank()+1)*(s.Rank()+2)/2 }

// pawnNumber numbers the squares of pawns from 47 down: a2, h2, a3, and so on to d7 and e7.
func pawnNumber(s board.Square) int {
	return 47 - 12*edgeDistance(s) - 2*(s.Rank()-1) - count(s.File() > 3)
}

// triangle lists the squares of the first man in a table without pawns.
var triangle = [...]board.Square{board.B1, board.C1, board.D1, board.C2, board.D2, board.D3, board.A1, board.B2, board.C3, board.D4}

var triangleNumbers = func() (numbers [64]uint8) {
	for i, s := range triangle {
		numbers[s] = uint8(i)
	}
	return numbers
}()

// binomials[k][n] counts the ways to choose k squares among n.
var binomials = func() (ways [largestGroup + 1][64]uint64) {
	for n := range 64 {
		ways[0][n] = 1
		for k := 1; k <= largestGroup && n > 0; k++ {
			ways[k][n] = ways[k-1][n-1] + ways[k][n-1]
		}
	}
	return ways
}()

// kingPairs holds the digit of two kings, by the first one's place in the triangle and the other's square.
var kingPairs = func() (digits [len(triangle)][64]uint16) {
	var next uint16
	for _, bothOnDiagonal := range []bool{false, true} {
		for i, a := range triangle {
			for b := range board.Square(64) {
				transposed := onDiagonal(a) && b.Rank() > b.File()
				if a.Distance(b) > 1 && !transposed && bothOnDiagonal == (onDiagonal(a) && onDiagonal(b)) {
					digits[i][b] = next
					next++
				}
			}
		}
	}
	return digits
}()

// pawnDigits[k][file][rank] is the first digit of k pawns led from that square.
// The last rank, where no pawn stands, holds the number of digits on the file.
var pawnDigits = func() (digits [largestGroup + 1][4][8]uint64) {
	for k := 1; k <= largestGroup; k++ {
		for file := range 4 {
			for rank := 1; rank < 7; rank++ {
				digits[k][file][rank+1] = digits[k][file][rank] + binomials[k-1][pawnNumber(board.NewSquare(file, rank))]
			}
		}
	}
	return digits
}()
