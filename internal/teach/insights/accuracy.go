package insights

import (
	"precept/board"
	"precept/internal/teach/review"
)

// accuracyOf applies a review's formula to the losses of some moves.
func accuracyOf(losses []float64) float64 {
	r, start := review.Review{Moves: make([]review.Move, len(losses))}, board.Start()
	for i, loss := range losses {
		r.Moves[i].Position, r.Moves[i].Loss = start, loss
	}
	accuracy, _ := r.Accuracy(board.White)
	return accuracy
}
