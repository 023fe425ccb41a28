package board

import "math/rand/v2"

// Key is a hash of what makes positions the same for the repetition rule.
// It is the same in every process.
type Key uint64

var (
	pieceKeys      [16][64]Key // all zero for NoPiece
	castlingKeys   [64]Key     // by the rook's square
	enPassantKeys  [8]Key      // by file
	blackToMoveKey Key
)

func init() {
	random := rand.NewPCG(9, 5331)
	for s := range NoSquare {
		for t := Pawn; t <= King; t++ {
			pieceKeys[NewPiece(White, t)][s] = Key(random.Uint64())
			pieceKeys[NewPiece(Black, t)][s] = Key(random.Uint64())
		}
		castlingKeys[s] = Key(random.Uint64())
	}
	for file := range enPassantKeys {
		enPassantKeys[file] = Key(random.Uint64())
	}
	blackToMoveKey = Key(random.Uint64())
}

// Key returns the position's hash.
func (p *Position) Key() Key { return p.key }

// GuessKey returns the key after an ordinary move, sooner than playing it would.
// It ignores castling rights, en passant and promotion, so it serves only for prefetching.
func (p *Position) GuessKey(m Move) Key {
	if m == NullMove {
		return p.key ^ blackToMoveKey
	}
	mover := &pieceKeys[p.PieceAt(m.From())&15]
	return p.key ^ blackToMoveKey ^ mover[m.From()] ^ mover[m.To()] ^ pieceKeys[p.PieceAt(m.To())&15][m.To()]
}

// computeKey works out from nothing the key that playing moves keeps up to date.
func (p *Position) computeKey() Key {
	key := castlingKey(p.castleRooks)
	for s, piece := range p.squares {
		key ^= pieceKeys[piece][s]
	}
	if p.enPassant != NoSquare {
		key ^= enPassantKeys[p.enPassant.File()]
	}
	if p.turn == Black {
		key ^= blackToMoveKey
	}
	return key
}

func castlingKey(rooks Bitboard) (key Key) {
	for ; rooks != 0; rooks = rooks.Rest() {
		key ^= castlingKeys[rooks.First()&63]
	}
	return key
}
