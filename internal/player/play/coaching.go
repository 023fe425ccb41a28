package play

import (
	"context"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/explain"
)

// Interruption has the coach look at the move that the player has just made, before the engine
// replies. It returns nil unless the coach is on and the move is a serious error. The clock stands
// still from here until the engine's turn begins, or [Game.Undo]. If the move ended the game, as a stalemate
// does, [Game.Retry] takes it back.
func (g *Game) Interruption(ctx context.Context, adviser *coach.Coach) (*coach.Judgement, error) {
	state := g.State()
	moves := state.Board.Moves()
	if !state.Settings.Coach || len(moves) == 0 || state.Board.Position().Turn() == state.Settings.Color {
		return nil, nil
	}
	g.stopClock(state.Revision)
	before := state.Board.Clone()
	before.Undo()
	judgement, err := adviser.Judge(ctx, before, moves[len(moves)-1])
	if err != nil || !judgement.Verdict.IsSerious() {
		return nil, err
	}
	return &judgement, nil
}

// Hint finds the player's best move and the idea behind it. The game is then unrated.
// In a practice ending it is the next step of the method.
func (g *Game) Hint(ctx context.Context, adviser *coach.Coach, seen Revision) (coach.Hint, error) {
	if g.State().Settings.Practice == "" {
		return advise(ctx, g, seen, adviser.Hint)
	}
	return advise(ctx, g, seen, func(ctx context.Context, game *board.Game) (coach.Hint, error) {
		return explain.Hint(ctx, adviser, game)
	})
}

// Threat finds what the engine threatens. It counts as a hint, so the game is then unrated.
func (g *Game) Threat(ctx context.Context, adviser *coach.Coach, seen Revision) (coach.Threat, error) {
	return advise(ctx, g, seen, adviser.Threat)
}

// Why says what matters in the position. It never names the best move, and while the game can still
// count it leaves out all that the search sees: that would be a hint, and asking why must not cost a rating.
func (s State) Why(ctx context.Context, adviser *coach.Coach) (explain.Lesson, error) {
	if !s.Over() && s.Unrated() == "" {
		lesson := explain.Standing(s.Board.Position())
		lesson.Verdict = "This game is rated, so tactics are left out: here is how the pieces stand."
		return lesson, nil
	}
	lesson, err := explain.NewLesson(ctx, adviser, s.Board)
	lesson.Best = ""
	return lesson, err
}

// advise asks the coach a question on the player's turn, and records that help was given.
func advise[Advice coach.Hint | coach.Threat](
	ctx context.Context, g *Game, seen Revision, ask func(context.Context, *board.Game) (Advice, error),
) (Advice, error) {
	var none Advice
	state := g.State()
	if err := state.admits(seen); err != nil {
		return none, err
	} else if !state.PlayersTurn() {
		return none, ErrWrongTurn
	}
	advice, err := ask(ctx, state.Board)
	if err == nil {
		_, err = g.act(seen, func(State) error {
			g.hinted = true
			return nil
		})
	}
	if err != nil {
		return none, err
	}
	return advice, nil
}
