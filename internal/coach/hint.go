package coach

import (
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
)

// Hint is help in two steps: first the idea, then the move.
type Hint struct {
	Idea    string         // does not give the move away
	Reason  Reason         // the tactic or principle behind the idea, if there is a sure one
	Squares []board.Square // where to look; shown with the idea

	Move  board.Move
	Text  string       // names the move and what it does
	Line  []board.Move // begins with Move
	Score eval.Score   // from White's side
}

// Hint finds the best move for the side to move, and the idea behind it.
func (c *Coach) Hint(ctx context.Context, game *board.Game) (Hint, error) {
	p := game.Position()
	if !p.HasLegalMove() {
		return Hint{}, ErrGameOver
	}
	c.engine.Clear()
	best := c.complete(ctx, game, c.search(ctx, game, 2*c.nodes))
	m := best.moves[0]
	return Hint{
		Idea: fmt.Sprintf("Look at your %s on %s.", p.PieceAt(m.From()).Type(), m.From()), Squares: []board.Square{m.From()},
		Move: m, Text: fmt.Sprintf("Play %s.", best.san(0)), Line: best.moves[:min(len(best.moves), shownPlies)], Score: forWhite(best.score, p.Turn()),
	}, ctx.Err()
}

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
	p := game.Position()
	if !p.HasLegalMove() {
		return Threat{}, ErrGameOver
	}
	passed := game.Clone()
	if passed.Play(board.NullMove) != nil {
		return Threat{Squares: p.Checkers().Squares(), Text: "You are in check, and must answer that first."}, nil
	}
	c.engine.Clear()
	found := c.search(ctx, passed, c.nodes)
	if len(found.Moves) == 0 || found.Score+c.search(ctx, game, c.nodes).Score < 100 {
		return Threat{Text: fmt.Sprintf("%s threatens nothing at once.", p.Turn().Other())}, ctx.Err()
	}
	m := found.Moves[0]
	return Threat{Move: m, Line: found.Moves[:1], Squares: []board.Square{m.From(), m.To()},
		Text: fmt.Sprintf("%s threatens %s.", p.Turn().Other(), passed.Position().SAN(m))}, ctx.Err()
}
