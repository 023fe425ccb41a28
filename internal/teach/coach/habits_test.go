package coach

import (
	"testing"
)

func TestHabits(t *testing.T) {
	const castled = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 Nc3 O-O"
	tested, q := map[Reason]bool{}, newCoach(t).inquire(t.Context())
	for _, test := range []struct {
		want               Reason
		game, played, best string
	}{
		{"wing-pawn-opening", "e4 e5", "h4 Nf6", "Nf3"},
		{"", "e4 e5 Nf3 d6 d4 Bg4", "h3 Bxf3", "dxe5"}, // it attacks the bishop
		{"", "e4 e5", "g3 Nf6", "Nf3"},                 // it makes way for one
		{"many-pawn-moves", "e4 e5 d3 Nc6 c3 Nf6", "f3 d5", "Nf3"},
		{"", "e4 e5", "f3 d5", "Nf3"},
		{"bishops-before-knights", "e4 e5", "Bd3 Nf6", "Nf3"},
		{"", "e4 e5 Nf3 Nc6", "Bd3 Nf6", "Nc3"},
		{"piece-moved-twice", "e4 e5 Nf3 Nc6", "Nh4 Qxh4", "Bb5"},
		{"", "e4 e5 Nf3 Nc6 Bb5 a6", "Be2 Nf6", "Bxc6"}, // it was attacked
		{"early-queen", "e4 e5", "Qg4 Nf6", "Nf3"},
		{"", "e4 d5 exd5", "Qxd5 Nc3", "Nf6"},
		{"pawn-hunt", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6 Qd2", "Qxb2 Rb1", "Nc6"},
		{"late-castling", "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6", "Qe2 Bg4", "O-O"},
		{"shelter-moved", castled, "g4 Bxg4", "Bg5"},
		{"", castled, "g4 Bxg4", "g3"}, // the best move does the same
		{"needless-check", "r4k2/p4pp1/7p/8/8/5B1P/P4PP1/1R4K1 w - - |", "Rb8+ Rxb8", "Bxa8"},
		{"trades-pieces-behind", "r2r2k1/pp3ppp/8/8/8/8/P4PPP/R2R2K1 w - - |", "Rxd8+ Rxd8", "Kf1 Kf8"},
		{"", "r2r2k1/p4ppp/8/8/8/8/PP3PPP/R2R2K1 w - - |", "Rxd8+ Rxd8", "Rdc1 Kf8"},
		{"trades-pawns-ahead", "6k1/8/5p2/6p1/7P/8/3B2P1/6K1 w - - |", "hxg5 fxg5", "h5 Kg7"},
		{"idle-king", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - |", "a3 Kf8", "Kf1 Kf8 Ke2"},
		{"", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - |", "f3 Kf8 Kf2 Ke7 Ke3", "Kf1 Kf8 Ke2"}, // it comes out anyway
		{"", "q5k1/pp3ppp/8/8/8/8/PP3PPP/Q5K1 w - - |", "a3 Kf8", "Kf1 Kf8 Ke2"},
	} {
		game, got := setUp(t, test.game, false), Reason("")
		s := q.scene(given(t, game, test.played, -80))
		s.rival, s.stake = given(t, game, test.best, 0), 80
		for c := range s.propose(habits) {
			if got == "" && s.contrast(c) {
				got = c.id
			}
		}
		if got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.game, test.played, got, test.want)
		}
		tested[test.want] = true
	}
	for _, id := range Habits() {
		if !tested[id] {
			t.Errorf("%s has no test", id)
		}
	}
}
