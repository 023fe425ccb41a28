package coach

import (
	"cmp"
	"context"
	"fmt"
	"slices"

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
	return c.inquire(ctx).purpose(playedOn(game), search.Line{Moves: moves, Score: score}).idea(), ctx.Err()
}

// purpose is what can be verified of a good move.
type purpose struct {
	line
	claims []*claim // the weightiest first
	ruling ruling
}

func (q inquiry) purpose(game *board.Game, found search.Line) purpose {
	l := q.lineOf(game, found)
	return purpose{l, q.scene(l).ideas(), q.rule(game, l.moves[0])}
}

// ideas ranks what a line's first move does: a piece that it wins, a sacrifice, a lesser gain, up to two aims, or else a manoeuvre.
func (s scene) ideas() (found []*claim) {
	gain := s.hurried(2).against(s).gain()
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
		// Two ways to say the same thing make one idea.
		if len(found) == 0 || c.id != material && c.id != found[0].id && !c.repeats(found[0]) || c.id == "threat" && found[0].id == "threat" {
			found = append(found, c)
		}
		if len(found) == 2 {
			break
		}
	}
	if len(found) == 0 {
		if c := s.find(manoeuvres); c != nil {
			found = append(found, c)
		}
	}
	return found
}

// against returns a scene with this inquiry's effort.
func (q inquiry) against(s scene) scene {
	s.inquiry = q
	return s
}

// deserves reports whether a gain is what a good move is about. Taking back is not winning, and a pawn that falls later is a detail.
func (s scene) deserves(c *claim) bool {
	switch {
	case len(c.shown.moves) > 3 && !c.isMate() && isEnding(s.at(0)) && s.servesPlan() != nil:
		return false // the textbook's step says more than where it leads
	case c.prize.net == 0:
		return c.id != Zugzwang || len(c.shown.moves) == 1
	case s.takesBack() != nil && s.lead(len(c.shown.moves)) <= s.lead(-1):
		return false
	}
	return c.prize.ply == 0 || c.gain >= seriousWorth || c.id != material && c.ply <= 1
}

// repeats reports whether two claims are of the same trade, or the same plan.
func (c *claim) repeats(other *claim) bool {
	sameMen := len(c.men) > 0 && slices.Equal(c.men, other.men)
	return sameMen || c.shown.captures(0) && other.shown.captures(0) || other.name != "" && other.motif.phrase == "{name}"
}

// goodReason returns the id under which a move makes or meets a tactic. No good move allows mate.
func goodReason(c *claim) Reason {
	if c.id == AllowsMate {
		return MateThreat
	}
	return c.id
}

// brilliant returns a best move's purpose as that of a sacrifice, if it is one, in a game that other moves would not have won.
func (q inquiry) brilliant(p purpose) (purpose, bool) {
	const won = 2 * wonEnding
	others := movesWhere(p.at(0), func(m board.Move) bool { return m != p.moves[0] })
	sacrifice := q.scene(p.line).find(sacrifices)
	if sacrifice == nil || len(others) == 0 || q.search(p.game, q.nodes/2, others...).Score >= won {
		return p, false
	}
	p.claims = []*claim{sacrifice}
	return p, true
}
