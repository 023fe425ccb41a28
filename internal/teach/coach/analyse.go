package coach

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"precept/board"
	"precept/search"
)

// Analyse judges the best few moves and any others that are asked about, best first.
// A good move's Reason and Text give its idea, and a worse one's say why it is worse.
func (c *Coach) Analyse(ctx context.Context, game *board.Game, lines int, asked ...board.Move) ([]Judgement, error) {
	p := game.Position()
	if !p.HasLegalMove() {
		return nil, ErrGameOver
	}
	if i := slices.IndexFunc(asked, func(m board.Move) bool { return !p.IsLegal(m) }); i >= 0 {
		return nil, fmt.Errorf("%s %w", asked[i], board.ErrIllegalMove)
	}
	q, game := c.inquire(ctx), playedOn(game)
	best := q.choose(game)
	all := []Judgement{q.appraise(game, best, best, false)}
	for _, l := range q.runnersUp(game, best, lines-1, asked) {
		all = append(all, q.appraise(game, best, l, slices.Contains(asked, l.Moves[0])))
	}
	all[0].Only = q.isOnlyMove(game, best)
	return all, ctx.Err()
}

// runnersUp finds the lines of the next best moves and of those asked about, best first.
// None is scored above the best move, which has had the longer search.
func (q inquiry) runnersUp(game *board.Game, best search.Line, count int, asked []board.Move) (found []search.Line) {
	others := movesWhere(game.Position(), func(m board.Move) bool { return m != best.Moves[0] })
	moves := slices.Clone(asked)
	if count = min(count, len(others)); count > 0 {
		for _, l := range q.lines(game, uint64(count)*q.nodes, count, others...) {
			moves = append(moves, l.Moves[0])
		}
	}
	// Each line is searched once more by itself, so that all have had the same attention.
	for _, m := range others {
		if slices.Contains(moves, m) {
			found = append(found, q.lineAfter(game, m, q.nodes))
		}
	}
	slices.SortStableFunc(found, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
	for i := range found {
		found[i].Score = min(found[i].Score, best.Score)
	}
	return found
}

// appraise gives the idea of a good move, and the fault of an error. Of a good move that the user has
// asked about, or that is good only because the game is decided, it also says how it falls short of the best.
func (q inquiry) appraise(game *board.Game, best, played search.Line, asked bool) Judgement {
	j := q.assess(game, best, played)
	if j.Verdict.IsError() {
		return j
	}
	if j.Text = q.addIdea(&j, game, played).sentence(); j.Idea != nil {
		j.Reason, j.Squares = j.Idea.ID, j.Idea.Squares
	}
	if j.Verdict != Best && (asked || capped(best.Score)-capped(played.Score) >= pawnWorth) {
		j.Text = sentences(j.Text, q.shortfall(game, best, played))
	}
	return j
}
