package elo

import (
	"context"
	"errors"
	"math"
	"slices"

	"precept/board"
)

var errNoAdvantage = errors.New("these games cannot show White's advantage: that takes players who had both colours, and points for both sides")

// fit finds the likeliest ratings of some players while their other opponents' stay fixed.
// A rating here is the natural logarithm of the odds.
type fit struct {
	values []float64 // the free ratings, and then the fixed ones
	free   int
	edges  []edge

	advantage     float64 // White's
	freeAdvantage bool

	curvature matrix    // of the likelihood, in the free ratings
	lean      []float64 // how far each free rating would fall, to fit an advantage larger by one
	evidence  float64   // the curvature in the advantage that is left once the ratings have leant
}

// edge is a Meeting between the players at two indexes of the values, of which a is the lower.
type edge struct {
	a, b int
	*Meeting
	games  [2]float64 // by a's colour
	points float64    // a's
}

func newEdge(a, b int, m *Meeting) edge {
	e := edge{a: a, b: b, Meeting: m, points: m.Points()}
	for color, unpaired := range m.Unpaired {
		e.games[color] = float64(m.Pairs.Count() + unpaired[0] + unpaired[1] + unpaired[2])
	}
	return e
}

// sides says, by colour, whether White's advantage counts for a player or against.
var sides = [2]float64{board.White: 1, board.Black: -1}

// expected returns a's share of the points with a colour, and the variance of a game that cannot be drawn.
func (f *fit) expected(e edge, color int) (share, variance float64) {
	odds := math.Exp(f.values[e.a] - f.values[e.b] + sides[color]*f.advantage)
	share = 1 / (1 + 1/odds)
	return share, share / (1 + odds)
}

// solve uses Newton's method. A step that would move some pairing's difference by d is cut to
// log(1+d), which always raises the likelihood, and is all but the whole step near the end.
func (f *fit) solve(ctx context.Context) error {
	const mostSteps, closeEnough = 1000, 1e-12
	for i := range f.free {
		f.values[i] = sum(f.values[f.free:]) / float64(len(f.values)-f.free)
	}
	for range mostSteps {
		step, advantageStep, gain := f.newtonStep(ctx)
		if err := context.Cause(ctx); err != nil {
			return err
		} else if f.freeAdvantage && !(f.evidence > 1e-6) {
			return errNoAdvantage
		}
		step = append(step, make([]float64, len(f.values)-f.free)...)
		longest := closeEnough
		for _, e := range f.edges {
			longest = max(longest, math.Abs(step[e.a]-step[e.b])+math.Abs(advantageStep))
		}
		part := math.Log1p(longest) / longest
		for i, x := range step {
			f.values[i] += part * x
		}
		if f.advantage += part * advantageStep; gain < closeEnough {
			return nil
		}
	}
	return errors.New("the ratings do not settle; are the anchors very far from what the games say?")
}

// newtonStep brings the curvature up to date. gain is the step's squared length in standard errors.
func (f *fit) newtonStep(ctx context.Context) (step []float64, advantageStep, gain float64) {
	surplus := make([]float64, len(f.values)) // points beyond those expected
	coupling := make([]float64, len(f.values))
	var whitesSurplus, weights float64
	f.curvature = newMatrix(f.free, f.curvature.links)
	for _, e := range f.edges {
		extra, weight, tilt := e.points, 0.0, 0.0
		whitesSurplus += float64(e.WhiteHalfPoints)/2 - e.games[board.Black]
		for color, games := range e.games {
			share, variance := f.expected(e, color)
			extra, whitesSurplus = extra-games*share, whitesSurplus-sides[color]*games*share
			weight, tilt = weight+games*variance, tilt+sides[color]*games*variance
		}
		surplus[e.a], surplus[e.b] = surplus[e.a]+extra, surplus[e.b]-extra
		coupling[e.a], coupling[e.b] = coupling[e.a]+tilt, coupling[e.b]-tilt
		f.curvature.link(e.a, e.b, weight)
		weights += weight
	}
	solve := f.curvature.solver(ctx)
	step = solve(surplus[:f.free])
	if f.freeAdvantage {
		f.lean = solve(coupling[:f.free])
		f.evidence = weights - dot(f.lean, coupling)
		advantageStep = (whitesSurplus - dot(f.lean, surplus)) / f.evidence
		for i, lean := range f.lean {
			step[i] -= lean * advantageStep
		}
	}
	return step, advantageStep, dot(step, surplus) + advantageStep*whitesSurplus
}

// variances returns those of the free ratings, if no game were drawn or paired. With aboutAverage they are
// relative to the average of the free players and of the one that was held fixed, whose variance comes last.
func (f *fit) variances(ctx context.Context, aboutAverage bool) (variances []float64, sampled bool) {
	variances, sampled = f.curvature.inverseDiagonal(ctx)
	variances = append(variances, 0)
	players, averageLean := float64(f.free+1), 0.0
	if aboutAverage {
		withAverage := append(f.curvature.solver(ctx)(slices.Repeat([]float64{1 / players}, f.free)), 0)
		ofAverage := sum(withAverage) / players
		for i := range variances {
			variances[i] += ofAverage - 2*withAverage[i]
		}
		averageLean = sum(f.lean) / players
	}
	if f.freeAdvantage {
		for i, lean := range append(f.lean, 0) {
			variances[i] += (lean - averageLean) * (lean - averageLean) / f.evidence
		}
	}
	return variances, sampled
}

// dispersion is how widely the results scatter, beside single games that are never drawn. Draws narrow it,
// and so do pairs, in which a lopsided opening cancels out. One more sample, of the widest kind, keeps
// a few equal results from claiming certainty.
func (f *fit) dispersion() float64 {
	var squares, samples, weights float64
	add := func(counts []int, expected float64) {
		for halfPoints, n := range counts {
			miss := float64(halfPoints)/2 - expected
			squares, samples = squares+float64(n)*miss*miss, samples+float64(n)
		}
	}
	for _, e := range f.edges {
		ofPair := 0.0
		for color, games := range e.games {
			share, variance := f.expected(e, color)
			add(e.Unpaired[color][:], share)
			ofPair, weights = ofPair+share, weights+games*variance
		}
		add(e.Pairs[:], ofPair)
	}
	if samples == 0 {
		return 1
	}
	widest := weights / samples
	return (squares/widest + 1) / (max(samples-float64(f.free), 0) + 1)
}

func sum(values []float64) (total float64) {
	for _, x := range values {
		total += x
	}
	return total
}

// dot goes as far as a does.
func dot(a, b []float64) (total float64) {
	for i, x := range a {
		total += x * b[i]
	}
	return total
}
