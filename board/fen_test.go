package board

import (
	"strings"
	"testing"
)

func TestParseFENMendsSlips(t *testing.T) {
	for _, c := range []struct{ name, fen, want string }{
		{"four fields", "4k3/8/8/8/8/8/4P3/4K3 b - -", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"},
		{"five fields, tabs, CRLF", "4k3/8/8/8/8/8/4P3/4K3\tw  - -\t7\r\n", "4k3/8/8/8/8/8/4P3/4K3 w - - 7 1"},
		{"move zero", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 0", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"},
		{"rights with no rook", "4k2r/8/8/8/8/8/8/R3K3 w KQkq -", "4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1"},
		{"rights after castling", "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq -", "r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 1"},
		{"rights after a rook moved", "r3k2r/8/8/8/8/8/8/R3KR2 w KQkq -", "r3k2r/8/8/8/8/8/8/R3KR2 w Qkq - 0 1"},
		{"no pawn to take", "4k3/8/8/4P3/8/8/8/4K3 w - d6", "4k3/8/8/4P3/8/8/8/4K3 w - - 0 1"},
		{"no pawn to take with", "4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1"},
		{"en passant on the wrong rank", "4k3/8/8/3pP3/8/8/8/4K3 w - d1", "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1"},
		{"en passant would expose the king", "4k3/8/8/r2pP2K/8/8/8/8 w - d6", "4k3/8/8/r2pP2K/8/8/8/8 w - - 0 1"},
		{"a real en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"},
		{"Shredder rights in a standard game", "r3k2r/8/8/8/8/8/8/R3K2R w HAha -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"},
		{"Shredder rights", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w Gb -", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w Gb - 0 1"},
		{"a Chess960 array with KQkq", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w KQkq -", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w GBgb - 0 1"},
	} {
		if got := mustFEN(t, c.fen).FEN(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestParseFEN960TakesTheOutermostRook(t *testing.T) {
	for rights, want := range map[string]string{"KQ": "HA", "FB": "FB", "Fq": "F"} {
		p, err := ParseFEN960("4k3/8/8/8/8/8/8/RR1K1R1R w " + rights + " -")
		if err != nil || p.castlingField() != want {
			t.Errorf("%s: got %s, %v; want %s", rights, p.castlingField(), err, want)
		}
	}
}

func TestParseFENNamesTheCause(t *testing.T) {
	for fen, want := range map[string]string{
		"garbage":                               "4 to 6 fields",
		"4k3/8/8/8/8/8/4K3 w - -":               "8 ranks and has 7",
		"4k3/8/8/8/8/8/7/4K3 w - -":             "rank 2 needs 8 squares and has 7",
		"4k3/8/8/8/8/8/8pp/4K3 w - -":           "rank 2 needs 8 squares and has 10",
		"4k3/8/8/8/8/8/3x4/4K3 w - -":           "'x' on rank 2",
		"8/8/8/8/8/8/8/4K3 w - -":               "Black has no king",
		"4k3/8/8/8/8/8/8/K3K3 w - -":            "White has 2 kings",
		"P3k3/8/8/8/8/8/8/4K3 w - -":            "pawn cannot stand on a8",
		"4k3/8/8/8/8/8/4R3/4K3 w - -":           "Black's king is in check, but it is White's move",
		"4k3/8/8/8/8/8/8/4K3 x - -":             `not "x"`,
		"4k3/8/8/8/8/8/8/4K3 w Z -":             `rights "Z"`,
		"4k3/8/8/8/8/8/8/4K3 w - e9":            `"e9" is not a square`,
		"4k3/8/8/8/8/8/8/4K3 w - - -1 1":        `counter "-1"`,
		"4k3/8/8/8/8/8/8/4K3 w - - 0 999999999": `counter "999999999"`,
	} {
		if _, err := ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fen, err, want)
		}
	}
}

func TestUnusableEnPassantLeavesTheKeyAlone(t *testing.T) {
	pinned := mustPlay(t, "4k3/3p4/8/r3P2K/8/8/8/8 b - -", "d5").Position()
	if pinned.Key() != mustFEN(t, "4k3/8/8/r2pP2K/8/8/8/8 w - -").Key() {
		t.Error("an illegal en passant changed the key")
	}
	free := mustPlay(t, "4k3/3p4/8/4P2K/8/8/8/8 b - -", "d5").Position()
	if free.Key() == mustFEN(t, "4k3/8/8/3pP2K/8/8/8/8 w - -").Key() {
		t.Error("a legal en passant did not change the key")
	}
}

func TestStart960(t *testing.T) {
	seen := map[string]int{}
	for number := range 960 {
		p, err := Start960(number)
		if err != nil || p.CastlingRooks().Count() != 4 || (p.Pieces(White, Bishop)&LightSquares).Count() != 1 {
			t.Fatalf("%d: %s, %v", number, p.FEN(), err)
		}
		seen[p.FEN()[:8]] = number
	}
	if len(seen) != 960 || seen["rnbqkbnr"] != 518 || seen["rkrnnqbb"] != 959 {
		t.Errorf("%d different arrays; the usual one is number %d", len(seen), seen["rnbqkbnr"])
	}
	if _, err := Start960(960); err == nil {
		t.Error("there is no array 960")
	}
}

func FuzzFEN(f *testing.F) {
	for _, fen := range []string{StartFEN, busyFEN, "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w GBgb -", "4k3/8/8/r2pP2K/8/8/8/8 w - d6 3"} {
		f.Add(fen, false)
		f.Add(fen, true)
	}
	f.Fuzz(func(t *testing.T, fen string, chess960 bool) {
		p, err := parseFEN(fen, chess960)
		if err != nil {
			return
		}
		if again, err := parseFEN(p.FEN(), p.chess960); err != nil || again != p {
			t.Fatalf("%q became %s and then %s, %v", fen, p.FEN(), again.FEN(), err)
		}
		for _, m := range p.LegalMoves() {
			if next := p.Play(m); next.checkPlayable() != nil || next.key != next.computeKey() || !p.IsLegal(m) {
				t.Fatalf("%s in %s leads to %s", m, p.FEN(), next.FEN())
			}
		}
	})
}
