package tune

import (
	"math"

	"precept/internal/engine/term"
)

// Relations are the weights of pairs of men as real numbers, laid out as in their file. A gradient has the same shape.
type Relations [relationCount][2]float32

const (
	relationCount = 4 * term.Couples
	relationEvery = 8   // batches make one step, since most relations are rare
	relationRate  = 0.3 // centipawns
	// faintGradient is that of a relation met a few times in a batch. Rarer ones move more slowly.
	faintGradient = 2e-8
)

func (r *Relations) table(opposite, bond int) *[term.Couples][2]float32 {
	return (*[term.Couples][2]float32)(r[(2*opposite+bond)*term.Couples:])
}

func currentRelations() *Relations {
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

// A demand is what one position asks of its relations.
type demand struct {
	roster
	gradient [2]float32
}

// A relationDescent fits the relations, as changes to those that it began with.
type relationDescent struct {
	*Relations
	start, gradient Relations
	layers          []*layer
	pull            float32
	batches         int
}

func newRelationDescent(r *Relations, pull float64) *relationDescent {
	return &relationDescent{Relations: r, start: *r, layers: newLayers(), pull: float32(pull)}
}

// step takes in a batch. Each table has one core, so that no sum depends on their timing.
func (d *relationDescent) step(demands []demand, rate float32) {
	share := 1 / float32(relationEvery*len(demands))
	inParallel(4, func(table int) {
		for i := range demands {
			if asked := &demands[i]; int(asked.opposite) == table/2 {
				d.gradient.add(&asked.roster, table%2, [2]float32{share * asked.gradient[middle], share * asked.gradient[end]})
			}
		}
	})
	if d.batches++; d.batches%relationEvery != 0 {
		return
	}
	inParallel(len(d.layers), func(i int) { d.layers[i].step(&d.gradient, d.pull, relationRate*rate) })
	*d.Relations, d.gradient = d.start, Relations{}
	for _, layer := range d.layers {
		layer.addTo(d.Relations)
	}
}
