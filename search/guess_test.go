package search

import (
	"testing"

	"precept/board"
	"precept/eval"
)

// frameAfter evaluates a position, plays a move from it ("--" passes), and returns the frame reached.
func frameAfter(t *testing.T, fen, move string) (*worker, *frame) {
	t.Helper()
	w := mustEngine(t).workers[0]
	w.prepare(t.Context(), mustGame(t, fen, ""), Limits{})
	root := &w.frames[lookBack]
	root.static = eval.Evaluate(&root.position)
	m := board.NullMove
	if move != "--" {
		m = mustGame(t, fen, move).Moves()[0]
	}
	w.play(root, m)
	return w, root.child
}

func TestGuessIsNearTheEvaluation(t *testing.T) {
	const blackToMove = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1 b - -"
	for _, c := range []struct {
		fen, move string
		within    eval.Score
	}{
		{middlegame, "--", 30},
		{blackToMove, "--", 30},
		{middlegame, "h3", 40},
		{blackToMove, "dxc4", 100},
		{"r2q1rk1/ppp2ppp/2n5/8/6b1/2N4P/PPP2PP1/R1BQ1RK1 w - -", "hxg4", 100},
	} {
		_, f := frameAfter(t, c.fen, c.move)
		guess, evaluation := f.guess(&entry{static: noScore}), eval.Evaluate(&f.position)
		if guess < evaluation-c.within || guess > evaluation+c.within {
			t.Errorf("after %s in %s the guess is %d and the evaluation %d", c.move, c.fen, guess, evaluation)
		}
	}
}

func TestNoGuessWhereAnExchangeCanDraw(t *testing.T) {
	_, f := frameAfter(t, "4k3/8/8/3p4/8/2N5/8/4K3 w - -", "Nxd5")
	if guess := f.guess(&entry{static: noScore}); guess != noScore {
		t.Errorf("guessed %d for a lone knight", guess)
	}
}

func TestOnlyADistantWindowSkipsTheEvaluation(t *testing.T) {
	for _, c := range []struct {
		name        string
		alpha, beta eval.Score // from the guess
		evaluated   bool
	}{
		{"far below", -301, -300, false},
		{"far above", 300, 301, false},
		{"near", -1, 0, true},
		{"far, but on the principal variation", -400, -300, true},
	} {
		w, f := frameAfter(t, middlegame, "h3")
		known := entry{static: noScore}
		guess := f.guess(&known)
		w.quiesce(f, guess+c.alpha, guess+c.beta)
		w.recall(f, &known)
		want := noScore // a guess must not be remembered as the evaluation
		if c.evaluated {
			want = eval.Evaluate(&f.position)
		}
		if known.static != want {
			t.Errorf("%s: the table holds %d, want %d", c.name, known.static, want)
		}
	}
}
