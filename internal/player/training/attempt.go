package training

import (
	"context"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/puzzles"
)

// Attempt is one go at a puzzle, which keeps the record up to date. A hint or a failure is saved at
// once, so that leaving does not wipe it out.
type Attempt struct {
	*puzzles.Attempt
	// Card has the puzzle's schedule once this attempt has changed it.
	Card Card
	// Graded says that the attempt has been counted, which happens only once.
	Graded bool
	// SaveError says why the record is behind. The attempt goes on all the same.
	SaveError error

	store *Store
}

// Begin sets a puzzle up.
func (s *Store) Begin(p puzzles.Puzzle) (*Attempt, error) {
	attempt, err := p.Begin()
	return &Attempt{Attempt: attempt, Card: Card{ID: p.ID(), Puzzle: p}, store: s}, err
}

// Try judges a move.
func (a *Attempt) Try(ctx context.Context, adviser *coach.Coach, move board.Move) (puzzles.Answer, error) {
	answer, err := a.Attempt.Try(ctx, adviser, move)
	if answer.Solved || a.Grade() == puzzles.Failed {
		a.settle()
	}
	if answer.Solved && a.Grade() == puzzles.Failed {
		a.note(func(s *Schedule) { s.Unsolved = false })
	}
	return answer, err
}

// Hint gives the idea, and when asked again the piece to move.
func (a *Attempt) Hint() (text string, squares []board.Square) {
	if !a.Graded {
		a.note(func(s *Schedule) { s.Hinted = true })
	}
	return a.Attempt.Hint()
}

// Reveal gives up: it plays the rest of the solution, and returns those moves.
func (a *Attempt) Reveal() []board.Move {
	rest := a.Attempt.Reveal()
	a.settle()
	return rest
}

// settle counts the attempt, unless that has been done.
func (a *Attempt) settle() {
	if !a.Graded {
		a.Card, a.SaveError = a.store.Record(a.Card.Puzzle, a.Grade())
		a.Graded = true
	}
}

func (a *Attempt) note(edit func(*Schedule)) {
	a.Card, a.SaveError = a.store.reschedule(a.Card.Puzzle, edit)
}
