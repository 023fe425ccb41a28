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
	found := q.candidates(game, max(lines, 1), asked)
	var all []Judgement
	for _, l := range found {
		all = append(all, q.appraise(game, found[0], l, slices.Contains(asked, l.Moves[0])))
	}
	all[0].Only = q.isOnlyMove(game, found[0])
	return all, ctx.Err()
}

// candidates finds the lines of the best few moves and of those asked about, best first.
func (q inquiry) candidates(game *board.Game, count int, asked []board.Move) []search.Line {
	count = min(count, len(game.Position().LegalMoves()))
	found := q.lines(game, 2*uint64(count)*q.nodes, count)
	// Each line is searched once more by itself, so that all have had the same attention.
	moves := slices.Clone(asked)
	for _, l := range append(found, q.bestLine(game, q.nodes)) {
		moves = append(moves, l.Moves[0])
	}
	slices.Sort(moves)
	found = nil
	for _, m := range slices.Compact(moves) {
		found = append(found, q.lineAfter(game, m, q.nodes))
	}
	slices.SortStableFunc(found, func(a, b search.Line) int { return cmp.Compare(b.Score, a.Score) })
	rank := 0
	return slices.DeleteFunc(found, func(l search.Line) bool {
		rank++
		return rank > count && !slices.Contains(asked, l.Moves[0])
	})
}

// appraise gives the idea of a good move, and the fault of an error. Of a good move that the user has
// asked about, or that is good only because the game is decided, it also says how it falls short of the best.
func (q inquiry) appraise(game *board.Game, best, played search.Line, asked bool) Judgement {
	j := q.assess(game, best, played)
	if j.Verdict.IsError() {
		return j
	}
	l := q.complete(game, played)
	i := q.ideaOf(game, l)
	j.Reason, j.Squares, j.Text, j.Line = i.reason, i.squares, i.sentence(l), l.head(shownPlies)
	if len(i.tactic.shown.moves) > 0 && i.tactic.shown.ending == board.Checkmate {
		j.Line = i.tactic.moves()
	}
	if j.Verdict == Best {
		j.BestLine = j.Line
	} else if asked || capped(best.Score)-capped(played.Score) >= pawnWorth {
		j.Text = sentences(j.Text, q.shortfall(game, best, played))
	}
	return j
}

// shortfall says why a move that is no error is still not the best.
func (q inquiry) shortfall(game *board.Game, best, played search.Line) string {
	const slight = 20
	f := q.newFault(game, best, played)
	switch bestMove := f.best.san(0); {
	case best.Score.IsMate() && best.Score > 0 && played.Score < best.Score:
		return fmt.Sprintf("It wins too, but %s mates in %d.", bestMove, best.Score.MateIn())
	case f.drop() < slight:
		return fmt.Sprintf("It is about as good as %s.", bestMove)
	}
	var j Judgement
	a := f.account()
	verdict := "It is a little worse than the best."
	if f.drop() >= pawnWorth {
		verdict = "It is clearly worse than the best, though the result should be the same."
	} else if a.reason == "" {
		a.allows = "Nothing is wrong with it."
	}
	j.Best = best.Moves[0]
	f.explain(&j, a)
	return sentences(verdict, j.Text)
}
