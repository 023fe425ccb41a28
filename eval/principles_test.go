package eval

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

const (
	good   = 1
	bad    = -1
	either = 0
)

// Each case is about White. In the near miss, the principle says nothing of White's squares.
var textbook = []struct {
	id                string
	sign              Score
	squares, fen, not string
}{
	{"material", good, "d1", "4k3/pp6/8/8/8/8/PP6/3RK3", "2r1k3/pp6/8/8/8/8/PP6/3RK3"},
	{"piece-worth", either, "d1", "4k3/pp6/8/8/8/8/PP6/3RK3", "2r1k3/pp6/8/8/8/8/PP6/3RK3"},
	{"bishop-pair", good, "c1 f1", "1n2k1n1/pp6/8/8/8/8/PP6/2B1KB2", "1n2k1n1/pp6/8/8/8/8/PP6/2B1K1B1"},
	{"open-or-closed", good, "e2", "4k1n1/pp4pp/8/8/8/8/PP2B1PP/4K3", "4k1n1/pp4pp/8/3p4/3P4/8/PP2B1PP/4K3"},
	{"open-or-closed", good, "f3", "2b1k3/8/4p3/3pP3/2pP4/2P2N2/8/4K3", "2b1k3/8/4p3/2ppP3/3P4/2P2N2/8/4K3"},
	{"trade-when-ahead", good, "", "3rk3/pp6/8/8/8/8/PPP5/2R1K3", "3rk3/ppp5/8/8/8/8/PPP5/2R1K3"},
	{"winnability", good, "", "4k3/pp4pp/8/8/8/8/PPP3PP/4K3", "4k3/pp4pp/8/8/8/8/8/4K3"},
	{"drawish", bad, "", "3rk3/pp4pp/8/8/8/8/PPP3PP/2R1K3 w - - 85 90", "3rk3/pp4pp/8/8/8/8/PPP3PP/2R1K3 w - - 30 90"},
	{"drawish", bad, "e3 d7", "6k1/3b1pp1/8/8/PPP5/4B3/5PP1/6K1", "6k1/4bpp1/8/8/PPP5/4B3/5PP1/6K1"},
	{"drawish", bad, "e2 h5 h8", "7k/8/8/7P/8/8/4B3/4K3", "7k/8/8/7P/8/8/3B4/4K3"},

	{"centre-control", good, "f3", "r2qk2r/pppppppp/8/8/8/5N2/PPPPPPPP/R2QK2R", "r2qk2r/pppppppp/8/8/8/7N/PPPPPPPP/R2QK2R"},
	{"centre-pawn", good, "e4", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/RNBQKBNR"},
	{"space", good, "d4 e5", "rnbqkbnr/pppppppp/8/4P3/3P4/8/PPP2PPP/RNBQKBNR", "r3k3/pppppppp/8/4P3/3P4/8/PPP2PPP/R3K3"},

	{"development", bad, "g1", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R"},
	{"early-queen", bad, "h5", "rnbqkbnr/pppp1ppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR", "rnbqkbnr/pppp1ppp/8/4p2Q/2B1P3/2NPBN2/PPP2PPP/R3K2R"},
	{"mobility", good, "d4", "r3k3/7p/8/8/3B4/8/P7/4K3", "r3k3/7p/8/8/3P4/8/P7/4K3"},
	{"mobility", bad, "c1", "r3k3/7p/8/8/8/8/1P1P4/2B1K3", "r3k3/7p/8/8/8/8/1P1P4/4K3"},
	{"restriction", bad, "a4", "7k/7p/8/8/N2b4/8/7P/7K", "7k/7p/8/8/N5b1/8/7P/7K"},
	{"knight-on-rim", bad, "a4", "4k3/pp6/8/8/N7/8/PP6/4K3", "4k3/pp6/8/8/1N6/8/PP6/4K3"},
	{"outpost", good, "d5", "4k3/pp3ppp/3p4/3Np3/4P3/8/PP6/4K3", "4k3/ppp2ppp/3p4/3Np3/4P3/8/PP6/4K3"},
	{"outpost-in-reach", good, "c3", "4k3/pp3ppp/3p4/4p3/4P3/2N5/PP6/4K3", "4k3/ppp2ppp/3p4/4p3/4P3/2N5/PP6/4K3"},
	{"sheltered-piece", good, "e3", "4k3/pp6/8/8/4P3/4N3/8/4K3", "4k3/pp6/8/4P3/8/4N3/8/4K3"},
	{"bad-bishop", bad, "d2", "4k3/8/4p3/3pP3/3P4/2P5/3B4/4K3", "4k3/8/8/4p3/4P3/3P4/2PB4/4K3"},
	{"long-diagonal", good, "g2", "4k3/pp6/8/8/8/6P1/6B1/6K1", "4k3/pp6/8/8/4P3/6P1/6B1/6K1"},
	{"trapped-piece", bad, "h1", "r3k3/pp6/8/8/8/8/5PPP/6KR", "r3k3/pp6/8/8/8/8/5PPP/5RK1"},
	{"trapped-piece", bad, "a7", "2k5/B1p5/1p6/8/8/8/5PPP/6K1", "2k5/B1p5/8/1p6/8/8/5PPP/6K1"},
	{"rook-open-file", good, "d1", "6k1/ppp2ppp/8/8/8/8/PPP2PPP/3R2K1", "6k1/ppp2ppp/8/8/8/8/PP1P1PPP/3R2K1"},
	{"rook-on-seventh", good, "d7", "6k1/pp1R1ppp/8/8/8/8/5PPP/6K1", "6k1/pp3ppp/3R4/8/8/8/5PPP/6K1"},
	{"battery", good, "d1 d2", "6k1/pp3ppp/8/8/8/8/3R1PPP/3R2K1", "6k1/pp3ppp/8/8/8/3R4/3N1PPP/3R2K1"},
	{"battery", good, "c2 d3", "6k1/pp3ppp/8/8/8/3B4/2Q2PPP/6K1", "6k1/pp3ppp/8/8/8/2B5/2Q2PPP/6K1"},
	{"tempo", good, "", "4k3/pp6/8/8/8/8/PP6/4K3 w", "4k3/pp6/8/8/8/8/PP6/4K3 b"},

	{"isolated-pawn", bad, "d4", "4k3/pp2pp2/8/8/3P4/8/PP3PP1/4K3", "4k3/pp2pp2/8/8/3P4/8/PP2PP2/4K3"},
	{"doubled-pawn", bad, "c2 c3", "4k3/ppp5/8/8/8/2P5/P1P5/4K3", "4k3/ppp5/8/8/8/2P5/PP6/4K3"},
	{"backward-pawn", bad, "d3", "4k3/8/8/2p1p3/2P1P3/3P4/8/4K3", "4k3/8/8/2p1p3/4P3/2PP4/8/4K3"},
	{"pawn-chain", good, "e5", "4k3/4p3/8/4P3/3P4/8/8/4K3", "4k3/4p3/8/4P3/8/3P4/8/4K3"},
	{"pawn-chain", bad, "d4", "4k3/4p3/8/2p1P3/3P4/8/8/4K3", "4k3/4p3/2p5/4P3/3P4/8/8/4K3"},
	{"pawn-majority", good, "a2 b2 c2", "4k3/pp6/8/8/8/8/PPP5/4K3", "4k3/ppp5/8/8/8/8/PPP5/4K3"},
	{"passed-pawn", good, "d5", "4k3/pp3p2/8/3P4/8/8/PP6/4K3", "4k3/pp2p3/8/3P4/8/8/PP6/4K3"},
	{"passed-pawn", bad, "d5", "3rk3/1n3p2/8/3P4/8/8/PP6/4K3", "3rk3/n4p2/8/3P4/8/8/PP6/4K3"},
	{"blockade", good, "d3 d4", "r3k3/8/8/8/3p4/3N4/P7/4K3", "r3k3/8/8/8/3p4/8/P2N4/4K3"},
	{"rook-behind-passer", good, "a1 a5", "4k3/7p/8/P7/8/8/8/R3K3", "4k3/R6p/8/P7/8/8/8/4K3"},

	{"castling", good, "g1", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1", "r4rk1/ppp2ppp/8/8/8/8/PPP2PPP/R4RK1"},
	{"castling", bad, "e1", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R w K -"},
	{"king-shelter", good, "g1 f2 g2 h2", "r2q1rk1/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1", "5rk1/ppp2ppp/8/8/8/8/PPP2PPP/5RK1"},
	{"king-shelter", bad, "g1 h4", "r2q1rk1/ppp2pp1/8/8/7p/8/PPP2PPP/R2Q1RK1", "r2q1rk1/ppp2pp1/7p/8/8/8/PPP2PPP/R2Q1RK1"},
	{"open-lines-at-king", bad, "g1", "r2qkr2/ppp2p1p/8/8/8/8/PPP2P1P/R2Q1RK1", "r2qkr2/ppp2ppp/8/8/8/8/PPP2PPP/R2Q1RK1"},
	{"king-guard", bad, "b5", "6k1/5ppp/8/1N6/8/8/5PPP/6K1", "6k1/5ppp/8/8/8/5N2/5PPP/6K1"},
	{"king-attack", good, "d3 g5 h5 g8", "r2q1rk1/ppp2ppp/8/6NQ/8/3B4/PPP2PPP/R4RK1", "r2q1rk1/ppp2ppp/8/8/8/8/PPP1BPPP/RN1Q1RK1"},
	{"back-rank", bad, "g1", "3r2k1/5pp1/7p/8/8/8/R4PPP/6K1", "3r2k1/5pp1/7p/8/8/7P/R4PP1/6K1"},

	{"loose-piece", bad, "c4", "2r3k1/5ppp/8/8/2N5/8/5PPP/6K1", "2r3k1/5ppp/8/8/2N5/1P6/5PPP/6K1"},
	{"loose-piece", bad, "c3", "6k1/5ppp/8/8/8/2P5/5PPP/6K1", "6k1/2p2ppp/8/8/8/2P5/5PPP/6K1"},
	{"threat", good, "a8 e8", "r3k3/5ppp/8/1N6/8/8/5PPP/6K1", "r3k3/5ppp/1b6/1N6/8/8/5PPP/6K1"},
	{"pressure", good, "d4", "3r2k1/5ppp/8/8/3P4/5N2/5PPP/3R2K1", "3r2k1/5ppp/8/8/3P4/8/5PPP/3R2K1"},
	{"pin", good, "c6", "4k3/1p6/2n5/1B1P4/8/8/P7/4K3", "4k3/1p6/2n5/1B6/3P4/8/P7/4K3"},
	{"threat", good, "f6 e5", "6k1/5ppp/5n2/4P3/8/8/5PPP/6K1", "6k1/5ppp/5n2/8/8/4P3/5PPP/6K1"},
	{"threat", good, "f6", "6k1/5ppp/5n2/8/4P3/8/5PPP/6K1 b", "6k1/5ppp/3p1n2/8/4P3/8/5PPP/6K1 b"},
	{"pressure", good, "d5 d1", "3r2k1/5ppp/8/3p4/8/8/5PPP/3R2K1", "3r2k1/5ppp/4p3/3p4/8/8/5PPP/3R2K1"},
	{"pin", good, "b5 c6", "4k3/1p6/2n5/1B6/8/8/P7/4K3", "4k3/1p1p4/2n5/1B6/8/8/P7/4K3"},
	{"pin", good, "b3 d5", "k5r1/8/8/3q4/8/1B6/P7/K7", "k6r/8/8/3q4/8/1B6/P7/K7"},
	{"pin", good, "e1 e4", "4k3/p7/8/8/4N3/8/P7/K3R3", "3k4/p7/8/8/4N3/8/P7/K3R3"},

	{"active-king", good, "e4", "6k1/p4ppp/8/8/4K3/8/P4PPP/8", "q5k1/p4ppp/8/3P4/4K3/8/P4PPP/8 w"},
	{"active-king", good, "e5 e3", "6k1/p7/8/4K3/8/4P3/P7/8", "6k1/p7/8/4K3/4P3/8/P7/8"},
	{"opposition", good, "e4 e6", "8/p7/4k3/8/4K3/8/P7/8 b", "8/p7/4k3/8/4K3/8/P7/8 w"},
	{"opposition", good, "e4", "8/4k3/8/4K3/4P3/8/8/8 b", "8/4k3/8/4K3/4P3/8/8/8 w"},
	{"mating-net", good, "e8", "4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/N3K3"},
}

func TestAPinnedPawnIsNotSaidToAdvance(t *testing.T) {
	for _, row := range Explain(mustFEN(t, "8/Q3pk2/3n4/3R4/6q1/P7/K7/8")).Rows {
		if strings.Contains(row.Text, "e7 is passed and free") || strings.Contains(row.Text, "d5 can be attacked by a pawn") {
			t.Error(row.Text)
		}
	}
}

func TestABlockedStormIsNotSaidToAdvance(t *testing.T) {
	for fen, pawn := range map[string]board.Square{
		"q2r1k2/5pb1/p2ppNp1/2R3Qp/7P/6P1/P3PP2/1R4K1 b":        board.H5,
		"3rk2r/b1p3pp/p1n1pn2/1p2p3/PP2P3/2P2N2/3NKPPP/R1B4R b": board.E4, // by the front one of doubled pawns
	} {
		rows := Explain(mustFEN(t, fen)).Rows
		i := slices.IndexFunc(rows, func(row Row) bool {
			return row.ID == "king-shelter" && slices.Contains(row.Squares, pawn) && !strings.Contains(row.Text, "sheltered")
		})
		if i < 0 || strings.Contains(rows[i].Text, "advance") {
			t.Errorf("%s: row %d of %v", fen, i, rows)
		}
	}
}

func TestEveryPrincipleFiresWhereItShould(t *testing.T) {
	untested := map[string]bool{}
	for _, p := range Principles() {
		untested[p.ID] = true
	}
	for _, id := range namelessIDs {
		delete(untested, id) // no textbook has them: see credit_test.go
	}
	for _, c := range textbook {
		delete(untested, c.id)
		fires := func(row Row) bool {
			return row.ID == c.id && row.Side == board.White && row.Score*c.sign >= 0 && strings.Trim(fmt.Sprint(row.Squares), "[]") == c.squares
		}
		if rows := features(mustFEN(t, c.fen)); !slices.ContainsFunc(rows, fires) {
			t.Errorf("%s does not fire on %q in %s: %v", c.id, c.squares, c.fen, slices.DeleteFunc(rows, func(r Row) bool { return r.ID != c.id }))
		}
		// A piece that has moved in the near miss must not fire from its new square either.
		missed := mustFEN(t, c.not)
		moved := missed.ByColor(board.White) &^ mustFEN(t, c.fen).ByColor(board.White) &^ missed.ByType(board.Pawn)
		for _, row := range features(missed) {
			if fires(row) || row.ID == c.id && row.Side == board.White && row.Score*c.sign > 0 && slices.ContainsFunc(row.Squares, moved.Has) {
				t.Errorf("%s fires in the near miss %s: %s", c.id, c.not, row.Text)
			}
		}
	}
	if len(untested) > 0 {
		t.Errorf("no textbook position for %v", untested)
	}
}
