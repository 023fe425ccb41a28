// Package tune fits the evaluation's weights to scored games by gradient descent.
package tune

import (
	"math"

	"precept/board"
	"precept/internal/engine/term"
)

// The two halves of a weight.
const (
	middle = iota
	end
)

// A Fit is a whole evaluation in real numbers.
type Fit struct {
	Weights   *Weights
	Products  *Products
	Relations *Relations
}

// Current returns the evaluation that the engine was built with.
func Current() Fit { return Fit{currentWeights(), currentProducts(), currentRelations()} }

// Weights are the named terms' own. A gradient has the same shape.
type Weights [term.Slots][2]float64

func currentWeights() *Weights {
	var w Weights
	for slot, pair := range term.Weights {
		w[slot] = [2]float64{float64(pair.Middle()), float64(pair.End())}
	}
	return &w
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
	leader      int
	usable      float64 // the share of the lead that the prospects allow
	danger      [2][2]float64

	factors     row
	products    float64    // before they are held in bounds
	ahead       int        // the side that leads without them
	leadSlope   float64    // of its count of term.Lead
	attackSlope [2]float64 // of each side's of term.AttackStrength
}

const leastUsable = 1 + float64(term.LeastProspects)/term.FullScale

var signs = [2]float64{board.White: 1, board.Black: -1}

// estimate repeats the engine's arithmetic without its rounding. It needs a sample that is freshly filled.
func (f Fit) estimate(s *sample, e *estimate) (score float64) {
	w, related := f.Weights, f.Relations.sum(&s.men)
	mid, late := float64(related[middle]), float64(related[end])
	for side, sign := range signs {
		plainMid, plainLate := w.sum(s.plain[side])
		e.danger[side][middle], e.danger[side][end] = w.sum(s.danger[side])
		attackMid, attackLate := term.AttackCurve(e.danger[side][middle], e.danger[side][end])
		mid, late = mid+sign*(plainMid+attackMid), late+sign*(plainLate+attackLate)
		e.attackSlope[side] = s.addSubtotal(term.AttackStrength, side, attackMid)
	}
	e.lead, e.products = s.blend(mid, late), 0
	if s.Related {
		e.ahead = one(e.lead < 0)
		e.leadSlope = s.addSubtotal(term.Lead, e.ahead, math.Abs(e.lead))
		e.products = s.blend(f.Products.sum(s, &e.factors))
		e.lead += min(max(e.products, -term.MostInConcert), term.MostInConcert)
	}
	e.leader = one(e.lead < 0)
	e.usable = max(1+s.blend(w.sum(s.prospects[e.leader]))/term.FullScale, leastUsable)
	e.score = e.lead * e.usable * w.share(s.scale[e.leader])
	return e.score
}

func (s *sample) blend(mid, late float64) float64 { return mid*s.early + late*(1-s.early) }

// share is how much of a lead a drawish rule leaves.
func (w *Weights) share(scaleSlot term.Slot) float64 {
	if scaleSlot == unscaled {
		return 1
	}
	return w[scaleSlot][middle] / term.FullScale
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// judge returns by how much the result that a score predicts is too high, and how fast that grows with the score.
func judge(score, slope float64, target float32) (miss, steepness float64) {
	expected := sigmoid(slope * score)
	return expected - float64(target), expected * (1 - expected) * slope
}

// A gradient is that of the named weights and the products. The relations' is too large to keep one for each core.
type gradient struct {
	weights  Weights
	products Products
}

// addGradient adds the derivative of a loss by each weight, given those by the score and by the products alone. It returns that by each of the sample's relations.
func (f Fit) addGradient(s *sample, e *estimate, byScore, byProducts float64, g *gradient) (byRelation [2]float32) {
	scale := s.scale[e.leader]
	if scale != unscaled {
		g.weights[scale][middle] += byScore * e.lead * e.usable / term.FullScale
	}
	byScore *= f.Weights.share(scale)
	if byShare := byScore * e.lead / term.FullScale; e.usable > leastUsable {
		g.weights.addTo(s.prospects[e.leader], byShare*s.early, byShare*(1-s.early))
	}
	byLead := byScore * e.usable
	var byFactors row
	if s.Related {
		byProducts += byLead * float64(one(math.Abs(e.products) < term.MostInConcert))
		byFactors = f.Products.addGradient(s, &e.factors, float32(byProducts*s.early), float32(byProducts*(1-s.early)), &g.products)
		byLead += f.Products.byCount(&byFactors, term.Lead, e.ahead) * e.leadSlope * signs[e.ahead]
	}
	mid, late := byLead*s.early, byLead*(1-s.early)
	for side, sign := range signs {
		byAttack := sign*mid + f.Products.byCount(&byFactors, term.AttackStrength, side)*e.attackSlope[side]
		midSlope, lateSlope := attackSlopes(e.danger[side])
		g.weights.addTo(s.plain[side], sign*mid, sign*late)
		g.weights.addTo(s.danger[side], byAttack*midSlope, sign*late*lateSlope)
	}
	return [2]float32{float32(mid), float32(late)}
}

// attackSlopes measures the curve, so that its formula need not be written again.
func attackSlopes(danger [2]float64) (mid, late float64) {
	const step = 1e-3
	aboveMid, aboveLate := term.AttackCurve(danger[middle]+step, danger[end]+step)
	belowMid, belowLate := term.AttackCurve(danger[middle]-step, danger[end]-step)
	return (aboveMid - belowMid) / (2 * step), (aboveLate - belowLate) / (2 * step)
}
