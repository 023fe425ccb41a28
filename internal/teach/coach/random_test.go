package coach

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"precept/board"
	"precept/eval"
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

func wildLine(random *rand.Rand, p *board.Position, score eval.Score) line {
	l := line{score: score, positions: []board.Position{*p}}
	for plies := 1 + random.IntN(16); len(l.moves) < plies && l.ending == board.NotOver; l.ending = l.end().Outcome().Ending {
		m := wildMove(random, l.end())
		l.moves, l.positions = append(l.moves, m), append(l.positions, l.end().Play(m))
	}
	return l
}

var namedPiece = regexp.MustCompile(`[Tt]he (\w*[^s ]|) on ([a-h][1-8])`)

// Whatever the lines, every piece that a reason names stands on that square at some time in one of them.
func TestReasonsNameOnlyPiecesThatAreThere(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[Reason]bool{}
	for range 10 {
		start, _ := board.Start960(random.IntN(960))
		for game := board.NewGame(start); len(game.Moves()) < 150 && game.Outcome().Ending == board.NotOver; {
			p := game.Position()
			best, played := wildLine(random, p, 100), wildLine(random, p, -eval.Score(random.IntN(300)))
			var j Judgement
			j.explain(game, best, played)
			seen[j.Reason] = true
			for _, named := range namedPiece.FindAllStringSubmatch(j.Text, -1) {
				s, _ := board.ParseSquare(named[2])
				if !slices.ContainsFunc(slices.Concat(best.positions, played.positions), func(p board.Position) bool {
					return p.PieceAt(s) != board.NoPiece && p.PieceAt(s).Type().String() == named[1]
				}) {
					t.Fatalf("%s: %s", p.FEN(), j.Text)
				}
			}
			if slices.Contains(j.Squares, board.NoSquare) {
				t.Fatalf("%s: the squares are %v: %s", p.FEN(), j.Squares, j.Text)
			}
			game.Play(wildMove(random, p))
		}
	}
	for _, id := range []Reason{Fork, Pin, Skewer, DiscoveredAttack, TrappedPiece, Promotion, Underguarded} {
		if !seen[id] {
			t.Errorf("the lines were too tame for %s", id)
		}
	}
}
