package puzzles

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"precept/board"
	"precept/internal/teach/coach"
)

// Grade says how an attempt went.
type Grade string

// The grades.
const (
	Solved Grade = "solved" // unaided, at the first try
	Helped Grade = "helped" // with a hint
	Failed Grade = "failed" // after a wrong try, or by being shown
)

// ErrFinished is returned for a move after the puzzle has been solved or shown.
var ErrFinished = errors.New("the puzzle is finished")

// Attempt is one go at a puzzle. Its methods must not be called concurrently.
type Attempt struct {
	puzzle Puzzle
	game   *board.Game
	ahead  []board.Move // what is left of the solution
	hints  int          // given in this position
	grade  Grade
}

// Answer is what becomes of a move. Only a right one is played.
type Answer struct {
	Right, Solved bool
	Reply         board.Move // the other side's, already played, or NoMove
	Text          string     // why a wrong move fails, without giving the solution away
	Squares       []board.Square
	Refutation    []board.Move // what would follow a wrong move
}

// Begin sets the puzzle up.
func (p Puzzle) Begin() (*Attempt, error) {
	start, solution, err := p.read()
	if err != nil {
		return nil, fmt.Errorf("puzzle %s: %w", p.ID(), err)
	}
	return &Attempt{puzzle: p, game: board.NewGame(start), ahead: solution, grade: Solved}, nil
}

// Board returns the right moves so far, from the puzzle's position.
func (a *Attempt) Board() *board.Game { return a.game.Clone() }

// Finished reports whether the puzzle has been solved or shown.
func (a *Attempt) Finished() bool { return len(a.ahead) == 0 }

// Grade returns how the attempt has gone so far.
func (a *Attempt) Grade() Grade { return a.grade }

// Try judges a move. Any mate is right, and so is any move that keeps a mate forced.
func (a *Attempt) Try(ctx context.Context, adviser *coach.Coach, move board.Move) (Answer, error) {
	p := a.game.Position()
	switch {
	case a.Finished():
		return Answer{}, ErrFinished
	case !p.IsLegal(move):
		return Answer{}, fmt.Errorf("%s %w", move, board.ErrIllegalMove)
	case move == a.ahead[0]:
		return a.advance(a.ahead), nil
	case endsInMate(p, []board.Move{move}) || len(a.game.Moves()) == 0 && slices.Contains(a.puzzle.Also, p.SAN(move)):
		return a.advance([]board.Move{move}), nil
	}
	if mate := a.mateAfter(ctx, adviser, move); ctx.Err() != nil {
		return Answer{}, ctx.Err()
	} else if mate != nil {
		// A limit on the whole keeps the solver from giving check for ever.
		const spareMoves = 3
		if len(a.game.Moves())+len(mate) <= len(a.puzzle.Solution)+2*spareMoves {
			return a.advance(mate), nil
		}
		return Answer{Text: fmt.Sprintf("%s still mates, but slowly. Look for a quicker way.", p.SAN(move))}, nil
	}
	judgement, err := adviser.Judge(ctx, a.game, move)
	if err != nil {
		return Answer{}, err
	}
	if a.grade = Failed; a.puzzle.Plain {
		return a.refutePlainly(judgement), nil
	}
	return a.refute(judgement), nil
}

// advance plays the first move of a line that solves the puzzle, and the reply if there is one.
func (a *Attempt) advance(line []board.Move) Answer {
	played := line[:min(len(line), 2)]
	for _, move := range played {
		_ = a.game.Play(move) // every line here has been played through before
	}
	a.ahead, a.hints = line[len(played):], 0
	answer := Answer{Right: true, Solved: a.Finished()}
	if len(played) == 2 {
		answer.Reply = played[1]
	}
	return answer
}

// mateAfter returns a forced mate that begins with the move, against the longest defence, or nil.
func (a *Attempt) mateAfter(ctx context.Context, adviser *coach.Coach, move board.Move) []board.Move {
	if a.puzzle.Exercise {
		return nil // it asks for one thing, and no other way to win will do
	}
	game := a.game.Clone()
	_ = game.Play(move) // Try has found it legal
	adviser.Forget()
	for game.Outcome().Ending == board.NotOver && ctx.Err() == nil {
		best := adviser.Glance(ctx, game, 1)[0]
		if solversTurn := game.Position().Turn() == game.Start().Turn(); !best.Score.IsMate() || (best.Score > 0) != solversTurn {
			return nil
		}
		for _, m := range best.Moves {
			_ = game.Play(m) // the search's lines are legal
		}
	}
	if game.Outcome().Result != board.WinFor(game.Start().Turn()) {
		return nil
	}
	return game.Moves()[len(a.game.Moves()):]
}

// Hint gives the idea, and when asked again the piece to move.
func (a *Attempt) Hint() (text string, squares []board.Square) {
	if a.Finished() {
		return "", nil
	}
	if a.hints++; a.grade == Solved {
		a.grade = Helped
	}
	if a.hints == 1 && len(a.game.Moves()) == 0 && a.puzzle.Hint != "" {
		return a.puzzle.Hint, nil
	}
	from := a.ahead[0].From()
	return fmt.Sprintf("Move your %s on %s.", a.game.Position().PieceAt(from).Type(), from), []board.Square{from}
}

// Reveal gives up: it plays the rest of the solution, and returns those moves.
func (a *Attempt) Reveal() []board.Move {
	rest := a.ahead
	for !a.Finished() {
		a.advance(a.ahead)
		a.grade = Failed
	}
	return rest
}
