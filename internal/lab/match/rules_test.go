package match

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/internal/lab/uciclient"
)

const ms = time.Millisecond

func TestParseTimeControl(t *testing.T) {
	for text, want := range map[string]string{
		"2+0.02": "2+0.02", "40/60": "40/60", "3:00+2": "180+2", "40/1:30+.5": "40/90+0.5", "0+1": "0+1",
		"5m + 100ms": "300+0.1", "10+0": "10", "40/90+30,30+30": "40/90+30,30+30", "40/2:00, 20/60, 15+1": "40/120,20/60,15+1",
		"90+30,30": "", "40/90,": "",
		"": "", "0": "", "fast": "", "-1+1": "", "0/60": "", "1+": "", "1+1+1": "", "1e99": "", "1:2:3": "",
	} {
		if tc, err := ParseTimeControl(text); (err == nil) != (want != "") || err == nil && tc.String() != want {
			t.Errorf("%q gave %v, %v; want %q", text, tc, err, want)
		}
	}
}

func TestClock(t *testing.T) {
	white := Limits{Clock: TimeControl{{Moves: 2, Base: 1000 * ms}}}
	black := Limits{Clock: TimeControl{{Base: 500 * ms, Increment: 20 * ms}}, Search: uciclient.Limits{Depth: 9}}
	c := newClock(white, black, 50*ms)
	increments := [2]time.Duration{0, 20 * ms}
	for ply, step := range []struct {
		want  uciclient.Limits
		spent time.Duration
	}{
		{uciclient.Limits{Clock: [2]time.Duration{1000 * ms, 500 * ms}, MovesToGo: 2, Allowed: 1050 * ms}, 300 * ms},
		{uciclient.Limits{Clock: [2]time.Duration{700 * ms, 500 * ms}, Depth: 9, Allowed: 550 * ms}, 540 * ms},
		{uciclient.Limits{Clock: [2]time.Duration{700 * ms, 21 * ms}, MovesToGo: 1, Allowed: 750 * ms}, 600 * ms},
		{uciclient.Limits{Clock: [2]time.Duration{1100 * ms, 21 * ms}, Depth: 9, Allowed: 71 * ms}, ms},
		{uciclient.Limits{Clock: [2]time.Duration{1100 * ms, 40 * ms}, MovesToGo: 2, Allowed: 1150 * ms}, 0},
	} {
		side := board.Color(ply % 2)
		step.want.Increment = increments
		if got := c.next(side); got != step.want {
			t.Fatalf("ply %d: %+v, want %+v", ply, got, step.want)
		}
		c.press(side, step.spent)
	}

	c = newClock(Limits{Search: uciclient.Limits{MoveTime: 100 * ms}}, black, 50*ms)
	if got := c.next(board.White); got != (uciclient.Limits{MoveTime: 100 * ms, Allowed: 150 * ms}) {
		t.Errorf("movetime gave %+v", got)
	}
	if got := c.next(board.Black).Clock; got != [2]time.Duration{500 * ms, 500 * ms} {
		t.Errorf("against a player with no clock, the clocks read %v", got)
	}
}

func TestClockInStages(t *testing.T) {
	// Each move takes a second. Before it, the engine is told its time, its increment and the moves to go.
	for text, want := range map[string]string{
		"2/90+30,30+5":  "1m30s+30s/2 1m59s+30s/1 2m58s+5s/0 3m2s+5s/0 3m6s+5s/0 3m10s+5s/0 ",
		"1/10,2/20+1":   "10s+0s/1 29s+1s/2 29s+1s/1 49s+1s/2 49s+1s/1 1m9s+1s/2 ",
		"1/10,2/20,0+3": "10s+0s/1 29s+0s/2 28s+0s/1 27s+3s/0 29s+3s/0 31s+3s/0 ",
	} {
		tc, _ := ParseTimeControl(text)
		limits, got := Limits{Clock: tc}, ""
		for c := newClock(limits, limits, 0); c.moves[board.White] < 6; c.press(board.White, time.Second) {
			told := c.next(board.White)
			got += fmt.Sprintf("%v+%v/%d ", told.Clock[board.White], told.Increment[board.White], told.MovesToGo)
		}
		if got != want || limits.tag() != strings.ReplaceAll(text, ",", ":") {
			t.Errorf("%s gave %s and the tag %s", text, got, limits.tag())
		}
	}
}

