package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

const pawnCacheBits = 13

// pawnCache keeps the terms that depend on pawns alone, which seldom move.
type pawnCache [1 << pawnCacheBits]pawnEntry

// A pawnEntry fills one cache line. The zero value is right for a board with no pawns.
type pawnEntry struct {
	pawns   [2]board.Bitboard
	score   term.Pair // from White's side
	passers board.Bitboard

	// Each king's shelter, as it was last seen.
	shelter [2]term.Pair
	cases   [2]shelterCase

	space  [2]uint8
	centre centreKind
	_      [6]byte // fills the line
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

// pawnStructure adds the cached terms, working them out first if they are not there.
func (s *scorer[M]) pawnStructure(white, black *army) {
	entry := s.pawns
	if entry.pawns[board.White] != white.pawns || entry.pawns[board.Black] != black.pawns {
		*entry = pawnEntry{pawns: [2]board.Bitboard{white.pawns, black.pawns}}
		entry.space, entry.centre = [2]uint8{spaceGained(white, black), spaceGained(black, white)}, kindOfCentre(white, black)
		before := white.score - black.score
		s.ownPawns(white, black)
		s.ownPawns(black, white)
		entry.score = white.score - black.score - before
	} else {
		white.score += entry.score
	}
}

// cachedShelter works the shelter out again only when the pawns or the king have moved,
// or the last enemy piece that could use an open file has gone.
func (s *scorer[M]) cachedShelter(us, them *army) {
	entry, side := s.pawns, us.color&1
	now := shelterCase{known: true, king: uint8(us.king), filesMatter: them.queens|them.rooks != 0}
	if entry.cases[side] == now {
		us.score += entry.shelter[side]
		return
	}
	before := us.score
	s.shelter(us, them)
	if now.filesMatter {
		s.openFiles(us, them)
	}
	entry.cases[side], entry.shelter[side] = now, us.score-before
}
