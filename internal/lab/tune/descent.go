package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"precept/board"
	"precept/internal/engine/term"
)

const (
	batchSize = 8192
	// pull is the loss, per squared centipawn of a placement weight, at a Regularisation of 1.
	pull = 1e-9
	// otherPull keeps weights that few positions use from wandering.
	otherPull = pull / 200
)

// descend hands out the samples in shuffled batches for so many epochs, with a rate that falls from 1 to nothing.
func descend[S any](ctx context.Context, samples []S, epochs, size int, step func(batch []S, rate float64), after func(epoch int)) error {
	random := rand.New(rand.NewPCG(1, 2))
	for epoch := range epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		batches := (len(samples) + size - 1) / size
		for i := 0; i < batches && ctx.Err() == nil; i++ {
			done := (float64(epoch) + float64(i)/float64(batches)) / float64(epochs)
			step(samples[len(samples)*i/batches:len(samples)*(i+1)/batches], (1+math.Cos(math.Pi*done))/2)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		after(epoch + 1)
	}
	return nil
}

// descend fits the named weights, with the relations as they are.
func (w *Weights) descend(ctx context.Context, training []sample, settings Settings, slope float64, after func(epoch int)) error {
	used, sums, optimiser := countUsage(training), make([]Weights, shards), newAdam[float64](len(w))
	w.constrain(used)
	return descend(ctx, training, settings.Epochs, batchSize, func(batch []sample, rate float64) {
		gradient := w.meanGradient(batch, slope, sums)
		gradient.addPull(w, settings.Regularisation)
		optimiser.step(w[:], gradient[:], settings.Rate*rate, 1e-12)
		w.constrain(used)
	}, func(epoch int) {
		w.centre(used)
		after(epoch)
	})
}

func (w *Weights) meanGradient(samples []sample, slope float64, sums []Weights) *Weights {
	eachShard(len(samples), func(shard, from, to int) {
		sums[shard] = Weights{}
		for i := from; i < to; i++ {
			w.addGradient(&samples[i], slope, &sums[shard])
		}
	})
	mean, share := new(Weights), 1/float64(len(samples))
	for shard := range sums {
		for slot := range mean {
			mean[slot][middle] += sums[shard][slot][middle] * share
			mean[slot][end] += sums[shard][slot][end] * share
		}
	}
	return mean
}

// addPull adds to a gradient the part that draws weights towards zero, and takes the fixed ones out of it.
func (gradient *Weights) addPull(w *Weights, regularisation float64) {
	for slot := range term.Slots {
		strength := otherPull
		switch t := slot.Term(); {
		case t.Rule.Is(term.Fixed):
			gradient[slot], strength = [2]float64{}, 0
		case t.Rule.Is(term.Residual):
			strength = pull * regularisation
		case t.Rule.Is(term.Scale) || t.Slot == term.PieceWorth(board.Pawn):
			strength = 0
		}
		gradient[slot][middle] += 2 * strength * w[slot][middle]
		gradient[slot][end] += 2 * strength * w[slot][end]
	}
}

// adam scales each weight's step by how large and how steady its gradient has been (Kingma and Ba, 2014).
type adam[F float32 | float64] struct {
	moments [][2]struct{ mean, meanSquare F }
	steps   float64
}

func newAdam[F float32 | float64](weights int) *adam[F] {
	return &adam[F]{moments: make([][2]struct{ mean, meanSquare F }, weights)}
}

// step moves each weight by about the rate, or by less if its gradient is as small as faint.
func (a *adam[F]) step(weights, gradient [][2]F, rate float64, faint F) {
	const keepMean, keepSquare = 0.9, 0.99
	a.steps++
	pace := F(rate * math.Sqrt(1-math.Pow(keepSquare, a.steps)) / (1 - math.Pow(keepMean, a.steps)))
	for i := range weights {
		for half, g := range gradient[i] {
			// Measured in faints, the square stays clear of the tiny numbers that processors are slow at.
			g /= faint
			m := &a.moments[i][half]
			m.mean = keepMean*m.mean + (1-keepMean)*g
			m.meanSquare = keepSquare*m.meanSquare + (1-keepSquare)*(g*g+1)
			weights[i][half] -= pace * m.mean / F(math.Sqrt(float64(m.meanSquare)))
		}
	}
}
