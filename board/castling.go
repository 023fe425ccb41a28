package board

import (
	"fmt"
	"strings"
)

// readCastling reads the rights of a FEN as KQkq, X-FEN or Shredder-FEN.
func (p *Position) readCastling(field string) error {
	var byWing, byFile Bitboard
	for _, letter := range []byte(field) {
		us := White
		if letter >= 'a' {
			us = Black
		}
		king, home := p.Pieces(us, King), rank1.Relative(us)
		rooks := p.Pieces(us, Rook) & home
		if king&home == 0 {
			rooks = 0
		}
		switch lower := letter | 0x20; {
		case letter == '-':
		case lower == 'k':
			if rooks > king {
				byWing |= rooks.last().Bitboard()
			}
		case lower == 'q':
			byWing |= rooks & -rooks & (king - 1)
		case isFile(lower):
			byFile |= rooks & FileSquares(int(lower-'a'))
		default:
			return fmt.Errorf("the castling rights %s are not like KQkq, HAha or -", quote(field))
		}
	}

	// Stale rights in a standard game are common; four of them on mirrored squares are not.
	mirrored := byWing.Count() == 4 && byWing == byWing.Relative(Black) && p.King(White) == p.King(Black).Relative(Black)
	standard := p.standardCastlingRooks()
	if byFile&^standard != 0 || mirrored && byWing&^standard != 0 {
		p.chess960 = true
	}
	if !p.chess960 {
		byWing &= standard
	}
	p.keepOutermost(byWing | byFile)
	return nil
}

// standardCastlingRooks returns the corners from which standard chess could castle.
func (p *Position) standardCastlingRooks() (corners Bitboard) {
	for _, c := range []Color{White, Black} {
		if p.King(c) == E1.Relative(c) {
			corners |= (A1.Bitboard() | H1.Bitboard()).Relative(c)
		}
	}
	return corners
}

// keepOutermost grants at most one right on each side of each king.
func (p *Position) keepOutermost(rooks Bitboard) {
	for _, c := range []Color{White, Black} {
		ours, king := rooks&p.ByColor(c), p.Pieces(c, King)
		p.castleRooks |= ours & -ours & (king - 1)
		if ours > king {
			p.castleRooks |= ours.last().Bitboard()
		}
	}
}

func (p *Position) castlingField() string {
	var field strings.Builder
	for _, c := range []Color{White, Black} {
		for rooks := p.castleRooks & p.ByColor(c); rooks != 0; rooks &^= rooks.last().Bitboard() {
			letter := byte('Q')
			if p.chess960 {
				letter = 'A' + byte(rooks.last().File())
			} else if rooks.last() > p.King(c) {
				letter = 'K'
			}
			field.WriteByte(letter + byte(c)*('a'-'A'))
		}
	}
	if field.Len() == 0 {
		return "-"
	}
	return field.String()
}
