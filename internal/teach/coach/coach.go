// Package coach judges moves, gives their ideas and points out threats, in a player's words.
//
// The engine says how good a move is. Why is settled apart from that, in four steps. Detectors propose
// claims as data (motifs.go lists them). One verifier tests them all (verify.go). What survives is ranked
// (account.go and idea.go). One renderer words it (render.go), and nothing reads those words back.
// With no claim left, the coach shows the engine's line and gives no reason.
//
// Its searches are limited by nodes and start from an empty table, so the same question always gets the same answer.
package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
	"precept/syzygy"
)

// DefaultNodes is the unit in which searches are sized. The best move gets one, an error more, and the tests of a claim less.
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
	return c.engine.Search(ctx, playedOn(game), search.Limits{Nodes: c.nodes, Lines: lines}, nil).Lines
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
	ctx      context.Context
	searched map[query][]search.Line // so that each detector and test can simply ask for what it needs
}

type query struct {
	position     board.Key
	plies, count int
	nodes        uint64
	among        string
}

func (c *Coach) inquire(ctx context.Context) inquiry {
	c.Forget()
	return inquiry{c, ctx, map[query][]search.Line{}}
}

// hurried returns the inquiry with searches that are so many times smaller.
func (q inquiry) hurried(times uint64) inquiry {
	q.Coach = q.WithNodes(q.nodes / times)
	return q
}

// lines finds the best few lines that start with one of the given moves, or with any if none is given.
func (q inquiry) lines(game *board.Game, nodes uint64, count int, among ...board.Move) []search.Line {
	key := query{game.Position().Key(), len(game.Moves()), count, nodes, fmt.Sprint(among)}
	if q.searched[key] == nil {
		q.searched[key] = q.engine.Search(q.ctx, game, search.Limits{Nodes: max(nodes, 1), Lines: count, Moves: among}, nil).Lines
	}
	return q.searched[key]
}

func (q inquiry) search(game *board.Game, nodes uint64, among ...board.Move) search.Line {
	return q.lines(game, nodes, 1, among...)[0]
}

// choose finds the best move. Every question that names one asks this first, with an empty table, so they all agree.
// Where the score is still swinging when the search ends, it searches again.
func (q inquiry) choose(game *board.Game) search.Line {
	const swing = 6 // points of expected score
	var early search.Line
	found := q.engine.Search(q.ctx, game, search.Limits{Nodes: q.nodes}, func(r search.Report) {
		if len(r.Lines) > 0 && r.Nodes <= q.nodes/4 {
			early = r.Lines[0]
		}
	}).Lines[0]
	if math.Abs(Expected(found.Score)-Expected(early.Score)) >= swing && !matesWithin(found.Score, plainMate) {
		found = q.search(game, 3*q.nodes/2)
	}
	// In a hopeless position the search prefers the move whose mate it has yet to see.
	others := game.Position().LegalMoves()
	for found.Score <= -hopeless && !found.Score.IsMate() {
		mated, first := q.orMated(game, found), found.Moves[0]
		if others = slices.DeleteFunc(others, func(m board.Move) bool { return m == first }); !mated.Score.IsMate() || len(others) == 0 {
			return mated
		}
		if found = q.search(game, q.nodes/2, others...); found.Score < mated.Score {
			found = mated
		}
	}
	return q.orObvious(game, found)
}

// hopeless is a deficit at which a short mate is worth a search of its own.
const hopeless = 2 * decisiveLead

// orMated returns a line, or else the short mate that its first move runs into. The winner's side of a search sees that sooner.
func (q inquiry) orMated(game *board.Game, found search.Line) search.Line {
	reply := q.engine.Search(q.ctx, after(game, found.Moves[0]), search.Limits{Nodes: q.nodes/2 + 1, Mate: plainMate}, nil).Lines[0]
	if matesWithin(reply.Score, longestLine) {
		return preceded(found.Moves[0], reply)
	}
	return found
}

