package coach

import (
	"slices"
	"testing"
)

// Each line is given, so it tests one detector whatever the engine prefers. The first line shows the phrase, and the second does not.
var quietMotifs = []struct{ phrase, game, line, miss string }{
	{"blocks the check", "e4 d5 Bb5+", "c6 Ba4", ""},
	{"steps out of check", "e4 f6 d4 d6 Qh5+", "Kd7 Nc3", "g6 Qf3"},
	{"takes back the pawn", "e4 d5 exd5", "Qxd5 Nc3", "Nf6 Nc3"},
	{"sells the bishop on a2, which is trapped, for what it can get", "6k1/7p/8/8/8/1P6/bKP5/8 b - - |", "Bxb3 cxb3", "h6 Kxa2"},
	{"puts the question to the bishop on b5", "e4 e5 Nf3 Nc6 Bb5", "a6 Ba4", "h6 Ba4"},
	{"frees the knight on f6 from its pin", "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Be7 e3", "Bd6 e3"},
	{"costs White the right to castle", "f4 e6 g4 Be7 d4", "Bh4+ Kd2", "Bb4+ c3"},
	{"trades so that Black gets doubled pawns on the c-file", "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6", "Ba4 Nf6"},
	{"trades so that the pawn on d5 is left isolated", "6k1/pp3ppp/4p3/3p4/3PP3/8/PP3PPP/6K1 w - - |", "exd5 exd5", "e5 f6"},
	{"trades a knight for a bishop, which costs Black the bishop pair", "d4 d5 Nf3 Bf5 Nh4 Bg6", "Nxg6 hxg6", "Nf3 e6"},
	{"trades rooks, which suits the side that is ahead", "r2r2k1/p4ppp/8/8/8/8/PP3PPP/R2R2K1 w - - |", "Rxd8+ Rxd8", "Kf1 Rxd1+ Rxd1"},
	{"makes a passed pawn on the d-file", "6k1/8/8/2p5/3P4/8/8/6K1 w - - |", "d5 Kf7", "Kf2 Kf7"},
	{"advances a passed pawn", "6k1/8/8/3P4/8/8/7P/6K1 w - - |", "d6 Kf7", "Kf2 Kf7"},
	{"strikes at the pawn on d4", "e4 e6 d4 d5 e5", "c5 c3", "c6 c3"},
	{"prepares the pawn break d4", "e4 e5 Nf3 Nc6 Bc4 Bc5", "c3 Nf6 d4 exd4", "a3 Nf6 d4 exd4"},
	{"posts the knight on d5, where no pawn can chase it", "r2q2k1/pp3ppp/3p4/4p3/4P3/2N5/PP3PPP/R2Q2K1 w - - |", "Nd5 h6", "Nb5 h6"},
	{"heads for the outpost on d5", "r2q2k1/pp3ppp/3p4/4p3/4P3/8/PP3PPP/R2Q1NK1 w - - |", "Ne3 h6", "Nd2 h6"},
	{"heads for f5 with the knight", "r2q2k1/pp3ppp/3p4/4p3/4P3/8/PP3PPP/R2Q1NK1 w - - |", "Ng3 h6 Nf5 a6", "Ng3 h6 h3 a6"},
	{"brings the rook to the seventh rank", "r5k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - |", "Rd7 h6", "Rd6 h6"},
	{"puts the rook on the open d-file", "r5k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - - |", "Rd1 h6", "Rb1 h6"},
	{"doubles the rooks on the d-file", "r5k1/pp3ppp/8/8/8/8/PP1R1PPP/R5K1 w - - |", "Rad1 h6", "Rc1 h6"},
	{"puts the rook behind the passed pawn on a4", "1r4k1/5ppp/8/8/P7/8/5PPP/3R2K1 w - - |", "Ra1 h6", "Rd4 h6"},
	{"blockades the passed pawn on d4", "6k1/5ppp/8/8/3p4/8/5PPP/4N1K1 w - - |", "Nd3 h6", "Nc2 h6"},
	{"takes the opposition", "8/8/4k3/7p/7P/4K3/8/8 w - - |", "Ke4 Kd6", "Kd4 Kd6"},
	{"heads for d4 with the king", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - |", "Kf1 a6 Ke2 b6 Ke3 h6 Kd4 g6", "Kf1 a6 Kg1 b6"},
	{"offers a trade of rooks", "3r2k1/pp3ppp/8/8/8/8/PP2KPPP/R7 w - - |", "Rd1 h6", "Rc1 h6"},
	{"avoids the trade of rooks", "3r2k1/pp3ppp/8/8/8/8/PP2KPPP/3R4 w - - |", "Rc1 h6", "Rd2 h6"},
	{"makes way for the bishop on f8", "d4 d5 c4", "e6 Nc3", "c6 Nc3"},
	{"adds to the pressure on the pawn on d5", "3r2k1/1b3ppp/8/3p4/8/8/4NPPP/3R2K1 w - - |", "Nc3 h6", "Ng3 h6"},
	{"keeps the bishop on c8 out of g4", "e4 e5 Nf3 d6", "h3 Nf6", "a3 Nf6"},
	{"gives the king a way off the back rank", "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - |", "h3 h6", "Rb1 h6"},
	{"connects the rooks", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1 w - - |", "Qe2 h6", "Qe1 h6"},
	{"attacks the knight on e5 while it is pinned to the king on e8", "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - - |", "f4 Kd7", "f3 Kd7"},
	{"forks the king on e8 and the rook on a8", "r3k3/2p4p/8/1N6/8/8/7P/6K1 w - - |", "Nxc7+ Kd7", "Nd6+ cxd6"},
	{"attacks the bishop on a2 where it has no safe square", "6k1/7p/8/8/8/1P6/b1P5/2K5 w - - |", "Kb2 h6 Kxa2", "Kd2 h6"},
	{
		"threatens mate with Qxg7#, while the pawn on g7 is pinned and cannot take on f6",
		"r5k1/5ppp/8/8/5Q2/6R1/5PPP/6K1 w - - |", "Qf6 g6", "Qd4 g6",
	},
	{"heads for f6 with the king, and lets the pawn on a2 go", "6k1/r6p/8/8/8/6K1/P6P/1R6 w - - |", "Kg4 Rxa2 h4 Ra3 Kg5 Ra4 Kf6", "Kg4 h6 h4 Ra3 Kf5 Ra4 Kf6"},
	{"gains space on the queenside", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - |", "b4 h6", "b3 h6"},
	{"This puts the knight on the rim, where it has few squares.", "e4 e5", "Nh3 d5", "Nf3 d5"},
	{"After 1. a3 Bxf3 2. gxf3, the pawns in front of the king on g1 are broken up.", "1q4k1/5ppp/8/8/6b1/5N2/P4PPP/1Q4K1 w - - |", "a3 Bxf3 gxf3 h6", "Nd2 h6"},
	{
		"At best this gives two pieces for a rook and a pawn, and the pieces are worth more.",
		"e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6 Ng5 O-O", "Bxf7+ Rxf7 Nxf7 Kxf7", "Nf3 d6",
	},
}

func TestQuietMotifs(t *testing.T) {
	q := newCoach(t).WithNodes(500).inquire(t.Context())
	for _, test := range quietMotifs {
		for moves, want := range map[string]bool{test.line: true, test.miss: false} {
			var phrases []string
			s := q.scene(given(t, setUp(t, test.game, false), moves, decisiveLead))
			s.rival = given(t, s.game, "", 0)
			for _, f := range []family{strikes, aims, manoeuvres, harms} {
				for c := range s.propose(f) {
					phrases = append(phrases, c.fill())
				}
			}
			if slices.Contains(phrases, test.phrase) != want {
				t.Errorf("%s %s: %q should be %t among %q", test.game, moves, test.phrase, want, phrases)
			}
		}
	}
}
