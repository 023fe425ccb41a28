package coach

import (
	"testing"

	"precept/board"
)

func TestMateNames(t *testing.T) {
	for game, want := range map[string]string{
		"f3 e5 g4 Qh4":                              "the fool's mate",
		"e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7":                "the scholar's mate",
		"e4 e5 Nf3 h6 Nxe5 a6 Qf3 a5 Qxf7":          "mate", // a knight backs up the queen
		"6rk/6pp/8/6N1/8/8/8/6K1 w - - | Nf7":       "a smothered mate",
		"3qkb2/3p1p2/8/8/4N3/8/8/4R1K1 w - - | Nf6": "a double-check mate",
		"6k1/5ppp/8/8/8/8/8/R5K1 w - - | Ra8":       "a back-rank mate",
		"6k1/5pp1/8/8/8/3B4/8/R5K1 w - - | Ra8":     "a back-rank mate", // the one gap is watched
		"6k1/8/6K1/8/8/8/8/R7 w - - | Ra8":          "mate",
		"7k/5Qpp/8/8/2B5/8/8/6K1 w - - | Qg8":       "mate", // the queen needs no corridor
	} {
		if p := setUp(t, game, false).Position(); p.HasLegalMove() || mateName(p) != want {
			t.Errorf("%s is %s, want %s", game, mateName(p), want)
		}
	}
}

func TestAMateBySacrificeIsSeenAtAnyEffort(t *testing.T) {
	// A smothered mate: 1. Qg8+ Rxg8 2. Nf7#.
	game := setUp(t, "r4r1k/1q4pp/7N/8/8/1Q6/6PP/6K1 w - - |", false)
	h, err := newCoach(t).WithNodes(200).Hint(t.Context(), setUp(t, "r4r1k/6pp/7N/8/8/1Q6/6PP/q4BK1 w - - |", false))
	if err != nil || h.Idea != "You have a smothered mate in 2." {
		t.Errorf("got %+v, %v", h, err)
	}
	if m := matingCheck(game.Position(), plainMate); m != board.NoMove {
		t.Errorf("the queen guards f7, but %v is said to mate", m)
	}
}
