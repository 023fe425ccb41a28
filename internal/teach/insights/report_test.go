package insights

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"precept/eval"
	"precept/internal/teach/coach"
)

const italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O O-O 7. Re1 a6 8. Bb3 Ba7 9. h3 h6 10. Nbd2 Re8"

// invent gives each game a review without a search: every move is sound and the game level,
// until edit says otherwise. The player is White, and fault makes a blunder of one of their moves.
func invent(t *testing.T, text string, edit func(game int, r *Review, fault func(move int, reason coach.Reason))) *Report {
	c := collect(t, text, "Ada")
	for i, g := range c.Games {
		r := new(Review)
		for ply := 0; ply < len(g.Moves); ply += 2 {
			r.Turns = append(r.Turns, Turn{Ply: ply, Phase: phaseOf(g.Before(ply).Position())})
		}
		edit(i, r, func(move int, reason coach.Reason) {
			turn := &r.Turns[move-1]
			turn.Loss, turn.Serious = 20, true
			p := g.Before(turn.Ply).Position()
			r.Errors = append(r.Errors, Error{turn.Ply, p.Key(), coach.Judgement{
				Move: g.Moves[turn.Ply], Best: p.LegalMoves()[0], Verdict: coach.Blunder, Loss: 20,
				Reason: reason, Kind: coach.Allowed, Before: turn.Score,
			}})
		})
		g.review.Store(r)
	}
	return c.Report()
}

func italians(games int) string { return strings.Repeat(written("Ada", "X", italian+" 1-0"), games) }

func TestNothingIsClaimedFromTooFewCases(t *testing.T) {
	r := invent(t, italians(2), func(game int, _ *Review, fault func(int, coach.Reason)) {
		if fault(2, coach.Fork); game == 0 {
			fault(4, coach.Pin)
			fault(6, coach.Pin)
			fault(8, coach.Pin)
		}
	})
	data, _ := json.Marshal(r)
	for _, want := range []string{`"accuracy":null`, `"score":null`, `"weaknesses":[]`, `"periods":[]`, `"openings":[]`, `"advice":[]`, `"time":null`} {
		if !strings.Contains(string(data), want) {
			t.Errorf("no %s in %s", want, data)
		}
	}
}

func TestTrends(t *testing.T) {
	r := invent(t, italians(40), func(game int, _ *Review, fault func(int, coach.Reason)) {
		for i, comesUp := range []bool{game < 15 || game == 30, game > 25, game%3 == 0, game < 4} {
			if comesUp {
				fault(2*i+2, []coach.Reason{coach.Fork, coach.Pin, coach.Skewer, coach.BackRank}[i])
			}
		}
	})
	want := map[coach.Reason]Trend{coach.Fork: Rarer, coach.Pin: Commoner, coach.Skewer: Steady, coach.BackRank: ""}
	for _, w := range r.Weaknesses {
		if w.Trend != want[w.Reason] || len(w.Rates) != len(r.Periods) {
			t.Errorf("%s: %q with rates %v", w.Reason, w.Trend, w.Rates)
		}
	}
	if fork := r.Weaknesses[0]; len(r.Weaknesses) != 4 || fork.Count != 16 || fork.Cost != 320 || fmt.Sprint(fork.Rates) != "[10 10 10 0 0 0 2 0]" {
		t.Errorf("got %+v", r.Weaknesses)
	}
	if len(r.Advice) != 3 || r.Advice[0].Theme != coach.Fork {
		t.Errorf("got the advice %+v", r.Advice)
	}
}

