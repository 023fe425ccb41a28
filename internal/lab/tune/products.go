package tune

import (
	"math"
	"math/rand/v2"

	"precept/internal/engine/lanes"
	"precept/internal/engine/term"
)

// A row is a lanes.Row in real numbers, with only its factors.
type row [2][lanes.Width]float32

// Products are the weights of the terms in concert. A gradient has the same shape.
type Products struct {
	rows    [term.Slots]row
	usual   [term.Slots]float32
	origin  [term.Factors]float32
	weights [term.Products][2]float32
}

func currentProducts() *Products {
	p := new(Products)
	for slot := range term.Slots {
		part := slot.Part()
		p.usual[slot] = float32(part.Usual) / term.UsualUnit
		for i := range term.Factors {
			p.rows[slot][0][i], p.rows[slot][1][i] = float32(part.Own[i])/term.FactorUnit, float32(part.Other[i])/term.FactorUnit
		}
	}
	for k, weight := range term.ProductWeights {
		p.weights[k] = [2]float32{float32(weight.Middle()) / term.ProductUnit, float32(weight.End()) / term.ProductUnit}
	}
	p.centre()
	return p
}

// centre makes every factor zero in the average position, as the engine does.
func (p *Products) centre() {
	clear(p.origin[:])
	for slot, usual := range &p.usual {
		for i := 0; usual != 0 && i < term.Factors; i++ {
			p.origin[i] -= usual * (p.rows[slot][0][i] + p.rows[slot][1][i])
		}
	}
}

// sum returns what the products add for White, and fills in each side's factors.
func (p *Products) sum(s *sample, f *row) (mid, late float64) {
	var whites, blacks row
	gather(&whites, &p.rows, s.inputs[0])
	gather(&blacks, &p.rows, s.inputs[1])
	for i, origin := range p.origin {
		f[0][i], f[1][i] = origin+whites[0][i]+blacks[1][i], origin+whites[1][i]+blacks[0][i]
	}
	for k, weight := range p.weights {
		mid, late = mid+float64(weight[middle]*f.product(k)), late+float64(weight[end]*f.product(k))
	}
	return mid, late
}

// product is White's less Black's.
func (f *row) product(k int) float32 {
	return f[0][k]*f[0][term.Products+k] - f[1][k]*f[1][term.Products+k]
}

// addGradient takes the derivative by each half of the sum, and returns that by each side's factors.
func (p *Products) addGradient(s *sample, f *row, mid, late float32, g *Products) (by row) {
	for k, weight := range p.weights {
		g.weights[k][middle] += mid * f.product(k)
		g.weights[k][end] += late * f.product(k)
		byProduct, second := mid*weight[middle]+late*weight[end], term.Products+k
		by[0][k], by[0][second] = byProduct*f[0][second], byProduct*f[0][k]
		by[1][k], by[1][second] = -byProduct*f[1][second], -byProduct*f[1][k]
	}
	for i := range g.origin {
		g.origin[i] += by[0][i] + by[1][i]
	}
	scatter(&by, &g.rows, s.inputs[0])
	scatter(&row{by[1], by[0]}, &g.rows, s.inputs[1])
	return by
}

// byCount turns the derivative by the factors into that by one side's count of a slot.
func (p *Products) byCount(by *row, slot term.Slot, side int) float64 {
	var sum float32
	for i := range term.Factors {
		sum += by[side][i]*p.rows[slot][0][i] + by[1-side][i]*p.rows[slot][1][i]
	}
	return float64(sum)
}

// round leaves only what the engine can hold.
func (p *Products) round() {
	nearest := func(x *float32, unit float64) { *x = float32(math.Round(float64(*x)*unit) / unit) }
	for slot := range term.Slots {
		nearest(&p.usual[slot], term.UsualUnit)
		for i := range term.Factors {
			nearest(&p.rows[slot][0][i], term.FactorUnit)
			nearest(&p.rows[slot][1][i], term.FactorUnit)
		}
	}
	for k := range p.weights {
		nearest(&p.weights[k][middle], term.ProductUnit)
		nearest(&p.weights[k][end], term.ProductUnit)
	}
	p.centre()
}

// A productDescent fits the products.
type productDescent struct {
	*Products
	steps         [term.Slots]float32 // smaller for a slot that counts in large numbers, and 0 for one that is never met
	rowMoments    [term.Slots][2][term.Factors]moments
	weightMoments [term.Products][2]moments
	clock         adam
}

const (
	rowRate, weightRate = 0.004, 0.1 // the first steps, in factors of 1 and in centipawns
	rowPull             = 2e-8       // towards zero
	// A gradient as faint as these is that of a weight which few positions use.
	faintRow, faintWeight = 3e-7, 1e-10
	// Products that have never been fitted start at random.
	firstRows, firstWeight = 0.02, 8
)

func newProductDescent(p *Products, u *usage) *productDescent {
	d, random := &productDescent{Products: p}, rand.New(rand.NewPCG(3, 4))
	// With every factor at zero, no single weight could do any good by moving.
	fresh := p.weights == [term.Products][2]float32{}
	for slot, in := range &u.inputs {
		if !isInput[slot] {
			continue
		}
		mean, often := in.sum/u.sides, in.times/u.sides
		d.steps[slot] = float32(1 / math.Sqrt(max((in.squares/u.sides-mean*mean)/max(often, 1e-9), 0.5)))
		if p.rows[slot] == (row{}) {
			p.usual[slot] = float32(mean)
		}
		for i := 0; fresh && often > 0.01 && i < 2*term.Factors; i++ {
			p.rows[slot][i%2][i/2] = float32(random.NormFloat64()*firstRows) * d.steps[slot]
		}
	}
	for k := 0; fresh && k < term.Products; k++ {
		p.weights[k] = [2]float32{firstWeight, firstWeight}
	}
	p.centre()
	return d
}

func (d *productDescent) step(g *Products, share, rate float32) {
	pace := d.clock.pace(rate)
	for slot, step := range &d.steps {
		for half := 0; step > 0 && half < 2; half++ {
			r, by, m := &d.rows[slot][half], &g.rows[slot][half], &d.rowMoments[slot][half]
			for i := range m {
				slope := (by[i]-d.usual[slot]*g.origin[i])*share + rowPull*r[i]
				r[i] -= pace * rowRate * step * m[i].step(slope/faintRow)
			}
		}
	}
	for k := range term.Products {
		for half := range 2 {
			d.weights[k][half] -= pace * weightRate * d.weightMoments[k][half].step(g.weights[k][half]*share/faintWeight)
		}
	}
	d.centre()
}
