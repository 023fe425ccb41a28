package board

// PawnAttacks returns the squares that a pawn of side c attacks from s.
func PawnAttacks(c Color, s Square) Bitboard { return pawnAttacks[c&1][s&63] }

// KnightAttacks returns the squares that a knight attacks from s.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares that a king attacks from s.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// BishopAttacks returns the diagonals from s, each up to its first occupied square.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	m := &bishopMagics[s&63]
	return sliderAttacks[(m.offset+uint64(occupied&m.mask)*m.multiplier>>(m.shift&63))%sliderSlots]
}

// RookAttacks returns the rank and file from s, each up to its first occupied square.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	m := &rookMagics[s&63]
	return sliderAttacks[(m.offset+uint64(occupied&m.mask)*m.multiplier>>(m.shift&63))%sliderSlots]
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

// A magic turns the blockers around one square into an index of sliderAttacks.
type magic struct {
	mask                      Bitboard
	multiplier, offset, shift uint64
}

// sliderSlots is a power of two, so that indexing needs no bounds check.
const sliderSlots = 1 << 17

var (
	pawnAttacks                [2][64]Bitboard
	knightAttacks, kingAttacks [64]Bitboard
	bishopRays, rookRays       [64]Bitboard // attacks on an empty board
	bishopMagics, rookMagics   [64]magic
	sliderAttacks              [sliderSlots]Bitboard
	between, lines             [64][64]Bitboard
)

type step struct{ files, ranks int }

var (
	bishopSteps = []step{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	rookSteps   = []step{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	knightSteps = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

func init() {
	const full = ^Bitboard(0) // on a full board every piece makes a single step
	used := uint64(0)
	for s := range NoSquare {
		pawnAttacks[White][s] = s.Bitboard().Beside().Ahead(White)
		pawnAttacks[Black][s] = s.Bitboard().Beside().Ahead(Black)
		knightAttacks[s] = slide(s, knightSteps, full)
		kingAttacks[s] = slide(s, bishopSteps, full) | slide(s, rookSteps, full)
		bishopRays[s], rookRays[s] = slide(s, bishopSteps, 0), slide(s, rookSteps, 0)
		used += bishopMagics[s].fill(s, bishopSteps, bishopMultipliers[s], used)
		used += rookMagics[s].fill(s, rookSteps, rookMultipliers[s], used)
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

// fill sets up the magic and its share of sliderAttacks, and returns the size of that share.
func (m *magic) fill(s Square, steps []step, multiplier, offset uint64) uint64 {
	// A blocker on the far edge hides nothing.
	edges := (rank1|rank8)&^RankSquares(s.Rank()) | (fileA|fileH)&^FileSquares(s.File())
	mask := slide(s, steps, 0) &^ edges
	*m = magic{mask: mask, multiplier: multiplier, offset: offset, shift: uint64(64 - mask.Count())}
	for blockers := mask; ; blockers = (blockers - 1) & mask {
		sliderAttacks[offset+uint64(blockers)*multiplier>>m.shift] = slide(s, steps, blockers)
		if blockers == 0 {
			return 1 << mask.Count()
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
