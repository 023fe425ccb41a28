package eval

import (
	"precept/board"
	"precept/internal/term"
)

const pawnCacheBits = 13

// pawnCache keeps the terms that depend on pawns alone, which seldom move.
type pawnCache [1 << pawnCacheBits]pawnEntry

// A pawnEntry fills one cache line. The zero value is right for a board with no pawns.
type pawnEntry struct {
	pawns   [2]board.Bitboard
	score   term.Pair // from White's side
	passers board.Bitboard

	// Each king's shelter, for the square on which it was last seen.
	shelter [2]term.Pair
	kings   [2]uint8 // the square plus one, or 0 for none yet

	space  [2]uint8
	centre centreKind
	_      [10]byte // fills the line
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

// cachedShelter works the shelter out again only when the pawns or the king have moved.
func (s *scorer[M]) cachedShelter(us, them *army) {
	entry, side, king := s.pawns, us.color&1, uint8(us.king)+1
	if entry.kings[side] == king {
		us.score += entry.shelter[side]
		return
	}
	before := us.score
	s.shelter(us, them)
	entry.kings[side], entry.shelter[side] = king, us.score-before
}
