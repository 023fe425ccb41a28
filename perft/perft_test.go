package perft

import (
	"context"
	"testing"

	"precept/board"
)

// The counts were worked out with python-chess.
var counts = []struct {
	name, fen string
	depth     int
	nodes     uint64
}{
	{"the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197281},
	{"castling, promotion and en passant", "r3k2r/1P3ppp/2n1bn2/2bpP3/2B3q1/2N2N2/P1Q2PpP/R3K2R w KQkq d6 0 14", 3, 156331},
	{"en passant and pins", "8/1p1p2k1/8/K1P3r1/R3p2b/8/3P1P2/8 b - - 0 1", 4, 139847},
	{"Chess960, the rook shields the king", "1rk3r1/2p5/8/8/8/8/5P2/qRK3R1 w GBgb - 0 1", 4, 376915},
	{"Chess960, the king stays put", "r5kr/6pp/8/8/8/8/6PP/R5KR w HAha - 0 1", 4, 124184},
}

func TestCountAndDivide(t *testing.T) {
	for _, c := range counts {
		position, err := board.ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		if nodes, err := Count(t.Context(), &position, c.depth); nodes != c.nodes {
			t.Errorf("%s: got %d, %v; want %d", c.name, nodes, err, c.nodes)
		}
		branches, err := Divide(t.Context(), &position, c.depth)
		var sum uint64
		for _, b := range branches {
			sum += b.Nodes
		}
		if sum != c.nodes {
			t.Errorf("%s: the branches sum to %d, %v; want %d", c.name, sum, err, c.nodes)
		}
	}
}

func TestCountRefusesAndStops(t *testing.T) {
	start := board.Start()
	for _, depth := range []int{-1, MaxDepth + 1} {
		if _, err := Count(t.Context(), &start, depth); err == nil {
			t.Errorf("depth %d was accepted", depth)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Count(ctx, &start, 20); err != context.Canceled {
		t.Errorf("got %v, want a cancellation", err)
	}
}

func BenchmarkCount(b *testing.B) {
	start := board.Start()
	for b.Loop() {
		if _, err := Count(b.Context(), &start, 5); err != nil {
			b.Fatal(err)
		}
	}
}
