package search

import (
	"math"
	"time"

	"precept/eval"
)

// Clock is the time of the side to move.
type Clock struct {
	Remaining time.Duration // may be zero or negative
	Increment time.Duration
	MovesToGo int // until more time is added; 0 in sudden death
}

const (
	never time.Duration = math.MaxInt64
	// longestClock keeps sums and multiples of a clock far from overflow.
	longestClock = 30 * 24 * time.Hour
	// A player who lives on the increment runs the clock low, and a pause of the machine
	// would then lose the game, so reserve is left unspent. An increment below
	// reserveIncrement means a game too fast to spare it.
	reserve          = 500 * time.Millisecond
	reserveIncrement = reserve / 5
)

// A timer decides when to stop thinking.
type timer struct {
	now       func() time.Time
	start     time.Time
	ponderHit <-chan struct{} // nil once our own clock runs
	target    time.Duration   // an ordinary move begins no new depth after this
	deadline  time.Duration   // no search goes on past this
	due       bool            // the target passed while pondering
}

func newTimer(limits Limits, now func() time.Time) timer {
	t := timer{now: now, start: now(), ponderHit: limits.PonderHit, target: never, deadline: never}
	if limits.Clock != nil {
		t.target, t.deadline = limits.Clock.budget(limits.Overhead)
	}
	if limits.MoveTime > 0 {
		// Even a large overhead leaves some of the time that was asked for.
		fixed := min(limits.MoveTime, longestClock)
		t.deadline = min(t.deadline, max(fixed-limits.Overhead, fixed/4))
	}
	return t
}

// budget shares out the clock. The increment comes only after the move, so the
// deadline never counts on it.
func (c Clock) budget(overhead time.Duration) (target, deadline time.Duration) {
	remaining := min(max(c.Remaining, 0), longestClock)
	increment := min(max(c.Increment, 0), longestClock)
	if increment >= reserveIncrement {
		remaining -= min(reserve, max(remaining-overhead, 0)*7/8) // a clock already low still needs time to think
	}
	moves := time.Duration(movesToPlan)
	if c.MovesToGo > 0 {
		moves = min(moves, time.Duration(c.MovesToGo)+1)
	}
	// Later moves lose their overhead too, though seldom all of it.
	pool := remaining + (moves-1)*increment/100*time.Duration(incrementShare) - overhead*(1+moves/4)
	target = max(pool/moves, 0)
	deadline = max(min(target*time.Duration(deadlineTargets)/10, (remaining-overhead)*time.Duration(deadlineShare)/100), 0)
	return min(target, deadline), deadline
}

func (t *timer) elapsed() time.Duration { return t.now().Sub(t.start) }

// pondering reports whether the opponent's clock is still running. When it stops,
// the deadline moves by the time that cost us nothing.
func (t *timer) pondering() bool {
	select {
	case <-t.ponderHit:
		t.ponderHit = nil
		if t.deadline != never {
			t.deadline += t.elapsed()
		}
	default:
	}
	return t.ponderHit != nil
}

// expired reports whether the search must stop in the middle of a depth.
func (t *timer) expired() bool {
	return !t.pondering() && (t.due || t.deadline != never && t.elapsed() >= t.deadline)
}

// A verdict is how sure the last depth left us.
type verdict struct {
	depth     int
	forced    bool // there is only one move
	score     eval.Score
	drop      eval.Score // how far the score is below that of recent depths
	surprise  eval.Score // how far the score is from the evaluation
	stable    int        // depths for which the best move has not changed
	bestShare int        // percent of all nodes spent on it
}

// enough reports whether another depth is not worth its time.
func (t *timer) enough(v verdict) bool {
	if t.target == never {
		return t.expired()
	}
	// A move whose rivals were refuted cheaply, that keeps its place, and whose
	// score holds up, is unlikely to change.
	percent := effortBase - v.bestShare*effortShare/100
	percent = percent * (unstablePercent - stableStep*min(v.stable, 7)) / 100
	percent = percent * (100 + min(max(int(v.drop), -longestRise), longestDrop)*dropPercent/16) / 100
	// Where the search and the evaluation disagree, the position is a tactical one.
	percent = percent * (calmPercent + int(min(v.surprise, 200))*surprisePercent/200) / 100
	if v.depth < 5 {
		percent = 100
	}
	mateIsSure := v.score.IsMate() && v.depth > 14+2*matePlies(v.score)
	t.due = t.elapsed() >= t.target/100*time.Duration(percent) || v.forced && v.depth >= 4 || mateIsSure
	return t.expired()
}
