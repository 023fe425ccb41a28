package main

import (
	"strings"
	"testing"

	"precept/board"
)

func TestGameFromArgs(t *testing.T) {
	const (
		sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
		ending   = "4k3/8/8/8/8/8/8/4K2R"
	)
	for want, forms := range map[string][]string{
		board.StartFEN: {"", "startpos", board.StartFEN, "position startpos moves"},
		sicilian: {"e4 c5", "1.e4 c5", "1. e4 1... c5 *", "e2e4, c7c5", "1 e4 c5", "startpos moves e2e4 c7c5",
			"'" + sicilian + "'", "position fen " + sicilian, board.StartFEN + " e4 c5"},
		ending + " w - - 0 1":              {ending, ending + " w"},
		"4k3/8/8/8/8/8/8/5RK1 b - - 1 1":   {ending + " w K - 0-0", ending + " w K - 0 1 moves e1g1", ending + " w K - 1. O-O"},
		"4k3/8/8/8/8/8/8/2KR2R1 b - - 1 1": {"4k3/8/8/8/8/8/8/1R3KR1 w GB - O-O-O"},
	} {
		for _, form := range forms {
			for _, args := range [][]string{{form}, strings.Fields(form)} {
				if game, err := gameFromArgs(args); err != nil {
					t.Errorf("%q: %v", args, err)
				} else if got := game.Position().FEN(); got != want {
					t.Errorf("%q: got %s", args, got)
				}
			}
		}
	}
}

func TestGameFromArgsNamesTheFault(t *testing.T) {
	for form, want := range map[string]string{
		"e4 e5 Ke3":           `White's move 2: "Ke3" is illegal`,
		"hello":               `"hello" is not a move`,
		"8/8/8/8/8/8/8 w - -": "8 ranks",
		"e4 1-0 1. d4":        "one game",
	} {
		if _, err := gameFromArgs(strings.Fields(form)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", form, err)
		}
	}
}
