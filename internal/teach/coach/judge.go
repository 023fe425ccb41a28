package coach

import (
	"context"
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/internal/format/openings"
	"precept/search"
)

// Judgement is what the coach thinks of one move.
type Judgement struct {
	Move    board.Move
	Verdict Verdict
	Only    bool    // every other move would have been a serious error
	Loss    float64 // points of expected score, from 0 to 100

	Reason  Reason         // empty unless the move is an error with a sure reason
	Kind    Kind           // whether the move allowed the reason or missed it
	Squares []board.Square // where to look for the reason
	Text    string         // whole sentences; empty for an ordinary good move

	Best       board.Move
	BestLine   []board.Move // begins with Best
	Line       []board.Move // begins with Move
	Refutation []board.Move // what follows an error, beginning with the opponent's reply

	// The scores with the best move and with the move played, both from White's side.
	// A mate in Before is counted from the position before the move, and in After from the one after it.
	Before, After eval.Score
}

// Judge judges a legal move in the game's current position, before it is played.
// A null move is nobody's choice, so it is scored but never called an error.
func (c *Coach) Judge(ctx context.Context, game *board.Game, move board.Move) (Judgement, error) {
	next := game.Clone()
	if err := next.Play(move); err != nil {
		return Judgement{}, fmt.Errorf("cannot judge the move: %w", err)
	}
	c.engine.Clear()
	side := game.Position().Turn()
	if move == board.NullMove {
		score := forWhite(c.search(ctx, next, c.nodes/4).Score, side.Other())
		return Judgement{Move: move, Verdict: Good, Before: score, After: score}, ctx.Err()
	}

	if openings.Contains(next.Position()) {
		book := c.lineAfter(ctx, game, move, c.nodes/4)
		j := weigh(side, book, book)
		j.Verdict = Book
		return j, ctx.Err()
	}

	j := c.judgeAt(ctx, game, move, c.nodes, false)
	// What looks like an error deserves a closer look, and a serious one that no tactic explains a closer one still.
	if j.Loss >= inaccuracyLoss-1 {
		j = c.judgeAt(ctx, game, move, 2*c.nodes, true)
	}
	if j.Verdict.IsSerious() && !slices.Contains(Tactics(), j.Reason) {
		j = c.judgeAt(ctx, game, move, 6*c.nodes, true)
	}
	return j, ctx.Err()
}

// judgeAt judges a move by searches of the given size.
func (c *Coach) judgeAt(ctx context.Context, game *board.Game, move board.Move, nodes uint64, explain bool) Judgement {
	best, played := c.compare(ctx, game, move, nodes)
	j := weigh(game.Position().Turn(), best, played)
	if j.Verdict == Best && c.isOnlyMove(ctx, game, best) {
		j.Only, j.Text = true, "The only good move."
	} else if j.Verdict.IsError() && explain {
		j.explain(game, c.complete(ctx, game, best), c.complete(ctx, game, played))
	}
	return j
}

// weigh grades the first move of one line against the best line.
func weigh(side board.Color, best, played search.Line) Judgement {
	j := Judgement{
		Move: played.Moves[0], Verdict: Best, Loss: loss(best.Score, played.Score),
		Best: best.Moves[0], BestLine: best.Moves[:min(len(best.Moves), shownPlies)],
		Line:   played.Moves[:min(len(played.Moves), shownPlies)],
		Before: forWhite(best.Score, side), After: forWhite(nearer(played.Score, 1), side),
	}
	if j.Move != j.Best {
		j.Verdict = grade(j.Loss)
	}
	return j
}

// shownPlies is how much of a line is shown when no reason needs more.
const shownPlies = 6

// compare finds the best line, and the best line that begins with the given move.
func (c *Coach) compare(ctx context.Context, game *board.Game, move board.Move, nodes uint64) (best, played search.Line) {
	if best = c.bestLine(ctx, game, nodes); best.Moves[0] == move {
		return best, best
	}
	// A search of one move goes as deep with fewer nodes.
	if played = c.lineAfter(ctx, game, move, nodes/2); played.Score >= best.Score {
		return played, played
	}
	return best, played
}

// isOnlyMove reports whether every move but the best would be a serious error.
// Taking back, or having no choice, earns no praise.
func (c *Coach) isOnlyMove(ctx context.Context, game *board.Game, best search.Line) bool {
	p, move := game.Position(), best.Moves[0]
	others := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return m == move })
	if len(others) == 0 || best.Score <= -decisiveLead || takesBack(game, move) {
		return false
	}
	// A glance finds a second good move in most positions.
	for _, nodes := range []uint64{c.nodes / 8, c.nodes} {
		if loss(best.Score, c.search(ctx, game, nodes, others...).Score) < mistakeLoss {
			return false
		}
	}
	return true
}

// takesBack reports whether a move captures a piece that has just captured.
func takesBack(game *board.Game, move board.Move) bool {
	moves, before := game.Moves(), game.Clone()
	if !before.Undo() {
		return false
	}
	last := moves[len(moves)-1]
	return last != board.NullMove && last.To() == move.To() && before.Position().Captured(last) != board.NoPieceType
}
