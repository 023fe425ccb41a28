package coach

import (
	"slices"
	"strings"
	"testing"

	"precept/board"
)

func TestWhatIsAllowedComesBeforeWhatIsMissed(t *testing.T) {
	c := newCoach(t)
	for _, test := range []struct {
		game   string
		reason Reason
		kind   Kind
		texts  []string
	}{
		{"6k1/5ppp/8/8/2b5/8/5PPP/R5K1 w - - | Ra6", LoosePiece, Allowed, []string{"wins a rook", "also misses a back-rank mate in 1"}},
		{"e4 e5 Nf3 Qg5 Nh4", LoosePiece, Allowed, []string{"wins a knight", "could win the queen"}},
		{"e4 e5 Nf3 Qg5 a3", LoosePiece, Missed, []string{"could win the queen"}},
		{"e4 e5 Nf3 Nc6 Bb5 a6 O-O", LoosePiece, Allowed, []string{"does not meet the threat", "axb5", "Better was B"}},
		{"4r1k1/pp3pp1/7p/8/4B3/2N4P/PP3PP1/6K1 w - - | Na4", LoosePiece, Allowed, []string{"The knight was needed as a guard", "Rxe4"}},
		{"6k1/6p1/8/7Q/1r6/q7/5PPK/8 w - - | Qb5", LoosePiece, Allowed, []string{"wins the queen", "also misses a draw by perpetual check"}},
	} {
		j := judgeLast(t, c, setUp(t, test.game, false))
		if j.Reason != test.reason || j.Kind != test.kind ||
			slices.ContainsFunc(test.texts, func(s string) bool { return !strings.Contains(j.Text, s) }) {
			t.Errorf("%s: got %s %s, from %v to %v: %s", test.game, j.Kind, j.Reason, j.Before, j.After, j.Text)
		}
		if !strings.Contains(j.Text, j.Allows) || strings.Contains(j.Allows, "Better") || strings.Contains(j.Allows, "miss") {
			t.Errorf("%s: what it allows is %q", test.game, j.Allows)
		}
	}
}

func TestTheSimplestRefutationIsShown(t *testing.T) {
	// White can also give checks first, and take the knight later.
	j := judgeLast(t, newCoach(t), setUp(t, "d4 d5 c4 e6 Nc3 Nf6 e3 c5 a3 Ng4", false))
	if j.Reason != LoosePiece || len(j.Refutation) != 1 || j.Refutation[0].To() != board.G4 {
		t.Errorf("got %s, %v: %s", j.Reason, j.Refutation, j.Text)
	}
}

func TestGiftsInADecidedGame(t *testing.T) {
	c := newCoach(t)
	for _, test := range []struct {
		game   string
		reason Reason // "" if the move is no error
	}{
		{"8/8/8/3k4/8/8/8/Q3K2R w - - | Qc3 Ke6 Rh5 Kd6 Qc6+", LoosePiece},
		{"6k1/pp3ppp/8/2n5/8/8/PP3PPP/RQ3RK1 w - - | Qd3", LoosePiece},    // ahead
		{"rq3rk1/pp3ppp/4p3/8/8/2N4P/PP3PP1/6K1 w - - | Nd5", LoosePiece}, // behind
		{"3r1rk1/1q3ppp/8/8/8/8/5PPP/2R3K1 w - - | Rc7", BackRank},        // lost, but not yet mated
		{"6k1/5ppp/8/1r5n/8/7P/Q4PP1/R5K1 w - - | Kh2", MissesMate},       // still won, but the mate is gone
		{"6k1/pp3ppp/8/2n5/8/8/PP3PPP/RQ3RK1 w - - | h3", ""},             // slow
		{"7k/8/5K2/8/8/8/8/6Q1 w - - | Qg2", ""},                          // a slower mate
		{"6k1/5ppp/8/2n5/8/8/PP3PPP/2R1Q1K1 b - - | h6 Rxc5", ""},         // taking is no gift
		{"8/5k2/8/2n5/8/8/PPP2PPP/2R2QK1 w - - | c3 Ke7 b3 Kd6 Qc4 Ke5 Qxc5", ""},
	} {
		if j := judgeLast(t, c, setUp(t, test.game, false)); j.Reason != test.reason || j.Verdict.IsSerious() != (test.reason != "") {
			t.Errorf("%s: got %s %s: %s", test.game, j.Verdict, j.Reason, j.Text)
		}
	}
}

