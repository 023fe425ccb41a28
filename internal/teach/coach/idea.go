package coach

import (
	"cmp"
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// Idea is why a move is good: its tactic, the threat that it makes or meets, or the plan that it serves.
type Idea struct {
	ID      Reason
	Text    string // a sentence that begins with the move
	Squares []board.Square
}

// Idea gives the idea of the first move of a line that a search has found, with its score for the side to move.
// It is nil if none can be verified.
func (c *Coach) Idea(ctx context.Context, game *board.Game, moves []board.Move, score eval.Score) (*Idea, error) {
	if len(moves) == 0 || !game.Position().IsLegal(moves[0]) {
		return nil, fmt.Errorf("the line's first move %w", board.ErrIllegalMove)
	}
	return c.inquire(ctx).purpose(playedOn(game), search.Line{Moves: moves, Score: score}, false).idea(), ctx.Err()
}

// purpose is what can be verified of a good move.
type purpose struct {
	line
	claims    []*claim // the weightiest first
	ruling    ruling
	brilliant bool // a sound sacrifice that is best, in a game that other moves would not have won
}

func (q inquiry) purpose(game *board.Game, found search.Line, isBest bool) purpose {
	const won = 2 * wonEnding
	s := q.scene(q.lineOf(game, found))
	p := purpose{line: s.line, claims: s.ideas(), ruling: q.rule(game, s.moves[0])}
	others := movesWhere(s.at(0), func(m board.Move) bool { return m != s.moves[0] })
	if c := s.find(sacrifices); isBest && c != nil && len(others) > 0 && q.search(game, q.nodes/2, others...).Score < won {
		p.claims, p.brilliant = []*claim{c}, true
	}
	return p
}

// ideas ranks what a line's first move does: a piece that it wins, a sacrifice, a lesser gain, up to two aims, or else a manoeuvre.
func (s scene) ideas() (found []*claim) {
	quick := s
	quick.inquiry = s.hurried(2)
	gain := quick.gain()
	if gain != nil && !s.deserves(gain) {
		gain = nil
	}
	if gain == nil || !gain.isLarge() || gain.id == material {
		gain = cmp.Or(s.find(sacrifices), gain)
	}
	if gain != nil {
		return []*claim{gain}
	}
	for c := range s.verified(s.propose(aims)) {
		if len(found) == 0 || !c.repeats(found[0]) {
			found = append(found, c)
		}
		if len(found) == 2 {
			return found
		}
	}
	if c := s.manoeuvre(); len(found) == 0 && c != nil {
		return []*claim{c}
	}
	return found
}

// manoeuvre finds a slight idea. Where the move attacks something, or is made with a piece hanging, that is not its point.
func (s scene) manoeuvre() *claim {
	for _, square := range s.at(1).Occupied().Squares() {
		ours := s.at(1).ByColor(s.side).Has(square)
		if ours && danger(s.at(1), square) >= seriousWorth || !ours && !s.checks(0) && danger(s.at(1), square) > danger(s.at(0), square) && !isEnding(s.at(0)) {
			return nil
		}
	}
	return s.find(manoeuvres)
}

// deserves reports whether a gain is what a good move is about. Taking back is not winning, and a pawn that falls later is a detail.
func (s scene) deserves(c *claim) bool {
	taker := s
	taker.prize = c.prize
	switch {
	case len(c.shown.moves) > 3 && !c.isMate() && s.mover(0) != pawn && isEnding(s.at(0)) && s.servesPlan() != nil:
		return false // the textbook's step says more than where it leads
	case c.prize.net == 0:
		return c.id != Zugzwang || len(c.shown.moves) == 1
	case s.takesBack() != nil && s.lead(len(c.shown.moves)) <= s.lead(-1):
		return false
	case c.prize.promotes:
		return len(c.shown.moves) <= plainPlies || c.shown.origin(c.prize) == s.from() || pieces(s.at(0)) == 0
	case len(c.shown.moves) > plainPlies && (c.prize.ply > 2 || !c.isLarge()) && !c.shown.isForced(3, len(c.shown.moves)):
		return false // the defender has too many other ways to go
	case c.prize.ply > 0 && !s.captures(0) && c.id != InBetweenMove && taker.hangsAt(0):
		return false // it was there to be taken before the move
	}
	return c.prize.ply == 0 || c.gain >= seriousWorth || c.id != material && c.ply <= 1
}

// repeats reports whether a claim says again what an earlier one does: of the same men, the same trade or the same plan.
func (c *claim) repeats(earlier *claim) bool {
	sameTarget := len(c.men) > 1 && len(earlier.men) > 1 && c.men[1] == earlier.men[1] && c.id != Pin
	return sameTarget || c.id == earlier.id && earlier.stops == nil || earlier.plan || c.plan || earlier.shown.captures(0) && (c.stops != nil || c.shown.captures(0))
}

// goodReason returns the id under which a move makes or meets a tactic. No good move allows mate.
func goodReason(c *claim) Reason {
	if c.id == AllowsMate {
		return MateThreat
	}
	return c.id
}
