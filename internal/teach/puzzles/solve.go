package puzzles

import (
	"context"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
	"precept/search"
)

const (
	// clearMargin is how many points of expected score the best move must have over the next.
	clearMargin = 11
	// lostAnyway is a score that is not worth finding the only way to.
	lostAnyway eval.Score = -300
	// longestMate is the longest mate that makes a puzzle even if other moves win too.
	longestMate = longestSolution
	// longestSolution counts the solver's moves.
	longestSolution = 5
)

// solver searches for moves that are clearly best.
type solver struct {
	adviser *coach.Coach
	nodes   uint64
}

// at returns the coach at a multiple of the review's effort.
func (s solver) at(times uint64) *coach.Coach { return s.adviser.WithNodes(times * s.nodes) }

// solve returns the moves that are forced from a position, or nil if none is clearly better than the rest.
func (s solver) solve(ctx context.Context, game *board.Game, played board.Move) []board.Move {
	s.adviser.Forget()
	best, ok := s.clearlyBest(ctx, game, 12)
	if !ok || best.Moves[0] == played {
		return nil
	}
	game, mates := game.Clone(), isShortMate(best.Score)
	solution := []board.Move{best.Moves[0]}
	for len(solution) < 2*longestSolution-1 {
		if game.Play(best.Moves[0]) != nil || game.Outcome().Ending != board.NotOver {
			break
		}
		reply := s.at(1).Glance(ctx, game, 1)[0].Moves[0]
		if game.Play(reply) != nil || game.Outcome().Ending != board.NotOver {
			break
		}
		// A mate that the defender walks into to save material is no part of winning that material.
		if best, ok = s.clearlyBest(ctx, game, 5); !ok || !mates && isShortMate(best.Score) && best.Score.MateIn() > 1 {
			break
		}
		solution = append(solution, reply, best.Moves[0])
	}
	if mates && !endsInMate(game.Start(), solution) {
		return nil
	}
	return solution
}

// clearlyBest finds the best line, and reports whether it mates soon or far outdoes any other.
// A short search first spares most positions the long one.
func (s solver) clearlyBest(ctx context.Context, game *board.Game, effort uint64) (search.Line, bool) {
	lines := s.at(1).Glance(ctx, game, 2)
	if isShortMate(lines[0].Score) {
		return s.at(2).Glance(ctx, game, 1)[0], true
	} else if margin(lines) < clearMargin*2/3 {
		return lines[0], false
	}
	lines = s.at(effort).Glance(ctx, game, 2)
	return lines[0], isShortMate(lines[0].Score) || margin(lines) >= clearMargin && lines[0].Score > lostAnyway
}

func isShortMate(score eval.Score) bool {
	return score.IsMate() && score > 0 && score.MateIn() <= longestMate
}

// margin returns the lead of the first line over the second. A move with no rival leaves nothing to find.
func margin(lines []search.Line) float64 {
	if len(lines) < 2 {
		return 0
	}
	return coach.Expected(lines[0].Score) - coach.Expected(lines[1].Score)
}
