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

var namedPiece = regexp.MustCompile(`[Tt]he (pawn|knight|bishop|rook|queen|king) on ([a-h][1-8])`)

// standsSomewhere reports whether a kind of man is on a square at some point of a line, or a text moves one there.
func standsSomewhere(p board.Position, moves []board.Move, text, kind, name string) bool {
	square, _ := board.ParseSquare(name)
	for _, m := range moves {
		if p.PieceAt(square).Type().String() == kind {
			return true
		}
		p = p.Play(m)
	}
	letter := map[string]string{"pawn": " [a-h]?", "knight": "N", "bishop": "B", "rook": "R", "queen": "Q", "king": "K"}[kind]
	return p.PieceAt(square).Type().String() == kind || regexp.MustCompile(letter+`[a-h1-8]?x?`+name).MatchString(strings.ReplaceAll(text, " on ", ""))
}

// In wild games every move gets a judgement and a hint, and every man that they name is there.
func TestReasonsNameOnlyPiecesThatAreThere(t *testing.T) {
	random, seen, c := rand.New(rand.NewPCG(1, 2)), map[Reason]bool{}, newCoach(t).WithNodes(500)
	for range 3 {
		start, _ := board.Start960(random.IntN(960))
		for game := board.NewGame(start); len(game.Moves()) < 70 && game.Outcome().Ending == board.NotOver; {
			p := game.Position()
			m := wildMove(random, p)
			j, err := c.Judge(t.Context(), game, m)
			h, hintErr := c.Hint(t.Context(), game)
			if err != nil || hintErr != nil || h.Idea == "" || j.Verdict.IsError() && j.Text == "" || j.Best != h.Move && j.Best != m {
				t.Fatalf("%s: %+v, %v\n%+v, %v", p.FEN(), j, err, h, hintErr)
			}
			seen[j.Reason] = true
			text := j.Text + " " + h.Text
			for _, named := range namedPiece.FindAllStringSubmatch(text, -1) {
				if !slices.ContainsFunc([][]board.Move{j.Line, j.BestLine, h.Line}, func(moves []board.Move) bool {
					return standsSomewhere(*p, moves, text, named[1], named[2])
				}) {
					t.Fatalf("%s: there is no %s on %s: %s", p.FEN(), named[1], named[2], text)
				}
			}
			if slices.Contains(j.Squares, board.NoSquare) || strings.ContainsAny(text+h.Idea, "{%") || strings.Contains(text, "  ") {
				t.Fatalf("%s: the squares are %v: %s", p.FEN(), j.Squares, text)
			}
			game.Play(m)
		}
	}
	if len(seen) < 8 {
		t.Errorf("the games were too tame: %v", seen)
	}
}