func TestOpenings(t *testing.T) {
	text := italians(4) + written("Ada", "X", italian+" 1/2-1/2") + written("Ada", "X", italian+" 0-1") + written("Ada", "X", "1. d4 d5 0-1")
	r := invent(t, text, func(game int, _ *Review, fault func(int, coach.Reason)) {
		if game < 5 {
			fault([]int{5, 7, 7, 7, 9}[game], coach.Fork)
		}
	})
	if len(r.Openings) != 1 || r.Colours[0].Losses != 2 || r.Colours[1].Games != 0 {
		t.Fatalf("got %+v and %+v", r.Openings, r.Colours)
	}
	if o := r.Openings[0]; o.Name != "Italian Game" || o.Colour.Colour != "white" || *o.Score != 75 || o.WrongAt != 7 ||
		o.UsualCount != 3 || o.Usual.Label != "7. Re1" {
		t.Errorf("got %+v", o)
	}
}

func TestTimeTrouble(t *testing.T) {
	// White has 60 seconds until move 5, and 9 from then on.
	var moves string
	for i, word := range strings.Fields(italian) {
		if moves += word + " "; i%3 == 1 {
			moves += fmt.Sprintf("{[%%clk 0:00:%02d]} ", map[bool]int{true: 60, false: 9}[i < 12])
		}
	}
	text := strings.Repeat(written("Ada", "X", moves+"0-1", `[Termination "X won on time"]`), 4) +
		strings.Repeat(written("Ada", "X", moves+"1-0", `[Termination "Time forfeit"]`), 3) +
		written("Ada", "Overtime", moves+"0-1", `[Termination "Overtime won by resignation"]`) +
		written("Ada", "X", moves+"0-1", `[TimeControl "1/86400"]`)
	r := invent(t, text, func(game int, r *Review, fault func(int, coach.Reason)) {
		if fault(8, ""); game == 0 {
			r.Final = 900
		}
	})
	want := "You fell below a sixth of your time in 8 of 8 timed games, and lost 5 of those. Then 20% of your moves were " +
		"mistakes or blunders, against 0% with more time. You lost 4 games on time, 1 in a won position."
	if r.Time.Text != want || r.Advice[0].Title != "The clock" {
		t.Errorf("got %+v and %+v", r.Time, r.Advice)
	}
}

func TestConversion(t *testing.T) {
	text := italians(2) + written("Ada", "X", italian+" 1/2-1/2") + written("Ada", "X", italian+" 0-1", `[Termination "Time forfeit"]`) +
		written("Ada", "X", italian+" *") + written("Ada", "X", italian+" 0-1")
	r := invent(t, text, func(game int, r *Review, fault func(int, coach.Reason)) {
		r.Turns[4].Score, r.Final = 500, 500
		if game != 5 { // a chance of one move is not a won position
			r.Turns[5].Score = eval.Mate - 9
		}
		fault(6, coach.Stalemate)
	})
	if c := r.Conversion; c.Won != 4 || c.Unconverted != 2 || c.Drawn != 1 || c.OnTime != 1 || len(c.Examples) != 1 || c.Examples[0].Game != 3 {
		t.Errorf("got %+v", c)
	}
}

func TestADecidedGameDoesNotFlatterItsPhase(t *testing.T) {
	r := invent(t, italians(10), func(_ int, r *Review, fault func(int, coach.Reason)) {
		fault(4, coach.Fork)
		for i := 4; i < len(r.Turns); i++ {
			r.Turns[i].Score = -900
		}
	})
	if opening := r.Phases[0]; opening.Moves != 40 || opening.Errors != 10 || *opening.Accuracy >= *r.Accuracy || r.Phases[2].Accuracy != nil {
		t.Errorf("got %+v", r.Phases)
	}
}

func TestTheTextFitsAScreen(t *testing.T) {
	text := strings.Repeat(written("Ada", strings.Repeat("Long name ", 30), italian+" 0-1"), 12)
	var out strings.Builder
	invent(t, text, func(_ int, _ *Review, fault func(int, coach.Reason)) { fault(7, coach.Fork) }).WriteText(&out)
	for line := range strings.Lines(out.String()) {
		if utf8.RuneCountInString(line) > pageWidth+1 {
			t.Errorf("too long: %s", line)
		}
	}
	for _, want := range []string{"Ada: 12 games, 0 won", "Fork, allowed (precept learn fork)", "by move 7", "precept train --theme fork"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
