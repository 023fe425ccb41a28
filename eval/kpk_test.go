package eval

import (
	"fmt"
	"strings"
	"testing"

	"precept/board"
)

// pawnEndingFEN sets up White's king and pawn against Black's king.
func pawnEndingFEN(pawn, king, other board.Square, turn string) string {
	squares := []byte(strings.Repeat("1", 64))
	squares[pawn^56], squares[king^56], squares[other^56] = 'P', 'K', 'k'
	var fen strings.Builder
	for row := range 8 {
		fmt.Fprintf(&fen, "%s/", squares[8*row:8*row+8])
	}
	return fen.String() + " " + turn + " - -"
}

// TestPawnTableAgreesWithTheRules solves the ending again from the legal moves alone.
// A promotion wins if a queen or rook survives the reply without stalemating.
func TestPawnTableAgreesWithTheRules(t *testing.T) {
	wins, total := map[board.Key]bool{}, 0
	won := func(p *board.Position, m board.Move) bool {
		next := p.Play(m)
		if m.Promotion() < board.Rook {
			return wins[next.Key()]
		}
		replies := next.LegalMoves()
		for _, reply := range replies {
			if next.Captured(reply) != board.NoPieceType {
				return false
			}
		}
		return len(replies) > 0 || next.InCheck()
	}

	var list board.MoveList
	for pawn := board.H7; pawn >= board.A2; pawn-- {
		var positions []board.Position
		for kings := range 64 * 64 * 2 {
			king, other := board.Square(kings%64), board.Square(kings/64%64)
			if p, err := board.ParseFEN(pawnEndingFEN(pawn, king, other, []string{"w", "b"}[kings/64/64])); err == nil && p.Occupied().Count() == 3 {
				positions = append(positions, p)
			}
		}
		for changed := true; changed; {
			changed = false
			for i := range positions {
				p := &positions[i]
				if wins[p.Key()] {
					continue
				}
				p.Generate(&list, board.AllMoves)
				winning := 0
				for _, m := range list.Moves() {
					winning += one(won(p, m))
				}
				if winning > 0 && (p.Turn() == board.White || winning == len(list.Moves())) {
					wins[p.Key()], changed = true, true
				}
			}
		}
		for i := range positions {
			p := &positions[i]
			mirror := p.Mirror()
			if score := abs(Evaluate(p)); (score > 400) != wins[p.Key()] || !wins[p.Key()] && score != 0 || Evaluate(&mirror) != Evaluate(p) {
				t.Fatalf("%s scores %s; won is %v", p.FEN(), score, wins[p.Key()])
			}
		}
		total += len(positions)
	}
	t.Logf("%d of %d positions are won", len(wins), total)
}
