package tune

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"precept/internal/engine/term"
)

// Settings steer a fit.
type Settings struct {
	Epochs         int     // passes over the training positions
	Rate           float64 // the first step, in centipawns; it falls to nothing by the end
	Regularisation float64 // how hard the placement tables are pulled to zero
}

// Defaults suit a few million positions.
var Defaults = Settings{Epochs: 30, Rate: 1.5, Regularisation: 1}

const (
	batchSize = 8192
	// pull is the loss, per squared centipawn of a placement weight, at a Regularisation of 1.
	pull = 1e-9
	// otherPull keeps weights that few positions use from wandering.
	otherPull = pull / 200
)

// Fit returns better weights than the engine's current ones, and logs its progress.
func (d *Dataset) Fit(ctx context.Context, settings Settings, log io.Writer) (*Weights, error) {
	if len(d.training) == 0 || len(d.validation) == 0 {
		return nil, errors.New("there are too few games to hold any out for validation; give at least two, or 200 EPD lines")
	}
	w, used := Current(), countUsage(d.training)
	slope := d.bestSlope(w)
	before := meanLoss(w, d.validation, slope)
	fmt.Fprintf(log, "%d training and %d validation positions; validation loss %.6f\n", len(d.training), len(d.validation), before)

	w.constrain(used)
	random := rand.New(rand.NewPCG(1, 2))
	optimiser, started := new(adam), time.Now()
	for epoch := range settings.Epochs {
		random.Shuffle(len(d.training), func(i, j int) { d.training[i], d.training[j] = d.training[j], d.training[i] })
		for first := 0; first < len(d.training); first += batchSize {
			if ctx.Err() != nil {
				return nil, fmt.Errorf("interrupted, so no weights were written: %w", ctx.Err())
			}
			done := (float64(epoch) + float64(first)/float64(len(d.training))) / float64(settings.Epochs)
			gradient := meanGradient(w, d.training[first:min(first+batchSize, len(d.training))], slope)
			gradient.addPull(w, settings.Regularisation)
			optimiser.step(w, gradient, settings.Rate*(1+math.Cos(math.Pi*done))/2)
			w.constrain(used)
		}
		w.centre(used)
		pawn := d.pawnWorth(w)
		fmt.Fprintf(log, "epoch %d/%d  validation loss %.6f  a pawn is worth %.0f  %s\n",
			epoch+1, settings.Epochs, meanLoss(w, d.validation, slope), pawn, time.Since(started).Round(time.Second))
		// Only slope × score matters to the loss, so a steeper slope shrinks all the weights.
		if epoch < settings.Epochs*3/4 {
			slope *= math.Sqrt(min(max(pawn/100, 0.7), 1.4))
		}
	}

	w.round()
	fmt.Fprintf(log, "validation loss %.6f before, %.6f after\n", before, meanLoss(w, d.validation, d.bestSlope(w)))
	return w, nil
}

func (d *Dataset) bestSlope(w *Weights) float64 {
	return fitSlope(func(slope float64) float64 { return meanLoss(w, d.validation, slope) })
}

// shards is fixed, so that sums come out the same on any number of cores.
const shards = 32

// eachShard calls work for each share of the samples, on all cores.
func eachShard(samples []sample, work func(shard int, samples []sample)) {
	var group sync.WaitGroup
	cores := min(runtime.GOMAXPROCS(0), shards)
	for core := range cores {
		group.Go(func() {
			for shard := core; shard < shards; shard += cores {
				work(shard, samples[len(samples)*shard/shards:len(samples)*(shard+1)/shards])
			}
		})
	}
	group.Wait()
}

func meanLoss(w *Weights, samples []sample, slope float64) (mean float64) {
	var sums [shards]float64
	eachShard(samples, func(shard int, samples []sample) {
		sum := 0.0
		for i := range samples {
			sum += w.loss(&samples[i], slope)
		}
		sums[shard] = sum
	})
	for _, sum := range sums {
		mean += sum / float64(len(samples))
	}
	return mean
}

func meanGradient(w *Weights, samples []sample, slope float64) *Weights {
	sums := make([]Weights, shards)
	eachShard(samples, func(shard int, samples []sample) {
		for i := range samples {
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

// addPull adds to a gradient the part that draws weights towards zero.
func (gradient *Weights) addPull(w *Weights, regularisation float64) {
	for slot := range term.Slots {
		strength := otherPull
		switch t := slot.Term(); {
		case t.Rule.Is(term.Residual):
			strength = pull * regularisation
		case t.Rule.Is(term.Scale) || t.Name == "PieceWorth":
			strength = 0
		}
		gradient[slot][middle] += 2 * strength * w[slot][middle]
		gradient[slot][end] += 2 * strength * w[slot][end]
	}
}

// adam scales each weight's step by how large and how steady its gradient has been (Kingma and Ba, 2014).
type adam struct {
	mean, meanSquare Weights
	steps            float64
}

func (a *adam) step(w, gradient *Weights, rate float64) {
	const keepMean, keepSquare = 0.9, 0.999
	a.steps++
	rate *= math.Sqrt(1-math.Pow(keepSquare, a.steps)) / (1 - math.Pow(keepMean, a.steps))
	for slot := range term.Slots {
		if slot.Term().Rule.Is(term.Fixed) {
			continue
		}
		for half, g := range gradient[slot] {
			mean, square := &a.mean[slot][half], &a.meanSquare[slot][half]
			*mean = keepMean**mean + (1-keepMean)*g
			*square = keepSquare**square + (1-keepSquare)*g*g
			w[slot][half] -= rate * *mean / (math.Sqrt(*square) + 1e-12)
		}
	}
}
