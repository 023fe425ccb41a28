package coach

import (
	"testing"

	"precept/board"
)

func TestProofs(t *testing.T) {
	for _, test := range []struct {
		game, move   string
		setUps, gain int
	}{
		{"e4 e5 Nf3 Qg5", "Nxg5", 0, 900},
		{"e4 e5 Nf3 Nc6", "Nxe5", 2, 0},
		{"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - |", "Nc7+", 0, 0}, // a fork needs setting up
		{"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - |", "Nc7+", 1, 500},
		{"6k1/5pp1/7p/2n1b3/8/2P5/3P1PPP/1R4K1 w - - |", "d4", 1, 200},
		{"6k1/5pp1/7p/2n1b3/8/2P5/3P1PPP/R5K1 w - - |", "d4", 1, 0}, // the knight gets away by attacking the rook
	} {
		p := setUp(t, test.game, false).Position()
		m, err := p.ParseMove(test.move)
		if err != nil {
			t.Fatal(err)
		}
		gain, v := 0, newProver(p.Turn(), lead(p, p.Turn())+pawnWorth)
		if v.opens(p, m, test.setUps) {
			gain = v.utmost(p, m, test.setUps).need - lead(p, p.Turn())
		}
		if gain != test.gain {
			t.Errorf("%s %s with %d set-up moves wins %d, want %d", test.game, test.move, test.setUps, gain, test.gain)
		}
	}
}

func TestAProofAllocatesNothing(t *testing.T) {
	p := setUp(t, "e4 e5 Nf3 Nc6 Bc4 Nf6", false).Position()
	m, _ := p.ParseMove("Ng5")
	v := newProver(board.White, seriousWorth)
	if count := testing.AllocsPerRun(1, func() { v.opens(p, m, 2) }); count > 0 || *v.nodes == proofNodes {
		t.Errorf("%v allocations in %d nodes", count, proofNodes-*v.nodes)
	}
}

func TestAMateBySacrificeIsSeenAtAnyEffort(t *testing.T) {
	// A smothered mate: 1. Qg8+ Rxg8 2. Nf7#.
	game := setUp(t, "r4r1k/1q4pp/7N/8/8/1Q6/6PP/6K1 w - - |", false)
	h, err := newCoach(t).WithNodes(200).Hint(t.Context(), setUp(t, "r4r1k/6pp/7N/8/8/1Q6/6PP/q4BK1 w - - |", false))
	if err != nil || h.Idea != "You have a smothered mate in 2." {
		t.Errorf("got %+v, %v", h, err)
	}
	if m := matingCheck(game.Position(), shortMate); m != board.NoMove {
		t.Errorf("the queen guards f7, but %v is said to mate", m)
	}
}
