package search

import (
	"testing"

	"precept/board"
)

func TestEndingsArePlayedOut(t *testing.T) {
	if testing.Short() {
		t.Skip("whole endings take too long under the race detector")
	}
	engines := [2]*Engine{mustEngine(t), mustEngine(t)}
	for _, c := range []struct {
		name, fen string
		want      board.Result
	}{
		{"queen", "8/8/8/3k4/8/8/8/Q6K w - -", board.WhiteWins},
		{"rook", "7K/8/8/3k4/8/8/8/R7 w - -", board.WhiteWins},
		{"two bishops", "8/8/8/3k4/8/8/8/KBB5 w - -", board.WhiteWins},
		{"bishop and knight", "k7/8/2K5/8/8/8/8/1NB5 w - -", board.WhiteWins},
		{"a won pawn ending", "4k3/8/8/8/8/8/4P3/4K3 w - -", board.WhiteWins},
		{"the same, drawn by the move", "4k3/8/8/8/8/8/4P3/4K3 b - -", board.Draw},
		{"Lucena", "2K5/2P1k3/8/8/8/8/1r6/3R4 w - -", board.WhiteWins},
	} {
		game := mustGame(t, c.fen, "")
		for game.Outcome().Ending == board.NotOver {
			turn := game.Position().Turn()
			nodes := [2]uint64{board.White: 50_000, board.Black: 10_000}[turn]
			_ = game.Play(engines[turn].Search(t.Context(), game, Limits{Nodes: nodes}, nil).Best())
		}
		if outcome := game.Outcome(); outcome.Result != c.want {
			t.Errorf("%s: %s by %s in %s", c.name, outcome.Result, outcome.Ending, game.Position().FEN())
		}
	}
}

// A rule is of use only if the search finds no way round it, and still finds the win in its look-alike.
func TestFortressesSurviveTheSearch(t *testing.T) {
	for _, c := range []struct{ name, drawn, won string }{
		{"too few moves", "8/8/8/4k3/8/8/8/1NB1K3 w - - 84 90", "8/8/8/4k3/8/8/8/1NB1K3 w - -"},
		{"rook and pawn", "1k6/1p6/2r5/8/4K3/8/7Q/8 b - -", "8/2k5/2p5/3r4/5K2/8/7Q/8 w - -"},
		{"pawn on the seventh", "8/6K1/8/8/3Q4/8/p7/1k6 w - -", "8/6K1/8/8/4Q3/8/1p6/2k5 w - -"},
		{"pawn against rook", "R7/6K1/8/8/8/2kp4/8/8 w - -", "R7/8/8/8/8/2kp4/5K2/8 w - -"},
		{"Philidor", "4k3/R7/7r/3KP3/8/8/8/8 w - -", "2K5/2P1k3/8/8/8/8/1r6/3R4 w - -"},
	} {
		drawn := mustEngine(t).Search(t.Context(), mustGame(t, c.drawn, ""), Limits{Nodes: 30_000}, nil).Lines[0].Score
		won := mustEngine(t).Search(t.Context(), mustGame(t, c.won, ""), Limits{Nodes: 30_000}, nil).Lines[0].Score
		if max(drawn, -drawn) >= 100 || won < 150 {
			t.Errorf("%s: the draw scores %s, and the win %s", c.name, drawn, won)
		}
	}
}

// The checks take many moves to repeat, so this one needs a longer search.
func TestARookThatChecksForEverDraws(t *testing.T) {
	game := mustGame(t, "k7/P5R1/5K2/7r/8/6P1/8/8 b - -", "")
	if score := mustEngine(t).Search(t.Context(), game, Limits{Nodes: 500_000}, nil).Lines[0].Score; score < -50 {
		t.Errorf("the draw scores %s", score)
	}
}
