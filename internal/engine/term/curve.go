package term

import "math"

// A Curve gives the chance of a win as a logistic function of the score. It has a
// midpoint (the score that wins half the time) and a spread, for each end of the phase.
type Curve struct{ Middle, End [2]float64 }

// Win returns the chance of winning, from 0 to 1. The chance of losing is Win(-score, phase).
func (c Curve) Win(score float64, phase int) float64 {
	share := float64(phase) / FullPhase
	midpoint := c.Middle[0]*share + c.End[0]*(1-share)
	spread := c.Middle[1]*share + c.End[1]*(1-share)
	return 1 / (1 + math.Exp((midpoint-score)/spread))
}
