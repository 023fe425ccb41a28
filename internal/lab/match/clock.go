package match

import (
	"cmp"
	"time"

	"precept/board"
	"precept/internal/lab/uciclient"
)

// clock keeps both players' time in one game. Its arrays go by colour.
type clock struct {
	limits [2]Limits
	margin time.Duration // how far a player may overrun
	left   [2]time.Duration
	moves  [2]int
}

func newClock(white, black Limits, margin time.Duration) *clock {
	c := &clock{limits: [2]Limits{white, black}, margin: margin}
	for side, limits := range c.limits {
		first, _ := limits.Clock.after(0)
		c.left[side] = cmp.Or(first.Base, first.Increment)
	}
	return c
}

// next returns the limits on a side's next search.
func (c *clock) next(side board.Color) uciclient.Limits {
	own := c.limits[side]
	search := own.Search
	if search.MoveTime > 0 {
		search.Allowed = search.MoveTime + c.margin
	}
	if !own.hasClock() {
		return search
	}
	search.Allowed = c.left[side] + c.margin
	for color := range c.limits {
		shown := color
		if !c.limits[color].hasClock() {
			shown = int(side) // engines expect both clocks
		}
		period, _ := c.limits[shown].Clock.after(c.moves[shown])
		search.Clock[color], search.Increment[color] = c.left[shown], period.Increment
	}
	if period, made := own.Clock.after(c.moves[side]); period.Moves > 0 {
		search.MovesToGo = period.Moves - made
	}
	return search
}

// press charges a side for a move made in time.
func (c *clock) press(side board.Color, spent time.Duration) {
	tc := c.limits[side].Clock
	period, _ := tc.after(c.moves[side])
	c.moves[side]++
	c.left[side] = max(c.left[side]-spent, time.Millisecond) + period.Increment
	if next, made := tc.after(c.moves[side]); made == 0 {
		c.left[side] += next.Base
	}
}
