package board

// Position is the state of the board and everything else that a FEN records.
// Obtain one from [Start], [Start960] or [ParseFEN]; the zero value has no kings
// and cannot be played from.
type Position struct {
	byType      [8]Bitboard // the NoPieceType entry holds every piece
	byColor     [2]Bitboard
	squares     [64]Piece
	key         Key
	checkers    Bitboard // enemy pieces that attack the king of the side to move
	pinned      Bitboard // that side's pieces that shield its king
	castleRooks Bitboard // rooks that may still castle
	halfmoves   int32
	moveNumber  int32
	turn        Color
	enPassant   Square // NoSquare unless the capture is legal
	chess960    bool
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn & 1 }

// PieceAt returns the piece on a square, or NoPiece.
func (p *Position) PieceAt(s Square) Piece { return p.squares[s&63] }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.byType[NoPieceType] }

// ByColor returns the squares of one side's pieces.
func (p *Position) ByColor(c Color) Bitboard { return p.byColor[c&1] }

// ByType returns the squares of both sides' pieces of one kind.
func (p *Position) ByType(t PieceType) Bitboard { return p.byType[t&7] }

// Pieces returns the squares of one side's pieces of one kind.
func (p *Position) Pieces(c Color, t PieceType) Bitboard { return p.byColor[c&1] & p.byType[t&7] }

// King returns the square of one side's king.
func (p *Position) King(c Color) Square { return (p.byColor[c&1] & p.byType[King]).First() }

// Checkers returns the pieces that give check.
func (p *Position) Checkers() Bitboard { return p.checkers }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// CastlingRooks returns the rooks of both sides that have kept the right to castle.
func (p *Position) CastlingRooks() Bitboard { return p.castleRooks }

// EnPassant returns the square where a pawn can legally capture en passant, or NoSquare.
func (p *Position) EnPassant() Square { return p.enPassant }

// HalfmoveClock returns the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmoves) }

// WithClock returns the position with another count of plies since the last capture or pawn move.
func (p *Position) WithClock(plies int) Position {
	changed := *p
	changed.halfmoves = int32(max(plies, 0))
	return changed
}

// Material returns the classical worth of one side's men, as [PieceType.Value] gives it.
func (p *Position) Material(c Color) (total int) {
	for kind := Pawn; kind < King; kind++ {
		total += kind.Value() * p.Pieces(c, kind).Count()
	}
	return total
}

// MaterialLead returns how much more [Position.Material] one side has than the other.
func (p *Position) MaterialLead(c Color) int { return p.Material(c) - p.Material(c.Other()) }

// MoveNumber returns the number of the move to be played, counted from 1.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// Chess960 reports whether castling is written the Chess960 way.
func (p *Position) Chess960() bool { return p.chess960 }

// Captured returns the kind of piece that a legal move takes, or NoPieceType.
func (p *Position) Captured(m Move) PieceType {
	switch m & flagBits {
	case enPassantFlag:
		return Pawn
	case castleFlag:
		return NoPieceType
	}
	return p.squares[m&63].Type()
}

// AttackersOf returns both sides' pieces that attack s when the given squares are occupied.
func (p *Position) AttackersOf(s Square, occupied Bitboard) Bitboard {
	return (PawnAttacks(Black, s)&p.byColor[White]|PawnAttacks(White, s)&p.byColor[Black])&p.byType[Pawn] |
		KnightAttacks(s)&p.byType[Knight] |
		KingAttacks(s)&p.byType[King] |
		BishopAttacks(s, occupied)&p.diagonalSliders() |
		RookAttacks(s, occupied)&p.straightSliders()
}

// AttackedBy returns every square that side c attacks.
func (p *Position) AttackedBy(c Color) Bitboard {
	ours, occupied := p.ByColor(c), p.Occupied()
	attacks := (p.byType[Pawn] & ours).Ahead(c).Beside() | KingAttacks(p.King(c))
	for knights := p.byType[Knight] & ours; knights != 0; knights = knights.Rest() {
		attacks |= KnightAttacks(knights.First())
	}
	for sliders := p.diagonalSliders() & ours; sliders != 0; sliders = sliders.Rest() {
		attacks |= BishopAttacks(sliders.First(), occupied)
	}
	for sliders := p.straightSliders() & ours; sliders != 0; sliders = sliders.Rest() {
		attacks |= RookAttacks(sliders.First(), occupied)
	}
	return attacks
}

func (p *Position) diagonalSliders() Bitboard { return p.byType[Bishop] | p.byType[Queen] }
func (p *Position) straightSliders() Bitboard { return p.byType[Rook] | p.byType[Queen] }

// aimedAt returns both sides' line pieces that would attack s on an empty board.
func (p *Position) aimedAt(s Square) Bitboard {
	return bishopRays[s&63]&p.diagonalSliders() | rookRays[s&63]&p.straightSliders()
}

// threatened reports whether the side that is not to move attacks s.
func (p *Position) threatened(s Square, occupied Bitboard) bool {
	enemies := p.ByColor(p.turn ^ 1)
	if (PawnAttacks(p.turn, s)&p.byType[Pawn]|KnightAttacks(s)&p.byType[Knight]|KingAttacks(s)&p.byType[King])&enemies != 0 {
		return true
	}
	for aimed := p.aimedAt(s) & enemies; aimed != 0; aimed = aimed.Rest() {
		if Between(s, aimed.First())&occupied == 0 {
			return true
		}
	}
	return false
}

// findChecksAndPins looks outward from the king of the side to move.
func (p *Position) findChecksAndPins() {
	king, enemies := p.King(p.turn)&63, p.ByColor(p.turn^1)
	checkers := (PawnAttacks(p.turn, king)&p.byType[Pawn] | KnightAttacks(king)&p.byType[Knight]) & enemies
	pinned := Bitboard(0)
	aimed := p.aimedAt(king) & enemies
	for ; aimed != 0; aimed = aimed.Rest() {
		slider := aimed.First()
		if shield := Between(king, slider) & p.Occupied(); shield == 0 {
			checkers |= slider.Bitboard()
		} else if !shield.Several() {
			pinned |= shield
		}
	}
	p.checkers, p.pinned = checkers, pinned&^enemies
}

// Mirror returns the position upside down with the colours swapped.
func (p *Position) Mirror() Position {
	mirror := Position{
		castleRooks: p.castleRooks.Relative(Black),
		halfmoves:   p.halfmoves,
		moveNumber:  p.moveNumber,
		turn:        p.turn.Other(),
		enPassant:   NoSquare,
		chess960:    p.chess960,
	}
	for _, s := range p.Occupied().Squares() {
		mirror.put(NewPiece(p.squares[s].Color().Other(), p.squares[s].Type()), s.Relative(Black))
	}
	if p.enPassant != NoSquare {
		mirror.enPassant = p.enPassant.Relative(Black)
	}
	mirror.key = mirror.computeKey()
	mirror.findChecksAndPins()
	return mirror
}
