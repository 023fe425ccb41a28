package board

import (
	"math/rand/v2"
	"strings"
	"testing"
)

const busyFEN = "r3k2r/1P3ppp/2n1bn2/2bpP3/2B3q1/2N2N2/P1Q2PpP/R3K2R w KQkq d6 0 14"

func mustFEN(t testing.TB, fen string) *Position {
	t.Helper()
	p, err := ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func mustPlay(t testing.TB, fen, moves string) *Game {
	t.Helper()
	game := NewGame(*mustFEN(t, fen))
	for _, text := range strings.Fields(moves) {
		m, err := game.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// eachRandomPosition visits the positions of seeded random games, half of them Chess960.
func eachRandomPosition(games int, visit func(p *Position)) {
	random := rand.New(rand.NewPCG(1, 1))
	for game := range games {
		p := Start()
		if game%2 == 1 {
			p, _ = Start960(random.IntN(960))
		}
		for range 200 {
			visit(&p)
			moves := p.LegalMoves()
			if len(moves) == 0 {
				break
			}
			m := moves[random.IntN(len(moves))]
			if last := moves[len(moves)-1]; last.IsCastle() && random.IntN(2) == 0 {
				m = last
			}
			p = p.Play(m)
		}
	}
}
