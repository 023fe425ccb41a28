package lessons

import (
	"slices"

	"precept/board"
)

// Exercise is the position to solve that ends a lesson. The solver has the move.
type Exercise struct {
	Position board.Position
	Task     string       // what to look for
	Solution []board.Move // the solver's moves and the replies, ending with the solver's
	Also     []board.Move // other first moves that do what is asked, and so end the exercise
	Text     string       // why the solution works, to be shown after it
}

// Answer is what becomes of a move tried in an exercise.
type Answer struct {
	Right bool
	Reply board.Move // the other side's next move, or NoMove if the exercise is solved or the move wrong
}

// Solved reports whether the move was right and nothing more is asked.
func (a Answer) Solved() bool { return a.Right && a.Reply == board.NoMove }

// At returns the game after the first plies of the solution.
func (e *Exercise) At(plies int) *board.Game {
	game := board.NewGame(e.Position)
	for _, move := range e.Solution[:plies] {
		_ = game.Play(move) // it was found legal when the lesson was built
	}
	return game
}

// Try judges a legal move made after the first plies of the solution. Any mate is right.
func (e *Exercise) Try(plies int, move board.Move) Answer {
	if move == e.Solution[plies] && plies+1 < len(e.Solution) {
		return Answer{Right: true, Reply: e.Solution[plies+1]}
	}
	after := e.At(plies).Position().Play(move)
	return Answer{
		Right: move == e.Solution[plies] || plies == 0 && slices.Contains(e.Also, move) || after.Outcome().Ending == board.Checkmate,
		Reply: board.NoMove,
	}
}
