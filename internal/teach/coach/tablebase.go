package coach

import (
	"fmt"

	"precept/board"
	"precept/internal/english"
	"precept/search"
	"precept/syzygy"
)

// UseTablebases lets the coach know the result of every ending that the tables hold. Nil takes them away.
func (c *Coach) UseTablebases(tables *syzygy.Tables) {
	c.tables = tables
	c.engine.SetTablebases(search.Tablebases{Tables: tables})
}

// Known returns what the tablebases say of a position in a sentence, such as "This is a draw.", or else "".
func (c *Coach) Known(p *board.Position) string {
	switch result, ok := c.tables.Result(p); {
	case !ok || !p.HasLegalMove():
		return ""
	case result == syzygy.Win:
		return fmt.Sprintf("This is a win for %s.", p.Turn())
	case result == syzygy.Loss:
		return fmt.Sprintf("This is a win for %s.", p.Turn().Other())
	case result != syzygy.Draw:
		return "This is a draw, but only by the fifty-move rule."
	}
	return "This is a draw."
}

// ruling is what the tablebases say of a move. The zero value is that they say nothing.
type ruling struct {
	known        bool
	best, played int      // the result for the mover: 1, 0 or -1
	keepers      []string // the moves that keep the best result
}

func (c *Coach) rule(game *board.Game, move board.Move) ruling {
	points := map[syzygy.WDL]int{syzygy.Win: 1, syzygy.Loss: -1}
	ranked, ok := c.tables.Rank(game)
	if !ok || len(ranked) == 0 {
		return ruling{}
	}
	r := ruling{known: true, best: points[ranked[0].Result]}
	for _, m := range ranked {
		if points[m.Result] == r.best {
			r.keepers = append(r.keepers, game.Position().SAN(m.Move))
		}
		if m.Move == move {
			r.played = points[m.Result]
		}
	}
	return r
}

// change says how the move changes the result, or returns "" if it does not.
func (r ruling) change() string {
	switch {
	case r.played == r.best:
		return ""
	case r.best == 0:
		return "This throws away the draw"
	case r.played < 0:
		return "This turns a win into a loss"
	}
	return "This throws away the win"
}

// thrownAway is change as a sentence that also says which moves would have kept the result.
func (r ruling) thrownAway() string {
	keep := "keep it"
	if r.best > 0 && r.played < 0 {
		keep = "win"
	}
	switch count := len(r.keepers); {
	case r.change() == "":
		return ""
	case count == 1 && keep == "win":
		return fmt.Sprintf("%s: only %s wins.", r.change(), r.keepers[0])
	case count == 1:
		return fmt.Sprintf("%s: only %s keeps it.", r.change(), r.keepers[0])
	case count <= 3:
		return fmt.Sprintf("%s: only %s %s.", r.change(), english.And(r.keepers), keep)
	default:
		return fmt.Sprintf("%s: %d other moves %s.", r.change(), count, keep)
	}
}

// kept says what a move that spoils nothing keeps, to follow the move itself: "keeps the win". In a lost ending it returns "".
func (r ruling) kept() string {
	if !r.known || r.played != r.best || r.best < 0 {
		return ""
	}
	result := map[int]string{0: "holds the draw", 1: "keeps the win"}[r.best]
	if len(r.keepers) == 1 {
		return "is the only move that " + result
	}
	return result
}