func TestAGameThatGoesOnPastADrawIsJudged(t *testing.T) {
	c := newCoach(t)
	const shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 "
	for game, isError := range map[string]bool{
		"2r1k3/8/8/8/8/8/8/4KR2 w - - 100 90 | Rf8+": true,
		"2r1k3/8/8/8/8/8/8/4KR2 w - - 100 90 | Rf2":  false,
		"4k3/8/8/8/8/8/8/Q3K3 w - - 104 90 | Qa7":    false, // it does not draw a won game
		shuffle + "e4 e5 Ba6":                        true,
		"e4 e5 Ba6 bxa6 " + shuffle + "Nf3 Nf6":      false, // nor does a fourth repetition
	} {
		played := setUp(t, game, false)
		if j := judgeLast(t, c, played); j.Verdict.IsSerious() != isError {
			t.Errorf("%s: got %s: %s", game, j.Verdict, j.Text)
		}
	}
}

// In each of these, the last move is good for the given reason.
var goodMoves = []struct {
	reason     Reason
	game, text string
}{
	{Fork, "r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - | Nc7+", "Nc7+ wins a rook"},
	{BackRank, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - | Ra8", "Ra8# is a back-rank mate."},
	{MateThreat, "5rk1/5p1p/5Pp1/4q3/8/8/3Q2PP/5RK1 w - - | Qh6", "threatens mate with Qg7#"},
	{DoubleThreat, "6k1/5ppp/6r1/8/n7/8/5PPP/5QK1 w - - | Qb5", "and the knight on a4"},
	{InBetweenMove, "1R3rk1/3q1ppp/3b4/8/Q7/2N3P1/5P1P/6K1 b - - | Qxa4 Rxf8+", "the queen on a4 is still there"},
	{PerpetualCheck, "6k1/6p1/8/7Q/1r6/q7/5PPK/8 w - - | Qe8+", "forces a draw by perpetual check"},
	{Zugzwang, "8/8/4K3/3p4/2kP4/8/8/8 w - - | Ke5", "forces a zugzwang"},
	{PawnRace, "7K/8/8/6p1/P7/8/8/7k w - - | a5", "the pawn on a4 promotes before the pawn on g5"},
	{Promotion, "8/8/8/8/P6k/8/8/7K w - - | a5", "the a-pawn cannot be stopped"},
	{MateThreat, "e4 e5 Bc4 Nc6 Qh5 g6", "meets the threat of mate with Qxf7#"},
	{"threat", "e4 e5 Nf3 Nc6", "guards the pawn on e5 and develops the knight"},
	{"threat", "e4 e5 Nf3", "attacks the pawn on e5 and develops the knight"},
	{"centre-pawn", "e4", "puts a pawn in the centre"},
	{"castling", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", "takes the king out of the centre"},
	{Pin, "d4 d5 c4 e6 Nc3 Nf6 Bg5", "pins the knight on f6 to the queen on d8"},
}

func ideaOfLast(t *testing.T, c *Coach, game *board.Game) Idea {
	t.Helper()
	last := game.Moves()[len(game.Moves())-1]
	game.Undo()
	found := c.inquire(t.Context()).lineAfter(game, last, 2*testNodes)
	idea, err := c.Idea(t.Context(), game, found.Moves, found.Score)
	if err != nil {
		t.Fatal(err)
	}
	if idea == nil {
		return Idea{}
	}
	return *idea
}

func TestIdeas(t *testing.T) {
	c := newCoach(t)
	for _, test := range goodMoves {
		if idea := ideaOfLast(t, c, setUp(t, test.game, false)); idea.ID != test.reason || !strings.Contains(idea.Text, test.text) {
			t.Errorf("%s: want %s, got %s: %s", test.game, test.reason, idea.ID, idea.Text)
		}
	}
}

// In each of these, the last move looks like one of the good moves above, but its idea is not the same.
var falseIdeas = []struct {
	not       Reason
	game, why string
}{
	{MateThreat, "5rk1/5p1p/5Pp1/4q3/8/8/3Q2PP/6K1 w - - | h3", "nothing is threatened"},
	{DoubleThreat, "1r3rk1/1n3ppp/8/8/8/3B4/4QPPP/6K1 w - - | Qe4", "the knight is guarded"},
	{InBetweenMove, "7r/1p2kp2/7p/3Q3b/6P1/7P/5PK1/q7 w - - | gxh5", "it takes at once"},
	{Interference, "6k1/5pp1/7p/8/2B1P3/7P/3n1PP1/2R1K3 w - - | Bd5", "the knight had no guard to cut off"},
	{PerpetualCheck, "6k1/5pp1/8/8/1r6/q7/4QPPK/8 w - - | Qe8+", "the checks run out"},
	{Zugzwang, "8/7p/4K3/3p4/2kP4/8/8/8 w - - | Ke5", "Black has pawn moves to spare"},
	{PawnRace, "7K/8/8/8/P7/8/8/7k w - - | a5", "only one pawn runs"},
	{Breakthrough, "1k6/ppp5/8/PPP5/8/8/8/7K w - - | b6", "the king is there"},
}

func TestFalseIdeas(t *testing.T) {
	c := newCoach(t)
	for _, test := range falseIdeas {
		if idea := ideaOfLast(t, c, setUp(t, test.game, false)); idea.ID == test.not {
			t.Errorf("%s is no %s, since %s: %s: %s", test.game, test.not, test.why, idea.ID, idea.Text)
		}
	}
}

func TestAnalyse(t *testing.T) {
	c, game := newCoach(t), setUp(t, "e4 e5 Nf3 Nc6", false)
	greedy, _ := game.Position().ParseMove("Nxe5")
	all, err := c.Analyse(t.Context(), game, 2, greedy, greedy)
	if err != nil || len(all) != 3 {
		t.Fatalf("got %d moves and %v", len(all), err)
	}
	for i, j := range all {
		if j.Reason == "" || j.Text == "" || j.Line[0] != j.Move || j.Best != all[0].Move || i > 0 && j.After > all[i-1].After {
			t.Errorf("move %d is %+v", i, j)
		}
	}
	if last := all[2]; all[0].Verdict != Best || last.Move != greedy || last.Kind != Allowed ||
		!strings.Contains(last.Text, "The pawn was guarded") {
		t.Errorf("the move asked about is %+v", last)
	}
	if _, err := c.Analyse(t.Context(), game, 1, board.NullMove); err == nil {
		t.Error("an illegal move was judged")
	}
}

func TestASoundSacrificeIsBrilliant(t *testing.T) {
	c := newCoach(t)
	for game, gets := range map[string]string{
		"6k1/pp3pp1/3q2p1/6N1/8/P7/1PP3P1/1K5R w - - | Rh8+":                    "gives up a rook for the sake of 1... Kxh8 2. Nxf7+",
		"r4r1k/6pp/7N/8/8/1Q6/6PP/q4BK1 w - - | Qg8+":                           "gives up the queen, since taking allows a smothered mate",
		"r4r1k/6pp/7N/8/8/1Q6/6PP/R4BK1 w - - | Qg8+":                           "", // the game is won anyway
		"r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R b - - | Nxe4": "", // d5 gets the piece straight back
	} {
		j := judgeLast(t, c, setUp(t, game, false))
		if j.Brilliant != (gets != "") || j.Brilliant && (j.Idea.ID != Sacrifice || !strings.Contains(j.Idea.Text, gets)) {
			t.Errorf("%s: got %t, %+v", game, j.Brilliant, j.Idea)
		}
	}
}

func TestAMissedForkAndARepetitionAreBothTold(t *testing.T) {
	j := judgeLast(t, newCoach(t), setUp(t, "r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 b - - | Rb8 Kf1 Ra8 Kg1 Rb8 Kf1 Ra8 Kg1", false))
	if j.Reason != Fork || j.Kind != Missed || !strings.Contains(j.Text, "draws by threefold repetition") {
		t.Errorf("got %s %s: %s", j.Kind, j.Reason, j.Text)
	}
}

func TestNoMoveIsBetterWhenAllAreMated(t *testing.T) {
	j := judgeLast(t, newCoach(t), setUp(t, "7k/p4K2/8/8/8/8/8/6R1 b - - | a6", false))
	if j.Verdict.IsError() || j.Idea != nil || j.Text != "Every move is mated." {
		t.Errorf("got %+v", j)
	}
}

func TestEveryQuestionGetsTheSameBestMove(t *testing.T) {
	c := newCoach(t).WithNodes(3_000)
	for _, text := range []string{"a3 h6", "d4 d5 a3 a6 h3", "e4 c5 a3 h6 h3 a6", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - |"} {
		game := setUp(t, text, false)
		hint, _ := c.Hint(t.Context(), game)
		one, _ := c.Analyse(t.Context(), game, 1)
		three, _ := c.Analyse(t.Context(), game, 3)
		j, _ := c.Judge(t.Context(), game, three[2].Move)
		if one[0].Move != hint.Move || three[0].Move != hint.Move || j.Best != hint.Move {
			t.Errorf("%s: the hint is %s, the analyses %s and %s, the review %s", text, hint.Move, one[0].Move, three[0].Move, j.Best)
		}
	}
}
