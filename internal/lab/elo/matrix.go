package elo

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// matrix is symmetric and sparse. A link adds its weight at two places on the diagonal, and subtracts it
// where their row and column cross. A link to a fixed rating, beyond the matrix, adds to one place alone.
type matrix struct {
	diagonal []float64
	fixed    []float64 // the part of the diagonal that is from such links
	links    []link
}

type link struct {
	a, b   int32
	weight float64
}

// newMatrix returns zeros, and takes over the room of some old links.
func newMatrix(size int, room []link) matrix {
	return matrix{make([]float64, size), make([]float64, size), room[:0]}
}

// link takes the lower place first.
func (m *matrix) link(a, b int, weight float64) {
	switch size := len(m.diagonal); {
	case b < size:
		m.diagonal[a] += weight
		m.diagonal[b] += weight
		m.links = append(m.links, link{int32(a), int32(b), weight})
	case a < size:
		m.diagonal[a] += weight
		m.fixed[a] += weight
	}
}

// solver returns a function that finds the x for which m × x = wanted, unless ctx ends first. Each of
// its two ways is quick where the other is slow: factors along a ladder, and iteration where anyone may meet anyone.
func (m *matrix) solver(ctx context.Context) func(wanted []float64) []float64 {
	const littleWork = 1e8
	c := newCholesky(m)
	if work, _ := c.work(); work <= littleWork {
		c.factor(context.WithoutCancel(ctx))
		return c.solve
	}
	return func(wanted []float64) []float64 { return m.iterate(ctx, wanted) }
}

// iterate solves by conjugate gradients, which need no more memory than the links.
func (m *matrix) iterate(ctx context.Context, wanted []float64) []float64 {
	n := len(wanted)
	x, direction, bent, scaled := make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)
	rest := slices.Clone(wanted)
	var first, last float64
	for round := 0; round < 100*n+10 && ctx.Err() == nil; round++ {
		for i, r := range rest {
			scaled[i] = r / m.diagonal[i]
		}
		size := dot(rest, scaled)
		if round == 0 {
			first, last = size, size
		}
		if !(size > 1e-16*first) {
			break
		}
		kept := size / last
		for i, s := range scaled {
			direction[i] = s + kept*direction[i]
			bent[i] = m.diagonal[i] * direction[i]
		}
		for _, l := range m.links {
			bent[l.a] -= l.weight * direction[l.b]
			bent[l.b] -= l.weight * direction[l.a]
		}
		length := size / dot(direction, bent)
		for i := range x {
			x[i] += length * direction[i]
			rest[i] -= length * bent[i]
		}
		last = size
	}
	return x
}

// inverseDiagonal returns the diagonal of m's inverse. It is exact unless the work would be more
// than for 6,000 players who have all met.
func (m *matrix) inverseDiagonal(ctx context.Context) (diagonal []float64, sampled bool) {
	const mostWork = 6000 * 6000 * 6000 / 3
	c := newCholesky(m)
	if _, work := c.work(); work <= mostWork {
		return c.inverseDiagonal(ctx), false
	}
	return m.sampleInverseDiagonal(ctx), true
}

// sampleInverseDiagonal draws errors in the ratings whose covariance is m's inverse, and measures their spread.
// Only the part that a player shares with its opponents is left to chance: its own noise,
// and the error of the average, are known exactly.
func (m *matrix) sampleInverseDiagonal(ctx context.Context) []float64 {
	const samples = 200
	n, random, solve := float64(len(m.diagonal)), rand.New(rand.NewPCG(1, 1)), m.solver(ctx)
	variances, noise := make([]float64, len(m.diagonal)), make([]float64, len(m.diagonal))
	for sample := 0; sample < samples && ctx.Err() == nil; sample++ {
		for i, weight := range m.fixed {
			noise[i] = math.Sqrt(weight) * random.NormFloat64()
		}
		for _, l := range m.links {
			luck := math.Sqrt(l.weight) * random.NormFloat64()
			noise[l.a] += luck
			noise[l.b] -= luck
		}
		errors := solve(noise)
		average := sum(errors) / n
		for i, e := range errors {
			shared := e - noise[i]/m.diagonal[i] - average
			variances[i] += shared * shared / samples
		}
	}
	withAverage := solve(slices.Repeat([]float64{1 / n}, len(noise)))
	ofAverage := sum(withAverage) / n
	for i := range variances {
		variances[i] += (1-2/n)/m.diagonal[i] + 2*withAverage[i] - ofAverage
	}
	return variances
}
