package coach

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

// wildMove favours captures and checks, so that random play is full of tactics.
func wildMove(random *rand.Rand, p *board.Position) board.Move {
	moves := p.LegalMoves()
	for range 6 {
		m := moves[random.IntN(len(moves))]
		if next := p.Play(m); p.IsNoisy(m) || m.IsCastle() || next.InCheck() {
			return m
		}
	}
	return moves[random.IntN(len(moves))]
}

var namedPiece = regexp.MustCompile(`[Tt]he (\w*[^s ]|) on ([a-h][1-8])`)

// In wild games every move gets a judgement and a hint, and no empty square is named as a piece.
func TestReasonsNameOnlyPiecesThatAreThere(t *testing.T) {
	random, seen, c := rand.New(rand.NewPCG(1, 2)), map[Reason]bool{}, newCoach(t).WithNodes(500)
	for range 3 {
		start, _ := board.Start960(random.IntN(960))
		for game := board.NewGame(start); len(game.Moves()) < 90 && game.Outcome().Ending == board.NotOver; {
			p := game.Position()
			m := wildMove(random, p)
			j, err := c.Judge(t.Context(), game, m)
			h, hintErr := c.Hint(t.Context(), game)
			if err != nil || hintErr != nil || h.Idea == "" || h.Reason == "" || j.Verdict.IsError() && j.Text == "" {
				t.Fatalf("%s: %+v, %v\n%+v, %v", p.FEN(), j, err, h, hintErr)
			}
			seen[j.Reason] = true
			for _, named := range namedPiece.FindAllStringSubmatch(j.Text+" "+h.Text, -1) {
				if !slices.Contains([]string{"pawn", "knight", "bishop", "rook", "queen", "king"}, named[1]) {
					t.Fatalf("%s: %s %s", p.FEN(), j.Text, h.Text)
				}
			}
			if slices.Contains(j.Squares, board.NoSquare) || strings.ContainsAny(j.Text+h.Text+h.Idea, "{%") {
				t.Fatalf("%s: the squares are %v: %s %s", p.FEN(), j.Squares, j.Text, h.Text)
			}
			game.Play(m)
		}
	}
	if len(seen) < 8 {
		t.Errorf("the games were too tame: %v", seen)
	}
}
