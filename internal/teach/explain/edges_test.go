package explain

import (
	"slices"
	"testing"

	"precept/board"
	"precept/eval"
)

func TestOnlyWhatAccountsForALeadIsNamed(t *testing.T) {
	const (
		weakPawns = "4k3/1pp2ppp/2p5/8/8/8/PPP2PPP/4K2R w - -"
		fork      = "r3k3/p1N2p1p/2p2p2/2n5/8/8/PP3PPP/4K2R b - -"
		pawnUp    = "r3k3/p1N2pp1/8/2n5/8/8/PP3PPP/4K2R b - -"
		passer    = "r5k1/5ppp/1P6/p7/P7/8/6PP/1R4K1 w - -"
	)
	for _, test := range []struct {
		why, fen string
		score    eval.Score
		want     []string
	}{
		{"beside a rook, weak pawns are nothing", weakPawns, 900, []string{"more material"}},
		{"the fork is the cause, and not the weak pawns", fork, 550, nil},
		{"the fork is the cause, and not the extra pawns", pawnUp, 800, nil},
		{"a mate does not rest on a passed pawn", passer, eval.Mate - 9, nil},
		{"a side that is losing has no lead to account for", passer, -300, nil},
		{"a small lead may", passer, 80, []string{"a passed pawn"}},
	} {
		game, _ := setUp(t, test.fen)
		p := *game.Position()
		for side, at := range []Searched{{p, test.score}, {p.Mirror(), -test.score}} {
			if got := Edges(board.Color(side), []Searched{at, at}); !slices.Equal(got, test.want) {
				t.Errorf("%s: %s has %q", test.why, board.Color(side), got)
			}
		}
	}
}
