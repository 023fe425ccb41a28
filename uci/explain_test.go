package uci

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"precept/board"
	"precept/search"
)

const knightFork = "position fen r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w - -"

func TestExplainGivesOneIdeaBeforeTheMoveAndLeavesTheSearchAlone(t *testing.T) {
	var searches [2][]string
	for i, on := range []string{"false", "true"} {
		c := connect(t)
		c.send("setoption name Explain value "+on, knightFork, "go depth 6")
		c.best()
		if said := c.heardWith("info string"); len(said) != i ||
			i == 1 && (c.heard[len(c.heard)-2] != said[0] || !strings.HasPrefix(said[0], "info string Nc7+ wins")) {
			t.Errorf("with Explain %s: %q", on, c.heard)
		}
		c.send("position startpos moves e2e4", "go depth 5")
		c.best()
		for _, line := range c.heardWith(" pv ") {
			searches[i] = append(searches[i], regexp.MustCompile(`(nps|time) \d+`).ReplaceAllString(line, ""))
		}
	}
	if !slices.Equal(searches[0], searches[1]) {
		t.Errorf("the searches differ:\n%q\n%q", searches[0], searches[1])
	}
}

func TestInAnalysisAnIdeaFollowsEachNewBestMove(t *testing.T) {
	c := connect(t)
	c.send("setoption name Explain value true", "setoption name UCI_AnalyseMode value true", "position startpos", "go depth 5")
	c.best()
	start, best := board.Start(), ""
	for i, line := range c.heard {
		if _, moves, ok := strings.Cut(line, " pv "); ok && moves[:4] != best {
			best = moves[:4]
			if move, _ := start.ParseMove(best); !strings.HasPrefix(c.heard[i+1], "info string "+start.SAN(move)+" ") {
				t.Errorf("%q is followed by %q", line, c.heard[i+1])
			}
		}
	}
	c.send(knightFork, "go infinite")
	idea := c.await("info string Nc7+ wins")
	c.send("stop")
	if c.best(); !strings.HasPrefix(c.heard[len(c.heard)-2], "info string Nc7+ wins") {
		t.Errorf("%q did not outlast stop: %q", idea, c.heard)
	}
}

func TestWithNoTimeTheLineStandsInForTheIdea(t *testing.T) {
	c := connect(t)
	c.send("setoption name Explain value true", knightFork, "go wtime 30 btime 30")
	c.best()
	c.complained(" begins the line 1. ")
}

func TestACommentIsNotWaitedForBeyondItsTime(t *testing.T) {
	limits := search.Limits{MoveTime: time.Second, Clock: &search.Clock{Remaining: 3 * time.Second}}
	c := commentator{explains: true}.begin(nil, &limits, nil)
	if !c.timed || c.allowance != 30*time.Millisecond || limits.MoveTime != 970*time.Millisecond {
		t.Errorf("a comment may take %v, after a search of %v", c.allowance, limits.MoveTime)
	}
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), c.allowance)
		defer cancel()
		start := time.Now()
		_, done := within(ctx, new(sync.Mutex), func() []string { time.Sleep(time.Hour); return []string{"late"} })
		if waited := time.Since(start); done || waited != c.allowance {
			t.Errorf("waited %v", waited)
		}
		time.Sleep(time.Hour)
	})
}

func TestRefutations(t *testing.T) {
	c := connect(t)
	c.send("setoption name UCI_ShowRefutations value true", "position startpos moves e2e4 g7g6", "go depth 5")
	best := c.best()
	if len(c.heardWith("info refutation d1h5 g6h5")) != 1 || c.heardWith("refutation "+best) != nil || c.heardWith("refutation b1c3") != nil {
		t.Errorf("heard %q", c.heard)
	}
	c.complained("")
}
