package tune

import (
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"precept/board"
)

const (
	// heldOutEvery game goes whole to validation, since positions of one game give each other away.
	heldOutEvery = 10
	// probeEvery position is kept a second time without a pawn.
	probeEvery = 101
)

// Dataset is the quiet positions of some files, ready to fit.
type Dataset struct {
	training, validation []sample
	probes               []probe
	sampler              sampler
}

// A probe measures what a pawn is worth, all things counted.
type probe struct {
	with, without sample
	owner         board.Color
}

// Load adds a PGN or EPD file. Each position's target is resultShare its game's result,
// and for the rest the result that its score predicts.
func (d *Dataset) Load(ctx context.Context, name string, resultShare float64, log io.Writer) error {
	var samples []sample
	var labels []label
	skipped, err := readLabelled(ctx, name, func(l labelled) {
		if !isQuiet(l) {
			return
		}
		samples = append(samples, d.sampler.sample(l.position))
		labels = append(labels, label{float32(l.result), float32(l.score), l.scored, l.game%heldOutEvery == 1})
		if len(samples)%probeEvery == 1 {
			d.addProbe(l.position, samples[len(samples)-1])
		}
	}, func(err error) { fmt.Fprintln(log, err) })
	if err != nil {
		return err
	}
	if len(samples) == 0 {
		return fmt.Errorf("%s has no quiet position to learn from: games need a result and comments such as {+0.31/12}, and EPD lines a result", name)
	}

	// Every engine has its own idea of +1.00, so each file gets its own curve.
	slope := fitSlope(func(slope float64) (loss float64) {
		for _, l := range labels {
			miss := sigmoid(slope*float64(l.score)) - float64(l.result)
			loss += miss * miss
		}
		return loss
	})
	for i, l := range labels {
		samples[i].target = l.result
		if l.scored {
			samples[i].target = float32(resultShare*float64(l.result) + (1-resultShare)*sigmoid(slope*float64(l.score)))
		}
		if l.heldOut {
			d.validation = append(d.validation, samples[i])
		} else {
			d.training = append(d.training, samples[i])
		}
	}
	fmt.Fprintf(log, "%s: %d quiet positions, %d broken games or lines skipped\n", name, len(samples), skipped)
	return nil
}

type label struct {
	result, score   float32
	scored, heldOut bool
}

// fitSlope finds the least of a loss that falls and then rises, by ternary search.
func fitSlope(loss func(slope float64) float64) float64 {
	low, high := math.Log(0.0005), math.Log(0.05)
	for range 16 {
		left, right := (2*low+high)/3, (low+2*high)/3
		if loss(math.Exp(left)) < loss(math.Exp(right)) {
			high = right
		} else {
			low = left
		}
	}
	return math.Exp((low + high) / 2)
}

func (d *Dataset) addProbe(p *board.Position, with sample) {
	pawns := p.ByType(board.Pawn).Squares()
	if len(pawns) == 0 {
		return
	}
	pawn := pawns[p.Key()%board.Key(len(pawns))]
	// Without it a king may be in check, and then there is no probe.
	if without, err := board.ParseFEN(fenWithout(p, pawn)); err == nil && !without.InCheck() {
		d.probes = append(d.probes, probe{with, d.sampler.sample(&without), p.PieceAt(pawn).Color()})
	}
}

func fenWithout(p *board.Position, removed board.Square) string {
	var text strings.Builder
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			if s := board.NewSquare(file, rank); s == removed || p.PieceAt(s) == board.NoPiece {
				text.WriteByte('1')
			} else {
				text.WriteString(p.PieceAt(s).String())
			}
		}
		text.WriteByte('/')
	}
	_, rest, _ := strings.Cut(p.FEN(), " ")
	return text.String() + " " + rest
}

// pawnWorth returns what losing a pawn costs on average, in positions that are not yet decided.
func (d *Dataset) pawnWorth(w *Weights) float64 {
	total, count := 100.0, 1.0 // a guess to start from, should there be no probes
	for i := range d.probes {
		p := &d.probes[i]
		if with := w.estimate(&p.with).score; math.Abs(with) < 200 {
			total += (with - w.estimate(&p.without).score) * float64(1-2*int(p.owner))
			count++
		}
	}
	return total / count
}
