// Package tune fits the evaluation's weights to scored games by gradient descent.
package tune

import (
	"math"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
)

// The two halves of a weight.
const (
	middle = iota
	end
)

// Weights are the evaluation's weights as real numbers. A gradient has the same shape.
type Weights [term.Slots][2]float64

// Current returns the weights that the engine was built with.
func Current() *Weights {
	var w Weights
	for slot, pair := range term.Weights {
		w[slot] = [2]float64{float64(pair.Middle()), float64(pair.End())}
	}
	return &w
}

// A feature is how often a weight counts in a position.
type feature struct {
	slot  uint16
	count int16
}

const unscaled = -1

// A sample is a position reduced to what the evaluation counted in it.
type sample struct {
	// features holds White's danger, then Black's, then the plain terms as White's count less Black's.
	features  []feature
	dangerEnd [2]uint8
	scale     [2]int16 // the slot that applies if that side leads, or unscaled
	phase     uint8
	target    float32 // the expected result for White, from 0 to 1
}

// A sampler turns positions into samples, keeping their features in large shared blocks.
type sampler struct {
	trace  term.Trace
	counts [term.Slots]int16
	block  []feature
}

func (s *sampler) sample(p *board.Position) sample {
	eval.Follow(p, &s.trace)
	records := s.trace.Records
	if cap(s.block)-len(s.block) < len(records) {
		s.block = make([]feature, 0, 1<<16)
	}
	start := len(s.block)
	result := sample{phase: uint8(s.trace.Phase), scale: [2]int16{unscaled, unscaled}}

	for side := range board.Color(2) {
		for _, r := range records {
			if r.Side == side && r.Slot.Term().Rule.Is(term.Danger) {
				s.block = append(s.block, feature{uint16(r.Slot), int16(r.Count)})
			}
		}
		result.dangerEnd[side] = uint8(len(s.block) - start)
	}
	for _, r := range records {
		if rule := r.Slot.Term().Rule; rule.Is(term.Scale) {
			result.scale[r.Side] = int16(r.Slot)
		} else if !rule.Is(term.Danger) {
			s.counts[r.Slot] += int16(r.Count) * (1 - 2*int16(r.Side))
		}
	}
	for _, r := range records {
		if count := s.counts[r.Slot]; count != 0 {
			s.block = append(s.block, feature{uint16(r.Slot), count})
			s.counts[r.Slot] = 0
		}
	}
	result.features = s.block[start:len(s.block):len(s.block)]
	return result
}

func (s *sample) danger(side board.Color) []feature {
	if side == board.White {
		return s.features[:s.dangerEnd[board.White]]
	}
	return s.features[s.dangerEnd[board.White]:s.dangerEnd[board.Black]]
}

func (s *sample) plain() []feature { return s.features[s.dangerEnd[board.Black]:] }

func (w *Weights) sum(features []feature) (mid, late float64) {
	for _, f := range features {
		mid += w[f.slot][middle] * float64(f.count)
		late += w[f.slot][end] * float64(f.count)
	}
	return mid, late
}

func (w *Weights) addTo(features []feature, mid, late float64) {
	for _, f := range features {
		w[f.slot][middle] += mid * float64(f.count)
		w[f.slot][end] += late * float64(f.count)
	}
}

// An estimate is a sample's score from White's side, with the steps that the gradient needs again.
type estimate struct {
	score, lead, share float64
	scaleSlot          int16
	danger             [2][2]float64
}

// estimate repeats the engine's arithmetic without its rounding.
func (w *Weights) estimate(s *sample) (e estimate) {
	mid, late := w.sum(s.plain())
	for side, sign := range [2]float64{1, -1} {
		dangerMid, dangerLate := w.sum(s.danger(board.Color(side)))
		e.danger[side] = [2]float64{max(dangerMid, 0), max(dangerLate, 0)}
		mid += sign * e.danger[side][middle] * e.danger[side][middle] / term.DangerSquared
		late += sign * e.danger[side][end] / term.DangerLinear
	}
	early := float64(s.phase) / term.FullPhase
	e.lead, e.share, e.scaleSlot = mid*early+late*(1-early), 1, s.scale[board.White]
	if e.lead < 0 {
		e.scaleSlot = s.scale[board.Black]
	}
	if e.scaleSlot != unscaled {
		e.share = w[e.scaleSlot][middle] / term.FullScale
	}
	e.score = e.lead * e.share
	return e
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// loss is the squared error of the expected result, which is sigmoid(slope × score).
func (w *Weights) loss(s *sample, slope float64) float64 {
	miss := sigmoid(slope*w.estimate(s).score) - float64(s.target)
	return miss * miss
}

// addGradient adds the derivative of the sample's loss by each weight.
func (w *Weights) addGradient(s *sample, slope float64, gradient *Weights) {
	e := w.estimate(s)
	expected := sigmoid(slope * e.score)
	byScore := 2 * (expected - float64(s.target)) * expected * (1 - expected) * slope
	if e.scaleSlot != unscaled {
		gradient[e.scaleSlot][middle] += byScore * e.lead / term.FullScale
	}
	early := float64(s.phase) / term.FullPhase
	mid, late := byScore*e.share*early, byScore*e.share*(1-early)
	gradient.addTo(s.plain(), mid, late)
	for side, sign := range [2]float64{1, -1} {
		byMid, byLate := sign*mid*2*e.danger[side][middle]/term.DangerSquared, 0.0
		if e.danger[side][end] > 0 {
			byLate = sign * late / term.DangerLinear
		}
		gradient.addTo(s.danger(board.Color(side)), byMid, byLate)
	}
}
