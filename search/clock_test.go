package search

import (
	"math/rand/v2"
	"testing"
	"time"
)

const ms = time.Millisecond

// runOnNodes gives the engine a clock that ticks once a millisecond's worth of nodes.
func runOnNodes(e *Engine) {
	e.now = func() time.Time { return time.Time{}.Add(time.Duration(e.workers[0].nodes) * ms / pollNodes) }
	e.workers[0].nodes = 0
}

func TestClockLastsAWholeGameEvenAtTheDeadline(t *testing.T) {
	const overhead, lag = 20 * ms, 10 * ms
	random := rand.New(rand.NewPCG(4, 4))
	for _, c := range []struct {
		start Clock
		moves int
		lag   time.Duration
	}{
		{Clock{Remaining: 1000 * ms, Increment: 10 * ms}, 300, lag},
		{Clock{Remaining: 2000 * ms, MovesToGo: 40}, 200, 2 * ms},
		{Clock{Remaining: 3000 * ms}, 100, ms},
		{Clock{Remaining: 50 * ms, Increment: time.Minute}, 50, lag},
	} {
		clock := c.start
		for move := range c.moves {
			target, deadline := clock.budget(overhead)
			spent := target
			if random.IntN(3) == 0 {
				spent = deadline
			}
			if clock.Remaining -= spent + c.lag; clock.Remaining <= 0 || target > deadline {
				t.Fatalf("%+v: the flag falls at move %d", c.start, move+1)
			}
			clock.Remaining += clock.Increment
			if clock.MovesToGo--; clock.MovesToGo == 0 {
				clock.Remaining, clock.MovesToGo = clock.Remaining+c.start.Remaining, c.start.MovesToGo
			}
		}
	}
}

func TestClockWithAnIncrementOutlastsAPause(t *testing.T) {
	const overhead, pause = 10 * ms, 500 * ms
	random := rand.New(rand.NewPCG(5, 5))
	for _, increment := range []time.Duration{100 * ms, 300 * ms, 2000 * ms} {
		clock := Clock{Remaining: 10 * time.Second, Increment: increment}
		for move := range 300 {
			target, deadline := clock.budget(overhead)
			if spare := clock.Remaining - deadline; spare < pause || target < increment/2 {
				t.Fatalf("move %d, %+v: plans %v and leaves %v to spare", move+1, clock, target, spare)
			}
			spent := target
			if random.IntN(3) == 0 {
				spent = deadline
			}
			clock.Remaining += increment - spent
		}
	}
}

func TestSearchKeepsToItsTime(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, middlegame, "")
	for _, c := range []struct {
		name        string
		limits      Limits
		least, most time.Duration
	}{
		{"fixed time", Limits{MoveTime: 100 * ms}, 80 * ms, 81 * ms},
		{"fixed time below the overhead", Limits{MoveTime: 8 * ms}, ms, 4 * ms},
		{"sudden death", Limits{Clock: &Clock{Remaining: 1000 * ms}}, 10 * ms, 200 * ms},
		{"the last move before the control", Limits{Clock: &Clock{Remaining: 200 * ms, MovesToGo: 1}}, 30 * ms, 120 * ms},
		{"an increment not yet earned", Limits{Clock: &Clock{Remaining: 60 * ms, Increment: time.Hour}}, ms, 30 * ms},
		{"no time", Limits{Clock: &Clock{}}, 0, 2 * ms},
		{"negative time", Limits{Clock: &Clock{Remaining: -50 * ms, Increment: 100 * ms}}, 0, 2 * ms},
	} {
		runOnNodes(engine)
		c.limits.Overhead = 20 * ms
		r := engine.Search(t.Context(), game, c.limits, nil)
		if r.Elapsed < c.least || r.Elapsed > c.most || !game.Position().IsLegal(r.Best()) {
			t.Errorf("%s: took %v for %s, want %v to %v", c.name, r.Elapsed, r.Best(), c.least, c.most)
		}
	}
}

func TestPonderingSuspendsTheClock(t *testing.T) {
	engine, hit := mustEngine(t), make(chan struct{})
	runOnNodes(engine)
	var hitAt time.Duration
	limits := Limits{Clock: &Clock{Remaining: 100 * ms}, PonderHit: hit}
	r := engine.Search(t.Context(), mustGame(t, middlegame, ""), limits, func(r Report) {
		if r.Elapsed > 100*ms && hitAt == 0 {
			hitAt = r.Elapsed
			close(hit)
		}
	})
	if hitAt == 0 || r.Elapsed > hitAt+2*ms {
		t.Errorf("the hit came at %v and the answer at %v; want it past the whole clock, and answered at once", hitAt, r.Elapsed)
	}
}

func TestLongSearchNamesItsMoves(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, middlegame, "")
	engine.now = func() time.Time { return time.Time{}.Add(time.Duration(engine.workers[0].nodes) * ms) }
	named := 0
	engine.Search(t.Context(), game, Limits{Nodes: 20_000}, func(r Report) {
		if r.Lines == nil && game.Position().IsLegal(r.Trying) && r.TryingRank > 0 {
			named++
		}
	})
	if named == 0 {
		t.Error("no move was named in twenty seconds")
	}
}
