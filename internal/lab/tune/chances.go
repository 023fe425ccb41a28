package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
	"precept/internal/format/screen"
)

// A situation is a rounded score for White at one phase of the game.
type situation struct{ score, phase int }

// outcomes counts Black's wins, draws and White's wins.
type outcomes [3]float64

// FitChances returns the Go file of the curve under which the games' results are likeliest, given their scores.
func (c *Corpus) FitChances(ctx context.Context, log *screen.Progress) ([]byte, error) {
	seen := map[situation]outcomes{}
	var counted term.Counts
	for i := range c.batches {
		err := c.batches[i].each(func(p *board.Position, l label) {
			if l.scored && l.decided && max(l.score, -l.score) <= 600 {
				eval.Count(p, &counted)
				key := situation{int(math.Round(float64(l.score)/10)) * 10, counted.Phase}
				counts := seen[key]
				counts[int(2*l.result)]++
				seen[key] = counts
			}
		})
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	if len(seen) == 0 {
		return nil, errors.New("the chances need finished games with comments such as {+0.31/12}, and there are none")
	}
	curve := fitCurve(seen)
	log.Line(fmt.Sprintf("a score of %.0f wins half the time with all pieces on, and %.0f with none", curve.Middle[0], curve.End[0]))
	return fmt.Appendf(nil, "%s// WinCurve is fitted to Precept's games against itself.\n"+
		"var WinCurve = Curve{Middle: [2]float64{%.0f, %.0f}, End: [2]float64{%.0f, %.0f}}\n",
		generated, curve.Middle[0], curve.Middle[1], curve.End[0], curve.End[1]), nil
}

// fitCurve nudges one number at a time, by ever smaller steps. There are only four.
func fitCurve(seen map[situation]outcomes) term.Curve {
	curve := term.Curve{Middle: [2]float64{100, 100}, End: [2]float64{100, 100}}
	best := surprise(curve, seen)
	for step := 32.0; step >= 1; step /= 2 {
		for improved := true; improved; {
			improved = false
			for _, number := range []*float64{&curve.Middle[0], &curve.Middle[1], &curve.End[0], &curve.End[1]} {
				for _, change := range []float64{step, -step} {
					*number += change
					if s := surprise(curve, seen); *number >= 1 && *number <= 2000 && s < best-1e-6 {
						best, improved = s, true
					} else {
						*number -= change
					}
				}
			}
		}
	}
	return curve
}

// surprise is the negative log-likelihood of the outcomes.
func surprise(curve term.Curve, seen map[situation]outcomes) (total float64) {
	for at, counts := range seen {
		win, loss := curve.Win(float64(at.score), at.phase), curve.Win(float64(-at.score), at.phase)
		for i, chance := range [3]float64{loss, 1 - win - loss, win} {
			total -= counts[i] * math.Log(max(chance, 1e-9))
		}
	}
	return total
}
