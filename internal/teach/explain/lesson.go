package explain

import (
	"context"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
)

// Lesson is what matters in a position, and what each side should do about it.
type Lesson struct {
	Position board.Position
	Score    eval.Score // from White's side, after a short search
	Verdict  string     // who stands better, in a sentence
	Warning  string     // what the search sees and the standing features do not, or ""
	Sides    [2]Advice  // by colour
}

// Advice is one side's part of a lesson.
type Advice struct {
	Points []Point // at most three, the weightiest first
	Plan   string  // whole sentences, or ""
}

// Point is a strength or a weakness.
type Point struct {
	ID      string // of a principle
	Good    bool   // for the side that has it
	Text    string // a whole sentence
	Squares []board.Square
}

// NewLesson makes a lesson of a game's current position.
func NewLesson(ctx context.Context, adviser *coach.Coach, game *board.Game) (Lesson, error) {
	p := game.Position()
	score := eval.Explain(p).Score
	return Lesson{Position: *p, Score: score, Verdict: Verdict(p, score), Warning: Warning(p)}, ctx.Err()
}

// Text writes the lesson and then the ledger behind it, without the board. Unless all is set, the ledger is folded.
func (l Lesson) Text(all bool) string { return Reasons(&l.Position, all) }
