package eval

import (
	"precept/board"
	"precept/internal/engine/lanes"
)

const pawnCacheBits = 12

// pawnCache keeps the terms that depend on pawns alone, which seldom move.
type pawnCache [1 << pawnCacheBits]pawnEntry

// A pawnEntry fills four cache lines. The zero value is right for a board with no pawns.
type pawnEntry struct {
	pawns    [2]board.Bitboard
	passers  board.Bitboard
	space    [2]uint8
	centre   centreKind
	shelters [2]shelter // as each was last seen
	_        [20]byte
	sums     lanes.Row
}

// A shelter is what was counted of the three files round a king: on each, at most a shield, a stormer and its being open.
type shelter struct {
	of     shelterCase
	listed uint8
	counts [9]lanes.Count
}

// A shelterCase is what a shelter depends on besides the pawns.
type shelterCase struct {
	known, filesMatter bool
	king               uint8
}

// entry returns where the position's pawns belong. Another structure may be there.
func (c *pawnCache) entry(p *board.Position) *pawnEntry {
	mixed := uint64(p.Pieces(board.White, board.Pawn))*0x9e3779b97f4a7c15 + uint64(p.Pieces(board.Black, board.Pawn))*0xc2b2ae3d27d4eb4f
	return &c[mixed>>(64-pawnCacheBits)]
}

// pawnStructure works out the cached terms if they are not there.
func (s *scorer[M]) pawnStructure(white, black *army) {
	entry := s.pawns
	if entry.pawns[board.White] != white.pawns || entry.pawns[board.Black] != black.pawns {
		*entry = pawnEntry{pawns: [2]board.Bitboard{white.pawns, black.pawns}}
		entry.space, entry.centre = [2]uint8{spaceGained(white, black), spaceGained(black, white)}, kindOfCentre(white, black)
		first := s.listed
		s.ownPawns(white, black)
		s.ownPawns(black, white)
		s.setAside(first, &nothing, &entry.sums)
	}
}

// cachedShelter works the shelter out again only when the pawns or the king have moved,
// or the last enemy piece that could use an open file has gone.
func (s *scorer[M]) cachedShelter(us, them *army) {
	entry, first := &s.pawns.shelters[us.color&1], s.listed
	now := shelterCase{known: true, king: uint8(us.king), filesMatter: them.queens|them.rooks != 0}
	listed := (*[len(entry.counts)]lanes.Count)(s.counts[first:])
	if entry.of == now {
		*listed, s.listed = entry.counts, first+uint(entry.listed)
		return
	}
	s.shelter(us, them)
	if now.filesMatter {
		s.openFiles(us, them)
	}
	*entry = shelter{now, uint8(s.listed - first), *listed}
}
