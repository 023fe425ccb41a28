package search

import (
	"testing"

	"precept/board"
	"precept/eval"
)

func TestShortSacrificesAreSeenAtOnce(t *testing.T) {
	for fen, want := range map[string]string{
		"2kr3r/pp1n4/2p1p3/8/5B2/5Q2/4B3/6K1 w - -":       "Qxc6+", // Boden's mate
		"r6k/6pp/7N/8/2Q5/8/1q3PPP/6K1 w - -":             "Qg8+",  // the smothered mate
		"r1b2k1r/pp2bppp/8/1B6/5q2/8/PP3PPP/3QR1K1 w - -": "Qd8+",
	} {
		game := mustGame(t, fen, "")
		report := mustEngine(t).Search(t.Context(), game, Limits{Nodes: 3000}, nil)
		if line := report.Lines[0]; game.Position().SAN(report.Best()) != want || line.Score != eval.Mate-3 || len(line.Moves) != 3 {
			t.Errorf("%s: %v scores %s", fen, line.Moves, line.Score)
		}
	}
}

func TestAnUnclaimedFiftyMovesIsPlayedOn(t *testing.T) {
	game := mustGame(t, "4k3/8/8/8/3r4/8/3Q4/4K3 w - - 104 90", "")
	if report := mustEngine(t).Search(t.Context(), game, Limits{Depth: 6}, nil); game.Position().SAN(report.Best()) != "Qxd4" {
		t.Errorf("played %s", report.Best())
	}
	// Every quiet move is as good as any other to a search that takes the game to be over.
	game = mustGame(t, "3qk3/8/8/8/8/8/8/4KQ1R w - - 100 90", "")
	if report := mustEngine(t).Search(t.Context(), game, Limits{Depth: 6}, nil); report.Lines[0].Score < 300 {
		t.Errorf("a rook ahead scores %s", report.Lines[0].Score)
	}
}

func TestQuiescenceDistrustsTheTableNearFiftyMoves(t *testing.T) {
	for clock, trusted := range map[string]bool{"10": true, "95": false} {
		w, f := frameAfter(t, "3rk3/pp6/8/8/8/8/PP6/2R1K3 w - - "+clock+" 90", "Ke2")
		w.remember(f, entry{score: 900, static: noScore, depth: 9, bound: AtLeast})
		if score := w.quiesce(f, 499, 500); score >= 500 != trusted {
			t.Errorf("at ply %s the score is %d", clock, score)
		}
	}
}

func TestAFutileCaptureRaisesTheBound(t *testing.T) {
	// Only an even trade is on offer.
	w, f := frameAfter(t, "3r2k1/4bppp/8/8/8/8/4BPPP/3R2K1 w - -", "h3")
	f.parent.static = noScore // so that there is no guess
	static := eval.Evaluate(&f.position)
	if bound := w.quiesce(f, static+400, static+401); bound != static+eval.Score(quiescenceMargin) {
		t.Errorf("with an evaluation of %d the bound is %d", static, bound)
	}
}

func TestAFutileQuietMoveRaisesTheBound(t *testing.T) {
	w, f := frameAfter(t, middlegame, "h3")
	f.static = 0
	n := node{frame: f, alpha: 900, beta: 901, depth: 1, best: -500, tried: 2}
	moves := w.pickMoves(&n)
	moves.survey()
	quiet := mustGame(t, middlegame, "h3 h6").Moves()[1]
	if pruned := w.pruneMove(&n, w.describe(&n, quiet), moves); !pruned || n.best < eval.Score(futilityBase) || n.best > n.alpha {
		t.Errorf("pruned is %v, and the bound %d", pruned, n.best)
	}
}

func TestAFailedRazoringLeavesTheEvaluation(t *testing.T) {
	// The queen can be taken, so quiescence gets past an alpha that is far above the evaluation.
	w, f := frameAfter(t, "r1b2rk1/pp2bppp/2nqpn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1 b - -", "Qe5")
	static := f.guess(&entry{static: noScore}) + 1
	f.static, f.guessed = static, false
	alpha := static + eval.Score(max(razorMargin, guessMargin))
	n := node{frame: f, alpha: alpha, beta: alpha + 1, depth: 1, estimate: static}
	if _, pruned := w.pruneNode(&n); pruned || f.guessed || f.static != static {
		t.Errorf("pruned is %v and guessed %v, and the evaluation went from %d to %d", pruned, f.guessed, static, f.static)
	}
}

func TestThePlyLimitIsNoDraw(t *testing.T) {
	w, f := frameAfter(t, "4k3/pp6/8/8/8/8/PP6/3QK3 w - -", "Ke2")
	f.ply = maxPly
	if quiet, full := w.quiesce(f, -infinity, infinity), w.search(f, -infinity, infinity, 3, false); quiet > -500 || full != quiet {
		t.Errorf("a queen down scores %d and %d", quiet, full)
	}
}

func TestLinesNeverSearchedAreNotExact(t *testing.T) {
	report := mustEngine(t).Search(t.Context(), mustGame(t, middlegame, ""), Limits{Nodes: 100, Lines: 30}, nil)
	if last := report.Lines[29]; last.Depth != 0 || last.Bound != AtMost || last.Score > report.Lines[0].Score {
		t.Errorf("the last line is %+v", last)
	}
}

func TestARepetitionIsSeenOneMoveAhead(t *testing.T) {
	for moves, want := range map[string]bool{"h3 Nc6 Nc3 Nb8": true, "h3 Nc6 Nc3 Ne5": false, "h3 Nc6 e3 Nb8": false} {
		start := board.Start()
		w, f := frameAfter(t, start.FEN(), "h3")
		for _, m := range mustGame(t, start.FEN(), moves).Moves()[1:] {
			w.play(f, m)
			f = f.child
		}
		if w.canRepeat(f) != want {
			t.Errorf("after %s: %v", moves, !want)
		}
	}
}

func TestThreadsOutvoteTheLead(t *testing.T) {
	line := func(m board.Move, score eval.Score, depth int) *rootMove {
		return &rootMove{score: score, depth: depth, line: principalVariation{length: 1, moves: [maxPly + 1]board.Move{m}}}
	}
	const leads, other = 1, 2
	if chosen := elect([]*rootMove{line(leads, 30, 12), line(other, 28, 12), line(other, 31, 11)}); chosen.move() != other {
		t.Error("one thread outvoted two")
	}
	if chosen := elect([]*rootMove{line(leads, eval.Mate-9, 8), line(other, 900, 14), line(other, 900, 14)}); chosen.move() != leads {
		t.Error("a mate was outvoted")
	}
	if chosen := elect([]*rootMove{line(leads, 900, 14), line(3, eval.Mate-11, 9), line(other, eval.Mate-9, 8), line(leads, 900, 14)}); chosen.move() != other {
		t.Error("a helper's quickest mate was dropped")
	}
}
