// Package tune fits the evaluation's weights to scored games by gradient descent.
package tune

import (
	"math"
	"slices"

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

// The groups of a sample's features, in their order.
const (
	whiteDanger = iota
	blackDanger
	prospects
	plain // White's count less Black's
)

// A sample is a position reduced to what the evaluation counted in it.
type sample struct {
	features  []feature
	starts    [plain + 1]uint8 // of each group
	scale     [2]int16         // the slot that applies if that side leads, or unscaled
	phase     uint8
	related   bool
	file      uint16
	relations float32 // what they add to White's lead
	label
	target float32 // the expected result for White, from 0 to 1
}

// A sampler turns positions into samples.
type sampler struct {
	trace    term.Trace
	counts   [term.Slots]int16
	features []feature
}

// rules saves following each slot to its term, millions of times over.
var rules = func() (rules [term.Slots]term.Rule) {
	for slot := range term.Slots {
		rules[slot] = slot.Term().Rule
	}
	return rules
}()

// sample returns one whose features last until the next call.
func (s *sampler) sample(p *board.Position) sample {
	eval.Follow(p, &s.trace)
	result := sample{phase: uint8(s.trace.Phase), scale: [2]int16{unscaled, unscaled}, related: s.trace.Related}
	if result.related {
		result.relations = float32(s.trace.Relations.Blend(s.trace.Phase)) / term.FullPhase
	}
	var groups [plain][32]feature
	var sizes [plain]int
	for i := range s.trace.Records {
		switch r := &s.trace.Records[i]; {
		case rules[r.Slot].Is(term.Scale):
			result.scale[r.Side] = int16(r.Slot)
		case rules[r.Slot].Is(term.Danger | term.Prospect):
			group := prospects
			if rules[r.Slot].Is(term.Danger) {
				group = whiteDanger + int(r.Side)
			}
			// Each piece adds to the same few slots, so merging them keeps the group small.
			at := slices.IndexFunc(groups[group][:sizes[group]], func(f feature) bool { return f.slot == uint16(r.Slot) })
			if at < 0 {
				at, sizes[group] = sizes[group], sizes[group]+1
			}
			groups[group][at] = feature{uint16(r.Slot), groups[group][at].count + int16(r.Count)}
		default:
			s.counts[r.Slot] += int16(r.Count) * (1 - 2*int16(r.Side))
		}
	}
	s.features = s.features[:0]
	for group, size := range sizes {
		s.features = append(s.features, groups[group][:size]...)
		result.starts[group+1] = uint8(len(s.features))
	}
	for i := range s.trace.Records {
		if slot := s.trace.Records[i].Slot; s.counts[slot] != 0 {
			s.features = append(s.features, feature{uint16(slot), s.counts[slot]})
			s.counts[slot] = 0
		}
	}
	result.features = s.features
	return result
}

func (s *sample) group(group int) []feature {
	if group == plain {
		return s.features[s.starts[plain]:]
	}
	return s.features[s.starts[group]:s.starts[group+1]]
}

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
	score, lead float64
	usable      float64 // the share of the lead that the prospects allow
	scaleSlot   int16
	danger      [2][2]float64
}

const leastUsable = 1 + float64(term.LeastProspects)/term.FullScale

// estimate repeats the engine's arithmetic without its rounding.
func (w *Weights) estimate(s *sample) (e estimate) {
	early := float64(s.phase) / term.FullPhase
	mid, late := w.sum(s.group(plain))
	for side, sign := range [2]float64{1, -1} {
		e.danger[side][middle], e.danger[side][end] = w.sum(s.group(whiteDanger + side))
		attackMid, attackLate := term.AttackCurve(e.danger[side][middle], e.danger[side][end])
		mid, late = mid+sign*attackMid, late+sign*attackLate
	}
	e.lead, e.scaleSlot = mid*early+late*(1-early)+float64(s.relations), s.scale[board.White]
	if e.lead < 0 {
		e.scaleSlot = s.scale[board.Black]
	}
	mid, late = w.sum(s.group(prospects))
	e.usable = max(1+(mid*early+late*(1-early))/term.FullScale, leastUsable)
	e.score = e.lead * e.usable * w.share(e.scaleSlot)
	return e
}

// share is how much of a lead a drawish rule leaves.
func (w *Weights) share(scaleSlot int16) float64 {
	if scaleSlot == unscaled {
		return 1
	}
	return w[scaleSlot][middle] / term.FullScale
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// judge returns the squared error of the result that a score predicts, and its derivative by the score.
func judge(score, slope float64, target float32) (loss, byScore float64) {
	expected := sigmoid(slope * score)
	miss := expected - float64(target)
	return miss * miss, 2 * miss * expected * (1 - expected) * slope
}

func (w *Weights) loss(s *sample, slope float64) float64 {
	loss, _ := judge(w.estimate(s).score, slope, s.target)
	return loss
}

// addGradient adds the derivative of the sample's loss by each weight.
func (w *Weights) addGradient(s *sample, slope float64, gradient *Weights) {
	e := w.estimate(s)
	_, byScore := judge(e.score, slope, s.target)
	if e.scaleSlot != unscaled {
		gradient[e.scaleSlot][middle] += byScore * e.lead * e.usable / term.FullScale
	}
	early := float64(s.phase) / term.FullPhase
	mid, late := byScore*w.share(e.scaleSlot)*early, byScore*w.share(e.scaleSlot)*(1-early)
	if e.usable > leastUsable {
		gradient.addTo(s.group(prospects), mid*e.lead/term.FullScale, late*e.lead/term.FullScale)
	}
	mid, late = mid*e.usable, late*e.usable
	gradient.addTo(s.group(plain), mid, late)
	for side, sign := range [2]float64{1, -1} {
		byMid, byLate := attackSlopes(e.danger[side])
		gradient.addTo(s.group(whiteDanger+side), sign*mid*byMid, sign*late*byLate)
	}
}

// attackSlopes measures the curve, so that its formula need not be written again.
func attackSlopes(danger [2]float64) (mid, late float64) {
	const step = 1e-3
	aboveMid, aboveLate := term.AttackCurve(danger[middle]+step, danger[end]+step)
	belowMid, belowLate := term.AttackCurve(danger[middle]-step, danger[end]-step)
	return (aboveMid - belowMid) / (2 * step), (aboveLate - belowLate) / (2 * step)
}
