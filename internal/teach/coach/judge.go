package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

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

	best, played := q.compare(game, move, c.nodes)
	j := weigh(side, best, played)
	// What looks like an error deserves a closer look, and a serious one that no tactic explains a closer one still.
	if j.Loss >= inaccuracyLoss-1 || mayGiveAway(game.Position(), best, played) {
		best, played = q.compare(game, move, 2*c.nodes)
		j = q.assess(game, best, played)
	}
	// So does a mate that is let go in a won game, since the move played may only mate more slowly.
	unsure := !slices.Contains(Tactics(), j.Reason) || j.Reason == MissesMate && j.Loss == 0
	if j.Verdict.IsSerious() && unsure && q.Known(game.Position()) == "" {
		best, played = q.compare(game, move, 6*c.nodes)
		j = q.assess(game, best, played)
	}
	if !j.Verdict.IsError() && !c.noIdeas {
		j.Idea = q.publicIdea(game, played)
	}
	if j.Verdict == Best && q.isOnlyMove(game, best) {
		j.Only, j.Text = true, "The only good move."
		if r := q.rule(game, move); len(r.keepers) == 1 && r.kept() != "" {
			j.Text = fmt.Sprintf("This %s.", r.kept())
		}
	}
	return j, ctx.Err()
}

// compare finds the best line, and the best line that begins with the given move.
func (q inquiry) compare(game *board.Game, move board.Move, nodes uint64) (best, played search.Line) {
	if best = q.bestLine(game, nodes); best.Moves[0] == move {
		return best, best
	}
	// A search of one move goes as deep with fewer nodes.
	if played = q.lineAfter(game, move, nodes/2); played.Score >= best.Score {
		return played, played
	}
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
	f := q.newFault(game, best, played)
	a := f.account()
	if suspect && a.givesAway() {
		j.Verdict = Mistake
	}
	if j.Verdict.IsError() {
		f.explain(&j, a)
	}
	return j
}

// explain writes an account of a fault into its judgement.
func (f fault) explain(j *Judgement, a account) {
	j.Reason, j.Kind, j.Squares, j.Allows = a.reason, a.kind, a.squares, a.allows
	j.BestLine, j.Line = f.best.head(shownPlies), f.played.head(shownPlies)
	ruling := f.rule(f.game, f.played.moves[0])
	switch {
	case len(a.allowed.shown.moves) > 1:
		j.Line = a.allowed.shown.moves
	case a.allows == "" && a.misses == "" && ruling.change() == "":
		j.Line = f.played.head(min(f.played.quietFrom(shownPlies), followable+1))
		a.allows = fmt.Sprintf("Precept expects %s.", f.played.words(0, len(j.Line)))
	}
	if j.Refutation = j.Line[1:]; a.kind == Missed {
		j.Refutation = f.played.head(2)[1:]
	}
	better := ""
	switch {
	case a.missed.reason == "" && a.neglected == "" && ruling.change() != "" && len(ruling.keepers) <= 3:
	case a.missed.reason == "":
		i := f.ideaOf(f.game, f.best)
		if a.neglected != "" && !slices.Contains(i.phrases, a.neglected) {
			if i.phrases = []string{a.neglected, i.phrases[0]}; i.tactic.reason != "" {
				i.phrases = i.phrases[:1] // the move played has that tactic too, or it would be the reason
			}
		}
		if better = fmt.Sprintf("Better was %s, which %s.", f.best.san(0), i.predicate()); i.slight && a.neglected == "" {
			better = fmt.Sprintf("Better was %s.", f.best.san(0))
		}
	case a.missed.firstMove() == j.Best:
		j.BestLine = a.missed.moves()
	default:
		better = fmt.Sprintf("%s was stronger still.", f.best.san(0))
	}
	j.Text = sentences(ruling.thrownAway(), a.allows, a.misses, better)
	if ruling.change() != "" {
		j.Allows = sentences(ruling.change()+".", j.Allows)
	}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// isOnlyMove reports whether every move but the best would be a serious error.
// Taking back, or having no choice, earns no praise.
func (q inquiry) isOnlyMove(game *board.Game, best search.Line) bool {
	p, move := game.Position(), best.Moves[0]
	others := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return m == move })
	if len(others) == 0 || best.Score <= -decisiveLead || takesBack(game, move) {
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

// takesBack reports whether a move captures a piece that has just captured.
func takesBack(game *board.Game, move board.Move) bool {
	moves, before := game.Moves(), game.Clone()
	if !before.Undo() {
		return false
	}
	last := moves[len(moves)-1]
	return last != board.NullMove && last.To() == move.To() && before.Position().Captured(last) != board.NoPieceType
}
