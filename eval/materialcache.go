package eval

import (
	"math/rand/v2"

	"precept/board"
	"precept/internal/engine/term"
)

// A census is a hash of which pieces are on the board: the sum of a random number for each.
type census int64

// censusOf tells bishops apart by the colour of their squares.
func censusOf(piece board.Piece, s board.Square) census {
	light := one(piece.Type() == board.Bishop && board.LightSquares.Has(s))
	return census(rand.NewPCG(uint64(piece), uint64(light)).Uint64())
}

const materialCacheBits = 9

// materialCache keeps the terms that depend on the census alone, which only captures and promotions change.
type materialCache [1 << materialCacheBits]materialEntry

type materialEntry struct {
	census census
	score  term.Pair // from White's side
}

// entry returns where a census belongs. Another may be there.
func (c *materialCache) entry(of census) *materialEntry {
	return &c[uint64(of)>>(64-materialCacheBits)]
}

// cachedMaterial adds the cached terms, working them out first if they are not there.
func (s *scorer[M]) cachedMaterial(white, black *army, of census, entry *materialEntry) {
	if entry.census == of {
		white.score += entry.score
		return
	}
	before := white.score - black.score
	s.material(white, black)
	s.material(black, white)
	*entry = materialEntry{of, white.score - black.score - before}
}
