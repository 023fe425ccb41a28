package coach

import (
	"context"
	"slices"

	"precept/board"
	"precept/search"
)

// WithNodes returns the same coach at another effort. The two share one engine, so only one may be asked at a time.
func (c *Coach) WithNodes(nodes uint64) *Coach {
	other := *c
	other.nodes = max(nodes, 1)
	return &other
}

// Glance searches the position once and says nothing in words. The lines are best first, with scores for the
// side to move. Unlike every other question it keeps the table, so a walk through a game costs little.
// Call [Coach.Forget] before each walk to get the same answers every time.
func (c *Coach) Glance(ctx context.Context, game *board.Game, lines int) []search.Line {
	return c.engine.Search(ctx, game, search.Limits{Nodes: c.nodes, Lines: lines}, nil).Lines
}

// Forget empties the table.
func (c *Coach) Forget() { c.engine.Clear() }

// Analyse judges the best few moves and any others that are asked about, best first.
// A good move's Reason and Text give its idea, and a worse one's say why it is worse.
func (c *Coach) Analyse(ctx context.Context, game *board.Game, lines int, asked ...board.Move) ([]Judgement, error) {
	if !game.Position().HasLegalMove() {
		return nil, ErrGameOver
	}
	c.engine.Clear()
	var moves []board.Move
	for _, l := range c.Glance(ctx, game, lines) {
		moves = append(moves, l.Moves[0])
	}
	for _, m := range asked {
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	var all []Judgement
	for _, m := range moves {
		j, err := c.Judge(ctx, game, m)
		if err != nil {
			return nil, err
		}
		all = append(all, j)
	}
	return all, nil
}

// Known returns what the tablebases say of a position in a sentence, such as "This is a draw.", or else "".
func (c *Coach) Known(p *board.Position) string { return "" }
