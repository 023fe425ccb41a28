package elo

import (
	"fmt"
	"math"
	"slices"

	"precept/board"
)

// HalfPoints returns 2 for a side's win, 1 for a draw and 0 for a loss.
func HalfPoints(result board.Result, side board.Color) int {
	switch result {
	case board.WinFor(side):
		return 2
	case board.Draw:
		return 1
	}
	return 0
}

// Tally is one player's results against one opponent, or against all.
type Tally struct {
	Wins, Draws, Losses int
	Pairs               Pairs
}

// Add counts a game.
func (t *Tally) Add(halfPoints int) { *[]*int{&t.Losses, &t.Draws, &t.Wins}[halfPoints]++ }

// Games returns the number of games.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Points returns the wins and half of the draws.
func (t Tally) Points() float64 { return float64(t.Wins) + float64(t.Draws)/2 }

// Reversed returns the opponent's tally.
func (t Tally) Reversed() Tally {
	t.Wins, t.Losses = t.Losses, t.Wins
	slices.Reverse(t.Pairs[:])
	return t
}

func (t Tally) String() string { return fmt.Sprintf("+%d =%d -%d", t.Wins, t.Draws, t.Losses) }

// Score is a tally with its estimate, as reports give it. An Elo value is nil when it is infinite.
type Score struct {
	Games  int      `json:"games"`
	Wins   int      `json:"wins"`
	Draws  int      `json:"draws"`
	Losses int      `json:"losses"`
	Points float64  `json:"points"`
	Pairs  Pairs    `json:"pentanomial"`
	Elo    *float64 `json:"elo"`
	Margin *float64 `json:"elo_margin"`
	Low    *float64 `json:"elo_low"`
	High   *float64 `json:"elo_high"`
	LOS    float64  `json:"los"`
}

// Score adds the estimate that the pairs give.
func (t Tally) Score() Score {
	estimate := t.Pairs.Estimate()
	return Score{
		Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, Points: t.Points(),
		Pairs: t.Pairs, Elo: Finite(estimate.Elo), Margin: Finite(estimate.Margin()),
		Low: Finite(estimate.Low), High: Finite(estimate.High), LOS: estimate.LOS,
	}
}

// Tally returns the results alone.
func (s Score) Tally() Tally { return Tally{s.Wins, s.Draws, s.Losses, s.Pairs} }

// Share returns the part of the possible points that was won.
func (s Score) Share() float64 { return s.Points / float64(max(s.Games, 1)) }

// Finite returns nil for a number that JSON cannot hold.
func Finite(x float64) *float64 {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return nil
	}
	return &x
}

// IsBound reports whether the result is so lopsided that the interval has only one end.
func (e Estimate) IsBound() bool { return math.IsInf(e.Low, 0) != math.IsInf(e.High, 0) }

// String writes the estimate with its margin, or with its one finite bound.
func (e Estimate) String() string {
	about := ""
	if Finite(e.Elo) != nil {
		about = fmt.Sprintf("%+.0f, ", e.Elo)
	}
	switch {
	case Finite(e.Margin()) != nil:
		return fmt.Sprintf("%+.1f ± %.1f", e.Elo, e.Margin())
	case Finite(e.Low) != nil:
		return fmt.Sprintf("%sabove %+.0f", about, e.Low)
	case Finite(e.High) != nil:
		return fmt.Sprintf("%sbelow %+.0f", about, e.High)
	}
	return "unknown"
}
