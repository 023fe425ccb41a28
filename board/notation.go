package board

import "strings"

// UCI writes a move in coordinates: castling is e1g1, or king takes rook in Chess960.
func (p *Position) UCI(m Move) string {
	if m.IsCastle() && !p.chess960 {
		king, _ := m.CastleSquares()
		return newMove(m.From(), king).String()
	}
	return m.String()
}

// SAN writes a legal move in standard algebraic notation, and NullMove as "--".
func (p *Position) SAN(m Move) string {
	if m == NullMove {
		return "--"
	}
	var text strings.Builder
	if m.IsCastle() {
		text.WriteString("O-O")
		if m.To() < m.From() {
			text.WriteString("-O")
		}
	} else {
		p.writeOrigin(&text, m)
		if p.Captured(m) != NoPieceType {
			text.WriteByte('x')
		}
		text.WriteString(m.To().String())
		if m.Promotion() != NoPieceType {
			text.WriteString("=" + NewPiece(White, m.Promotion()).String())
		}
	}
	if next := p.Play(m); next.InCheck() {
		if next.HasLegalMove() {
			text.WriteByte('+')
		} else {
			text.WriteByte('#')
		}
	}
	return text.String()
}

// writeOrigin names the moving piece, with as much of its square as tells it from its fellows.
func (p *Position) writeOrigin(text *strings.Builder, m Move) {
	from, kind := m.From(), p.PieceAt(m.From()).Type()
	if kind == Pawn {
		if p.Captured(m) != NoPieceType {
			text.WriteString(from.String()[:1])
		}
		return
	}
	text.WriteString(NewPiece(White, kind).String())
	var rivals Bitboard
	for others := p.Pieces(p.turn, kind) &^ from.Bitboard(); others != 0; others = others.Rest() {
		if p.IsLegal(newMove(others.First(), m.To())) {
			rivals |= others.First().Bitboard()
		}
	}
	switch {
	case rivals == 0:
	case rivals&FileSquares(from.File()) == 0:
		text.WriteString(from.String()[:1])
	case rivals&RankSquares(from.Rank()) == 0:
		text.WriteString(from.String()[1:])
	default:
		text.WriteString(from.String())
	}
}
