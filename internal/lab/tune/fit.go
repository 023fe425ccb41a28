package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"precept/internal/format/screen"
)

// Settings steer a fit.
type Settings struct {
	ResultShare float64 // how much a game's result counts against a position's score

	Epochs         int     // passes over the positions
	Rate           float64 // the named weights' first step, in centipawns; it falls to nothing by the end
	Regularisation float64 // how hard the placement tables are pulled to zero

	RelationEpochs int     // passes in which the relations learn too
	RelationPull   float64 // how hard they are held to what they were
}

// Defaults suit millions of positions.
var Defaults = Settings{ResultShare: 0.3, Epochs: 2, Rate: 0.3, Regularisation: 1, RelationEpochs: 1, RelationPull: 30}

const (
	// surveyed positions are plenty to measure a loss, a scale or a mean.
	surveyed = 150_000
	// spread is the score at which Precept expects to make 73% (1 / (1 + 1/e)).
	spread = 200
)

// A fitting is a fit under way.
type fitting struct {
	Fit
	Settings
	corpus *Corpus
	units  []float64 // what each file's centipawn is in Precept's
	slope  float64   // of the curve from a score to the result that it predicts
}

// Fit goes on from the weights that the engine was built with, and fits them all together.
func (c *Corpus) Fit(ctx context.Context, settings Settings, log *screen.Progress) (Fit, error) {
	f := fitting{Fit: Current(), Settings: settings, corpus: c}
	err := f.run(ctx, log)
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted, so no weights were written: %w", ctx.Err())
	}
	return f.Fit, err
}

func (f *fitting) run(ctx context.Context, log *screen.Progress) error {
	began := time.Now()
	training, heldOut := f.corpus.split()
	survey, err := f.corpus.some(ctx, training, surveyed, 8)
	validation, errHeldOut := f.corpus.some(ctx, heldOut, 2*surveyed, 1)
	if err := cmp.Or(err, errHeldOut); err != nil {
		return err
	}
	if len(survey) == 0 || len(validation) == 0 {
		return errors.New("there are too few games to hold any out for validation; give at least two, or 200 EPD lines")
	}
	report := func(what string) {
		all, within := f.loss(validation)
		log.Line(fmt.Sprintf("%-20s validation loss %.6f, between neighbours %.6f  %s", what, all, within, time.Since(began).Round(time.Second)))
	}
	f.holdScale(slices.Concat(survey, validation[:min(len(validation), runLength*100)]))
	report("before")

	d := &descent{fitting: f, used: new(usage)}
	var s sample
	for i := range survey {
		s.fill(&survey[i].position)
		f.estimate(&s, new(estimate)) // which counts the subtotals
		d.used.add(&s)
	}
	d.products = newProductDescent(f.Products, d.used)
	// What was known before counts for less against more positions.
	d.relations = newRelationDescent(f.Relations, f.RelationPull/float64(sizeOf(training)))
	epochs, random := max(f.Epochs, f.RelationEpochs), rand.New(rand.NewPCG(1, 2))
	for epoch := range epochs {
		if epoch == f.RelationEpochs {
			// From here on the other weights can make up for their rounding.
			d.relations = nil
			f.Relations.round()
		}
		err := f.corpus.deal(ctx, training, random, func(hand [][]example, done float64) {
			passes := float64(epoch) + done
			d.step(hand, float32(1-passes/float64(epochs)), float32(1-passes/float64(max(f.RelationEpochs, 1))))
		})
		if err != nil {
			return err
		}
		report(fmt.Sprintf("epoch %d/%d", epoch+1, epochs))
	}
	f.Weights.centre(d.used)
	f.Weights.round()
	f.Products.round()
	f.Relations.round()
	report("in whole numbers")
	return nil
}

// split returns the batches to learn from, and those held out.
func (c *Corpus) split() (training, heldOut []*batch) {
	for i := range c.batches {
		if b := &c.batches[i]; b.heldOut {
			heldOut = append(heldOut, b)
		} else {
			training = append(training, b)
		}
	}
	return training, heldOut
}

// scores returns White's score in each example, by the weights as they are now.
func (f *fitting) scores(examples []example) []float64 {
	scores := make([]float64, len(examples))
	inParallel(shards, func(shard int) {
		s, e, found := new(sample), new(estimate), part(scores, shard, shards)
		for i, x := range part(examples, shard, shards) {
			s.fill(&x.position)
			found[i] = f.estimate(s, e)
		}
	})
	return scores
}

// loss returns the mean squared miss, and the part of it that neighbouring positions do not share.
func (f *fitting) loss(examples []example) (all, within float64) {
	misses := f.scores(examples)
	for i, score := range misses {
		misses[i], _ = judge(score, f.slope, f.target(&examples[i]))
	}
	for run := range slices.Chunk(misses, runLength) {
		shared := mean(run)
		for _, miss := range run {
			all, within = all+miss*miss, within+(miss-shared)*(miss-shared)
		}
	}
	return all / float64(len(examples)), within / float64(len(examples))
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

// target is the result that White can expect, by a position's label.
func (f *fitting) target(x *example) float32 {
	predicted := float32(sigmoid(float64(x.score) * f.units[x.file] / spread))
	switch {
	case !x.scored:
		return x.result
	case !x.decided:
		return predicted
	}
	return float32(f.ResultShare)*x.result + float32(1-f.ResultShare)*predicted
}

// holdScale sets the targets and the curve so that making every weight larger or smaller would gain nothing.
// A fit that shrank or swelled the scores would put all the search's margins out of tune.
func (f *fitting) holdScale(examples []example) {
	ours := f.scores(examples)
	// swelling is the derivative of the loss by the size of all scores.
	swelling := func(slope float64, target func(*example) (float32, bool)) (sum float64) {
		for i := 0; i < len(examples); i += 1 + len(examples)/surveyed {
			if wanted, counts := target(&examples[i]); counts {
				miss, steepness := judge(ours[i], slope, wanted)
				sum += miss * steepness * ours[i]
			}
		}
		return sum
	}
	// Every engine has its own idea of +1.00, so each file gets its own unit.
	for file := range f.corpus.files {
		f.units = append(f.units, zeroOf(0.05, 20, func(unit float64) float64 {
			return -swelling(1.0/spread, func(x *example) (float32, bool) {
				if x.file != file || !x.scored {
					return 0, false
				}
				return float32(sigmoid(float64(x.score) * unit / spread)), true
			})
		}))
	}
	f.slope = zeroOf(0.0005, 0.05, func(slope float64) float64 {
		return swelling(slope, func(x *example) (float32, bool) { return f.target(x), true })
	})
}

// zeroOf finds where a function goes from negative to positive, by halving a range of ratios.
func zeroOf(low, high float64, function func(float64) float64) float64 {
	for range 14 {
		if halfway := math.Sqrt(low * high); function(halfway) < 0 {
			low = halfway
		} else {
			high = halfway
		}
	}
	return math.Sqrt(low * high)
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
