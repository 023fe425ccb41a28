package puzzles

import (
	"context"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
	"precept/search"
)

const (
	// lostAnyway is a score that is not worth finding the only way to.
	lostAnyway eval.Score = -300
	// wonAnyway is a score with which the second-best move is no wrong answer.
	wonAnyway eval.Score = 400
	// longestMate is the longest mate that makes a puzzle even if other moves win too.
	longestMate = longestSolution
	// longestSolution counts the solver's moves.
	longestSolution = 5
)

// look is one search for the best two moves. The margins are the first's lead, in points of expected score.
type look struct {
	effort      uint64  // as a multiple of the review's
	least, sure float64 // a margin under the one ends the matter, and so does one that reaches the other
}

// Short searches spare most positions the long ones, and the closer the case the longer the search that decides it.
var (
	firstMoveLooks = []look{{2, 5, 100}, {16, 9, 22}, {80, 11, 11}}
	laterMoveLooks = []look{{2, 10, 100}, {8, 15, 15}}
)

// solver searches for moves that are clearly best.
type solver struct {
	adviser *coach.Coach
	nodes   uint64
}

// at returns the coach at a multiple of the review's effort.
func (s solver) at(times uint64) *coach.Coach { return s.adviser.WithNodes(times * s.nodes) }

// judge has the coach judge the move played, and reports whether it sees the answer that the deeper search did.
func (s solver) judge(ctx context.Context, game *board.Game, played, answer board.Move) (fault coach.Judgement, agrees bool) {
	for _, effort := range []uint64{1, 6} {
		fault, _ = s.at(effort).WithoutIdeas().Judge(ctx, game, played) // the caller sees the end of ctx
		if fault.Best == answer && fault.Verdict.IsError() {
			return fault, true
		}
	}
	return fault, false
}

// follow returns the moves that are forced once the best line has begun, or nil if it fails to mate as it should.
// Short of a mate, the defender plays as in the line that the coach shows, so that its words fit the solution.
func (s solver) follow(ctx context.Context, game *board.Game, best search.Line, shown []board.Move) []board.Move {
	game, mates := game.Clone(), isShortMate(best.Score)
	solution := []board.Move{best.Moves[0]}
	for len(solution) < 2*longestSolution-1 {
		if game.Play(best.Moves[0]) != nil || game.Outcome().Ending != board.NotOver {
			break
		}
		reply := s.at(2).Glance(ctx, game, 1)[0].Moves[0]
		if ply := len(solution); !mates && len(shown) > ply && slices.Equal(shown[:ply], solution) {
			reply = shown[ply]
		}
		if game.Play(reply) != nil || game.Outcome().Ending != board.NotOver {
			break
		}
		// A mate that the defender walks into to save material is no part of winning that material.
		var ok bool
		if best, ok = s.clearlyBest(ctx, game, laterMoveLooks); !ok || !mates && isShortMate(best.Score) && best.Score.MateIn() > 1 {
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
func (s solver) clearlyBest(ctx context.Context, game *board.Game, looks []look) (best search.Line, ok bool) {
	for _, l := range looks {
		lines := s.at(l.effort).Glance(ctx, game, 2)
		switch best = lines[0]; {
		case isShortMate(best.Score):
			return s.at(4).Glance(ctx, game, 1)[0], true // there may be a shorter one
		case margin(lines) < l.least:
			return best, false
		case margin(lines) >= l.sure:
			return best, worthFinding(lines)
		}
	}
	return best, false
}

// worthFinding reports whether the choice between the best two lines matters to the result.
func worthFinding(lines []search.Line) bool {
	return lines[0].Score > lostAnyway && lines[1].Score < wonAnyway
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
