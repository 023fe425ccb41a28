package book

import (
	"encoding/binary"

	"precept/board"
)

// A book file is a run of 16-byte records in the order of their keys.
const recordSize = 16

type record struct {
	key    key
	move   moveCode
	weight uint16
}

func decodeRecord(data []byte) record {
	return record{key(binary.BigEndian.Uint64(data)), moveCode(binary.BigEndian.Uint16(data[8:])), binary.BigEndian.Uint16(data[10:])}
}

// appendTo leaves the last four bytes, which some programs use for learning, at zero.
func (r record) appendTo(data []byte) []byte {
	data = binary.BigEndian.AppendUint64(data, uint64(r.key))
	data = binary.BigEndian.AppendUint16(data, uint16(r.move))
	data = binary.BigEndian.AppendUint16(data, r.weight)
	return binary.BigEndian.AppendUint32(data, 0)
}

// moveCode holds six bits for each square and three for a promotion. Castling is king takes rook.
type moveCode uint16

func squaresCode(from, to board.Square) moveCode { return moveCode(from)<<6 | moveCode(to) }

func codeOf(m board.Move) moveCode {
	code := squaresCode(m.From(), m.To())
	if m.Promotion() != board.NoPieceType {
		code |= moveCode(m.Promotion()-board.Pawn) << 12
	}
	return code
}

// means reports whether the code stands for a move that is legal in p.
func (c moveCode) means(p *board.Position, m board.Move) bool {
	if m.IsCastle() && !p.Chess960() {
		// Some book makers write e1g1 rather than e1h1.
		if king, _ := m.CastleSquares(); c == squaresCode(m.From(), king) {
			return true
		}
	}
	return c == codeOf(m)
}

// plausible reports whether the code could be a move in some position.
func (c moveCode) plausible() bool {
	return c>>6&63 != c&63 && c>>12 <= moveCode(board.Queen-board.Pawn)
}

// key is Polyglot's hash of a position.
type key uint64

// Where each group of randoms begins, after the pieces.
const (
	castlingRandoms  = 768
	enPassantRandoms = 772
	turnRandom       = 780
)

// keyOf takes the en passant square apart from the position, because Polyglot counts it whenever
// a pawn stands ready to capture there, and a Position keeps it only if the capture is legal.
func keyOf(p *board.Position, enPassant board.Square) key {
	var hash uint64
	for squares := p.Occupied(); squares != 0; squares = squares.Rest() {
		piece := p.PieceAt(squares.First())
		kind := 2*int(piece.Type()-board.Pawn) + int(piece.Color().Other())
		hash ^= randoms[64*kind+int(squares.First())]
	}
	for rooks := p.CastlingRooks(); rooks != 0; rooks = rooks.Rest() {
		side := p.PieceAt(rooks.First()).Color()
		right := 2 * int(side)
		if rooks.First() < p.King(side) {
			right++
		}
		hash ^= randoms[castlingRandoms+right]
	}
	if enPassant != board.NoSquare && capturers(p, enPassant) != 0 {
		hash ^= randoms[enPassantRandoms+enPassant.File()]
	}
	if p.Turn() == board.White {
		hash ^= randoms[turnRandom]
	}
	return key(hash)
}

// capturers returns the pawns of the side to move that attack a square, pinned or not.
func capturers(p *board.Position, target board.Square) board.Bitboard {
	return board.PawnAttacks(p.Turn().Other(), target) & p.Pieces(p.Turn(), board.Pawn)
}

// possibleKeys returns the position's key, and then those it would have if the last move was
// a pawn's double step that a pin or a check stops us from capturing. All have the same legal moves.
func possibleKeys(p *board.Position) []key {
	keys := []key{keyOf(p, p.EnPassant())}
	if p.EnPassant() != board.NoSquare || p.HalfmoveClock() > 0 {
		return keys
	}
	us, them := p.Turn(), p.Turn().Other()
	for _, pawn := range (p.Pieces(them, board.Pawn) & board.RankSquares(3).Relative(them)).Squares() {
		target := pawn.Ahead(us)
		if p.Occupied().Has(target) || p.Occupied().Has(target.Ahead(us)) {
			continue
		}
		ready, legal := capturers(p, target), false
		for _, from := range ready.Squares() {
			after := p.Occupied()&^(from.Bitboard()|pawn.Bitboard()) | target.Bitboard()
			legal = legal || p.AttackersOf(p.King(us), after)&p.ByColor(them)&after == 0
		}
		if ready != 0 && !legal {
			keys = append(keys, keyOf(p, target))
		}
	}
	return keys
}
