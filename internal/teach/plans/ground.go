package plans

import (
	"precept/board"
)

const white, black = board.White, board.Black

var queenside, kingside = files("abcd"), files("efgh")

func set(squares ...board.Square) (all board.Bitboard) {
	for _, s := range squares {
		all |= s.Bitboard()
	}
	return all
}

func files(letters string) (all board.Bitboard) {
	for _, letter := range letters {
		all |= board.FileSquares(int(letter - 'a'))
	}
	return all
}

func fileOf(s board.Square) board.Bitboard { return board.FileSquares(s.File()) }

func fileName(s board.Square) string { return s.String()[:1] }

func filesApart(a, b board.Square) int { return max(a.File()-b.File(), b.File()-a.File()) }

// nearest returns how many moves a king needs from a square to the nearest of some others.
func nearest(from board.Square, targets board.Bitboard) int {
	least := 8
	for _, s := range targets.Squares() {
		least = min(least, from.Distance(s))
	}
	return least
}

// path returns the squares that a side's pawn has still to cross.
func path(side board.Color, pawn board.Square) (all board.Bitboard) {
	for next := pawn.Bitboard().Ahead(side); next != 0; next = next.Ahead(side) {
		all |= next
	}
	return all
}

// queening returns the square on which a white pawn promotes.
func queening(pawn board.Square) board.Square { return board.NewSquare(pawn.File(), 7) }

func pawns(p *board.Position, side board.Color) board.Bitboard { return p.Pieces(side, board.Pawn) }

// pieces returns a side's men other than its pawns and king.
func pieces(p *board.Position, side board.Color) board.Bitboard {
	return p.ByColor(side) &^ p.ByType(board.Pawn) &^ p.ByType(board.King)
}

func minors(p *board.Position, side board.Color) board.Bitboard {
	return p.Pieces(side, board.Knight) | p.Pieces(side, board.Bishop)
}

func owns(p *board.Position, side board.Color, kind board.PieceType) bool {
	return p.Pieces(side, kind) != 0
}

// has reports whether a side has a pawn on each of the squares.
func has(p *board.Position, side board.Color, squares ...board.Square) bool {
	return set(squares...)&^pawns(p, side) == 0
}

// lacks reports whether a side has no pawn on any of the files.
func lacks(p *board.Position, side board.Color, letters string) bool {
	return pawns(p, side)&files(letters) == 0
}

// canReach reports whether a side has a pawn behind a square, with no pawn in its way there.
func canReach(p *board.Position, side board.Color, s board.Square) bool {
	for _, pawn := range (pawns(p, side) & path(side.Other(), s)).Squares() {
		if (board.Between(pawn, s)|s.Bitboard())&p.ByType(board.Pawn) == 0 {
			return true
		}
	}
	return false
}

// passers returns a side's pawns that no enemy pawn can stop.
func passers(p *board.Position, side board.Color) (all board.Bitboard) {
	for _, pawn := range pawns(p, side).Squares() {
		if ahead := path(side, pawn); (ahead|ahead.Beside())&pawns(p, side.Other()) == 0 {
			all |= pawn.Bitboard()
		}
	}
	return all
}

func attackers(p *board.Position, side board.Color, s board.Square) board.Bitboard {
	return p.AttackersOf(s, p.Occupied()) & p.ByColor(side)
}

// sameColour returns the squares of one square's colour.
func sameColour(s board.Square) board.Bitboard {
	if board.LightSquares.Has(s) {
		return board.LightSquares
	}
	return ^board.LightSquares
}

// isEnding reports whether the queens are off, and neither side has more than two pieces.
func isEnding(p *board.Position) bool {
	return p.ByType(board.Queen) == 0 && pieces(p, white).Count() <= 2 && pieces(p, black).Count() <= 2
}

// canAttack reports whether a side has the force for an attack on the king.
func canAttack(p *board.Position, side board.Color) bool {
	return owns(p, side, board.Queen) && pieces(p, side).Count() >= 3
}

// wantsTrades reports whether there are pieces to trade, and the side is not behind in material.
func wantsTrades(p *board.Position, side board.Color) bool {
	return p.MaterialLead(side) >= 0 && pieces(p, white) != 0 && pieces(p, black) != 0
}

func names(squares board.Bitboard) (all []string) {
	for _, s := range squares.Squares() {
		all = append(all, s.String())
	}
	return all
}
