package coach

import (
	"context"

	"precept/board"
	"precept/eval"
)

// Hint is help in two steps: first the idea, then the move.
type Hint struct {
	Idea    string         // never empty, and does not give the move away
	Reason  Reason         // the tactic or principle behind the idea, if one can be verified
	Wins    bool           // the move carries the tactic out, and does not merely threaten it or meet it
	Squares []board.Square // where to look; shown with the idea

	Move  board.Move
	Text  string       // names the move and what it does
	Line  []board.Move // begins with Move
	Score eval.Score   // from White's side
}

// Hint finds the best move for the side to move, and the idea behind it.
func (c *Coach) Hint(ctx context.Context, game *board.Game) (Hint, error) {
	if !game.Position().HasLegalMove() {
		return Hint{}, ErrGameOver
	}
	q, game := c.inquire(ctx), playedOn(game)
	p := q.purpose(game, q.choose(game))
	h := Hint{
		Move: p.moves[0], Squares: []board.Square{p.moves[0].From()}, Text: p.advice(),
		Line: p.upTo(shownPlies).moves, Score: forWhite(p.score, game.Position().Turn()),
	}
	var threat *claim
	if len(p.claims) > 0 {
		first := p.claims[0]
		h.Reason, h.Wins = goodReason(first), first.form != asDeed || first.id == Sacrifice
		if first.form != asDeed {
			h.Line = first.shown.moves
		}
	}
	if !h.Wins {
		if threat = q.scene(p.line).threatMet(); threat != nil {
			h.Squares = threat.squares()
		} else if p.at(0).InCheck() {
			h.Squares = p.at(0).Checkers().Squares()
		}
	}
	h.Idea = p.nudge(h.Wins, threat)
	return h, ctx.Err()
}
