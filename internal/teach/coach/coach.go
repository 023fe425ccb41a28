// Package coach judges moves, gives their ideas and points out threats, in a player's words.
//
// The engine says how good a move is. Why is settled apart from that: material that the coach says
// is won is proved against every defence (proof.go), named by the pattern on the board (tactics.go),
// and told from the side that profits (chance.go), whether the player allowed it, missed it or plays
// it. With no sure reason it shows the engine's line and claims none. Its searches are limited by
// nodes and start from an empty table, so the same question always gets the same answer.
package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
	"precept/syzygy"
)

// DefaultNodes is the size of the first search of a position. An error is searched again, deeper.
const DefaultNodes = 80_000

// ErrGameOver is returned for a question about the next move when there is no legal move.
var ErrGameOver = errors.New("the game is over")

// Coach answers one question at a time: its methods must not be called concurrently.
// They never change the game that they are given.
type Coach struct {
	engine *search.Engine
	nodes  uint64
	tables *syzygy.Tables // may be nil

	noIdeas bool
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

// WithNodes returns the same coach at another effort. The two share one engine, so only one may be asked at a time.
func (c *Coach) WithNodes(nodes uint64) *Coach {
	other := *c
	other.nodes = max(nodes, 1)
	return &other
}

// WithoutIdeas returns the same coach, but one whose Judge spends no time on why a good move is good.
func (c *Coach) WithoutIdeas() *Coach {
	other := *c
	other.noIdeas = true
	return &other
}

// Glance searches the position once and says nothing in words. The lines are best first, with scores for the
// side to move. Unlike every other question it keeps the table, so a walk through a game costs little.
// Call [Coach.Forget] before each walk to get the same answers every time.
func (c *Coach) Glance(ctx context.Context, game *board.Game, lines int) []search.Line {
	return inquiry{c, ctx}.lines(playedOn(game), c.nodes, lines)
}

// BestOf finds the best line that begins with one of the given legal moves, or with any if none is given.
// Its score is for the side to move.
func (c *Coach) BestOf(ctx context.Context, game *board.Game, among ...board.Move) search.Line {
	return c.inquire(ctx).search(playedOn(game), c.nodes, among...)
}

// Forget empties the table.
func (c *Coach) Forget() { c.engine.Clear() }

// inquiry is the coach at work on one question, and lasts no longer than that.
type inquiry struct {
	*Coach
	ctx context.Context
}

func (c *Coach) inquire(ctx context.Context) inquiry {
	c.Forget()
	return inquiry{c, ctx}
}

// lines finds the best few lines that start with one of the given moves, or with any if none is given.
func (q inquiry) lines(game *board.Game, nodes uint64, count int, among ...board.Move) []search.Line {
	return q.engine.Search(q.ctx, game, search.Limits{Nodes: max(nodes, 1), Lines: count, Moves: among}, nil).Lines
}

func (q inquiry) search(game *board.Game, nodes uint64, among ...board.Move) search.Line {
	return q.lines(game, nodes, 1, among...)[0]
}

// bestLine finds the best line. The search now and then prunes away a capture or a short mate
// that any player would see, so those that it passes over get a search of their own.
func (q inquiry) bestLine(game *board.Game, nodes uint64) search.Line {
	best, p := q.search(game, nodes), game.Position()
	obvious := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return !p.ExchangeAtLeast(m, seriousWorth) })
	margin := eval.Score(pawnWorth / 2)
	if check := matingCheck(p, shortMate); check != board.NoMove {
		obvious, margin = []board.Move{check}, 0
	}
	if len(obvious) > 0 && !slices.Contains(obvious, best.Moves[0]) {
		if other := q.search(game, nodes/2, obvious...); other.Score > best.Score+margin {
			return other
		}
	}
	return best
}

// lineAfter finds the best line that begins with a legal move.
func (q inquiry) lineAfter(game *board.Game, move board.Move, nodes uint64) search.Line {
	found, next := q.search(game, nodes, move), after(game, move)
	if check := matingCheck(next.Position(), shortMate); check != board.NoMove && !found.Score.IsMate() && found.Score != 0 {
		if mate := q.search(next, nodes, check); mate.Score.IsMate() {
			return search.Line{Moves: append([]board.Move{move}, mate.Moves...), Score: 1 - mate.Score}
		}
	}
	return found
}

const (
	// shortestLine is how many plies a line needs before its material can be trusted.
	shortestLine = 10
	// longestLine stops the extension of a line that never calms down.
	longestLine = 40
)

// complete plays a search's line on until it is long enough and nothing is left hanging.
// A search may stop in the middle of an exchange or a pawn's run, or before the mate that it has seen.
func (q inquiry) complete(game *board.Game, found search.Line) line {
	game = game.Clone()
	l := newLine(game.Position(), nil, found.Score)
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
	enough := shortestLine
	if isEnding(l.at(0)) {
		enough = runPlies + 2
	}
	for l.ending == board.NotOver && len(l.moves) < longestLine && q.ctx.Err() == nil {
		more, end := q.search(game, q.nodes/16).Moves, game.Position()
		if len(more) == 0 || len(l.moves) >= enough && !found.Score.IsMate() && !end.InCheck() && !end.IsNoisy(more[0]) {
			break
		}
		play(more[:min(len(more), 2)])
	}
	return l
}

// after returns a copy of a game with legal moves added.
func after(game *board.Game, moves ...board.Move) *board.Game {
	game = game.Clone()
	for _, m := range moves {
		_ = game.Play(m) // the moves come from the move generator
	}
	return game
}

// forWhite turns a score for one side into White's, or White's into that side's.
func forWhite(score eval.Score, side board.Color) eval.Score {
	if side == board.Black {
		score = -score
	}
	return score
}
