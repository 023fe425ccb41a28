package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"precept/board"
	"precept/eval"
)

const (
	// glanceNodes is shared among the moves. One that has had its share follows only recaptures.
	glanceNodes = 4000
	// glancePlies is as far as it sees anything but recaptures.
	glancePlies = 4
)

// A glance is a level's first impression of each move: the checks and captures in reply,
// and the captures after those, less the ones that it overlooks.
type glance struct {
	game       *board.Game
	skill      skill
	random     *rand.Rand
	blindSpots uint64 // decides which moves are overlooked, the same in every line
	contempt   eval.Score

	evaluator eval.Evaluator
	nodes     uint64
	tiredAt   uint64 // the node count at which the current move has had its share
}

// survey returns the moves that the level notices, at least one, with its favourite first.
func (g *glance) survey(limits Limits) []choice {
	root := g.game.Position()
	moves := root.LegalMoves()
	if slices.ContainsFunc(limits.Moves, root.IsLegal) {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !slices.Contains(limits.Moves, m) })
	}
	last := board.NoMove
	if played := g.game.Moves(); len(played) > 0 {
		last = played[len(played)-1]
	}
	share := min(cmp.Or(limits.Nodes, glanceNodes), glanceNodes) / uint64(len(moves))

	var choices, missed []choice
	for _, m := range moves {
		g.tiredAt = g.nodes + share
		c := choice{g.impression(root, m), g.liking(root, m, last)}
		// With no last move to go by, any capture could be a recapture.
		if last != board.NoMove && root.Captured(m) != board.NoPieceType && m.To() != last.To() &&
			!root.InCheck() && c.Score != eval.Mate-1 && g.overlooks(root, m, last) {
			missed = append(missed, c)
		} else {
			choices = append(choices, c)
		}
	}
	if len(choices) == 0 {
		choices = missed
	}
	slices.SortStableFunc(choices, favouriteFirst)
	return choices
}

// impression returns what the level expects to come of one of its moves.
func (g *glance) impression(root *board.Position, m board.Move) Line {
	next := root.Play(m)
	score, replies := g.look(&next, m, 1, -infinity, infinity)
	score = -score
	repeats := 0
	for _, key := range g.game.History() {
		repeats += count(key == next.Key())
	}
	// Going back to an earlier position is no way to win, and doing so twice draws.
	if draw := drawAt(0, g.contempt); repeats >= 2 || repeats == 1 && score > draw {
		score, replies = draw, nil
	}
	return Line{Moves: append([]board.Move{m}, replies...), Score: score, Bound: Exact, Depth: 1, SelDepth: 1 + len(replies)}
}

// look is a quiescence search that does not see every move.
func (g *glance) look(p *board.Position, last board.Move, ply int, alpha, beta eval.Score) (best eval.Score, line []board.Move) {
	g.nodes++
	if ending := p.Outcome().Ending; ending == board.Checkmate {
		return matedAt(ply), nil
	} else if ending != board.NotOver {
		return drawAt(ply, g.contempt), nil
	}
	best = -infinity
	mustMove := p.InCheck() && ply <= glancePlies
	if !mustMove {
		if best = g.evaluator.Evaluate(p, eval.NewTally(p)); best >= beta {
			return best, nil
		}
	}
	moves := p.LegalMoves()
	if !mustMove {
		moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !g.strikes(p, m, last, ply) })
	}
	slices.SortStableFunc(moves, func(a, b board.Move) int { return prize(p, b) - prize(p, a) })
	for _, m := range moves {
		next := p.Play(m)
		score, rest := g.look(&next, m, ply+1, -beta, -max(alpha, best))
		if -score > best {
			best, line = -score, append([]board.Move{m}, rest...)
		}
		if best >= beta {
			break
		}
	}
	return best, line
}

// prize orders captures by the most valuable victim, then the cheapest attacker.
func prize(p *board.Position, m board.Move) int {
	return 8*int(p.Captured(m)) - int(p.PieceAt(m.From()).Type())
}

// strikes reports whether a move catches the level's eye.
func (g *glance) strikes(p *board.Position, m, last board.Move, ply int) bool {
	tired := g.nodes >= g.tiredAt || ply >= glancePlies
	switch {
	case p.IsNoisy(m):
		if tired && m.To() != last.To() && ply > 1 || !p.ExchangeAtLeast(m, 0) && (ply > 1 || !givesCheck(p, m)) {
			return false
		}
	case tired || ply > 1 || !givesCheck(p, m):
		return false
	}
	return !g.overlooks(p, m, last)
}

func givesCheck(p *board.Position, m board.Move) bool {
	next := p.Play(m)
	return next.InCheck()
}
