package eval

import (
	"precept/board"
	"precept/internal/engine/lanes"
	"precept/internal/engine/term"
)

// nothing is the row to add when there is no other.
var nothing lanes.Row

// setAside takes the counts from first on out of the list, and leaves their sum with a start in a cache's entry.
func (s *scorer[M]) setAside(first uint, start, sum *lanes.Row) {
	if !s.counting() {
		lanes.Sum(sum, start, &nothing, term.Rows, s.counts[first:s.listed])
		s.listed = first
	}
}

// addUp returns White's lead, term.FullPhase times too large.
func (s *scorer[M]) addUp(tally Tally, material *materialEntry) int {
	if s.known {
		var sum term.Pair // a board full of queens would be too much for a lane
		for _, c := range s.counts[:s.listed] {
			sum += term.Weights[c.Row()] * term.Pair(c.Times()*(1-2*int(c.Side())))
		}
		return sum.Blend(s.phase)
	}
	white, black := &s.armies[board.White], &s.armies[board.Black]
	lanes.Sum(&s.sums, &material.sums, &s.pawns.sums, term.Rows, s.counts[:s.listed])
	if s.tracing() {
		s.standing(tally.view)
	}
	whites, blacks := s.attackWorth(white), s.attackWorth(black)
	lead := (tally.score + tally.relations + s.sum(white, term.WorthLane) - s.sum(black, term.WorthLane) + whites - blacks).Blend(s.phase)

	// These sums are known only now, and enter the products as the counts did.
	s.listed = 0
	s.menace(term.AttackStrength, white, subtotal(whites.Middle()))
	s.menace(term.AttackStrength, black, subtotal(blacks.Middle()))
	s.add(term.Lead, &s.armies[one(lead < 0)], subtotal(abs(lead)/term.FullPhase), 0, 0)
	lanes.Sum(&s.sums, &s.sums, &nothing, term.Rows, s.counts[:3][:s.listed])
	return lead + heldInBounds(products(&s.sums, s.phase))
}

// sum returns a side's total in a lane and the next.
func (s *scorer[M]) sum(us *army, lane int) term.Pair {
	half := &s.sums[us.color&1]
	return term.P(int(half[lane]), int(half[lane+1]))
}

func subtotal(centipawns int) int {
	return (min(centipawns, term.MostSubtotal) + term.SubtotalStep/2) / term.SubtotalStep
}

// productScale turns a weight times two factors into centipawns.
const productScale = term.ProductUnit * term.FactorUnit * term.FactorUnit

// productWeights are blended for each phase.
var productWeights = func() (blended [term.FullPhase + 1][term.Products]int64) {
	for phase := range blended {
		for k, weight := range term.ProductWeights {
			blended[phase][k] = int64(weight.Blend(phase))
		}
	}
	return blended
}()

// products returns White's less Black's, term.FullPhase times too large.
func products(factors *lanes.Row, phase int) int {
	white, black, sum := &factors[board.White], &factors[board.Black], int64(0)
	for k, weight := range &productWeights[phase] {
		sum += weight * (int64(white[k])*int64(white[term.Products+k]) - int64(black[k])*int64(black[term.Products+k]))
	}
	return int(sum / productScale)
}

// heldInBounds keeps the products from running wild in a position unlike any that they were fitted to.
func heldInBounds(products int) int {
	const most = term.MostInConcert * term.FullPhase
	return min(max(products, -most), most)
}
