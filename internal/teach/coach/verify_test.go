package coach

import (
	"slices"
	"strings"
	"testing"

	"precept/eval"
	"precept/internal/teach/lessons"
	"precept/search"
)

// explained gives the reason for an error from lines chosen by the test.
func explained(t *testing.T, text, played, best string, drop eval.Score) Judgement {
	t.Helper()
	game, q := setUp(t, text, false), newCoach(t).inquire(t.Context())
	bad, good := given(t, game, played, 0).moves, given(t, game, best, 0).moves
	score := q.search(game, testNodes, bad[0]).Score
	j := Judgement{Move: bad[0], Best: good[0]}
	q.account(game, search.Line{Moves: good, Score: score + drop}, search.Line{Moves: bad, Score: score}).tell(&j, ruling{})
	return j
}

func TestFactRefusesALineThatEndsInAnError(t *testing.T) {
	for fen, want := range map[string]bool{
		"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - |":   true,
		"r3k3/p4ppp/8/1N6/7r/8/PR3PPP/6K1 w - - |": true,
		"r3k3/p4ppp/8/1N6/4r3/8/5PPP/6K1 w - - |":  false, // now Re1 mates
	} {
		q, game := newCoach(t).inquire(t.Context()), setUp(t, fen, false)
		s := q.scene(given(t, game, "Nc7+ Kd7 Nxa8", 150))
		if fork := firstOf(s.wins()); fork.id != Fork || s.fact(fork) != want {
			t.Errorf("%s: %s should be %t", fen, fork.id, want)
		}
	}
}

func TestFactRefusesAPawnThatCanBeTakenBack(t *testing.T) {
	// In both lines White passes over the recapture, as an engine may.
	for game, want := range map[string]bool{"e4 e5 d4": false, "e4 e5 Bd3 a6 Be2 h6 Bd3 Be7 f4": true} {
		moves := map[bool]string{false: "exd4 Nf3 Nc6 Bc4 d6", true: "exf4 Nf3 Nc6 Bc4 d6"}[want]
		s := newCoach(t).inquire(t.Context()).scene(given(t, setUp(t, game, false), moves, 0))
		if pawn := firstOf(s.wins()); s.fact(pawn) != want {
			t.Errorf("%s should be %t", pawn.told("%ss"), want)
		}
	}
}

func TestCauseRefusesAThreatThatTheErrorMeetsToo(t *testing.T) {
	const game = "d4 d5 Nf3 Bg4 e3 e6 h3"
	for played, want := range map[string]bool{"a6 hxg4 Nf6 g5": true, "Bh5 g4 Bg6 Ne5": false} {
		if j := explained(t, game, played, "Bf5 Bd3 Bxd3 Qxd3", 150); strings.Contains(j.Text, "out of danger") != want {
			t.Errorf("%s: %s", played, j.Text)
		}
	}
}

func TestContrastRefusesWhatTheBetterMoveAllowsToo(t *testing.T) {
	const fen = "6k1/5pp1/7p/8/8/7P/r2P1PP1/1N4K1 w - - |"
	for best, want := range map[string]bool{"d4 Kf8 Nc3 Ra1+ Kh2 Ke7": true, "Na3 Rxd2 Nc4 Rd1+ Kh2 Kf8": false} {
		if j := explained(t, fen, "Nc3 Rxd2 Ne4 Rd1+ Kh2 Kf8", best, 150); (j.Reason == LoosePiece) != want {
			t.Errorf("against %s: %s: %s", best, j.Reason, j.Text)
		}
	}
}

func TestContrastRefusesAnIdeaThatTheErrorShares(t *testing.T) {
	for played, want := range map[string]bool{"h3 Nf6": true, "Nc3 Nf6": false} {
		if j := explained(t, "d4 d5", played, "Nf3 Nf6", 60); strings.Contains(j.Text, "develops") != want {
			t.Errorf("%s: %s", played, j.Text)
		}
	}
}

func TestCauseRefusesASmallThingForAGreatLoss(t *testing.T) {
	for _, test := range []struct {
		game, played, best string
		reason             Reason
	}{
		{"e4 e5", "h4 Nf6 Nc3 Nc6 d3 d6 a3 a6 Be2 Be7", "Nc3 Nf6 Nf3 Nc6 d3 d6 a3 a6 Be2 Be7", "wing-pawn-opening"},
		{"e4 e5 Nf3", "a6 Nxe5 Qe7 d4 d6 Nf3 Nf6 Nc3", "Nc6 Bb5 a6 Ba4 Nf6 O-O", LoosePiece},
		{"e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 Be3 Bb6 Qd2 Be6", "Ke2 O-O h3 h6", "Bb3 O-O h3 h6", "castling"},
	} {
		for drop, want := range map[eval.Score]bool{90: true, 700: false} {
			if j := explained(t, test.game, test.played, test.best, drop); (j.Reason == test.reason) != want {
				t.Errorf("%s at a loss of %d: %s: %s", test.played, drop, j.Reason, j.Text)
			}
		}
	}
}

