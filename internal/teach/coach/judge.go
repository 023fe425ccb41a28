package coach

import (
	"context"
	"fmt"
	"math"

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
	Loss    float64 // points of expected score, from 0 to 100; in a decided game an error may lose none

	Reason  Reason         // empty unless the move is an error with a sure reason, or comes from [Coach.Analyse]
	Kind    Kind           // whether the move allowed the reason or missed it
	Squares []board.Square // where to look for the reason
	Text    string         // whole sentences; empty for an ordinary good move
	Allows  string         // the part of Text that says what the move allows, and gives no better move away

	Idea      *Idea `json:",omitzero"` // why a move that is no error is played; nil if nothing can be verified
	Brilliant bool  `json:",omitzero"` // a sound sacrifice that is best, in a game not already won; Idea says what it gets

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
	q, game := c.inquire(ctx), playedOn(game)
	next, side := game.Clone(), game.Position().Turn()
	if err := next.Play(move); err != nil {
		return Judgement{}, fmt.Errorf("cannot judge the move: %w", err)
	}
	if move == board.NullMove {
		score := forWhite(q.search(next, c.nodes/4).Score, side.Other())
		return Judgement{Move: move, Verdict: Good, Before: score, After: score}, ctx.Err()
	}
	if openings.Contains(next.Position()) {
		book := q.search(game, c.nodes/4, move)
		j := weigh(side, book, book)
		j.Verdict = Book
		return j, ctx.Err()
	}

	best, played := q.compare(game, move)
	j := q.assess(game, best, played)
	if j.Verdict.IsError() {
		return j, ctx.Err()
	}
	j.Only = j.Verdict == Best && q.isOnlyMove(game, best)
	j.Text = remark(j.Only, best.Score, q.rule(game, move))
	if !c.noIdeas {
		q.addIdea(&j, game, played)
	}
	return j, ctx.Err()
}

// addIdea gives the judgement of a move that is no error its idea, and a line that is long enough to show it.
func (q inquiry) addIdea(j *Judgement, game *board.Game, played search.Line) purpose {
	p := q.purpose(game, played, j.Verdict == Best)
	j.Idea, j.Brilliant, j.Line = p.idea(), p.brilliant, p.upTo(shownPlies).moves
	if p.ending == board.Checkmate && matesWithin(p.score, namedMateMoves) {
		j.Line = p.moves
	}
	if j.Verdict == Best {
		j.BestLine = j.Line
	}
	return p
}

// compare finds the best line, and the best line that begins with the given move.
func (q inquiry) compare(game *board.Game, move board.Move) (best, played search.Line) {
	if best = q.choose(game); best.Moves[0] == move {
		return best, best
	}
	// A search of one move goes as deep with fewer nodes.
	played = q.lineAfter(game, move, q.nodes/2)
	// What looks like an error, or like a find that the search has missed, deserves a closer look.
	if math.Abs(Expected(best.Score)-Expected(played.Score)) >= InaccuracyLoss-1 || mayGiveAway(game.Position(), best, played) {
		if played = q.lineAfter(game, move, 3*q.nodes/2); !best.Score.IsMate() {
			best = q.lineAfter(game, best.Moves[0], q.nodes)
		}
	}
	if Expected(played.Score)-Expected(best.Score) >= InaccuracyLoss || played.Score.IsMate() && played.Score >= max(best.Score, 0) {
		return played, played
	}
	played.Score = min(played.Score, best.Score)
	return best, played
}

// shownPlies is how much of a line is shown when no reason needs more.
const shownPlies = 6

// weigh grades the first move of one line against the best line.
func weigh(side board.Color, best, played search.Line) Judgement {
	j := Judgement{
		Move: played.Moves[0], Verdict: Best, Loss: loss(best.Score, played.Score), Best: best.Moves[0],
		BestLine: best.Moves[:min(len(best.Moves), shownPlies)], Line: played.Moves[:min(len(played.Moves), shownPlies)],
		Before: forWhite(best.Score, side), After: forWhite(plyLater(played.Score), side),
	}
	if j.Move != j.Best {
		j.Verdict = grade(j.Loss)
	}
	return j
}

// plyLater returns a line's score once its first move has been played: a mate is counted in plies, so it is then one nearer.
func plyLater(score eval.Score) eval.Score {
	switch {
	case !score.IsMate():
		return score
	case score > 0:
		return score + 1
	}
	return score - 1
}

// assess grades a move and, if it is an error, explains it.
func (q inquiry) assess(game *board.Game, best, played search.Line) Judgement {
	j := weigh(game.Position().Turn(), best, played)
	suspect := !j.Verdict.IsSerious() && mayGiveAway(game.Position(), best, played)
	if !j.Verdict.IsError() && !suspect {
		return j
	}
	a := q.account(game, best, played)
	if suspect && a.givesAway() {
		j.Verdict = Mistake
	}
	if j.Verdict.IsError() {
		a.tell(&j, q.rule(game, j.Move))
	}
	return j
}

// isOnlyMove reports whether every move but the best would be a serious error.
// Taking back, or having no choice, earns no praise.
func (q inquiry) isOnlyMove(game *board.Game, best search.Line) bool {
	p, move := game.Position(), best.Moves[0]
	others := movesWhere(p, func(m board.Move) bool { return m != move })
	if len(others) == 0 || best.Score <= -decisiveLead || q.scene(newLine(game, best.Moves[:1], 0)).takesBack() != nil {
		return false
	}
	// A glance finds a second good move in most positions.
	for _, nodes := range []uint64{q.nodes / 8, q.nodes} {
		if loss(best.Score, q.search(game, nodes, others...).Score) < MistakeLoss {
			return false
		}
	}
	return true
}
