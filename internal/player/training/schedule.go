package training

import (
	"math"
	"time"

	"precept/internal/teach/puzzles"
)

// Schedule is the player's history with one puzzle. The zero value is a puzzle not yet seen.
type Schedule struct {
	Tries  int       `json:"tries"`
	Lapses int       `json:"lapses"` // the tries that failed
	Days   float64   `json:"days"`   // the wait that it has earned; 0 after a failure
	Last   time.Time `json:"last,omitzero"`
	Due    time.Time `json:"due,omitzero"`

	Hinted   bool `json:"hinted,omitzero"`   // a hint has been taken since the last try was counted
	Unsolved bool `json:"unsolved,omitzero"` // it has been tried, and the player has never found the solution
}

const (
	day = 24 * time.Hour
	// retryAfter brings a failed puzzle back in the same sitting.
	retryAfter = 10 * time.Minute
	// earlyBy lets a puzzle solved one evening come up on the next, whatever the hour.
	earlyBy = 6 * time.Hour

	firstDays   = 3 // after solving it at first sight
	longestDays = 365
	learnedDays = 7
)

// after spaces the repetitions. A success multiplies the time that the player has really gone without
// seeing the puzzle, so solving it twice in a row earns nothing. Each lapse makes the multiple smaller.
func (s Schedule) after(grade puzzles.Grade, now time.Time) Schedule {
	switch {
	case grade == puzzles.Failed:
		s.Lapses, s.Days = s.Lapses+1, 0
	case grade == puzzles.Helped || s.Hinted:
		s.Days = max(s.Days/2, 1)
	case s.Tries == 0:
		s.Days = firstDays
	default:
		growth := max(2.75-0.25*float64(s.Lapses), 1.5)
		s.Days = max(s.Days, 1, math.Round(growth*now.Sub(s.Last).Hours()/24))
	}
	s.Hinted, s.Unsolved = false, grade == puzzles.Failed && !s.EverSolved()
	s.Tries, s.Days, s.Last = s.Tries+1, min(s.Days, longestDays), now.UTC().Truncate(time.Second)
	s.Due = s.Last.Add(max(time.Duration(s.Days*float64(day))-earlyBy, retryAfter))
	return s
}

// IsNew reports whether the puzzle has never been tried.
func (s Schedule) IsNew() bool { return s.Tries == 0 }

// EverSolved reports whether the player has found the solution, if only after a hint or a slip.
func (s Schedule) EverSolved() bool { return !s.IsNew() && !s.Unsolved }

func (s Schedule) isDue(now time.Time) bool { return !s.IsNew() && !s.Due.After(now) }
