package eval

import (
	"fmt"

	"precept/board"
)

// Score is a position's worth in hundredths of a pawn, or a forced mate.
type Score int

const (
	// Mate is the score of having just given mate. A mate n plies away scores Mate - n.
	Mate Score = 32000
	// MaxScore is the largest score that is not a mate.
	MaxScore Score = 30000
	// maxOrdinary leaves the scores up to MaxScore to wins that a tablebase proves.
	maxOrdinary = MaxScore - 1000
)

// For turns a score from White's side into one from the given side's, or back again.
func (s Score) For(side board.Color) Score {
	if side == board.Black {
		return -s
	}
	return s
}

// IsOrdinary reports whether the score is an estimate, and proves nothing.
func (s Score) IsOrdinary() bool { return -maxOrdinary <= s && s <= maxOrdinary }

// IsDecisive reports whether the score is a proven win for either side: a mate, or a tablebase's win.
func (s Score) IsDecisive() bool { return !s.IsOrdinary() }

// Ordinary returns the nearest score that is ordinary.
func (s Score) Ordinary() Score { return min(max(s, -maxOrdinary), maxOrdinary) }

// IsMate reports whether the score is a forced mate for either side.
func (s Score) IsMate() bool { return s > MaxScore || s < -MaxScore }

// MateIn returns the moves to mate, negative for the side being mated.
// It has a meaning only if [Score.IsMate].
func (s Score) MateIn() int {
	if s > 0 {
		return int(Mate-s+1) / 2
	}
	return -int(Mate+s+1) / 2
}

// String writes the score in pawns, such as "+0.31", or as a mate, such as "#3" or "#-3".
func (s Score) String() string {
	if s.IsMate() {
		return fmt.Sprintf("#%d", s.MateIn())
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}
