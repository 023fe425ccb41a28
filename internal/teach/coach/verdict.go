package coach

import (
	"math"

	"precept/eval"
)

// Verdict grades a move. The values are public: JSON prints them as they are.
type Verdict string

// The verdicts, best first.
const (
	Book       Verdict = "book"
	Best       Verdict = "best"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// IsError reports whether the move is an inaccuracy or worse.
func (v Verdict) IsError() bool { return v == Inaccuracy || v.IsSerious() }

// IsSerious reports whether the move is a mistake or a blunder, which is worth stopping a game for.
func (v Verdict) IsSerious() bool { return v == Mistake || v == Blunder }

// The points of expected score that each kind of error loses.
const (
	InaccuracyLoss = 5
	MistakeLoss    = 10
	blunderLoss    = 15
)

// decisiveLead is a lead that decides the game: 90 points of expected score.
const decisiveLead eval.Score = 600

// Expected returns the expected score, from 0 to 100, of the side that has the given score.
// The slope is the one that Lichess publishes for games between people. The curve of
// [eval] is fitted to engines, who convert small leads far more surely than learners do.
func Expected(score eval.Score) float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(score)))
}

// loss returns the points of expected score between the best move and another.
// Nothing is lost in a game that is decided the same way after both.
func loss(best, played eval.Score) float64 {
	if played >= decisiveLead || best <= -decisiveLead {
		return 0
	}
	return max(Expected(best)-Expected(played), 0)
}

// grade returns the verdict on a move that is not the engine's own choice.
func grade(loss float64) Verdict {
	switch {
	case loss >= blunderLoss:
		return Blunder
	case loss >= MistakeLoss:
		return Mistake
	case loss >= InaccuracyLoss:
		return Inaccuracy
	}
	return Good
}
