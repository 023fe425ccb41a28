package term

import "precept/internal/engine/lanes"

// A sum of terms cannot say that one principle matters more in the presence of another, but a product can.
// Each side has some products of two factors, and each factor is a weighted sum of both sides' counts.
// Multiplied out, that is one weight for every two terms. docs/evaluation.md says more.

const (
	// Products is how many each side has.
	Products = 14
	// Factors holds the first factor of each product, and then the second.
	Factors = 2 * Products
	// FactorUnit is a factor of 1.
	FactorUnit = 1024
	// ProductUnit is the weight of a product that makes a centipawn of two factors of 1.
	ProductUnit = 16
	// UsualUnit is a usual count of 1.
	UsualUnit = 4096
	// MostInConcert is the most that the products together give or take, in centipawns.
	MostInConcert = 500

	// A lead or an attack counts once for each SubtotalStep centipawns, up to MostSubtotal.
	SubtotalStep, MostSubtotal = 8, 800
)

// After its factors, a row carries the term's own weight, so that one pass adds up everything.
const (
	WorthLane  = Factors // middlegame, and endgame in the next
	DangerLane = Factors + 2
)

// A Part is what a slot does in the products.
type Part struct {
	Usual      int32          // how often a side counts it, on average
	Own, Other [Factors]int16 // what one count adds to the factors of its own side, and of the other
}

// InConcert reports whether the term's counts enter the products. Only those with a name that a player knows do.
func (t *Term) InConcert() bool {
	return t.Rule.Is(Concert) || !t.Rule.Is(Fixed|Residual|Scale|Prospect) && t.Principle != "piece-worth"
}

// Part returns the slot's part. A term that is new, or has a new shape, has none until it is tuned.
func (s Slot) Part() Part {
	if t := s.Term(); len(fittedParts[t.Name]) == t.Size {
		return fittedParts[t.Name][s-t.Slot]
	}
	return Part{}
}

var (
	// Rows has each slot's part and weight.
	Rows = make([]lanes.Row, Slots)
	// Origin is where the factors start, so that they are zero in the average position.
	// A term's own weight is then what it is usually worth.
	Origin lanes.Row
)

func init() {
	var usual [Factors]int
	for slot := range Slots {
		part, row, lane := slot.Part(), &Rows[slot], WorthLane
		if slot.Term().Rule.Is(Danger) {
			lane = DangerLane
		}
		copy(row[0][:], part.Own[:])
		copy(row[1][:], part.Other[:])
		row[0][lane], row[0][lane+1] = int16(Weights[slot].Middle()), int16(Weights[slot].End())
		for i := range usual {
			usual[i] += int(part.Usual) * (int(part.Own[i]) + int(part.Other[i]))
		}
	}
	for i, sum := range usual {
		Origin[0][i], Origin[1][i] = int16(-sum/UsualUnit), int16(-sum/UsualUnit)
	}
}

// SwitchOff makes a slot count for nothing, alone or in concert, and leaves the factors usual without it.
func (s Slot) SwitchOff() {
	for i := range Factors {
		usual := int16(int(s.Part().Usual) * (int(Rows[s][0][i]) + int(Rows[s][1][i])) / UsualUnit)
		Origin[0][i], Origin[1][i] = Origin[0][i]+usual, Origin[1][i]+usual
	}
	Weights[s], Rows[s] = 0, lanes.Row{}
}
