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
