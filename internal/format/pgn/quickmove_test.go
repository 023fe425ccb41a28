package pgn

import (
	"math/rand/v2"
	"testing"

	"precept/board"
)

func TestQuickMoveAgreesWithParseMove(t *testing.T) {
	random, quick := rand.New(rand.NewPCG(3, 4)), 0
	for range 20 {
		p, _ := board.Start960(random.IntN(960))
		for ply := 0; ply < 120 && p.HasLegalMove(); ply++ {
			legal := p.LegalMoves()
			move := legal[random.IntN(len(legal))]
			to, file := move.To().String(), move.From().String()[:1]
			for _, text := range []string{p.SAN(move), to, file + "x" + to, "bx" + to, "B" + to, "K" + to, "N" + to, "Rx" + to, "Q" + file + to} {
				if got := quickMove(&p, text); got != board.NoMove {
					quick++
					if want, err := p.ParseMove(text); got != want {
						t.Fatalf("%s in %s: got %v, want %v, %v", text, p.FEN(), got, want, err)
					}
				}
			}
			p = p.Play(move)
		}
	}
	if quick < 2000 {
		t.Errorf("only %d moves took the quick way", quick)
	}
}
