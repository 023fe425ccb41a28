package elo

import (
	"math"
	"slices"
)

// fit finds the likeliest ratings of some players while their other opponents' stay fixed.
// A rating here is the natural logarithm of the odds.
type fit struct {
	values []float64 // the free ratings, and then the fixed ones
	free   int
	edges  []edge

	// The likelihood's curvature is a matrix with an entry for each edge, and these on its diagonal.
	weights, diagonal []float64
}

// edge is a Meeting between the players at two indexes of the values, of which a is free and the lower.
type edge struct {
	a, b          int
	games, points float64
	pairs         Pairs
	unpaired      [3]int
}

func (f *fit) expected(e edge) float64 { return 1 / (1 + math.Exp(f.values[e.b]-f.values[e.a])) }

// solve uses Newton's method, with short steps while it is far off.
func (f *fit) solve() {
	const mostSteps, longestStep, closeEnough = 200, 1, 1e-8
	for i := range f.free {
		f.values[i] = sum(f.values[f.free:]) / float64(len(f.values)-f.free)
	}
	for range mostSteps {
		step, longest := f.divide(f.surplus()), 0.0
		for _, x := range step {
			longest = max(longest, math.Abs(x))
		}
		for i, x := range step {
			f.values[i] += x / max(longest/longestStep, 1)
		}
		if longest < closeEnough {
			return
		}
	}
}

// surplus returns each free player's points beyond those expected, and brings the curvature up to date.
func (f *fit) surplus() []float64 {
	surplus := make([]float64, len(f.values))
	f.weights, f.diagonal = f.weights[:0], make([]float64, len(f.values))
	for _, e := range f.edges {
		p := f.expected(e)
		weight := e.games * p * (1 - p)
		f.weights = append(f.weights, weight)
		f.diagonal[e.a] += weight
		f.diagonal[e.b] += weight
		surplus[e.a] += e.points - e.games*p
		surplus[e.b] -= e.points - e.games*p
	}
	return surplus[:f.free]
}

// divide returns the x for which curvature × x = wanted. Conjugate gradients need no more than
// the edges, where the whole matrix for a database of people would not fit in memory.
func (f *fit) divide(wanted []float64) []float64 {
	x, direction, bent := make([]float64, f.free), make([]float64, f.free), make([]float64, f.free)
	rest := slices.Clone(wanted)
	var first, last float64
	for round := range 10*f.free + 10 {
		size := 0.0
		for i, r := range rest {
			size += r * r / f.diagonal[i]
		}
		if round == 0 {
			first, last = size, size
		}
		if size <= 1e-14*first {
			break
		}
		for i, r := range rest {
			direction[i] = r/f.diagonal[i] + size/last*direction[i]
			bent[i] = f.diagonal[i] * direction[i]
		}
		for i, e := range f.edges {
			if e.b < f.free {
				bent[e.a] -= f.weights[i] * direction[e.b]
				bent[e.b] -= f.weights[i] * direction[e.a]
			}
		}
		along := 0.0
		for i := range bent {
			along += direction[i] * bent[i]
		}
		for i := range x {
			x[i] += size / along * direction[i]
			rest[i] -= size / along * bent[i]
		}
		last = size
	}
	return x
}

// margins returns the 95% margin of each free rating. With aboutAverage they are relative to the average of
// the free players and of the one that was held fixed, whose margin comes last.
func (f *fit) margins(aboutAverage bool) []float64 {
	const mostWork = 5_000_000
	variances := make([]float64, f.free+1)
	for i := range f.free {
		if f.free*len(f.edges) > mostWork {
			variances[i] = 1 / f.diagonal[i] // as if the opponents' ratings were known
			continue
		}
		alone := make([]float64, f.free)
		alone[i] = 1
		variances[i] = f.divide(alone)[i]
	}
	if aboutAverage && f.free*len(f.edges) > mostWork {
		variances[f.free] = 1 / sum(f.diagonal[f.free:])
	} else if aboutAverage {
		players := float64(f.free + 1)
		withAverage := append(f.divide(slices.Repeat([]float64{1 / players}, f.free)), 0)
		ofAverage := sum(withAverage) / players
		for i := range variances {
			variances[i] += ofAverage - 2*withAverage[i]
		}
	}
	dispersion := f.dispersion()
	for i, variance := range variances {
		variances[i] = z95 * math.Sqrt(dispersion*max(variance, 0))
	}
	return variances
}

// dispersion is how widely the results scatter, beside single games that are never drawn. Draws narrow it,
// and so do pairs, in which a lopsided opening cancels out. One more sample, of the widest kind, keeps
// a few equal results from claiming certainty.
func (f *fit) dispersion() float64 {
	var squares, samples float64
	for _, e := range f.edges {
		p := f.expected(e)
		add := func(counts []int, games float64) {
			for halfPoints, n := range counts {
				miss := float64(halfPoints)/2 - games*p
				squares, samples = squares+float64(n)*miss*miss, samples+float64(n)
			}
		}
		add(e.pairs[:], 2)
		add(e.unpaired[:], 1)
	}
	if samples == 0 {
		return 1
	}
	widest := sum(f.weights) / samples
	return (squares/widest + 1) / (max(samples-float64(f.free), 0) + 1)
}

func sum(values []float64) (total float64) {
	for _, x := range values {
		total += x
	}
	return total
}
