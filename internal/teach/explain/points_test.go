package explain

import (
	"slices"
	"testing"

	"precept/board"
	"precept/eval"
)

// In each position the principle is White's strength or weakness.
var textbook = []struct{ id, fen string }{
	{"centre-pawn", "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq -"},
	{"centre-control", "r1bqkb1r/pppppppp/n6n/8/2B2B2/2NPPN2/PPP2PPP/R2QK2R b KQkq -"},
	{"rook-on-seventh", "1r4k1/p1p1Rppp/8/8/8/6P1/P1P2P1P/6K1 w - -"},
	{"rook-on-seventh", "r7/p3R1pp/5pk1/8/8/6P1/P4P1P/6K1 w - -"},
	{"passed-pawn", "r5k1/pp3ppp/8/3P4/8/8/P4PPP/R5K1 w - -"},
	{"king-shelter", "r2q1rk1/ppp2ppp/8/8/5PPP/8/PPP5/R2Q1RK1 w - -"},
	{"open-lines-at-king", "r2q1rk1/ppp2p1p/6p1/8/8/8/PPPPP3/R2Q1RK1 w - -"},
	{"king-attack", "r2q1rk1/ppp2ppp/2n5/6NQ/8/3B4/PPP2PPP/R4RK1 w - -"},
	{"castling", "r2q1rk1/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R2QK2R w - -"},
	{"king-guard", "3q1rk1/ppp1bppp/4bnn1/NB6/N7/8/PPP2PPP/3Q1RK1 w - -"},
	{"back-rank", "3r2k1/p4pp1/7p/8/8/8/P1R2PPP/6K1 w - -"},

	{"material", "2b1k3/pp3ppp/8/8/8/8/PP3PPP/R3K3 w - -"},
	{"bishop-pair", "1nb1k3/pp3ppp/8/8/8/8/PP3PPP/2B1KB2 w - -"},
	{"open-or-closed", "1n2k3/pp3ppp/8/8/8/8/PP2BPPP/4K3 w - -"},
	{"trade-when-ahead", "r3k3/pp3ppp/8/8/8/8/PP3PPP/RN2K3 w - -"},
	{"drawish", "7k/8/8/7P/8/8/4B3/4K3 w - -"},

	{"space", "rnbqkbnr/pp3ppp/2p5/2P1P3/3P1P2/8/PP4PP/RNBQKBNR w KQkq -"},
	{"development", "r1bqk2r/pppp1ppp/2n2n2/2b1p3/4P3/P6P/1PPP1PP1/RNBQKBNR w KQkq -"},
	{"early-queen", "rnbqkbnr/pppp1ppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq -"},
	{"mobility", "6k1/pp3ppp/8/3b4/3r4/1p6/1PPP1PPP/RB4K1 w - -"},
	{"restriction", "6k1/p4ppp/8/8/N2b4/8/P4PPP/6K1 w - -"},
	{"knight-on-rim", "6k1/pp3ppp/5n2/8/N7/8/PP3PPP/6K1 w - -"},
	{"outpost", "6k1/pp2bppp/3p4/3Np3/4P3/8/PPP2PPP/6K1 w - -"},
	{"outpost-in-reach", "6k1/pp2bppp/3p4/4p3/4P3/2N5/PPP2PPP/6K1 w - -"},
	{"sheltered-piece", "1nb2bk1/pp3ppp/2ppp3/8/8/2PPP3/PPNBBPPP/6K1 w - -"},
	{"bad-bishop", "6k1/3n4/p3p1p1/Pp1pPp1p/1PpP1P1P/2P3P1/3B4/6K1 w - -"},
	{"long-diagonal", "5bk1/p4ppp/1p6/8/8/6P1/PP3PBP/6K1 w - -"},
	{"trapped-piece", "2k5/B1p2ppp/1p3n2/8/8/8/1PP2PPP/6K1 w - -"},
	{"rook-open-file", "r5k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1 w - -"},
	{"battery", "rr4k1/ppp2ppp/8/8/8/8/PPPR1PPP/3R2K1 w - -"},

	{"isolated-pawn", "6k1/pp3ppp/4p3/8/3P4/8/PP3PPP/6K1 w - -"},
	{"doubled-pawn", "6k1/ppp2ppp/8/8/8/2P5/1PP2PPP/6K1 w - -"},
	{"backward-pawn", "6k1/p4ppp/8/2p1p3/2P1P3/3P4/5PPP/6K1 w - -"},
	{"pawn-chain", "6k1/p1p1p1pp/2p1p3/8/8/8/1PPPPPPP/6K1 w - -"},
	{"pawn-majority", "6k1/pp3ppp/4p3/8/8/8/PPP2PPP/6K1 w - -"},
	{"blockade", "5bk1/p4ppp/8/8/3p4/3N4/PP3PPP/6K1 w - -"},
	{"rook-behind-passer", "r5k1/5ppp/8/P7/8/8/5PPP/R5K1 w - -"},

	{"pin", "4k3/pp3ppp/2n5/1B6/8/8/PP3PPP/4K3 w - -"},
	{"threat", "6k1/pp3ppp/3rpn2/4P3/8/2N5/PP3PPP/2R3K1 b - -"},
	{"pressure", "3q2k1/p4ppp/8/3p4/1p6/1Q2P3/PP3PP1/6K1 w - -"},
	{"loose-piece", "6k1/pp3ppp/2n2b2/8/1B5N/8/PP3PPP/6K1 w - -"},

	{"active-king", "7k/p4ppp/8/3K4/8/6P1/P4P1P/8 w - -"},
	{"opposition", "8/p7/4k3/8/4K3/8/P7/8 b - -"},
	{"mating-net", "4k3/8/8/8/8/8/8/R3K3 w - -"},
}

func TestEachPrincipleIsAPointInItsTextbookPosition(t *testing.T) {
	tested := []string{"tempo", "winnability", "piece-worth", "placement", "pawn-formation", "piece-and-pawns", "coordination", "around-the-king"}
	for _, c := range textbook {
		tested = append(tested, c.id)
		p := mustFEN(t, c.fen)
		own := pointsOf(board.White, points(p, eval.Explain(p).Rows))
		// A topic of two principles goes by whichever counts more.
		partner := slices.IndexFunc(topics, func(t topic) bool { return t.id == c.id || t.also == c.id })
		if partner < 0 || !slices.ContainsFunc(own, func(found Point) bool { return found.ID == topics[partner].id || found.ID == topics[partner].also }) {
			t.Errorf("%s is not among the points of %s: %v", c.id, c.fen, own)
		}
	}
	for _, principle := range eval.Principles() {
		if !slices.Contains(tested, principle.ID) {
			t.Errorf("%s has no textbook position", principle.ID)
		}
	}
}

func TestAStandingLessonGivesNoTacticAway(t *testing.T) {
	if advice := Standing(mustFEN(t, "4k3/pp3ppp/2n5/1B6/8/8/PP3PPP/4K3 w - -")).Sides[board.White]; hasPoint(advice, "pin", "") {
		t.Errorf("got %+v", advice)
	}
}
