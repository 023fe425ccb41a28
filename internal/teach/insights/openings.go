package insights

import (
	"cmp"
	"slices"
	"strings"

	"precept/board"
)

// Colour is the player's results with one side.
type Colour struct {
	Colour string `json:"colour"` // "white" or "black"
	Record
}

func colourOf(side board.Color, games []reviewedGame) Colour {
	return Colour{strings.ToLower(side.String()), recordOf(games)}
}

func coloursOf(games []reviewedGame) (colours []Colour) {
	for _, side := range []board.Color{board.White, board.Black} {
		own := slices.DeleteFunc(slices.Clone(games), func(g reviewedGame) bool { return g.Side != side })
		colours = append(colours, colourOf(side, own))
	}
	return colours
}

// Opening is the player's results in one family of openings, with one side.
type Opening struct {
	Name string `json:"name"`
	Colour
	// WrongAt is the move by which half of these games have seen the player's first mistake or blunder.
	// It is 0 if that is not early in the game.
	WrongAt int `json:"wrongAt"`
	// Usual is the costliest of the errors that recur in the very same position, or nil.
	Usual      *Example `json:"usual"`
	UsualCount int      `json:"usualCount"`

	usualCost float64
}

// earlyMoves is how long an error can be laid at the opening's door.
const earlyMoves = 20

func openingsOf(games []reviewedGame) []Opening {
	type choice struct {
		name string
		side board.Color
	}
	byChoice := map[choice][]reviewedGame{}
	for _, g := range games {
		if c := (choice{g.opening, g.Side}); c.name != "" {
			byChoice[c] = append(byChoice[c], g)
		}
	}
	openings := []Opening{}
	for c, games := range byChoice {
		if len(games) >= fewestGames {
			opening := Opening{Name: c.name, Colour: colourOf(c.side, games), WrongAt: wrongAt(games)}
			opening.findUsual(games)
			openings = append(openings, opening)
		}
	}
	slices.SortFunc(openings, func(a, b Opening) int {
		return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name), cmp.Compare(b.Colour.Colour, a.Colour.Colour))
	})
	return openings
}

func wrongAt(games []reviewedGame) int {
	var firsts []int
	for _, g := range games {
		if i := slices.IndexFunc(g.Turns, func(t Turn) bool { return t.Serious }); i >= 0 {
			firsts = append(firsts, g.moveNumber(g.Turns[i].Ply))
		}
	}
	slices.Sort(firsts)
	if middle := (len(games) - 1) / 2; middle < len(firsts) && firsts[middle] <= earlyMoves {
		return firsts[middle]
	}
	return 0
}

func (o *Opening) findUsual(games []reviewedGame) {
	type slip struct {
		position board.Key
		move     board.Move
	}
	counts, costs := map[slip]int{}, map[slip]float64{}
	var usual lapse
	for _, g := range games {
		for _, e := range g.Errors {
			if s := (slip{e.Key, e.Move}); g.moveNumber(e.Ply) <= earlyMoves {
				counts[s]++
				if costs[s] += e.Loss; counts[s] >= fewestCases && costs[s] > o.usualCost {
					usual, o.UsualCount, o.usualCost = lapse{e, g.Game}, counts[s], costs[s]
				}
			}
		}
	}
	if o.UsualCount > 0 {
		o.Usual = new(usual.example())
	}
}
