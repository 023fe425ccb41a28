package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/english"
	"precept/internal/teach/coach"
	"precept/internal/teach/plans"
	"precept/search"
)

// mostPlans is how many plans one side is given, unless none of them can be played.
const mostPlans = 2

// counsel is a side's plan in the making.
type counsel struct {
	sentences []string
	moves     []string
	structure string // its id, if it has a plan for the side
	trades    bool   // trades have been spoken of
}

func (c *counsel) advise(plan plans.Plan, more string) {
	c.sentences = append(c.sentences, english.Capital(plan.Goal)+more+".")
	c.trades = c.trades || plan.Trades
}

// outlinePlans gives a structure's plans for a side without their moves.
func outlinePlans(p *board.Position, side board.Color) (c counsel) {
	structure, _ := plans.Method(p)
	for _, plan := range structure.Plans[side][:min(len(structure.Plans[side]), mostPlans)] {
		c.structure = structure.ID
		c.advise(plan, "")
	}
	return c
}

// tryPlans gives a structure's plans for a side, each with a move that the search finds playable.
// If a plan has no such move, it says so. The side that is not to move is tried after a pass.
func tryPlans(ctx context.Context, adviser *coach.Coach, game *board.Game, side board.Color) (c counsel) {
	if game = game.Clone(); game.Position().Turn() != side && game.Play(board.NullMove) != nil {
		return outlinePlans(game.Position(), side) // a side that is in check cannot pass
	}
	p := game.Position()
	structure, _ := plans.Method(p)
	if len(structure.Plans[side]) == 0 || !p.HasLegalMove() {
		return c
	}
	c.structure = structure.ID
	t := trial{adviser, game, adviser.BestOf(ctx, game)}
	for i, plan := range structure.Plans[side] {
		if len(c.sentences) >= mostPlans && len(c.moves) > 0 {
			break
		}
		step, line, playable := t.firstStep(ctx, plan)
		if !playable {
			if i < mostPlans {
				which := [mostPlans]string{"The usual", "Another"}[i]
				c.sentences = append(c.sentences, fmt.Sprintf("%s plan is to %s, but %s.", which, plan.Goal, t.failure(line)))
				c.trades = c.trades || plan.Trades
			}
			continue
		}
		purpose, _ := step.Of(line.Moves[0])
		move, does := p.SAN(purpose.Move), ", which "+purpose.Phrase
		if strings.Contains(plan.Goal, purpose.Move.To().String()) && strings.Contains(purpose.Phrase, purpose.Move.To().String()) {
			does = "" // it would only repeat the goal
		}
		if !slices.Contains(c.moves, move) {
			c.moves = append(c.moves, move)
			c.advise(plan, ": try "+move+does)
		}
	}
	return c
}

// trial tests moves against the best one.
type trial struct {
	adviser *coach.Coach
	game    *board.Game
	best    search.Line
}

const (
	// mostSpared keeps a plan from wasting material in a game so decided that the expected score no longer moves.
	mostSpared eval.Score = 200
	// textbookMen is the most that a textbook ending has. There only the result counts, and not the size of the score.
	textbookMen = 5
)

// playable reports whether a line loses less than an inaccuracy does.
func (t trial) playable(line search.Line) bool {
	byResult := t.game.Position().Occupied().Count() <= textbookMen
	return coach.Expected(t.best.Score)-coach.Expected(line.Score) < coach.InaccuracyLoss && (byResult || t.best.Score-line.Score <= mostSpared)
}

// firstStep returns a plan's most direct step that is playable, with its best line.
// If there is none, the line is that of the most direct step, if there are any.
func (t trial) firstStep(ctx context.Context, plan plans.Plan) (step plans.Step, line search.Line, playable bool) {
	for i, step := range plan.Steps {
		tried := t.best
		if !slices.Contains(step.Moves(), t.best.Moves[0]) {
			// A mate is brought nearer only by the best moves.
			if step.Purposes[0].ID == plans.BareKing {
				continue
			}
			tried = t.adviser.BestOf(ctx, t.game, step.Moves()...)
		}
		if t.playable(tried) {
			return step, tried, true
		} else if i == 0 {
			line = tried
		}
	}
	return plans.Step{}, line, false
}

// failure says why a plan cannot be followed now, given the line of its most direct move.
func (t trial) failure(tried search.Line) string {
	p, best := t.game.Position(), t.best.Moves[0]
	switch {
	case len(tried.Moves) == 0:
		return "no move starts it yet"
	case p.IsNoisy(best) || p.InCheck():
		// Any slow move loses to a capture left undone, which says nothing against the plan.
		return p.SAN(best) + " comes first"
	case t.best.Score.IsMate() || len(tried.Moves) == 1:
		return fmt.Sprintf("it fails here: %s is stronger than %s", p.SAN(best), p.SAN(tried.Moves[0]))
	}
	after := p.Play(tried.Moves[0])
	return fmt.Sprintf("it fails here: %s is met by %s, and %s is better", p.SAN(tried.Moves[0]), after.SAN(tried.Moves[1]), p.SAN(best))
}

// Hint is the coach's hint, except that in a textbook ending it teaches the method's next step, once a search has found that sound.
func Hint(ctx context.Context, adviser *coach.Coach, game *board.Game) (coach.Hint, error) {
	hint, err := adviser.Hint(ctx, game)
	p := game.Position()
	if err != nil || p.Captured(hint.Move) != board.NoPieceType {
		return hint, err
	}
	structure, _ := plans.Method(p)
	t := trial{adviser, game, search.Line{Moves: hint.Line, Score: hint.Score.For(p.Turn())}}
	for _, plan := range structure.Plans[p.Turn()] {
		plan.Steps = slices.DeleteFunc(plan.Steps, func(step plans.Step) bool { return step.Hint == "" })
		if step, line, playable := t.firstStep(ctx, plan); playable {
			purpose, _ := step.Of(line.Moves[0])
			return coach.Hint{
				Idea: step.Hint, Reason: coach.Reason(structure.ID), Squares: []board.Square{purpose.Move.From()},
				Move: purpose.Move, Text: fmt.Sprintf("Play %s, which %s.", p.SAN(purpose.Move), purpose.Phrase),
				Line: line.Moves[:min(len(line.Moves), len(hint.Line))], Score: hint.Score,
			}, ctx.Err()
		}
	}
	return hint, ctx.Err()
}
