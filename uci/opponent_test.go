package uci

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
)

func (c *client) set(settings ...string) {
	c.Helper()
	for _, setting := range settings {
		c.send("setoption name " + strings.Replace(setting, "=", " value ", 1))
	}
}

func TestWhatSetsALevelAndWhatLiftsIt(t *testing.T) {
	const limited = "UCI_LimitStrength=true,UCI_Elo=600"
	for _, test := range []struct {
		options, command string
		full             bool
	}{
		{"UCI_Elo=600", "go depth 5", true},
		{limited, "go depth 5", false},
		{limited + ",UCI_LimitStrength=false", "go depth 5", true},
		{limited + ",UCI_AnalyseMode=true", "go depth 5", true},
		{limited, "go infinite depth 5", true},
		{limited, "go depth 5 searchmoves e2e4 d2d4", false},
		{limited, "go ponder depth 5", false},
		{"Skill Level=0", "go depth 5", false},
		{"Skill Level=0", "go infinite depth 5", true},
		{"Skill Level=0,Skill Level=20", "go depth 5", true},
	} {
		synctest.Test(t, func(t *testing.T) {
			c := connect(t)
			c.set(strings.Split(test.options, ",")...)
			c.send(test.command)
			synctest.Wait()
			c.send("stop")
			c.best()
			if c.complained(""); len(c.heardWith("info depth 5 ")) > 0 != test.full {
				t.Errorf("%s, %s: %q", test.options, test.command, c.heard)
			}
		})
	}
}

func TestSkillLevelsSpanTheLevels(t *testing.T) {
	for o, want := range map[*opponent]int{
		{skill: 0}: 600, {skill: 10}: 1547, {skill: 19}: 2400, {skill: 3, limited: true, elo: 2000}: 2000,
	} {
		if got := o.level(); got != want {
			t.Errorf("%+v plays at %d, want %d", o, got, want)
		}
	}
}

func TestLevelWaitsWhilePondering(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.set("UCI_LimitStrength=true")
		c.send("go ponder wtime 1000 btime 1000")
		c.silent()
		c.send("ponderhit")
		if move := c.best(); len(c.heardWith(" pv "+move)) == 0 {
			t.Errorf("%s was never shown in %q", move, c.heard)
		}
	})
}

func TestStyleAndEmphasisCombineInEitherOrder(t *testing.T) {
	score := func(options ...string) string {
		c := connect(t)
		for _, option := range options {
			c.send("setoption name " + option)
		}
		c.send("position fen r1bq1rk1/pp3ppp/2n1p3/3pP1NQ/1b1P4/3B4/PP3PPP/R4RK1 w - - 0 13", "go depth 1 searchmoves a2a3")
		c.best()
		_, rest, _ := strings.Cut(c.heard[len(c.heard)-2], " score cp ")
		return strings.Fields(rest)[0]
	}
	const attacker, generous = "Style value Attacker", "Emphasis value material=50"
	balanced, styled, own, both := score(), score(attacker), score(generous), score(attacker, generous)
	if styled == balanced || own == balanced || both == styled || both == own {
		t.Errorf("the scores are %s, %s, %s and %s", balanced, styled, own, both)
	}
	if got := score(generous, attacker, "Style value timid", "Emphasis value luck=200"); got != both {
		t.Errorf("in the other order, and after two refusals: %s, not %s", got, both)
	}
	if got := score(attacker, generous, "Style value balanced", "Emphasis value <empty>"); got != balanced {
		t.Errorf("back at the defaults: %s, not %s", got, balanced)
	}
}

func TestOwnBookFollowsTheStyle(t *testing.T) {
	c := connect(t)
	c.set("OwnBook=true", "Style=positional")
	for range 10 {
		c.send("position startpos moves e2e4", "go nodes 10")
		if move := c.best(); move != "c7c6" && move != "c7c5" {
			t.Fatalf("it answers 1. e4 with %s", move)
		}
	}
}

func TestContemptPricesEveryKindOfDraw(t *testing.T) {
	for _, draw := range []struct{ position, move string }{
		{"startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1", "f6g8"},
		{"fen 7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "g1g6"},
		{"fen 7k/8/8/8/8/8/8/K5Q1 w - - 99 80", "g1g2"},
		{"fen 7k/6Q1/8/8/8/8/8/K7 b - - 0 1", "h8g7"},
	} {
		c := connect(t)
		for _, step := range [][2]string{{"Contempt=40", "-40"}, {"Contempt=-25", "25"}, {"Skill Level=0", "25"}, {"UCI_AnalyseMode=true", "0"}} {
			c.set(step[0], "Clear Hash")
			c.send("position "+draw.position, "go depth 4 searchmoves "+draw.move)
			c.best()
			if last := c.heard[len(c.heard)-2]; !strings.Contains(last, " score cp "+step[1]+" ") {
				t.Errorf("%s after %s: %s", draw.position, step[0], last)
			}
		}
	}
}

func TestTheLogGrowsAndSpoilsNoOtherFile(t *testing.T) {
	log, notes := filepath.Join(t.TempDir(), "my log.txt"), filepath.Join(t.TempDir(), "notes.txt")
	os.WriteFile(notes, []byte("mine"), 0o666)
	for range 2 {
		c := connect(t)
		c.set("Debug Log File="+log, "Debug Log File="+notes)
		c.send("go depth 1")
		c.best()
		c.set("Debug Log File=<empty>")
		c.ready()
		c.complained("something other than Precept's log")
	}
	logged, _ := os.ReadFile(log)
	for text, want := range map[string]int{" >> go depth 1\n": 2, " << bestmove ": 2, "readyok": 0} {
		if strings.Count(string(logged), text) != want {
			t.Errorf("%q is not %d times in\n%s", text, want, logged)
		}
	}
	if kept, _ := os.ReadFile(notes); string(kept) != "mine" {
		t.Errorf("the other file now holds %q", kept)
	}
}
