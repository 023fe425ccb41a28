package spsa

import (
	"math"
	"math/rand/v2"
	"strconv"

	"precept/internal/lab/uciclient"
)

// Spall's exponents: how fast the nudges and the steps shrink. Fishtest and OpenBench use them too,
// so a step here is their c_end, and the rate their r_end.
const (
	gainDecay    = 0.602
	stepDecay    = 0.101
	settlingPart = 0.1 // of the run, which is added to the count of pairs so that the first nudges are not wild
)

// UsualRate is the part of a step by which one won game moves a value, at the end of a run.
const UsualRate = 0.002

// descent is the values so far, and how they learn.
type descent struct {
	parameters []Parameter
	values     []float64
	pairs      int // in the whole run
	rate       float64
	seed       uint64
}

// trial is two sets of values, either side of the present ones.
type trial struct {
	number  int // from 0
	options [2][]uciclient.Setting
	nudges  []float64 // for each game by which the first set leads
}

// newTrial moves every value by its step at once, each in a direction of its own.
func (d *descent) newTrial(number int) trial {
	k, n := float64(min(number+1, d.pairs)), float64(d.pairs)
	widening := math.Pow(n/k, stepDecay)
	gain := d.rate * math.Pow((settlingPart*n+n)/(settlingPart*n+k), gainDecay) / widening

	t, random := trial{number: number}, rand.New(rand.NewPCG(uint64(number), ^d.seed))
	for i, p := range d.parameters {
		step := p.Step * float64(2*random.IntN(2)-1)
		t.nudges = append(t.nudges, gain*step)
		// Rounding up or down by chance lets a whole number stand for 6.3, on average.
		chance := random.Float64()
		for side, offset := range [2]float64{widening * step, -widening * step} {
			value := p.clamp(math.Floor(d.values[i] + offset + chance))
			t.options[side] = append(t.options[side], uciclient.Setting{Name: p.Name, Value: strconv.Itoa(int(value))})
		}
	}
	return t
}

// learn moves the values towards the set that won. Other trials may have moved them meanwhile.
func (d *descent) learn(t trial, lead int) {
	for i, p := range d.parameters {
		moved := d.values[i] + float64(lead)*t.nudges[i]
		d.values[i] = p.clamp(math.Round(moved*1e6) / 1e6) // short enough to record exactly
	}
}

func (p Parameter) clamp(value float64) float64 { return min(max(value, p.Min), p.Max) }
