package coach

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
)

// These tests hold the coach back from saying what is true in part, but is not the cause.

func TestWhatAMoveChanges(t *testing.T) {
	for _, test := range []struct {
		game, line string
		id         Reason
		want       bool
	}{
		{"7k/p7/8/3K1P2/8/8/P7/8 b - - |", "a6", "passed-pawn", false}, // only the turn has passed
		{"7k/p7/8/3K1P2/8/8/P7/8 w - - |", "a3", "passed-pawn", false},
		{"7k/p7/8/3K1P2/8/8/P7/8 w - - |", "f6", "passed-pawn", true},
		{"e4 e5 Nf3 d6 Nc3 Nf6 d3 Qe7 Nh4 Qd7 Qf3 Nc6 Nf5", "Qxf5 Qxf5 Bxf5", "development", false}, // the bishop only takes back
		{"e4 e5 d4", "exd4 Qxd4", "early-queen", false},                                             // and so does the queen
		{"e4 e5", "Qh5", "early-queen", true},
		{"e4 e5 Nf3 d6", "Bc4", "development", true},
		{"6k1/pp3ppp/8/8/8/4K3/PP3PPP/8 w - - |", "Ke4", "active-king", true},
		{"6k1/pp3ppp/8/8/8/4K3/PP3PPP/Q7 w - - |", "Ke4", "active-king", false}, // queens are on
	} {
		changes := given(t, setUp(t, test.game, false), test.line, 0).changes(0)
		if slices.ContainsFunc(changes, func(c change) bool { return c.id == test.id }) != test.want {
			t.Errorf("%s %s: %s should be %t in %+v", test.game, test.line, test.id, test.want, changes)
		}
	}
}

func TestAChangeNamesItsPiece(t *testing.T) {
	l := given(t, setUp(t, "e4 e5", false), "Nf3", 0)
	if got := l.phrase(0, feature{"mobility", board.White, board.NoSquare}, board.NoSquare, true); got != "" {
		t.Errorf("with no piece to name, got %q", got)
	}
}

func TestAPieceThatNoMoveSavesIsNoReason(t *testing.T) {
	const forked = "6k1/pp3ppp/8/8/8/8/PPn2PPP/R3K3 w - - |"
	if j := explained(t, forked, "Ke2 Nxa1 Kd3 Kf8", "Kd2 Nd4 Kd3 Ne6", 300); j.Reason == LoosePiece {
		t.Errorf("the rook hangs after any move: %s", j.Text)
	}
	const attacked = "6k1/pp3ppp/8/8/8/8/PPn2PPP/R4K2 w - - |"
	if j := explained(t, attacked, "Ke2 Nxa1 Kd3 Kf8", "Rc1 Nd4 Rd1 Ne6", 300); j.Reason != LoosePiece {
		t.Errorf("the rook could move: %s", j.Text)
	}
}

func TestATradeOnTwoSquaresIsShownWhole(t *testing.T) {
	const fen = "2b3k1/1p3ppp/8/4p3/1b6/P4N2/1P2BPPP/6K1 b - - |"
	g := setUp(t, fen, false)
	f := fault{best: given(t, g, "Bd6 Kf1 Kf8 Ke1", 0), played: given(t, g, "e4 axb4 exf3 Bxf3", -100), side: g.Position().Turn()}
	if a := f.principleLost(func(id Reason) bool { return id == "bishop-pair" }); !strings.Contains(a.allows, "axb4 exf3") {
		t.Errorf("got %s: %s", a.reason, a.allows)
	}
}

func TestADoubleThreatMustNotDependOnOneReply(t *testing.T) {
	for _, test := range []struct {
		fen, line string
		want      Reason
	}{
		{"6k1/5pp1/7p/1b5n/8/8/1P3PPP/2R3K1 w - - |", "Rc5 Bd7 Rxh5", Fork},
		{"6k1/3b1pp1/7p/7n/8/8/1P3PPP/2R3K1 w - - |", "h3 Bb5 Rc5 Bd7 Rxh5", ""}, // the bishop need not go there
	} {
		a := given(t, setUp(t, test.fen, false), test.line, 0).attackFrom(0)
		if got := a.prizes()[0].doubleThreat(); got.reason != test.want {
			t.Errorf("%s: got %q: %s", test.line, got.reason, got.text)
		}
	}
}

func TestAPinIsNotCalledAMateThreat(t *testing.T) {
	game := setUp(t, "8/p3kp1p/5np1/8/3pB3/3P1Q1P/2rB1PP1/6K1 w - - |", false)
	c := newCoach(t).inquire(t.Context()).newChance(game, given(t, game, "Bg5", 600), 0)
	if c.firstOnly = true; c.proved().reason != Pin {
		t.Errorf("got %+v", c.proved().text)
	}
}

func TestAFluidPrincipleExplainsOnlyASmallLoss(t *testing.T) {
	const fen = "6k1/pp3ppp/2n5/8/8/4B3/PP3PPP/6K1 w - - |"
	for drop, want := range map[eval.Score]bool{fluidDrop - 50: true, fluidDrop + 10: false} {
		j := explained(t, fen, "Bc1 h6 h3 a6", "h3 h6 a3 a6", drop)
		if slices.Contains(fluidPrinciples, j.Reason) != want {
			t.Errorf("a loss of %d gives %s: %s", drop, j.Reason, j.Text)
		}
	}
}

func TestACaptureIsNotCalledAMateThreat(t *testing.T) {
	for fen, want := range map[string]Reason{
		"5rk1/5p1p/5Ppn/8/8/8/3Q2PP/6K1 w - - |":    "",
		"5rk1/5p1p/5Pp1/4q3/8/8/3Q2PP/5RK1 w - - |": MateThreat,
	} {
		game := setUp(t, fen, false)
		got := newCoach(t).inquire(t.Context()).newChance(game, given(t, game, "d2h6", 900), 0).costlyMateThreat()
		if got.reason != want {
			t.Errorf("%s: got %q: %s", fen, got.reason, got.text)
		}
	}
}

func TestAHintAgainstABareKingIsAboutMating(t *testing.T) {
	c := newCoach(t)
	for _, fen := range []string{"8/8/8/3k4/8/8/8/KR6", "8/8/4k3/8/8/3K4/8/7R", "8/8/3k4/R7/4K3/8/8/8", "8/2k5/8/8/8/8/5K2/6R1"} {
		h, err := c.Hint(t.Context(), setUp(t, fen+" w - - |", false))
		if err != nil || h.Reason == "tempo" || strings.Contains(h.Idea, "nothing to force") {
			t.Errorf("%s: got %+v, %v", fen, h, err)
		}
	}
}

func TestABalanceThatHidesTheVictimIsCalledMaterial(t *testing.T) {
	// The fork wins the queen, but what is left over after two trades is no queen.
	game := setUp(t, "3q1r2/1p2k3/2B5/4N3/8/8/8/6K1 b - - |", false)
	won := given(t, game, "bxc6 Nxc6+ Ke6 Nxd8+ Rxd8", 0).attackFrom(1).win(0)
	if won.reason != Fork || won.object != "material" {
		t.Errorf("got %s, which wins %s", won.reason, won.object)
	}
}
