package coach

import (
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
)

// Threat is what the opponent would do if it were their move.
type Threat struct {
	Move    board.Move // board.NoMove if nothing is threatened, or the player is in check
	Reason  Reason
	Squares []board.Square
	Text    string       // never empty
	Line    []board.Move // begins with Move, in the position after board.NullMove
}

// Threat finds what the opponent of the side to move threatens to win.
func (c *Coach) Threat(ctx context.Context, game *board.Game) (Threat, error) {
	if !game.Position().HasLegalMove() {
		return Threat{}, ErrGameOver
	}
	c.engine.Clear()
	threat, _ := c.threat(ctx, game)
	return threat, ctx.Err()
}

// threat also returns the opponent's score if the player passed.
func (c *Coach) threat(ctx context.Context, game *board.Game) (Threat, eval.Score) {
	p, passed := game.Position(), game.Clone()
	if passed.Play(board.NullMove) != nil {
		return Threat{Squares: p.Checkers().Squares(), Text: fmt.Sprintf("You are in check from %s, and must answer that first.", allOf(p, p.Checkers()))}, 0
	}
	a := c.complete(ctx, passed, c.bestLine(ctx, passed, c.nodes)).attackFrom(0)
	if mate, ok := a.findMate(); ok {
		text := fmt.Sprintf("%s threatens %s: %s.", a.side, mate, a.words(0, len(a.moves)))
		return Threat{Move: a.moves[0], Reason: mate.allowed(), Squares: mate.squares, Text: text, Line: a.moves}, a.score
	}
	if win := a.findWin(pawnWorth, nil); win.worth > 0 && (win.reason != material || win.plies <= shownPlies) {
		return Threat{Move: a.moves[0], Reason: win.reason, Squares: win.squares, Text: win.tell(a, "threatens to win"), Line: a.head(win.plies)}, a.score
	}
	return Threat{Text: fmt.Sprintf("%s threatens nothing at once.", a.side)}, a.score
}