// orObvious returns a line, or a better one. The search now and then prunes away a capture or a short mate
// that any player would see, so those that it passes over get a search of their own.
func (q inquiry) orObvious(game *board.Game, best search.Line) search.Line {
	p := game.Position()
	obvious := movesWhere(p, func(m board.Move) bool { return p.ExchangeAtLeast(m, seriousWorth) })
	margin := eval.Score(pawnWorth / 2)
	if check := matingCheck(p, plainMate); check != board.NoMove {
		obvious, margin = []board.Move{check}, 0
	}
	if len(obvious) > 0 && !slices.Contains(obvious, best.Moves[0]) {
		if other := q.search(game, q.nodes/2, obvious...); other.Score > best.Score+margin {
			return other
		}
	}
	return best
}

// lineAfter finds the best line that begins with a legal move.
func (q inquiry) lineAfter(game *board.Game, move board.Move, nodes uint64) search.Line {
	found, next := q.search(game, nodes, move), after(game, move)
	if check := matingCheck(next.Position(), plainMate); check != board.NoMove && !found.Score.IsMate() && found.Score != 0 {
		if mate := q.search(next, nodes, check); mate.Score.IsMate() {
			return preceded(move, mate)
		}
	}
	if found.Score <= -hopeless && !found.Score.IsMate() {
		return q.orMated(game, found)
	}
	return found
}

// preceded returns a line with the other side's move put before it.
func preceded(move board.Move, l search.Line) search.Line {
	score := -l.Score
	if score.IsMate() {
		score -= eval.Score(cmp.Compare(score, 0))
	}
	return search.Line{Moves: append([]board.Move{move}, l.Moves...), Score: score}
}

const (
	// shortestLine is how many plies a line needs before its material can be trusted.
	shortestLine = 10
	// longestLine stops the extension of a line that never calms down.
	longestLine = 40
)

// lineOf plays a search's line on until it is long enough and nothing is left hanging.
// A search may stop in the middle of an exchange or a pawn's run, or before the mate that it has seen.
func (q inquiry) lineOf(start *board.Game, found search.Line) line {
	game, moves := start.Clone(), []board.Move(nil)
	over := func() bool { return len(moves) > 0 && game.Outcome().Ending != board.NotOver }
	play := func(more []board.Move) {
		for _, m := range more {
			if over() || game.Play(m) != nil {
				return
			}
			moves = append(moves, m)
		}
	}
	play(asPeoplePromote(start.Position(), found.Moves))
	enough := shortestLine
	if isEnding(start.Position()) {
		enough = runPlies + 2
	}
	for !over() && len(moves) < longestLine && q.ctx.Err() == nil {
		if len(moves) >= enough+4 && !found.Score.IsMate() {
			break
		}
		more, end := q.search(game, q.nodes/32).Moves, game.Position()
		if len(more) == 0 || len(moves) >= enough && !found.Score.IsMate() && !end.InCheck() && !end.IsNoisy(more[0]) {
			break
		}
		play(more[:min(len(more), 2)])
	}
	return newLine(start, moves, found.Score)
}

// asPeoplePromote makes a queen of each pawn after a line's first move that is taken as it promotes. The engine does not mind which piece it is.
func asPeoplePromote(start *board.Position, moves []board.Move) []board.Move {
	moves, p := slices.Clone(moves), *start
	for i, m := range moves {
		if i > 0 && i+1 < len(moves) && m.Promotion() != board.NoPieceType && moves[i+1].To() == m.To() {
			queen := movesWhere(&p, func(q board.Move) bool {
				return q.From() == m.From() && q.To() == m.To() && q.Promotion() == board.Queen
			})[0]
			if new(p.Play(queen)).IsLegal(moves[i+1]) {
				moves[i] = queen
			}
		}
		p = p.Play(moves[i])
	}
	return moves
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

// capped cuts a score off where more means nothing to a player.
func capped(score eval.Score) eval.Score {
	const most = 1500
	return min(max(score, -most), most)
}