func TestReferee(t *testing.T) {
	const silent, mated = 77777, 88888
	const quiet, withPawnMove = "Nf3 Nf6 Nc3 Nc6 Rg1 Rg8 Rb1 Rb8", "Nf3 Nf6 Nc3 e6 Rg1 Rg8 Rb1 Nc6"
	for _, test := range []struct {
		moves    string
		drawFrom int
		scores   []int // each for its mover; the game ends with the last, if at all
		want     board.Result
	}{
		{quiet, 1, []int{600, -600, 700, -700}, board.WhiteWins},
		{withPawnMove, 1, []int{0, 600, mated, 900, mated}, board.BlackWins},
		{quiet, 1, []int{0, -600, 600, -600, 600, -600}, board.WhiteWins}, // only with the loser's move
		{quiet, 1, []int{600, 600, 700, -700}, board.WhiteWins},
		{quiet, 1, []int{600, -600, 700, -599, 700, -700, 700}, board.NoResult},
		{quiet, 1, []int{600, 600, 600, 600, 600, 600}, board.NoResult},
		{quiet, 1, []int{0, 0, 10, -10}, board.Draw},
		{quiet, 3, []int{0, 0, 10, -10, 0, 0}, board.Draw}, // the run began before move 3
		{quiet, 4, []int{0, 0, 0, 0, 0, 0, 0, 0}, board.Draw},
		{withPawnMove, 1, []int{0, 0, 0, 0, 0, 0, 0}, board.Draw},
		{quiet, 1, []int{0, 0, 0, 11, 0, 0, 0}, board.NoResult},
		{quiet, 1, []int{0, 0, 0, silent, 0, silent, 0, silent}, board.NoResult},
	} {
		r, position := referee{resign: Rule{600, 2, 1}, draw: Rule{10, 2, test.drawFrom}}, board.Start()
		for ply, cp := range test.scores {
			score, special := map[int]uciclient.Score{silent: {}, mated: {Known: true, Mate: -3}}[cp]
			if !special {
				score = uciclient.Score{Known: true, Centipawns: cp}
			}
			want := board.NoResult
			if ply == len(test.scores)-1 {
				want = test.want
			}
			move, _ := position.ParseMove(strings.Fields(test.moves)[ply])
			position = position.Play(move)
			if got := r.hear(&position, score); got != want {
				t.Errorf("%+v at ply %d: %v, want %v", test, ply, got, want)
			}
		}
	}
}

func TestParseRule(t *testing.T) {
	for text, want := range map[string]Rule{
		"5": {5, 8, 40}, "5, 2": {5, 2, 40}, "5,2,1": {5, 2, 1},
		"5,0": {}, "-5": {}, "1,2,3,4": {}, "x": {},
	} {
		if got, err := ParseRule(text, UsualDraw); got != want || (err != nil) != (want == Rule{}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestParsePlayers(t *testing.T) {
	players, err := ParsePlayers(
		[]string{"self", "self,nodes=5,hash=1", "bin/x.exe,name=Precept-2", "bin/x.exe,tc=40/9,1+0.1,args=-q"},
		[]uciclient.Setting{{Name: "Hash", Value: "16"}}, Limits{Clock: UsualTimeControl})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"Precept 2+0.02 [{Hash 16}] []", "Precept-3 5 nodes [{hash 1}] []", "Precept-2 2+0.02 [{Hash 16}] []",
		"x 40/9,1+0.1 [{Hash 16}] [-q]",
	} {
		if p := players[i]; fmt.Sprintf("%s %v %v %v", p.Name, p.Limits, p.Engine.Options, p.Engine.Args) != want {
			t.Errorf("got %+v, want %s", p, want)
		}
	}
	if _, err := ParsePlayers([]string{"self,tc=1,movetime=1"}, nil, Limits{}); err == nil {
		t.Error("tc with movetime was accepted")
	}
}

func TestMoveComment(t *testing.T) {
	for want, answer := range map[string]uciclient.Answer{
		"+0.31/12 0.29s": {Score: uciclient.Score{Known: true, Centipawns: 31}, Depth: 12, Elapsed: 291 * ms},
		"-1.05/3 0.073s": {Score: uciclient.Score{Known: true, Centipawns: -105}, Depth: 3, Elapsed: 73 * ms},
		"0.00/31 48s":    {Score: uciclient.Score{Known: true}, Depth: 31, Elapsed: 48200 * ms},
		"+M5/9 9.3s":     {Score: uciclient.Score{Known: true, Mate: 3}, Depth: 9, Elapsed: 9300 * ms},
		"-M4/9 0s":       {Score: uciclient.Score{Known: true, Mate: -2}, Depth: 9, Elapsed: ms / 2},
		"1.0s":           {Elapsed: time.Second},
	} {
		if got := moveComment(answer); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
