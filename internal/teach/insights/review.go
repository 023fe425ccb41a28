package insights

import (
	"context"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/internal/format/openings"
	"precept/internal/teach/coach"
	"precept/search"
)

// Review is how the player did in one game.
type Review struct {
	Turns  []Turn
	Errors []Error    // in the order played
	Final  eval.Score // of the last position, for the player
}

// Turn is one of the player's moves.
type Turn struct {
	Ply     int
	Phase   Phase
	Score   eval.Score // before the move, for the player
	Loss    float64    `json:",omitzero"`
	Serious bool       `json:",omitzero"` // it is a mistake or a blunder
}

// Error is an inaccuracy, a mistake or a blunder of the player's.
type Error struct {
	Ply int
	Key board.Key // of the position before it
	coach.Judgement
}

const reviewTask = "review"

// Recall takes the game's review from the cache, and reports whether the game now has one.
func (g *Game) Recall(options Options) bool {
	if g.review.Load() != nil {
		return true
	}
	review, ok := Recall[Review](options, reviewTask, g)
	if ok {
		g.review.Store(&review)
	}
	return ok
}

// Review looks quickly at every position, and has the coach judge the player's moves that seem to lose
// something. A game keeps its first review.
func (g *Game) Review(ctx context.Context, adviser *coach.Coach, options Options) (*Review, error) {
	if g.Recall(options) {
		return g.review.Load(), nil
	}
	looks := g.glance(ctx, adviser.WithNodes(options.Effort()/3))
	review, game := new(Review), board.NewGame(g.Start)
	for ply, move := range g.Moves {
		if game.Position().Turn() == g.Side && move != board.NullMove {
			if err := review.add(ctx, adviser.WithNodes(options.Effort()).WithoutIdeas(), game, move, looks[ply], -looks[ply+1].Score); err != nil {
				return nil, err
			}
		}
		_ = game.Play(move) // it was legal when the game was read
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if review.Final = looks[len(g.Moves)].Score; game.Position().Turn() != g.Side {
		review.Final = -review.Final
	}
	Remember(options, reviewTask, g, review)
	g.review.Store(review)
	return review, nil
}

// glance returns the best line before each ply, and after the last. It goes backwards, so that the
// table tells each search what became of the move played.
func (g *Game) glance(ctx context.Context, adviser *coach.Coach) []search.Line {
	adviser.Forget()
	looks, game := make([]search.Line, len(g.Moves)+1), g.Board()
	for ply := len(g.Moves); ply >= 0 && ctx.Err() == nil; ply-- {
		looks[ply] = adviser.Glance(ctx, game, 1)[0]
		game.Undo()
	}
	if g.Result == board.Draw && g.Board().Outcome().Result == board.Draw {
		looks[len(g.Moves)].Score = 0
	}
	return looks
}

// add reviews the player's next move, given the best line at a glance and the score after the move.
func (r *Review) add(ctx context.Context, adviser *coach.Coach, game *board.Game, move board.Move, best search.Line, after eval.Score) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	p := game.Position()
	turn := Turn{Ply: len(game.Moves()), Phase: phaseOf(p), Score: best.Score}
	switch next := p.Play(move); {
	case move == best.Moves[0] && best.Score == after || openings.Contains(&next):
	case isSuspect(best.Score, after):
		judgement, err := adviser.Judge(ctx, game, move)
		if err != nil {
			return err
		}
		turn.Loss, turn.Serious = judgement.Loss, judgement.Verdict.IsSerious()
		if judgement.Verdict.IsError() {
			r.Errors = append(r.Errors, Error{turn.Ply, p.Key(), judgement})
		}
	case move != best.Moves[0]:
		turn.Loss = max(coach.Expected(best.Score)-coach.Expected(after), 0)
	}
	r.Turns = append(r.Turns, turn)
	return nil
}

// isSuspect reports whether a move that seems to lower the score so far deserves the coach's time.
// However the game stands, a piece or a mate does.
func isSuspect(before, after eval.Score) bool {
	const points, piece = 4, 200
	if before.IsMate() && after.IsMate() && (before > 0) == (after > 0) {
		return false
	}
	return coach.Expected(before)-coach.Expected(after) >= points || before-after >= piece
}

// Cases returns the errors, with one that is repeated on move after move counted once, at its worst:
// a piece left hanging for five moves is one oversight.
func (r *Review) Cases() []Error {
	var cases []Error
	for i, e := range r.Errors {
		if i == 0 || !e.repeats(r.Errors[i-1]) {
			cases = append(cases, e)
		} else if last := &cases[len(cases)-1]; e.Loss > last.Loss {
			*last = e
		}
	}
	return cases
}

func (e Error) repeats(earlier Error) bool {
	if e.Ply != earlier.Ply+2 || e.Reason != earlier.Reason || e.Kind != earlier.Kind {
		return false
	}
	if e.Kind == coach.Allowed {
		return len(e.Refutation) > 0 && slices.Index(earlier.Refutation, e.Refutation[0]) == 0
	}
	return e.Best == earlier.Best || e.Reason == coach.MissesMate
}
