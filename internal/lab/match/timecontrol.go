package match

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"precept/internal/lab/uciclient"
)

// TimeControl gives a player Base for every so many Moves (for the whole game if
// Moves is zero), and Increment after each move. The zero value is no clock.
type TimeControl struct {
	Moves           int
	Base, Increment time.Duration
}

// UsualTimeControl applies when no limit is given.
var UsualTimeControl = TimeControl{Base: 2 * time.Second, Increment: 20 * time.Millisecond}

// ParseTimeControl reads [MOVES/]TIME[+INCREMENT]: 2+0.02, 40/60 or 3:00+2.
func ParseTimeControl(text string) (TimeControl, error) {
	var tc TimeControl
	var badMoves, badBase, badIncrement error
	rest := text
	if moves, after, found := strings.Cut(rest, "/"); found {
		if tc.Moves, _ = strconv.Atoi(strings.TrimSpace(moves)); tc.Moves < 1 {
			badMoves = strconv.ErrSyntax
		}
		rest = after
	}
	base, increment, found := strings.Cut(rest, "+")
	tc.Base, badBase = uciclient.ParseSeconds(base)
	if found {
		tc.Increment, badIncrement = uciclient.ParseSeconds(increment)
	}
	if errors.Join(badMoves, badBase, badIncrement) != nil || tc.Base+tc.Increment < time.Millisecond {
		return TimeControl{}, fmt.Errorf("%q is not a time control such as 2+0.02 (seconds), 40/60 or 3:00+2", text)
	}
	return tc, nil
}

// String writes the time control as PGN does.
func (tc TimeControl) String() string {
	text := seconds(tc.Base)
	if tc.Moves > 0 {
		text = fmt.Sprintf("%d/%s", tc.Moves, text)
	}
	if tc.Increment > 0 {
		text += "+" + seconds(tc.Increment)
	}
	return text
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

func (l Limits) hasClock() bool { return l.Clock != TimeControl{} }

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
		return l.Clock.String()
	case l.Search.MoveTime > 0:
		return seconds(l.Search.MoveTime) + "/move"
	}
	return "-"
}
