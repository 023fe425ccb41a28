package coach

import (
	"strings"
	"testing"
)

// These lines are given, not searched, so each tests one rule whatever the engine prefers.
// The side to move wins by the given tactic, or by none that has a name.
var wins = []struct {
	reason          Reason
	fen, line, text string
}{
	{Fork, "r3k3/7p/8/1N6/8/8/7P/6K1 w", "Nc7+ Kd7 Nxa8 Ke6",
		"wins a rook with 1. Nc7+ Kd7 2. Nxa8: the knight on c7 forks the king on e8 and the rook on a8."},
	{Fork, "4k3/1q5p/8/8/4N3/8/7P/3R2K1 w", "Nd6+ Ke7 Nxb7 h6", "wins the queen"},
	{Fork, "r3k3/2p4p/8/1N6/8/8/7P/6K1 w", "Nxc7+ Kd7 Nxa8 Ke6", "a rook and a pawn"}, // more telling than the loose pawn
	{material, "r3k3/7p/8/1N6/8/8/6BP/6K1 w", "Nc7+ Kd7 Nxa8 Ke6", ""},                // the rook hung already
	{"", "r3k3/7p/8/1N6/8/8/7P/6K1 w", "Nc7+ Kd7 Nb5 Ke6", ""},                        // the line does not take it

	{Attraction, "r1b3k1/2R5/4p3/8/2B5/8/8/6K1 w", "Rxc8+ Rxc8 Bxe6+ Kg7 Bxc8 Kf6", "lures the rook on a8 to c8"},
	{LoosePiece, "rn2r1k1/1p4p1/8/8/8/5Q2/8/4R1K1 w", "Rxe8+ Kh7 Qxb7 Kh6 Qxa8 Kg6", "rook on e8"}, // what follows is a consequence

	{Pin, "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5 dxe5", "the knight on e5 is pinned to the king on e8 by the rook on e1"},
	{"", "3k4/8/3p4/4n3/8/8/5P2/4R1K1 w", "f4 Kd7 fxe5 dxe5", ""}, // it could have moved
	{Pin, "6k1/5p2/6n1/8/8/1B6/2Q4P/6K1 w", "Qxg6+ Kf8 Kf2 Ke7", "so it does not really guard g6"},
	{Pin, "4k3/7p/2q5/8/P7/8/7P/5BK1 w", "Bb5 Qxb5 axb5 Kd7", "the queen for a bishop"},

	{Skewer, "4k2r/8/8/8/8/8/8/R5K1 w", "Ra8+ Ke7 Rxh8 Ke6", "the rook on a8 skewers the king on e8 and the rook on h8"},
	{Skewer, "1r4k1/8/3r4/8/8/4B1P1/8/6K1 w", "Bf4 Rbd8 Bxd6 Rxd6", "a rook for a bishop"},
	{Skewer, "1r6/2k4p/1N6/8/8/8/3B3P/6K1 w", "Bf4+ Kc6 Bxb8 Kxb6 Bf4 h5", "a rook for a knight"}, // the line does not stop short
	{"", "6k1/5p2/5n2/8/8/8/8/R5K1 w", "Rf1 Nh7 Rxf7 Ng5 Ra7", ""},                                // a pawn behind is no skewer

	{DiscoveredAttack, "4k3/7p/8/8/3q4/3B4/7P/3Q3K w", "Bb5+ Ke7 Qxd4 h6",
		"the move Bb5+ uncovers an attack by the queen on d1 on the queen on d4"},
	{DiscoveredAttack, "3qk3/7p/8/4N3/8/8/7P/4R2K w", "Nc6+ Kd7 Nxd8 Kxd8", "on the king on e8"},
	{DiscoveredAttack, "4k3/1p5p/2n5/4N3/8/8/7P/4R2K w", "Nxc6+ Kd7 Nd4 h6", "wins a knight"},

	{OverworkedPiece, "6k1/8/3p4/2n1b3/8/1N6/8/4R1K1 w", "Nxc5 dxc5 Rxe5 Kf7", "cannot guard both the bishop on e5 and the knight on c5"},
	{OverworkedPiece, "6k1/8/3p4/2n1b3/8/1N6/8/4R1K1 w", "Nxc5 Bf6 Nd3 Kf7", "cannot guard both the bishop on e5 and the knight on c5"},
	{Underguarded, "6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5 Kf7", "depends on the knight on f6, which can be taken"},
	{Underguarded, "6k1/8/5n2/3b4/6P1/8/8/3R2K1 w", "g5 Nh7 Rxd5 Kf7", "which can be driven away"},
	{Underguarded, "3r2k1/8/8/3n4/8/8/3R4/3R2K1 w", "Rxd5 Rxd5 Rxd5 Kf7", "too few guards"},

	{Deflection, "3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8 Kg7", "Bxf7+ draws the king on e8 away from the queen on d8"},
	{Attraction, "6k1/5pp1/3q4/6N1/8/8/8/1K5R w", "Rh8+ Kxh8 Nxf7+ Kg8 Nxd6 g6", "Rh8+ lures the king on g8 to h8, where Nxf7+ hits it"},
	{Clearance, "2q4k/4Bp1p/6p1/3N4/8/8/8/6K1 w", "Bf6+ Kg8 Ne7+ Kf8 Nxc8 h6", "Bf6+ clears e7"},
	{Interference, "3r2k1/5pp1/7p/8/2B1P3/7P/3n1PP1/2R1K3 w", "Bd5 Kf8 Kxd2", "Bd5 cuts off the rook on d8 from the knight on d2"},
	{MateThreat, "3qkb2/3p1p2/8/8/8/8/8/R5K1 w", "Re1+ Qe7 Rxe7+ Bxe7", "has no square to go to after Re1+"},

	{TrappedPiece, "6k1/7p/8/8/8/1P6/b1P5/2K5 w", "Kb2 Bxb3 cxb3 Kf7", "the bishop on a2 is trapped, with no safe square after Kb2"},
	{"", "6k1/7p/8/8/8/8/b1P5/2K5 w", "Kb2 Bb3 cxb3 Kf7", ""}, // it had a whole diagonal

	{BackRank, "6k1/5ppp/3b4/8/2r5/8/8/R5K1 w", "Ra8+ Rc8 Rxc8+ Bf8 Kf2 h6", "has no escape from the back rank"},
	{BackRank, "3r2k1/5ppp/8/3n4/8/8/8/3QR1K1 w", "Qxd5 Rf8 Qd4 h6", "taking on d5 is no good, because of 1... Rxd5 2. Re8#"},

	{material, "6k1/2p2ppp/3n1q2/8/2N5/8/8/4Q1K1 w", "Nxd6 h6 Ne4 Qg6+ Kf1 Kh7", ""}, // the queen could take back, and block

	{Promotion, "8/8/7k/P7/8/8/8/K7 w", "a6 Kg6 a7 Kf6 a8=Q Ke5", "White promotes a pawn with 1. a6 Kg6 2. a7 Kf6 3. a8=Q"},
	{Breakthrough, "7k/ppp5/8/PPP5/8/8/8/7K w", "b6 axb6 c6 bxc6 a6 Kg7 a7 Kf6 a8=Q", "clear the way for the pawn on a5"},
	{Promotion, "7k/7r/P7/8/8/8/8/R5K1 w", "a7 Rxa7 Rxa7 Kg8", "only at that price"},
	{"", "7k/8/P7/8/8/6p1/8/K7 w", "a7 g2 a8=Q+ Kh7 Kb2 g1=Q", ""}, // both promote

	{LoosePiece, "6k1/8/8/3pP3/8/8/8/6K1 w - d6", "exd6 Kf7 Kf2 Ke8", "en passant"},
	{"", "6k1/4p3/3n4/8/1B6/8/8/6K1 w", "Bxd6 exd6 Kf2", ""},         // an even trade
	{"", "r5k1/8/8/3n4/8/8/B7/3R2K1 w", "Rxd5 Rxa2 Rd1 Kf7 Kh1", ""}, // a piece each
}

func TestWins(t *testing.T) {
	q := newCoach(t).inquire(t.Context())
	for _, test := range wins {
		fen := test.fen + map[bool]string{true: " - -"}[strings.HasSuffix(test.fen, "w")]
		reason, text := Reason(""), ""
		if got := firstOf(q.scene(given(t, setUp(t, fen+"|", false), test.line, 0)).wins()); got != nil {
			reason, text = got.id, got.told("%ss")
		}
		if reason != test.reason || !strings.Contains(text, test.text) {
			t.Errorf("%s, %s: want %q, got %q: %s", test.fen, test.line, test.reason, reason, text)
		}
	}
}
