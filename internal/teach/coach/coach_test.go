package coach

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
)

const testNodes = 20_000

// setUp reads "MOVES" or "FEN | MOVES". With mirror, the colours are swapped.
func setUp(t *testing.T, text string, mirror bool) *board.Game {
	t.Helper()
	fen, moves, hasFEN := strings.Cut(text, "|")
	if !hasFEN {
		fen, moves = board.StartFEN, text
	}
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := board.NewGame(p)
	if mirror {
		game = board.NewGame(p.Mirror())
	}
	for word := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(word)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		written := p.UCI(m)
		if p = p.Play(m); mirror {
			flipped := []byte(written)
			flipped[1], flipped[3] = '1'+'8'-flipped[1], '1'+'8'-flipped[3]
			m, _ = game.Position().ParseMove(string(flipped))
		}
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func newCoach(t *testing.T) *Coach {
	t.Helper()
	c, err := New(testNodes)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func judgeLast(t *testing.T, c *Coach, game *board.Game) Judgement {
	t.Helper()
	last := game.Moves()[len(game.Moves())-1]
	game.Undo()
	j, err := c.Judge(t.Context(), game, last)
	if err != nil {
		t.Fatal(err)
	}
	// Both lines must be playable, since the browser plays them.
	for _, moves := range [][]board.Move{j.BestLine, j.Line, append([]board.Move{last}, j.Refutation...)} {
		replay := game.Clone()
		for _, m := range moves {
			if err := replay.Play(m); err != nil {
				t.Error(err)
			}
		}
	}
	return j
}

// given makes a line of chosen moves from a game's position, with no search.
func given(t *testing.T, game *board.Game, moves string, score eval.Score) line {
	t.Helper()
	start := game
	for word := range strings.FieldsSeq(moves) {
		m, err := game.Position().ParseMove(word)
		if err != nil {
			t.Fatalf("%s: %v", moves, err)
		}
		game = after(game, m)
	}
	return newLine(start, game.Moves()[len(start.Moves()):], score)
}

func TestGrades(t *testing.T) {
	for _, c := range []struct {
		best, played eval.Score
		want         Verdict
	}{
		{0, -54, Good}, {0, -55, Inaccuracy}, {0, -110, Inaccuracy}, {0, -111, Mistake}, {0, -168, Mistake}, {0, -169, Blunder},
		{10, 50, Good},
		{eval.Mate - 1, eval.Mate - 21, Good},   // a slower mate
		{-eval.Mate + 20, -eval.Mate + 2, Good}, // a quicker end
		{eval.Mate - 1, 700, Good},              // still won
		{-700, -eval.Mate + 2, Good},            // already lost
		{eval.Mate - 1, 0, Blunder}, {900, 100, Blunder},
	} {
		if got := grade(loss(c.best, c.played)); got != c.want {
			t.Errorf("from %v to %v is %s, want %s", c.best, c.played, got, c.want)
		}
	}
}

func TestGoodMoves(t *testing.T) {
	c := newCoach(t)
	for _, test := range []struct {
		game    string
		verdict Verdict
		only    bool
	}{
		{"e4 e5 Nf3", Book, false},
		{"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - | Nc7+", Best, true},
		{"r2qk3/p4ppp/8/8/8/8/P4PPP/R2Q2K1 b - - | Qxd1+ Rxd1", Best, false}, // taking back
		{"6k1/5ppp/8/8/8/8/r4PPP/1r2R1K1 w - - | Rxb1", Best, true},
		{"7k/6p1/8/8/8/8/8/R5K1 w - - | Ra8+ Kh7", Best, false}, // no choice
	} {
		j := judgeLast(t, c, setUp(t, test.game, false))
		if j.Verdict != test.verdict || j.Only != test.only || j.Reason != "" {
			t.Errorf("%s: got %+v", test.game, j)
		}
	}
}

func TestScoresAreWhites(t *testing.T) {
	c := newCoach(t)
	if j := judgeLast(t, c, setUp(t, "f3 e5 g4", false)); j.After.String() != "#-1" || j.Before.IsMate() {
		t.Errorf("g4 goes from %v to %v", j.Before, j.After)
	}
	if j := judgeLast(t, c, setUp(t, "f3 e5 g4 Qh4", false)); j.Before.String() != "#-1" || j.After != -eval.Mate {
		t.Errorf("Qh4 goes from %v to %v", j.Before, j.After)
	}
}

func TestJudgementsRepeat(t *testing.T) {
	c := newCoach(t)
	first := judgeLast(t, c, setUp(t, "e4 e5 Nf3 f6 Nxe5 fxe5", false))
	judgeLast(t, c, setUp(t, "e4 e5 Nf3 f6 Nxe5 Qe7", false))
	if again := judgeLast(t, c, setUp(t, "e4 e5 Nf3 f6 Nxe5 fxe5", false)); !reflect.DeepEqual(first, again) {
		t.Errorf("first %+v\nthen %+v", first, again)
	}
}

func TestRefusals(t *testing.T) {
	c, mated := newCoach(t), setUp(t, "f3 e5 g4 Qh4", false)
	if _, err := c.Judge(t.Context(), mated, mated.Moves()[0]); !errors.Is(err, board.ErrIllegalMove) {
		t.Errorf("an illegal move gives %v", err)
	}
	if _, err := c.Hint(t.Context(), mated); err != ErrGameOver {
		t.Errorf("a hint after mate gives %v", err)
	}
	if _, err := c.Threat(t.Context(), mated); err != ErrGameOver {
		t.Errorf("a threat after mate gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := setUp(t, "f3 e5", false)
	_, hintErr := c.Hint(ctx, game)
	_, threatErr := c.Threat(ctx, game)
	_, judgeErr := c.Judge(ctx, game, mated.Moves()[2])
	if hintErr != context.Canceled || threatErr != context.Canceled || judgeErr != context.Canceled {
		t.Errorf("cancelling gives %v, %v and %v", hintErr, threatErr, judgeErr)
	}
}

func TestHints(t *testing.T) {
	c := newCoach(t)
	for _, test := range []struct{ game, idea, move string }{
		{"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - - |", "Look for a fork", "Nc7+"},
		{"f3 e5 g4", "You have the fool's mate in 1", "Qh4#"},
		{"e4 e5 Nf3 Nc6 Ng5", "has no guard", "Qxg5"},
		{"e4 e5 Bc4 Nc6 Qh5", "Meet the threat. White threatens the scholar's mate in 1", ""},
		{"e4 d5 Bb5+", "You are in check", ""},
		{"", "Look at your", ""},
		{"6k1/8/5K2/8/8/8/8/R7 w - - |", "You have mate in 2", ""},
	} {
		game := setUp(t, test.game, false)
		h, err := c.Hint(t.Context(), game)
		san := game.Position().SAN(h.Move)
		if err != nil || !strings.Contains(h.Idea, test.idea) || !strings.HasPrefix(h.Text, "Play "+san) || test.move != "" && san != test.move {
			t.Errorf("%s: got %+v, %v", test.game, h, err)
		}
		if test.move != "" && strings.Contains(h.Idea, san) {
			t.Errorf("%s: the idea gives the move away: %s", test.game, h.Idea)
		}
	}
}

func TestThreats(t *testing.T) {
	c := newCoach(t)
	for _, test := range []struct {
		game   string
		reason Reason
		text   string
	}{
		{"e4 e5 Bc4 Nc6 Qh5", AllowsMate, "White threatens the scholar's mate in 1: 4. Qxf7#."},
		{"r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 b - - |", Fork, "White threatens to win"},
		{"e4 e5 Nf3 Nc6 Bb5 a6", LoosePiece, "The bishop on b5 is attacked by the pawn on a6"},
		{"d4", "", "White threatens nothing"},
		{"e4 d5 Bb5+", "", "You are in check from the bishop on b5"},
		{"7k/5Q2/6K1/8/8/8/8/8 w - - |", "", "Black threatens nothing"}, // passing would stalemate
	} {
		got, err := c.Threat(t.Context(), setUp(t, test.game, false))
		if err != nil || got.Reason != test.reason || !strings.Contains(got.Text, test.text) ||
			(got.Move == board.NoMove) != (test.reason == "") {
			t.Errorf("%s: got %+v, %v", test.game, got, err)
		}
	}
}
