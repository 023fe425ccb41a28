// Package term lists what the evaluation counts, and holds the weight of each thing counted.
package term

// Pair is a middlegame and an endgame value packed into one word, so that
// adding or multiplying pairs treats both at once.
type Pair int64

// P packs a middlegame and an endgame value.
func P(middle, end int) Pair { return Pair(end)<<32 + Pair(middle) }

// Middle returns the middlegame value.
func (p Pair) Middle() int { return int(int32(p)) }

// End returns the endgame value, undoing any borrow by a negative middlegame value.
func (p Pair) End() int { return int((p + 1<<31) >> 32) }

// FullPhase is the phase with every piece on the board; a pawn ending has phase 0.
const FullPhase = 24

// Blend weighs the two values by the phase. The result is FullPhase times too large.
func (p Pair) Blend(phase int) int { return p.Middle()*phase + p.End()*(FullPhase-phase) }
