package match

import (
	"context"

	"precept/board"
	"precept/internal/lab/deal"
	"precept/internal/lab/elo"
	"precept/internal/lab/uciclient"
)

// Pair is two games from one opening between a table's first two players, outside any match.
type Pair struct {
	Opening deal.Opening
	Options [2][]uciclient.Setting // by place; set before each game

	Lead   int      // once played: the first player's wins less its losses
	Faults []string // the reason for each game that was forfeited
}

// PlayPair plays both games, and records neither.
func (t *Table) PlayPair(ctx context.Context, p *Pair) error {
	for leg := range 2 {
		g := &game{result: result{fixture: fixture{pairing: pairing{0, 1}, leg: leg}}, opening: p.Opening}
		g.options = [2][]uciclient.Setting{p.Options[leg], p.Options[1-leg]}
		if err := t.play(ctx, g); err != nil {
			return err
		}
		p.Lead += elo.HalfPoints(g.winner, board.Color(leg)) - 1
		if g.forfeited() {
			p.Faults = append(p.Faults, g.reason)
		}
	}
	return nil
}
