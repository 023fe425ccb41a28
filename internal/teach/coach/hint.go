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
	p := q.purpose(game, q.choose(game), false)
	h := Hint{
		Move: p.moves[0], Squares: []board.Square{p.moves[0].From()}, Text: p.advice(),
		Line: p.upTo(shownPlies).moves, Score: forWhite(p.score, game.Position().Turn()),
	}
	if len(p.claims) > 0 {
		h.Reason, h.Wins = goodReason(p.claims[0]), p.claims[0].form != asDeed || p.claims[0].id == Sacrifice
	}
	threat := q.scene(p.line).threatMet()
	switch {
	case h.Wins && p.claims[0].form != asDeed:
		h.Line = p.claims[0].shown.moves
	case !h.Wins && threat != nil:
		h.Squares = threat.squares()
	case !h.Wins && p.at(0).InCheck():
		h.Squares = p.at(0).Checkers().Squares()
	}
	h.Idea = p.nudge(h.Wins, threat)
	return h, ctx.Err()
}
