package eval

import "precept/board"

// pawnWins looks up king and pawn against king.
func pawnWins(us, them *army, turn board.Color) bool {
	pawn, king := us.pawns.First().Relative(us.color), us.king.Relative(us.color)
	return pawnEndings[pawn&63][turn^us.color][king&63].Has(them.king.Relative(us.color))
}

// A pawnEnding is for one square of White's pawn. By side to move and White's king,
// it holds the squares on which Black's king loses.
type pawnEnding [2][64]board.Bitboard

// pawnEndings is solved from the seventh rank back, since a pawn cannot return.
// Taking all squares of Black's king at once makes that quick enough for start-up.
var pawnEndings = func() (table [64]pawnEnding) {
	for pawn := board.H7; pawn >= board.A2; pawn-- {
		for solved := false; !solved; {
			before := table[pawn]
			for king := range board.NoSquare {
				if king != pawn {
					table[pawn][board.White][king] = whiteToMove(&table, pawn, king)
					table[pawn][board.Black][king] = blackToMove(&table[pawn], pawn, king)
				}
			}
			solved = table[pawn] == before
		}
	}
	return table
}()

// freeSquares returns where Black's king can be.
func freeSquares(pawn, king board.Square) board.Bitboard {
	return ^(pawn.Bitboard() | king.Bitboard() | board.KingAttacks(king))
}

// whiteToMove wins if any move does.
func whiteToMove(table *[64]pawnEnding, pawn, king board.Square) (wins board.Bitboard) {
	for steps := board.KingAttacks(king); steps != 0; steps = steps.Rest() {
		wins |= table[pawn][board.Black][steps.First()]
	}
	switch next := pawn.Ahead(board.White); {
	case next == king:
	case next.Rank() == 7 && king.Distance(next) == 1:
		wins |= ^next.Bitboard()
	case next.Rank() == 7:
		// Where a queen would stalemate, a rook or a waiting move still wins.
		wins |= ^(next.Bitboard() | board.KingAttacks(next))
	case next.Rank() == 2:
		wins |= table[next][board.Black][king] | table[next.Ahead(board.White)][board.Black][king]&^next.Bitboard()
	default:
		wins |= table[next][board.Black][king]
	}
	return wins & freeSquares(pawn, king) &^ board.PawnAttacks(board.White, pawn)
}

// blackToMove loses if it has a move and every move loses. Taking the pawn never does.
func blackToMove(ending *pawnEnding, pawn, king board.Square) board.Bitboard {
	allowed := ^(king.Bitboard() | board.KingAttacks(king) | board.PawnAttacks(board.White, pawn))
	escapes := allowed &^ ending[board.White][king]
	return freeSquares(pawn, king) & spread(allowed) &^ spread(escapes)
}
