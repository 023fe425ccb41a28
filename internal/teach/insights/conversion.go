package insights

import (
	"fmt"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/english"
)

// wonScore is a lead that should win: more than a piece.
const wonScore eval.Score = 400

// Conversion is what became of the player's won positions, in finished games.
type Conversion struct {
	Won         int       `json:"won"` // games with a won position on two turns running
	Unconverted int       `json:"unconverted"`
	Drawn       int       `json:"drawn"`
	OnTime      int       `json:"onTime"`   // lost on time with the position still won
	Examples    []Example `json:"examples"` // the moves that let a win go
	Text        string    `json:"text"`
}

// wonAt returns the ply from which the player had a won game. A chance that lasted one move is a missed tactic instead.
func (r *Review) wonAt() (ply int, ok bool) {
	for i := 1; i < len(r.Turns); i++ {
		if min(r.Turns[i-1].Score, r.Turns[i].Score) >= wonScore {
			return r.Turns[i].Ply, true
		}
	}
	return 0, false
}

func conversionOf(games []reviewedGame) Conversion {
	var c Conversion
	var slips []lapse
	for _, g := range games {
		from, ok := g.wonAt()
		if !ok || g.Result == board.NoResult {
			continue
		}
		if c.Won++; g.won() {
			continue
		}
		if c.Unconverted++; g.Result == board.Draw {
			c.Drawn++
		}
		if g.lostOnTime() && g.Final >= wonScore {
			c.OnTime++
			continue
		}
		for _, e := range g.Errors {
			if e.Ply >= from && e.Verdict.IsSerious() && e.Before.For(g.Side) >= wonScore && e.After.For(g.Side) < wonScore {
				slips = append(slips, lapse{e, g.Game})
			}
		}
	}
	c.Examples, c.Text = examplesOf(slips), c.describe()
	return c
}

func (c Conversion) describe() string {
	if c.Won == 0 {
		return "No finished game gave you a won position for more than a move."
	}
	var text strings.Builder
	fmt.Fprintf(&text, "You had a won position in %s, and won %d", english.Count(c.Won, "game"), c.Won-c.Unconverted)
	if c.Won >= fewestGames {
		fmt.Fprintf(&text, " (%.0f%%)", percent(c.Won-c.Unconverted, c.Won))
	}
	text.WriteString(".")
	if c.Drawn > 0 {
		fmt.Fprintf(&text, " You drew %d.", c.Drawn)
	}
	if lost := c.Unconverted - c.Drawn; c.OnTime > 0 {
		fmt.Fprintf(&text, " You lost %d, %d of them on time while still winning.", lost, c.OnTime)
	} else if lost > 0 {
		fmt.Fprintf(&text, " You lost %d.", lost)
	}
	return text.String()
}
