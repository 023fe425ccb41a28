package eval

import "precept/board"

// Sets that are not symmetrical are as White sees them; Relative turns them for Black.
const (
	fileA board.Bitboard = 0x0101010101010101 << iota
	fileB
	fileC
	fileD
	fileE
	fileF
	fileG
	fileH
)

const (
	rank1 board.Bitboard = 0xff << (8 * iota)
	rank2
	rank3
	rank4
	rank5
	rank6
	rank7
	rank8
)

const (
	queenside     = fileA | fileB | fileC | fileD
	kingside      = ^queenside
	centreFiles   = fileC | fileD | fileE | fileF
	ownHalf       = rank1 | rank2 | rank3 | rank4
	centre        = (fileD | fileE) & (rank4 | rank5)
	longDiagonals = board.Bitboard(0x8142241818244281) &^ centre // from where a bishop can see two centre squares
	wideCentre    = centreFiles & (rank3 | rank4 | rank5 | rank6)
)

// fill extends every square to the edge in the direction of c's pawns.
func fill(b board.Bitboard, c board.Color) board.Bitboard {
	b = b.Relative(c)
	b |= b << 8
	b |= b << 16
	return (b | b<<32).Relative(c)
}

// spread returns the squares a king's step from any of the set.
func spread(b board.Bitboard) board.Bitboard {
	row := b | b.Beside()
	return b.Beside() | row<<8 | row>>8
}

// colourOf returns all the squares of the same colour as s.
func colourOf(s board.Square) board.Bitboard {
	if board.LightSquares.Has(s) {
		return board.LightSquares
	}
	return ^board.LightSquares
}

// fromEdge returns how far a file or rank is from the nearer edge, from 0 to 3.
func fromEdge(line int) int { return min(line, 7-line) }

// kingZones are always three squares by three: a king on the edge counts as one step in.
// diagonals and straights are what a bishop and a rook reach on an empty board.
var kingZones, diagonals, straights = func() (zones, diagonals, straights [64]board.Bitboard) {
	for s := range board.NoSquare {
		middle := board.NewSquare(min(max(s.File(), 1), 6), min(max(s.Rank(), 1), 6))
		zones[s] = board.KingAttacks(middle) | middle.Bitboard()
		diagonals[s], straights[s] = board.BishopAttacks(s, 0), board.RookAttacks(s, 0)
	}
	return zones, diagonals, straights
}()

// kingFlanks are, by colour and king's square, the part of the board from which that king is attacked.
var kingFlanks = func() (flanks [2][64]board.Bitboard) {
	for _, c := range [...]board.Color{board.White, board.Black} {
		for s, zone := range kingZones {
			flanks[c][s] = fill(zone|zone.Beside()&centreFiles, c) & (ownHalf | rank5).Relative(c)
		}
	}
	return flanks
}()

// cornered are the squares between a king and the nearer end of its rank.
var cornered = func() (squares [64]board.Bitboard) {
	for s := range board.NoSquare {
		end := board.NewSquare(7*(s.File()/4), s.Rank())
		squares[s] = (board.Between(s, end) | end.Bitboard()) &^ s.Bitboard()
	}
	return squares
}()

// ranksAhead are, by rank and colour, the squares nearer to the other side.
var ranksAhead = func() (ahead [8][2]board.Bitboard) {
	for rank := range ahead {
		for c := range board.Color(2) {
			ahead[rank][c] = fill(board.RankSquares(rank).Ahead(c), c)
		}
	}
	return ahead
}()
