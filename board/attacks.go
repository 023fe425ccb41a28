package board

// PawnAttacks returns the squares that a pawn of side c attacks from s.
func PawnAttacks(c Color, s Square) Bitboard { return pawnAttacks[c&1][s&63] }

// KnightAttacks returns the squares that a knight attacks from s.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares that a king attacks from s.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// BishopAttacks returns the diagonals from s, each up to its first occupied square.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	row, d := &alongRow[s&7], &diagonals[s&63]
	return row[(occupied&d.rising)*fileB>>58]&d.rising | row[(occupied&d.falling)*fileB>>58]&d.falling
}

// RookAttacks returns the rank and file from s, each up to its first occupied square.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	file, first := uint(s)&7, uint(s)&56
	return alongRow[file][occupied>>first>>1&63]&rank1<<first | alongFile[first/8][(occupied>>file&fileA)*fileToRow>>58]<<file
}

// Attacks returns the squares that a piece attacks from s.
func Attacks(piece Piece, s Square, occupied Bitboard) Bitboard {
	switch piece.Type() {
	case Pawn:
		return PawnAttacks(piece.Color(), s)
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	}
	return 0
}

// Between returns the squares strictly between two that share a rank, file or
// diagonal, and none for any other two.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// Line returns the whole rank, file or diagonal through two squares, if there is one.
func Line(a, b Square) Bitboard { return lines[a&63][b&63] }

// A line of squares has at most six that can block it, since one at the end hides nothing.
// One multiplication gathers those into the top six bits, to index a table ("kindergarten bitboards").
// The tables fit the fastest cache, which repays the few more steps than magic bitboards take.
const (
	fileB              = fileA << 1         // gathers a diagonal
	fileToRow Bitboard = 0x0080402010080400 // gathers the a-file
)

var (
	pawnAttacks                [2][64]Bitboard
	knightAttacks, kingAttacks [64]Bitboard
	bishopRays, rookRays       [64]Bitboard // attacks on an empty board
	diagonals                  [64]struct{ rising, falling Bitboard }
	alongRow                   [8][64]Bitboard // by file and blockers, repeated on every rank
	alongFile                  [8][64]Bitboard // by rank and blockers, on the a-file
	between, lines             [64][64]Bitboard
)

type step struct{ files, ranks int }

var (
	bishopSteps = []step{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
	rookSteps   = []step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	knightSteps = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

func init() {
	const full = ^Bitboard(0) // on a full board every piece makes a single step
	for s := range NoSquare {
		pawnAttacks[White][s] = s.Bitboard().Beside().Ahead(White)
		pawnAttacks[Black][s] = s.Bitboard().Beside().Ahead(Black)
		knightAttacks[s] = slide(s, knightSteps, full)
		kingAttacks[s] = slide(s, bishopSteps, full) | slide(s, rookSteps, full)
		bishopRays[s], rookRays[s] = slide(s, bishopSteps, 0), slide(s, rookSteps, 0)
		diagonals[s].rising, diagonals[s].falling = slide(s, bishopSteps[:2], 0), slide(s, bishopSteps[2:], 0)
	}
	for i := range 8 {
		for blockers := range Bitboard(64) {
			alongRow[i][blockers] = slide(NewSquare(i, 0), rookSteps, blockers<<1) & rank1 * fileA
			var onFile Bitboard
			for _, s := range (blockers << 1).Squares() {
				onFile |= NewSquare(0, s.File()).Bitboard()
			}
			alongFile[i][onFile*fileToRow>>58] = slide(NewSquare(0, i), rookSteps, onFile) & fileA
		}
	}
	for a := range NoSquare {
		for _, attacks := range []func(Square, Bitboard) Bitboard{BishopAttacks, RookAttacks} {
			for _, b := range attacks(a, 0).Squares() {
				between[a][b] = attacks(a, b.Bitboard()) & attacks(b, a.Bitboard())
				lines[a][b] = attacks(a, 0)&attacks(b, 0) | a.Bitboard() | b.Bitboard()
			}
		}
	}
}

// slide walks from s in each direction until it leaves the board or meets a piece.
func slide(s Square, steps []step, occupied Bitboard) (reach Bitboard) {
	for _, d := range steps {
		for file, rank := s.File()+d.files, s.Rank()+d.ranks; uint(file) < 8 && uint(rank) < 8; file, rank = file+d.files, rank+d.ranks {
			to := NewSquare(file, rank)
			reach |= to.Bitboard()
			if occupied.Has(to) {
				break
			}
		}
	}
	return reach
}
