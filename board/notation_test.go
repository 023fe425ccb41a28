package board

import (
	"errors"
	"strings"
	"testing"
)

func TestParseMoveReadsWhatPeopleWrite(t *testing.T) {
	for fen, moves := range map[string]map[string][]string{
		StartFEN: {
			"e4":  {"e4", "e2e4", "e2-e4", "E2E4", "1.e4", "1. e4!?", "Pe4", " e4 "},
			"Nf3": {"nf3", "Ng1-f3", "Ngf3", "♘f3", "Nxf3", "Nf3+", "g1f3", "NF3", "Nf3??"},
			"b4":  {"b4", "b2b4", "B2B4", "B4"},
		},
		"r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6": {
			"O-O":    {"O-O", "0-0", "o-o", "OO", "e1g1", "e1h1", "Kg1", "0–0", "12.0-0"},
			"O-O-O":  {"O-O-O", "0-0-0", "o-o-o+", "e1c1"},
			"exd6":   {"exd6", "ed6", "ed", "exd6 e.p.", "exd6e.p.", "e5d6", "e5xd6", "e:d6"},
			"b8=Q+":  {"b8=Q", "b8/Q", "b8Q", "b8(Q)", "b7b8q", "b8=♕++"},
			"bxa8=B": {"bxa8=B", "ba8b", "b7a8b"},
			"Rxh8+":  {"Rh8", "Rxh8#"},
		},
		"4k3/1p6/8/8/8/8/8/4K3 b - - 0 31": {"b5": {"31...b5", "31... b5", "...b5", "31…b5"}},
		"4k3/8/8/8/2p5/1P6/4B3/4K3 w - -":  {"bxc4": {"bxc4", "b3c4"}, "Bxc4": {"Bxc4", "Bc4"}, "Bd3": {"bd3"}},
		"4k3/8/8/8/8/8/8/5K1R w H -":       {"O-O": {"f1h1", "O-O"}, "Kg1": {"f1g1", "Kg1"}},
	} {
		p := mustFEN(t, fen)
		for want, forms := range moves {
			for _, text := range forms {
				if m, err := p.ParseMove(text); err != nil || p.SAN(m) != want {
					t.Errorf("%s: %q gives %s, %v; want %s", fen, text, m, err, want)
				}
			}
		}
	}
}

func TestSANSaysJustEnough(t *testing.T) {
	for _, c := range []struct{ fen, move, want string }{
		{"4k3/8/8/8/8/5N2/8/1N2K3 w - -", "b1d2", "Nbd2"},
		{"4k3/8/8/R7/8/8/8/R3K3 w - -", "a1a3", "R1a3"},
		{"8/7k/8/8/8/Q7/8/Q1Q1K3 w - -", "a1b2", "Qa1b2"},
		{"4r1k1/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3", "Nc3"}, // the other knight is pinned
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", "Ra8#"},
	} {
		p := mustFEN(t, c.fen)
		if m, err := p.ParseMove(c.move); err != nil || p.SAN(m) != c.want {
			t.Errorf("%s in %s: got %s, %v; want %s", c.move, c.fen, p.SAN(m), err, c.want)
		}
	}
}

func TestParseMoveExplainsItsRefusal(t *testing.T) {
	for _, c := range []struct {
		fen, text string
		kind      error
		want      string
	}{
		{"4k3/8/8/8/2p5/1P6/4B3/4K3 w - -", "bc4", ErrAmbiguousMove, "Bxc4 or bxc4"},
		{"4k3/8/8/8/8/5N2/8/1N2K3 w - -", "Nd2", ErrAmbiguousMove, "Nbd2 or Nfd2"},
		{"8/P6k/8/8/8/8/8/4K3 w - -", "a8", ErrAmbiguousMove, "a8=N or a8=Q"},
		{"8/P6k/8/8/8/8/8/4K3 w - -", "a8=K", ErrIllegalMove, "becomes a queen"},
		{StartFEN, "hello", ErrNotAMove, `"hello"`},
		{StartFEN, "", ErrNotAMove, "like Nf3"},
		{StartFEN, "e5", ErrIllegalMove, "pawn on e2 cannot move to e5"},
		{StartFEN, "e2d3", ErrIllegalMove, "only to capture"},
		{StartFEN, "Bc4", ErrIllegalMove, "pawn on e2 is in the way"},
		{StartFEN, "Nd2", ErrIllegalMove, "your own pawn stands on d2"},
		{StartFEN, "e4e5", ErrIllegalMove, "no piece on e4"},
		{StartFEN, "O-O", ErrIllegalMove, "bishop on f1 is in the way"},
		{"4r1k1/8/8/8/8/8/4N3/4K3 w - -", "Nc3", ErrIllegalMove, "that knight is pinned to your king"},
		{"4r1k1/8/8/8/8/8/8/1N2K3 w - -", "Nc3", ErrIllegalMove, "in check from the rook on e8"},
		{"5rk1/8/8/8/8/8/8/4K2R w K -", "Kf1", ErrIllegalMove, "attacked by the rook on f8"},
		{"5rk1/8/8/8/8/8/8/4K2R w K -", "e1g1", ErrIllegalMove, "cannot castle through check"},
		{"k5r1/8/8/8/8/8/8/4K2R w K -", "0-0", ErrIllegalMove, "into check"},
		{"k3r3/8/8/8/8/8/8/4K2R w K -", "0-0", ErrIllegalMove, "out of check"},
		{"k7/8/8/8/8/8/8/4K2R w - -", "0-0", ErrIllegalMove, "has moved"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", ErrIllegalMove, "en passant"},
		{"R5k1/5ppp/8/8/8/8/8/4K3 b - -", "h6", ErrIllegalMove, "game is over"},
	} {
		if _, err := mustFEN(t, c.fen).ParseMove(c.text); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q in %s: got %v, want %q", c.text, c.fen, err, c.want)
		}
	}
}

func FuzzSAN(f *testing.F) {
	for _, text := range []string{"exd6 e.p.", "14.0-0-0+", "b8(Q)", "♘f3-g5!?", "bc4", "e1h1"} {
		f.Add(busyFEN, text)
	}
	f.Fuzz(func(t *testing.T, fen, text string) {
		p, err := ParseFEN(fen)
		if err != nil {
			p = *mustFEN(t, busyFEN)
		}
		m, err := p.ParseMove(text)
		if err != nil {
			return
		}
		if again, err := p.ParseMove(p.SAN(m)); !p.IsLegal(m) || again != m {
			t.Fatalf("%q in %s gives %s, which reads back as %s, %v", text, p.FEN(), m, again, err)
		}
	})
}
