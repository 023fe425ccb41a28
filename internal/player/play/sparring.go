package play

import (
	"context"
	"slices"
	"time"

	"precept/board"
	"precept/eval"
	"precept/search"
	"precept/syzygy"
)

const (
	// practiceThought is short because an ending has few moves to consider.
	practiceThought = longestThought / 4
	// glanceNodes is enough to see a piece fall or a pawn get through, with so few men.
	glanceNodes = 500
	// decided is a lead that wins a practice ending. The extra pawn of a drawn one scores well under it.
	decided eval.Score = 350
)

// sparring is the engine as the other side of a practice ending.
type sparring struct {
	engine *search.Engine
	tables *syzygy.Tables // may be nil
}

func (s sparring) move(ctx context.Context, state State) board.Move {
	limits := limitsFor(state, practiceThought)
	if ranked, ok := s.tables.Rank(state.Board); ok {
		if ranked[0].Distance > 0 {
			return ranked[0].Move // the longest defence, or the quickest win
		}
		for _, move := range ranked {
			if move.Result == ranked[0].Result {
				limits.Moves = append(limits.Moves, move.Move)
			}
		}
	}
	best := s.engine.Search(ctx, state.Board, limits, nil).Lines[0]
	if !state.Settings.holding() || best.Score >= decided || best.Score <= -decided {
		return best.Moves[0]
	}
	ctx, cancel := context.WithTimeout(ctx, min(longestThought, timeToSpare(state)))
	defer cancel()
	return s.hardestToMeet(ctx, state.Board, best.Moves[0])
}

// timeToSpare is how long the engine can go on thinking without harm to its clock.
func timeToSpare(state State) time.Duration {
	if !state.Settings.Clock.Timed() {
		return longestThought
	}
	return state.Clocks[state.Board.Position().Turn()] / 50
}

// hardestToMeet chooses for the stronger side of a drawn ending. To the search all draws are alike,
// so it might give its pawn away or shuffle, and the defender would learn nothing. This takes the
// move after which the largest share of replies lose, and does not go back to an earlier position.
func (s sparring) hardestToMeet(ctx context.Context, game *board.Game, usual board.Move) board.Move {
	hardest, most := usual, -1.0
	// The search's own move is tried first, so that it wins a tie.
	for _, move := range append([]board.Move{usual}, game.Position().LegalMoves()...) {
		next := game.Clone()
		_ = next.Play(move) // it is legal
		if next.Outcome().Ending != board.NotOver || slices.Contains(game.History(), next.Position().Key()) {
			continue
		}
		if share, safe := s.losingReplies(ctx, next); safe && share > most && ctx.Err() == nil {
			hardest, most = move, share
		}
	}
	return hardest
}

// losingReplies returns the share of the defender's moves that lose. The position is not safe if one
// of them takes something, wins, or draws by repetition.
func (s sparring) losingReplies(ctx context.Context, game *board.Game) (share float64, safe bool) {
	replies := game.Position().LegalMoves()
	for _, reply := range replies {
		if game.Position().Captured(reply) != board.NoPieceType && game.Position().ExchangeAtLeast(reply, 0) {
			return 0, false
		}
		after := game.Clone()
		_ = after.Play(reply) // it is legal
		if after.Outcome().Ending == board.Repetition {
			return 0, false
		}
		switch s.outlook(ctx, after) {
		case syzygy.Win:
			share += 1 / float64(len(replies))
		case syzygy.Loss:
			return 0, false
		}
	}
	return share, true
}

// outlook is the result for the side to move: from the tables if they have it, or else at a glance.
func (s sparring) outlook(ctx context.Context, game *board.Game) syzygy.WDL {
	if game.Outcome().Result == board.Draw {
		return syzygy.Draw
	}
	if result, ok := s.tables.Result(game.Position()); ok {
		return result
	}
	switch score := s.engine.Search(ctx, game, search.Limits{Nodes: glanceNodes}, nil).Lines[0].Score; {
	case score >= decided:
		return syzygy.Win
	case score <= -decided:
		return syzygy.Loss
	}
	return syzygy.Draw
}
