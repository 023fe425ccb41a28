// Package coach judges moves, gives hints and points out threats, in a player's words.
//
// Whatever it claims is read off a line that the engine found, and with no sure reason it
// shows the line and claims none. Its searches are limited by nodes and start from an
// empty table, so the same question always gets the same answer.
package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// DefaultNodes is the size of the first search of a position. An error is searched again, deeper.
const DefaultNodes = 80_000

// ErrGameOver is returned for a hint or a threat when there is no legal move.
var ErrGameOver = errors.New("the game is over")

// Coach answers one question at a time: its methods must not be called concurrently.
// They never change the game that they are given.
type Coach struct {
	engine *search.Engine
	nodes  uint64
}

// New returns a coach whose searches have the given size; 0 means DefaultNodes.
func New(nodes uint64) (*Coach, error) {
	engine, err := search.New()
	if err != nil {
		return nil, err
	}
	nodes = cmp.Or(nodes, DefaultNodes)
	// The table is emptied for every question, so it should be no larger than one needs.
	if err := engine.SetHash(int(min(2+nodes/40_000, 256))); err != nil {
		return nil, err
	}
	return &Coach{engine: engine, nodes: nodes}, nil
}

// search finds the best line that starts with one of the given moves, or with any if none is given.
func (c *Coach) search(ctx context.Context, game *board.Game, nodes uint64, among ...board.Move) search.Line {
	return c.engine.Search(ctx, game, search.Limits{Nodes: max(nodes, 1), Moves: among}, nil).Lines[0]
}

// bestLine finds the best line. The search now and then prunes away a capture that any player
// would see, so one that it passes over gets a search of its own.
func (c *Coach) bestLine(ctx context.Context, game *board.Game, nodes uint64) search.Line {
	best, p := c.search(ctx, game, nodes), game.Position()
	obvious := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return !p.ExchangeAtLeast(m, seriousWorth) })
	if len(obvious) > 0 && !slices.Contains(obvious, best.Moves[0]) {
		if capture := c.search(ctx, game, nodes/2, obvious...); capture.Score > best.Score+pawnWorth/2 {
			return capture
		}
	}
	return best
}

// lineAfter finds the best line that begins with a legal move.
func (c *Coach) lineAfter(ctx context.Context, game *board.Game, move board.Move, nodes uint64) search.Line {
	next := game.Clone()
	if next.Play(move) != nil || next.Outcome().Result == board.Draw {
		return search.Line{Moves: []board.Move{move}}
	}
	reply := c.bestLine(ctx, next, nodes)
	return search.Line{Moves: append([]board.Move{move}, reply.Moves...), Score: -nearer(reply.Score, -1)}
}

// nearer brings a mate so many plies nearer, and leaves any other score as it is.
func nearer(score, plies eval.Score) eval.Score {
	switch {
	case !score.IsMate():
		return score
	case score > 0:
		return score + plies
	}
	return score - plies
}

const (
	// shortestLine is how many plies a line needs before its material can be trusted.
	shortestLine = 10
	// longestLine stops the extension of a line that never calms down.
	longestLine = 40
)

// complete plays a search's line on until it is long enough and nothing is left hanging.
// A search may stop in the middle of an exchange, or before the mate that it has seen.
func (c *Coach) complete(ctx context.Context, game *board.Game, found search.Line) line {
	game = game.Clone()
	l := line{score: found.Score, positions: []board.Position{*game.Position()}}
	play := func(moves []board.Move) {
		for _, m := range moves {
			if l.ending != board.NotOver || game.Play(m) != nil {
				return
			}
			l.moves, l.positions = append(l.moves, m), append(l.positions, *game.Position())
			l.ending = game.Outcome().Ending
		}
	}
	play(found.Moves)
	for l.ending == board.NotOver && len(l.moves) < longestLine && ctx.Err() == nil {
		more := c.search(ctx, game, c.nodes/16).Moves
		if len(more) == 0 {
			break
		}
		end := game.Position()
		if len(l.moves) >= shortestLine && !found.Score.IsMate() && !end.InCheck() && !end.IsNoisy(more[0]) {
			break
		}
		play(more[:min(len(more), 2)])
	}
	return l
}

// forWhite turns a score for one side into White's.
func forWhite(score eval.Score, side board.Color) eval.Score {
	if side == board.Black {
		score = -score
	}
	return score
}