func TestCauseRefusesAnIncidentalMerit(t *testing.T) {
	for _, test := range []struct {
		game, played, best string
		want               bool
	}{
		{"d4 e6 c4 d5", "h3 Nf6", "Nf3 Nf6", true},
		{"d4 e6 c4 d5", "h3 Bb4+", "Nf3 Nf6", false},
		{"d4 e6 c4 d5", "h3 dxc4", "Nf3 Nf6", false},
		{"e4 e5 c3 Bc5", "h3 Nf6", "b4 Bb6", false},
	} {
		game := setUp(t, test.game, false)
		s := newCoach(t).inquire(t.Context()).scene(given(t, game, test.best, 30))
		s.rival, s.stake = given(t, game, test.played, -30), 60
		if c := firstOf(s.propose(aims)); s.isIncidental(c) == test.want || !test.want && s.cause(c) {
			t.Errorf("%s against %s: %q should be %t", test.best, test.played, c.fill(), test.want)
		}
	}
}

func TestMateComesBeforeMaterial(t *testing.T) {
	q := newCoach(t).inquire(t.Context())
	tell := func(text, played, best string, after, before eval.Score) (j Judgement) {
		game := setUp(t, text, false)
		q.account(game, search.Line{Moves: given(t, game, best, 0).moves, Score: before},
			search.Line{Moves: given(t, game, played, 0).moves, Score: after}).tell(&j, ruling{})
		return j
	}
	// White gives a knight away and still mates.
	j := tell("7k/8/4p3/8/8/2N5/R7/1R4K1 w - - |", "Nd5 exd5 Ra7 d4 Rb8#", "Ra7 Kg8 Rb8#", eval.Mate-5, eval.Mate-3)
	if j.Reason == LoosePiece || strings.Contains(j.Text, "wins") {
		t.Errorf("got %s: %s", j.Reason, j.Text)
	}
	// Black takes a rook and goes on to mate.
	for moves, want := range map[eval.Score]string{4: "mate in 4", 7: "mate in 7"} {
		j = tell("rr4k1/5ppp/8/8/8/4K3/8/2R5 w - - |", "Rb1 Rxb1", "Rc2 h6", -eval.Mate+2*moves, -700)
		if !strings.Contains(j.Text, want) {
			t.Errorf("want %q: %s", want, j.Text)
		}
	}
}

func TestANewPassedPawnHasToLast(t *testing.T) {
	q := newCoach(t).inquire(t.Context())
	for _, test := range []struct {
		game, line string
		want       bool
	}{
		{"4k3/8/8/2p5/3P4/8/8/6K1 w - - |", "d5 Kd7 Kf2 Kd6 Ke3 Kxd5", false},
		{"8/8/3k4/2p5/3P4/8/8/6K1 w - - |", "d5 Kd7", false},
		{"8/8/3k4/2p5/3PP3/8/8/6K1 w - - |", "d5 Kd7", true},
	} {
		if got := q.scene(given(t, setUp(t, test.game, false), test.line, 0)).makesPasser() != nil; got != test.want {
			t.Errorf("%s %s: got %t", test.game, test.line, got)
		}
	}
}

func TestNameRefusesATacticThatComesOfOneDefence(t *testing.T) {
	// After h3 the bishop need not go to b5, where it is forked.
	game := setUp(t, "6k1/3b1pp1/7p/7n/8/8/1P3PPP/2R3K1 w - - |", false)
	s := newCoach(t).inquire(t.Context()).scene(given(t, game, "h3 Bb5 Rc5 Bd7 Rxh5", 300))
	if fork := firstOf(s.wins()); fork.id != Fork || s.name(fork) {
		t.Errorf("%s passes", fork.told("%ss"))
	}
}

func TestEveryMotifHasALessonAndAHint(t *testing.T) {
	for _, f := range []family{outcomes, tactics, unnamed, endings, sacrifices, strikes, aims, manoeuvres, blunders, harms, habits} {
		for _, m := range f.motifs {
			if m.id != "" && !slices.ContainsFunc(lessons.Find(string(m.id)), func(l lessons.Lesson) bool { return l.ID == string(m.id) }) {
				t.Errorf("%s has no lesson", m.id)
			}
		}
	}
	for _, m := range tactics.motifs {
		if hints[m.id] == "" {
			t.Errorf("%s needs a hint", m.id)
		}
	}
}
