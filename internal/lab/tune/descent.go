package tune

import (
	"math"

	"precept/board"
	"precept/internal/engine/term"
)

const (
	batchSize = 4096
	// shards is fixed, so that sums come out the same on any number of cores.
	shards = 4
	// pull is the loss, per squared centipawn of a placement weight, at a Regularisation of 1.
	pull = 1e-9
	// otherPull keeps weights that few positions use from wandering.
	otherPull = pull / 200
	// forgiven is how much of a miss goes unpunished if all of a run shares it. A search compares positions
	// that are close together, so such a miss seldom changes its choice, and its corrections make up for much of it.
	forgiven = 0.8
	// restraint is the loss per squared centipawn of the products. Without it they run wild in positions that are already decided.
	restraint = 3e-8
)

// A descent moves all the weights downhill together, a batch at a time.
type descent struct {
	*fitting
	used      *usage
	named     [term.Slots][2]moments
	clock     adam
	products  *productDescent
	relations *relationDescent // nil once they are to stay as they are

	shards [shards]shard
}

// A shard is one core's share of a batch.
type shard struct {
	samples   [runLength]sample
	estimates [runLength]estimate
	gradient  gradient
	demands   []demand
}

// learn adds the gradient of one run.
func (d *descent) learn(run []example, own *shard) {
	var misses, steepness [runLength]float64
	for i := range run {
		own.samples[i].fill(&run[i].position)
		misses[i], steepness[i] = judge(d.estimate(&own.samples[i], &own.estimates[i]), d.slope, d.target(&run[i]))
	}
	shared := forgiven * mean(misses[:len(run)])
	for i := range run {
		s, e := &own.samples[i], &own.estimates[i]
		own.demands = append(own.demands, demand{s.men, d.addGradient(s, e, 2*(misses[i]-shared)*steepness[i], 2*restraint*e.products, &own.gradient)})
	}
}

// step takes the share of their first step that the named weights and the relations are to make.
func (d *descent) step(runs [][]example, rate, relationsRate float32) {
	inParallel(shards, func(number int) {
		own := &d.shards[number]
		own.gradient, own.demands = gradient{}, own.demands[:0]
		for _, run := range part(runs, number, shards) {
			d.learn(run, own)
		}
	})
	all := &d.shards[0]
	for i := 1; i < shards; i++ {
		all.gradient.add(&d.shards[i].gradient)
		all.demands = append(all.demands, d.shards[i].demands...)
	}
	sum, share := &all.gradient, 1/float32(len(all.demands))
	d.stepNamed(&sum.weights, share, rate)
	d.products.step(&sum.products, share, rate)
	if d.relations != nil {
		d.relations.step(all.demands, relationsRate)
	}
}

func (g *gradient) add(other *gradient) {
	for slot := range term.Slots {
		g.weights[slot][middle] += other.weights[slot][middle]
		g.weights[slot][end] += other.weights[slot][end]
		if isInput[slot] {
			scatter(&other.products.rows[slot], &g.products.rows, []feature{{int32(slot), 1}})
		}
	}
	for i, by := range other.products.origin {
		g.products.origin[i] += by
	}
	for k, by := range other.products.weights {
		g.products.weights[k][middle] += by[middle]
		g.products.weights[k][end] += by[end]
	}
}

func (d *descent) stepNamed(gradient *Weights, share, rate float32) {
	const faint = 1e-12
	w, pace := d.Weights, d.clock.pace(rate*float32(d.Rate))
	for slot := range term.Slots {
		strength := otherPull
		switch t := slot.Term(); {
		case t.Rule.Is(term.Fixed):
			continue
		case t.Rule.Is(term.Residual):
			strength = pull * d.Regularisation
		case t.Rule.Is(term.Scale) || t.Slot == term.PieceWorth(board.Pawn):
			strength = 0
		}
		for half, by := range gradient[slot] {
			slope := by*float64(share) + 2*strength*w[slot][half]
			w[slot][half] -= float64(pace * d.named[slot][half].step(float32(slope/faint)))
		}
	}
	w.constrain(d.used)
}

// Adam scales each weight's step by how large and how steady its gradient has been (Kingma and Ba, 2014).
// An adam counts the steps, and each weight has its moments.
type (
	adam    struct{ steps float64 }
	moments struct{ mean, meanSquare float32 }
)

const keepMean, keepSquare = 0.9, 0.99

// pace begins a step. It makes up for moments that started at zero.
func (a *adam) pace(rate float32) float32 {
	a.steps++
	return rate * float32(math.Sqrt(1-math.Pow(keepSquare, a.steps))/(1-math.Pow(keepMean, a.steps)))
}

// step returns about ±1 for a steady slope. One as faint as 1 gives less, so a weight that few positions use moves slowly.
func (m *moments) step(slope float32) float32 {
	// The small constants keep the moments clear of the tiny numbers that processors are slow at.
	m.mean = keepMean*m.mean + (1-keepMean)*slope + 1e-20
	m.meanSquare = keepSquare*m.meanSquare + (1-keepSquare)*(slope*slope+1)
	return m.mean / float32(math.Sqrt(float64(m.meanSquare)))
}
