package board

// Move is a move in some position. Castling is held as the king moving onto its
// own rook, which also suits Chess960; [Position.UCI] and [Position.SAN] write it
// as players expect.
type Move uint16

// The low twelve bits of a Move are its two squares. The rest say what is special about it.
const (
	enPassantFlag Move = 1 << 12
	castleFlag    Move = 2 << 12
	promotionFlag Move = 8 << 12 // with the new PieceType in the three bits below
	flagBits      Move = 15 << 12
)

const (
	// NoMove stands for the absence of a move.
	NoMove Move = 0
	// NullMove passes the turn. It is never legal, but searches and annotators use it.
	NullMove = Move(B1)<<6 | Move(B1)
)

func newMove(from, to Square) Move { return Move(from)<<6 | Move(to) }

func (m Move) promoting(t PieceType) Move { return m | promotionFlag | Move(t)<<12 }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(uint(m) >> 6 & 63) }

// To returns the square that the piece goes to; for castling, the rook's square.
func (m Move) To() Square { return Square(m & 63) }

// Promotion returns what the pawn becomes, or NoPieceType.
func (m Move) Promotion() PieceType {
	if m&promotionFlag == 0 {
		return NoPieceType
	}
	return PieceType(m>>12) & 7
}

// IsCastle reports whether the move castles.
func (m Move) IsCastle() bool { return m&flagBits == castleFlag }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&flagBits == enPassantFlag }

// CastleSquares returns where the king and the rook stand after a castling move.
func (m Move) CastleSquares() (king, rook Square) {
	corner := m.From() &^ 7
	if m.To() > m.From() {
		return corner + G1, corner + F1
	}
	return corner + C1, corner + D1
}

// String returns the move in coordinates, with castling as king takes rook.
func (m Move) String() string {
	if m == NoMove || m == NullMove {
		return "0000"
	}
	text := m.From().String() + m.To().String()
	if m.Promotion() != NoPieceType {
		text += NewPiece(Black, m.Promotion()).String()
	}
	return text
}

// MaxMoves exceeds the number of moves in any position, however it was set up.
const MaxMoves = 512

// MoveList receives moves from [Position.Generate] without allocating.
type MoveList struct {
	count int
	moves [MaxMoves]Move
}

// Moves returns the moves, which last until the list is filled again.
func (l *MoveList) Moves() []Move { return l.moves[:l.count] }

func (l *MoveList) add(m Move) {
	l.moves[l.count&(MaxMoves-1)] = m
	l.count++
}

func (l *MoveList) addEach(from Square, targets Bitboard) {
	count, origin := l.count, Move(from)<<6
	for ; targets != 0; targets &= targets - 1 {
		l.moves[count&(MaxMoves-1)] = origin | Move(targets.First())
		count++
	}
	l.count = count
}

// addPawnMoves adds a move to each target from the square that lies offset before it.
func (l *MoveList) addPawnMoves(targets Bitboard, offset Square) {
	count := l.count
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		l.moves[count&(MaxMoves-1)] = Move(to-offset)<<6 | Move(to)
		count++
	}
	l.count = count
}
