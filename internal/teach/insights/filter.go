package insights

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"precept/board"
)

// Filter narrows a collection. An empty field lets every game through.
type Filter struct {
	Colour string `json:"colour"` // the player's: white or black
	Speed  Speed  `json:"speed"`
	Since  string `json:"since"` // a year, a month or a day, as 2026-03-01; both ends count
	Until  string `json:"until"`
}

// ErrNoMatch means that a filter leaves no game.
var ErrNoMatch = errors.New("none of the games was played")

// Narrow returns the games that pass a filter. They share their reviews with those of c.
func (c *Collection) Narrow(f Filter) (*Collection, error) {
	f, err := f.read()
	if err != nil {
		return nil, err
	}
	narrow := *c
	narrow.only = f.String()
	narrow.Games = slices.DeleteFunc(slices.Clone(c.Games), func(g *Game) bool { return !f.passes(g) })
	if len(narrow.Games) == 0 && narrow.only != "" {
		return nil, fmt.Errorf("%w %s", ErrNoMatch, narrow.only)
	}
	return &narrow, nil
}

// Speeds returns those at which the games were played, fastest first.
func (c *Collection) Speeds() []Speed {
	return slices.DeleteFunc(slices.Clone(Speeds), func(speed Speed) bool {
		return !slices.ContainsFunc(c.Games, func(g *Game) bool { return g.speed == speed })
	})
}

// read checks a filter as it was typed, and returns it in the form that games are compared with.
func (f Filter) read() (Filter, error) {
	read := Filter{strings.ToLower(f.Colour), Speed(strings.ToLower(string(f.Speed))), readDate(f.Since), readDate(f.Until)}
	const notADate = "%.40q is not a date: write the year first, as in 2026, 2026-03 or 2026-03-01"
	switch {
	case !slices.Contains([]string{"", "white", "black"}, read.Colour):
		return f, fmt.Errorf("%.40q is not a colour: choose white or black", f.Colour)
	case read.Speed != "" && !slices.Contains(Speeds, read.Speed):
		return f, fmt.Errorf("%.40q is not a kind of time control: choose one of %s", f.Speed, strings.Trim(fmt.Sprint(Speeds), "[]"))
	case f.Since != "" && read.Since == "":
		return f, fmt.Errorf(notADate, f.Since)
	case f.Until != "" && read.Until == "":
		return f, fmt.Errorf(notADate, f.Until)
	}
	return read, nil
}

// passes compares dates as text. A game known only by its year or month passes if all of that does.
func (f Filter) passes(g *Game) bool {
	return (f.Colour == "" || strings.EqualFold(f.Colour, g.Side.String())) &&
		(f.Speed == "" || f.Speed == g.speed) &&
		(f.Since == "" || g.date != "" && g.date+".01.01" >= f.Since) &&
		(f.Until == "" || g.date != "" && (g.date + ".99.99")[:len(f.Until)] <= f.Until)
}

// String says which games pass, as in "as White, at blitz speed, since 2026.03".
func (f Filter) String() string {
	var parts []string
	for _, side := range []board.Color{board.White, board.Black} {
		if strings.EqualFold(f.Colour, side.String()) {
			parts = append(parts, "as "+side.String())
		}
	}
	if f.Speed == Untimed {
		parts = append(parts, "with no time control")
	} else if f.Speed != "" {
		parts = append(parts, "at "+string(f.Speed)+" speed")
	}
	if f.Since != "" {
		parts = append(parts, "since "+f.Since)
	}
	if f.Until != "" {
		parts = append(parts, "until "+f.Until)
	}
	return strings.Join(parts, ", ")
}
