package match

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"precept/internal/lab/uciclient"
)

// TimeControl is the periods of a game, of which the last repeats. With none there is no clock.
type TimeControl []Period

// Period gives a player Base for so many Moves (for the rest of the game if Moves is zero),
// and Increment after each of them.
type Period struct {
	Moves           int
	Base, Increment time.Duration
}

// UsualTimeControl applies when no limit is given.
var UsualTimeControl = TimeControl{{Base: 2 * time.Second, Increment: 20 * time.Millisecond}}

// ParseTimeControl reads periods, each [MOVES/]TIME[+INCREMENT], with commas between: 2+0.02, 3:00+2 or 40/90+30,30+30.
func ParseTimeControl(text string) (tc TimeControl, err error) {
	for part := range strings.SplitSeq(text, ",") {
		period, ok := parsePeriod(part)
		if !ok {
			return nil, fmt.Errorf("%q is not a time control such as 2+0.02 (seconds), 40/60, 3:00+2 or 40/90+30,30+30", text)
		}
		if len(tc) > 0 && tc[len(tc)-1].Moves == 0 {
			return nil, fmt.Errorf("in the time control %q, each stage but the last needs a number of moves, as in 40/90+30,30+30", text)
		}
		tc = append(tc, period)
	}
	return tc, nil
}

func parsePeriod(text string) (p Period, ok bool) {
	if moves, rest, found := strings.Cut(text, "/"); found {
		if p.Moves, _ = strconv.Atoi(strings.TrimSpace(moves)); p.Moves < 1 {
			return p, false
		}
		text = rest
	}
	var badBase, badIncrement error
	base, increment, found := strings.Cut(text, "+")
	p.Base, badBase = uciclient.ParseSeconds(base)
	if found {
		p.Increment, badIncrement = uciclient.ParseSeconds(increment)
	}
	return p, badBase == nil && badIncrement == nil && p.Base+p.Increment >= time.Millisecond
}

// after returns the period that a player is in after so many moves, and how many of them were made in it.
func (tc TimeControl) after(moves int) (_ Period, made int) {
	for i, p := range tc {
		switch {
		case p.Moves == 0:
			return p, moves
		case moves < p.Moves || i == len(tc)-1:
			return p, moves % p.Moves
		}
		moves -= p.Moves
	}
	return Period{}, moves
}

func (tc TimeControl) String() string {
	var periods []string
	for _, p := range tc {
		text := seconds(p.Base)
		if p.Moves > 0 {
			text = fmt.Sprintf("%d/%s", p.Moves, text)
		}
		if p.Increment > 0 {
			text += "+" + seconds(p.Increment)
		}
		periods = append(periods, text)
	}
	return strings.Join(periods, ",")
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d)/float64(time.Second), 'f', -1, 64)
}

// Limits is what a player may spend: a clock, limits on each search, or both.
type Limits struct {
	Clock  TimeControl
	Search uciclient.Limits
}

// LimitNames are the names that Limits.Set knows.
var LimitNames = []string{"tc", "movetime", "nodes", "depth"}

// Set reads one limit by its name.
func (l *Limits) Set(name, value string) (err error) {
	if name == "tc" {
		l.Clock, err = ParseTimeControl(value)
	} else {
		err = l.Search.Set(name, value)
	}
	if err == nil && l.hasClock() && l.Search.MoveTime > 0 {
		return errors.New("tc and movetime cannot be used together")
	}
	return err
}

func (l Limits) hasClock() bool { return len(l.Clock) > 0 }

// IsZero reports whether no limit is set.
func (l Limits) IsZero() bool { return !l.hasClock() && l.Search == uciclient.Limits{} }

func (l Limits) String() string {
	words := l.Search.Words()
	if l.hasClock() {
		words = append([]string{l.Clock.String()}, words...)
	}
	return strings.Join(words, " and ")
}

// tag returns the value of PGN's TimeControl tag.
func (l Limits) tag() string {
	switch {
	case l.hasClock():
		return strings.ReplaceAll(l.Clock.String(), ",", ":")
	case l.Search.MoveTime > 0:
		return seconds(l.Search.MoveTime) + "/move"
	}
	return "-"
}
