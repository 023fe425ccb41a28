package tune

import (
	"context"
	"math"

	"precept/internal/engine/term"
)

// Relations are the weights of pairs of men as real numbers, laid out as in their file. A gradient has the same shape.
type Relations [relationCount][2]float32

const (
	relationCount = 4 * term.Couples
	relationBatch = 32768
	relationRate  = 0.3 // centipawns
	// faintGradient is that of a relation met a few times in a batch. Rarer ones move more slowly.
	faintGradient = 2e-8
)

func (r *Relations) table(opposite, bond int) *[term.Couples][2]float32 {
	return (*[term.Couples][2]float32)(r[(2*opposite+bond)*term.Couples:])
}

// CurrentRelations returns those that the engine was built with.
func CurrentRelations() *Relations {
	r := new(Relations)
	term.EachRelation(func(opposite, bond int, a, b term.Man, middle, end int8) {
		r.table(opposite, bond)[a.Couple(b)] = [2]float32{float32(middle), float32(end)}
	})
	return r
}

func (r *Relations) round() {
	for i := range r {
		for half, weight := range r[i] {
			r[i][half] = float32(min(max(math.Round(float64(weight)), -math.MaxInt8), math.MaxInt8))
		}
	}
}

// temper goes back towards the relations before a fit for as long as that lowers the loss, and returns how much of the change remains.
// They hold what earlier positions taught, and a blend of two fits has less of either's noise.
func (r *Relations) temper(before *Relations, loss func() float64) (percent int) {
	const step = 10
	after, least := *r, loss()
	blend := func(percent int) {
		for i := range r {
			for half := range r[i] {
				r[i][half] = before[i][half] + (after[i][half]-before[i][half])*float32(percent)/100
			}
		}
	}
	for percent = 100; percent > 0; percent -= step {
		blend(percent - step)
		next := loss()
		if next >= least {
			break
		}
		least = next
	}
	blend(percent)
	return percent
}

// File returns the relations as the engine embeds them.
func (r *Relations) File() []byte {
	r.round()
	file := []byte(term.RelationsMagic)
	for _, weight := range r {
		file = append(file, byte(int8(weight[middle])), byte(int8(weight[end])))
	}
	return file
}

// sum adds up a position's relations, from White's side.
func (r *Relations) sum(men *roster) (sum [2]float32) {
	for bond := range 2 {
		table := r.table(int(men.opposite), bond)
		for side, sign := range [2]float32{1, -1} {
			own, others := men.couples(side, bond)
			for _, m := range own {
				var mid, late float32
				row := m.Couple(0)
				others = after(m, others)
				for _, other := range others {
					weight := &table[row+int(other)]
					mid, late = mid+weight[middle], late+weight[end]
				}
				sum[middle], sum[end] = sum[middle]+sign*mid, sum[end]+sign*late
			}
		}
	}
	return sum
}

// add moves every relation of one bond in a position, for White.
func (r *Relations) add(men *roster, bond int, change [2]float32) {
	table := r.table(int(men.opposite), bond)
	for side, sign := range [2]float32{1, -1} {
		mid, late := sign*change[middle], sign*change[end]
		own, others := men.couples(side, bond)
		for _, m := range own {
			row := m.Couple(0)
			others = after(m, others)
			for _, other := range others {
				weight := &table[row+int(other)]
				weight[middle], weight[end] = weight[middle]+mid, weight[end]+late
			}
		}
	}
}

// estimate returns a position's score for White, and its derivative by each half of a relation.
func (r *Relations) estimate(l *lineup, men *roster) (score float64, by [2]float32) {
	l.muster(men)
	sum, early := r.sum(men), float32(l.phase)/term.FullPhase
	lead := l.named + sum[middle]*early + sum[end]*(1-early)
	share := float32(l.shares[one(lead < 0)]) / shareUnits
	return float64(lead * share), [2]float32{share * early, share * (1 - early)}
}

func (r *Relations) loss(l *lineup, slope float64) float64 {
	score, _ := r.estimate(l, new(roster))
	loss, _ := judge(score, slope, l.target)
	return loss
}

// A lesson is what one position asks of its relations.
type lesson struct {
	roster
	gradient [2]float32
}

// meanGradient works in two rounds, so that no two cores write to one table and no sum depends on their timing.
func (r *Relations) meanGradient(batch []lineup, slope float64, lessons []lesson, gradient *Relations) {
	eachShard(len(batch), func(_, from, to int) {
		for i := from; i < to; i++ {
			score, by := r.estimate(&batch[i], &lessons[i].roster)
			_, byScore := judge(score, slope, batch[i].target)
			share := float32(byScore) / float32(len(batch))
			lessons[i].gradient = [2]float32{share * by[middle], share * by[end]}
		}
	})
	inParallel(4, func(_, table int) {
		opposite, bond := table/2, table%2
		clear(gradient.table(opposite, bond)[:])
		for i := range batch {
			if l := &lessons[i]; int(l.opposite) == opposite {
				gradient.add(&l.roster, bond, l.gradient)
			}
		}
	})
}

// descend fits the relations, with the named weights as they are.
func (r *Relations) descend(ctx context.Context, training []lineup, settings Settings, slope float64, after func(epoch int)) error {
	start, gradient, lessons, layers := new(*r), new(Relations), make([]lesson, relationBatch), newLayers()
	// What was known before counts for less against more positions.
	pull := float32(settings.RelationPull) / float32(len(training))
	return descend(ctx, training, settings.RelationEpochs, relationBatch, func(batch []lineup, rate float64) {
		r.meanGradient(batch, slope, lessons, gradient)
		inParallel(len(layers), func(_, i int) { layers[i].step(gradient, pull, relationRate*rate) })
		*r = *start
		for _, layer := range layers {
			layer.addTo(r)
		}
	}, after)
}
