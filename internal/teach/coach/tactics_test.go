package coach

import (
	"strings"
	"testing"
)

// In each of these, the last move is an error for the given reason, and the text says so.
var tacticCases = []struct {
	reason     Reason
	game, text string
}{
	{LoosePiece, "e4 e5 Nf3 Nc6 Ng5", "wins a knight"},
	{LoosePiece, "e4 e5 Nf3 Nc6 Nxe5", "The pawn was guarded"},
	{LoosePiece, "e4 e5 Nf3 Qg5 Nc3", "could win the queen"},
	{LoosePiece, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 Nf6", "could win back"},
	{LoosePiece, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d3 Ba3", "wins a bishop"},
	{InBetweenMove, "1kr3R1/ppp1q3/2n5/8/7Q/1P3N2/P1P5/1K6 b - - | Qxh4", "wins back the queen"},
	{CheaperAttacker, "e4 e5 Nf3 Nc6 d3 h6 Bg5", "a cheaper piece"},
	{CheaperAttacker, "3r2k1/pp2qpp1/5n1p/8/8/5N1P/PPQ2PP1/3R2K1 w - - | Qd2", "the queen"},
	{Underguarded, "3r2k1/pb1r1pp1/7p/8/8/7P/PP2NPP1/2RR2K1 w - - | Nd4", "too few guards"},
	{Fork, "6k1/pp3pp1/7p/8/1n6/7P/PP3PP1/R3K3 w - - | h4", "forks the king"},
	{Fork, "5rk1/pb3pp1/1b5p/3p4/8/4N2P/PP1B1PP1/5RK1 w - - | Bc3", "forks"},
	{Fork, "r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - | Nc3", "could win"},
	{Pin, "e4 e5 Nf3 d6 Nc3 Bg4 Nd4", "was pinned"},
	{Skewer, "r5k1/5pp1/7p/8/8/8/4KPPP/7R w - - | Ke1", "skewers the king"},
	{DiscoveredAttack, "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 cxd4 cxd4 Nxd4 Nxd4 Qxd4", "uncovers an attack"},
	{DiscoveredAttack, "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", "uncovers an attack"},
	{OverworkedPiece, "4r2k/p4pp1/1n5p/8/2N1N3/3P3P/P4PP1/R6K w - - | a3", "is overworked"},
	{BackRank, "3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - | Ra7", "a back-rank mate in 1"},
	{BackRank, "4r1k1/pp3pp1/5q1p/8/8/2N5/PP1Q1PPP/6K1 w - - | Qd7", "a back-rank mate"},
	{Promotion, "8/8/6k1/p7/3K4/8/7P/8 w - - | Ke4 a4 Kf4", "promote"},
	{AllowsMate, "f3 e5 g4", "the fool's mate in 1"},
	{AllowsMate, "e4 e5 Bc4 Nc6 Qh5 Nf6", "the scholar's mate in 1"},
	{AllowsMate, "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6", "a smothered mate in 1"},
	{AllowsMate, "3qkb2/pp1p1p1p/8/8/4N3/8/PP3PPP/4RRK1 b - - | a6", "a double-check mate in 1"},
	{MissesMate, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3", "misses the scholar's mate in 1"},
	{MissesMate, "6k1/1r3ppp/8/8/8/8/5PPP/R5K1 w - - | h3", "misses a back-rank mate"},
	{Stalemate, "7k/8/5K2/8/8/8/8/6Q1 w - - | Qg6", "Stalemate throws the win away"},
	{PerpetualCheck, "6k1/6p1/8/7Q/1r6/q7/5PPK/8 b - - | Qa1", "allows a draw by perpetual check"},
	{PerpetualCheck, "6k1/6p1/8/7Q/1r6/q7/5PPK/8 w - - | g3", "misses a draw by perpetual check"},
	{MateThreat, "5rk1/5p1p/5Pp1/4q3/8/8/3Q2PP/5RK1 w - - | h3", "threatens mate"},
	{Zugzwang, "8/8/5K2/3p4/3P4/1k6/8/8 w - - | Ke5", "a zugzwang"},
	{LostEnding, "8/p3kp2/3r2p1/7p/7P/6P1/3R1P2/6K1 w - - | Rxd6", "a trade into a pawn ending"},
	{Desperado, "2b2rk1/pp3pp1/8/q6p/1P6/P5P1/4QPBP/R5K1 b - - | Bg4", "first takes what it can"},
	{Sacrifice, "e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+", "wins a bishop for a pawn"},
	{Stalemate, "7k/7p/7P/8/8/2r5/PP4R1/K7 w - - | Kb1", ""},
}

func TestTacticsAreNamed(t *testing.T) {
	c := newCoach(t)
	for _, test := range tacticCases {
		for _, mirror := range []bool{false, true} {
			j := judgeLast(t, c, setUp(t, test.game, mirror))
			if !j.Verdict.IsError() || j.Reason != test.reason || !strings.Contains(j.Text, test.text) || len(j.Squares) == 0 {
				t.Errorf("%s (mirrored: %v): want %s, got %s %s %v: %s", test.game, mirror, test.reason, j.Verdict, j.Reason, j.Squares, j.Text)
			}
		}
	}
}

// In each of these, the last move comes close to a tactic, which must not be named.
var lookAlikes = []struct {
	not       Reason
	game, why string
}{
	{LoosePiece, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5", "taking the queen allows mate"},
	{LoosePiece, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "the bishop has taken a knight"},
	{LoosePiece, "e4 e5 Nf3 Nc6 d3 h6 Bg5", "the bishop has a guard"},
	{CheaperAttacker, "4k3/pp3ppp/4p3/8/8/2N5/PP3PPP/2b1R1K1 w - - | Nd5", "the pawn is pinned"},
	{CheaperAttacker, "3r2k1/pb1r1pp1/7p/8/8/7P/PP2NPP1/2RR2K1 w - - | Nd4", "the attackers are dearer"},
	{Underguarded, "3r2k1/pb1r1pp1/7p/8/8/4P2P/PP2N1P1/2R2RK1 w - - | Nd4", "two rooks cannot take what a pawn guards"},
	{Underguarded, "e4 e5 Nf3 Nc6 Ng5", "there is no guard at all"},
	{Fork, "6k1/pp3pp1/7p/8/1n6/1B5P/PP3PP1/R3K3 w - - | h4", "the bishop takes the forking knight"},
	{Fork, "6k1/pp3pp1/7p/8/1n6/7P/PP3PP1/2R1K3 w - - | Rc2", "the knight takes the rook with check, but attacks nothing else"},
	{Pin, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5", "the pinned knight takes all the same"},
	{Pin, "e4 e5 Nf3 d6 Nc3 Bg4 Ba6", "a pin stands, but another piece is lost"},
	{Skewer, "r5k1/5pp1/7p/8/8/6N1/4KPPP/7R w - - | Ke1", "the knight guards the rook behind"},
	{Skewer, "e4 e5 Nf3 d6 Nc3 Bg4 Nd4", "the cheaper piece is in front"},
	{DiscoveredAttack, "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 Bd3 Bd7 O-O cxd4 cxd4 Nxd4 Nxd4 Qxd4", "the bishop has no check"},
	{DiscoveredAttack, "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Qe7 Qxe4 d6 d4 Nc6 Ba6", "the pawn takes what hangs"},
	{OverworkedPiece, "4r1k1/pp3pp1/1n5p/8/2B1N3/1P1P3P/P4PP1/R5K1 w - - | a3", "the bishop has a second guard"},
	{OverworkedPiece, "4r1k1/pp3pp1/1n5p/8/2B1N3/3P3P/P4PP1/R5K1 w - - | d4", "the pawn guards neither"},
	{TrappedPiece, "2k4r/pp3pp1/5n1p/8/8/4B2P/PPP2PP1/5RK1 w - - | Bxa7", "the pawn that would shut it in has no guard"},
	{TrappedPiece, "4r1k1/pp3pp1/1n1p3p/8/4N3/3P3P/PP3PP1/R3K3 w - - | a3", "the knight has squares, but is pinned"},
	{BackRank, "3r2k1/5ppp/8/8/8/7P/5PP1/R5K1 w - - | Ra7", "the king has an escape square"},
	{BackRank, "8/8/8/8/8/1r4k1/8/R6K w - - | Ra8", "the enemy king closes the exits"},
	{Promotion, "8/8/6k1/p7/3K4/8/7P/8 w - - | Ke4", "the king is still in the square"},
	{Promotion, "r5k1/1P3pp1/7p/8/8/7P/1R3PP1/6K1 b - - | Rb8", "the pawn is blocked"},
	{AllowsMate, "e4 e5 Bc4 Nc6 Qh5 Qe7", "f7 is guarded"},
	{AllowsMate, "6k1/8/5K2/8/8/8/8/1Q6 b - - | Kh8", "the game is lost anyway"},
	{MissesMate, "7k/8/5K2/8/8/8/8/6Q1 w - - | Qg2", "a slower mate"},
	{MissesMate, "e4 e5 Bc4 Nh6 Qh5 Nc6 Qg5", "f7 is guarded"},
	{LostEnding, "8/4kp2/3r2p1/7p/7P/6P1/3R1PK1/8 w - - | Rxd6", "the pawn ending is level"},
	{PerpetualCheck, "6k1/5pp1/8/7Q/1r6/q7/5PPK/8 b - - | Qa1", "there is no check"},
	{Deflection, "e4 d6 d4 Nf6 Bc4 c5 dxc5 Nc6 Nf3 dxc5", "the knight guards the queen too"},
	{Attraction, "6k1/ppq2pp1/6p1/6N1/8/P7/1PP3P1/1K5R b - - | Qe7", "no fork follows"},
	{Clearance, "r5k1/pp3ppp/8/3N4/8/7P/PP3PP1/6K1 b - - | Rc8", "nothing stood on e7"},
	{Desperado, "e4 e5 Nf3 Qg5", "only one piece hangs"},
	{Sacrifice, "e4 e5 Nf3 Nc6 Ng5", "the knight is just put where it hangs"},
	{Stalemate, "5k2/5P2/4K3/8/8/8/8/8 w - - | Kf6", "it was a draw anyway"},
	{Stalemate, "7k/p7/5K2/8/8/8/8/6Q1 w - - | Qg6", "a pawn can still move"},
}

func TestLookAlikesAreNot(t *testing.T) {
	c := newCoach(t)
	for _, test := range lookAlikes {
		if j := judgeLast(t, c, setUp(t, test.game, false)); j.Reason == test.not {
			t.Errorf("%s is no %s, since %s: %s", test.game, test.not, test.why, j.Text)
		}
	}
}

func TestEveryTacticIsTestedBothWays(t *testing.T) {
	named, refused := map[Reason]bool{}, map[Reason]bool{}
	for _, test := range tacticCases {
		named[test.reason] = true
	}
	for _, test := range wins {
		named[test.reason] = true
	}
	for _, test := range goodMoves {
		named[test.reason] = true
	}
	for _, test := range falseIdeas {
		refused[test.not] = true
	}
	for _, test := range lookAlikes {
		refused[test.not] = true
	}
	for _, id := range Tactics() {
		if !named[id] || !refused[id] {
			t.Errorf("%s needs a case and a look-alike", id)
		}
	}
}
