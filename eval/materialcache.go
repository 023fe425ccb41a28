package eval

import (
	"math/rand/v2"

	"precept/board"
	"precept/internal/engine/lanes"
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
	sums   lanes.Row // with term.Origin
	census census
}

// entry returns where a census belongs. Another may be there.
func (c *materialCache) entry(of census) *materialEntry {
	return &c[uint64(of)>>(64-materialCacheBits)]
}

// cachedMaterial works out the cached terms if they are not there.
func (s *scorer[M]) cachedMaterial(white, black *army, of census, entry *materialEntry) {
	if first := s.listed; entry.census != of {
		entry.census = of
		s.material(white, black)
		s.material(black, white)
		s.setAside(first, &term.Origin, &entry.sums)
	}
}
