package tune

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"precept/board"
	"precept/internal/format/screen"
)

// Settings steer a fit.
type Settings struct {
	ResultShare float64 // how much a game's result counts against a position's score

	Epochs         int     // passes of the named weights over their positions
	Rate           float64 // their first step, in centipawns; it falls to nothing by the end
	Regularisation float64 // how hard the placement tables are pulled to zero

	RelationEpochs int     // passes of the relations over all the positions
	RelationPull   float64 // how hard they are held to what they were
}

// Defaults suit millions of positions.
var Defaults = Settings{ResultShare: 0.3, Epochs: 30, Rate: 1.5, Regularisation: 1, RelationEpochs: 4, RelationPull: 1}

const (
	// namedSamples is plenty for the named weights, which are few.
	namedSamples = 1_500_000
	// spread is the score at which Precept expects to make 73% (1 / (1 + 1/e)).
	spread = 200
)

// A Fit is a whole evaluation.
type Fit struct {
	Weights   *Weights
	Relations *Relations
}

// A fitting is a fit under way.
type fitting struct {
	*Corpus
	Settings
	log   *screen.Progress
	began time.Time
	units []float64 // what each file's centipawn is in Precept's
	slope float64   // of the curve from a score to the result that it predicts
}

// Fit goes on from the weights that the engine was built with: first the named ones, and then the relations, which learn what is left.
func (c *Corpus) Fit(ctx context.Context, settings Settings, log *screen.Progress) (Fit, error) {
	f := fitting{Corpus: c, Settings: settings, log: log, began: time.Now()}
	fit := Fit{Current(), CurrentRelations()}
	err := f.fitNamed(ctx, fit.Weights)
	if err == nil && settings.RelationEpochs > 0 {
		runtime.GC() // the first samples make room for the next
		err = f.fitRelations(ctx, fit)
	}
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted, so no weights were written: %w", ctx.Err())
	}
	return fit, err
}

func (f *fitting) report(what string, loss float64) {
	f.log.Line(fmt.Sprintf("%-28s validation loss %.6f  %s", what, loss, time.Since(f.began).Round(time.Second)))
}

func (f *fitting) fitNamed(ctx context.Context, w *Weights) error {
	training, validation, err := collect(ctx, f.Corpus, namedSamples, func(s *sampler, p *board.Position, l label, b *batch) sample {
		kept := s.sample(p)
		kept.features, kept.label, kept.file = slices.Clone(kept.features), l, uint16(b.file)
		return kept
	})
	if err != nil {
		return err
	}
	f.holdScale(w, training, validation)
	f.log.Line(fmt.Sprintf("named weights: %d training and %d validation positions", len(training), len(validation)))
	loss := func() float64 { return mean(validation, func(s *sample) float64 { return w.loss(s, f.slope) }) }
	f.report("before", loss())
	err = w.descend(ctx, training, f.Settings, f.slope, func(epoch int) { f.report(fmt.Sprintf("epoch %d/%d", epoch, f.Epochs), loss()) })
	w.round()
	return err
}

func (f *fitting) fitRelations(ctx context.Context, fit Fit) error {
	training, validation, err := collect(ctx, f.Corpus, f.size, func(s *sampler, p *board.Position, l label, b *batch) lineup {
		named := s.sample(p)
		return newLineup(p, &named, fit.Weights, f.target(l, b.file))
	})
	if err != nil {
		return err
	}
	f.log.Line(fmt.Sprintf("relations: %d training and %d validation positions", len(training), len(validation)))
	r := fit.Relations
	loss := func() float64 { return mean(validation, func(l *lineup) float64 { return r.loss(l, f.slope) }) }
	f.report("before", loss())
	before := *r
	err = r.descend(ctx, training, f.Settings, f.slope, func(epoch int) {
		f.report(fmt.Sprintf("epoch %d/%d", epoch, f.RelationEpochs), loss())
	})
	percent := r.temper(&before, loss)
	f.report(fmt.Sprintf("keeping %d%% of the change", percent), loss())
	r.round()
	f.report("in whole centipawns", loss())
	return err
}

// target is the result that White can expect, by a position's label.
func (f *fitting) target(l label, file int) float32 {
	predicted := float32(sigmoid(float64(l.score) * f.units[file] / spread))
	switch {
	case !l.scored:
		return l.result
	case !l.decided:
		return predicted
	}
	return float32(f.ResultShare)*l.result + float32(1-f.ResultShare)*predicted
}

// holdScale sets the targets and the curve so that making every weight larger or smaller would gain nothing.
// A fit that shrank or swelled the scores would put all the search's margins out of tune.
func (f *fitting) holdScale(w *Weights, sets ...[]sample) {
	type scored struct {
		ours float64
		*sample
	}
	byFile := make([][]scored, len(f.files))
	for _, set := range sets {
		for i := 0; i < len(set); i += 1 + len(set)/200_000 {
			byFile[set[i].file] = append(byFile[set[i].file], scored{w.estimate(&set[i]).score, &set[i]})
		}
	}
	// Every engine has its own idea of +1.00, so each file gets its own unit.
	for _, samples := range byFile {
		f.units = append(f.units, zeroOf(0.05, 20, func(unit float64) float64 {
			return -mean(samples, func(s *scored) float64 {
				_, byScore := judge(s.ours, 1.0/spread, float32(sigmoid(float64(s.score)*unit/spread)))
				return byScore * s.ours * float64(one(s.scored))
			})
		}))
	}
	for _, set := range sets {
		for i := range set {
			set[i].target = f.target(set[i].label, int(set[i].file))
		}
	}
	all := slices.Concat(byFile...)
	f.slope = zeroOf(0.0005, 0.05, func(slope float64) float64 {
		return mean(all, func(s *scored) float64 {
			_, byScore := judge(s.ours, slope, s.target)
			return byScore * s.ours
		})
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
