package eval

import (
	"slices"
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// The products are shared out among the records that make them. A record's part of a factor is how far it moves that factor
// from what its term usually adds. Two parts multiplied belong half to each record. What no record stands for, which is
// the material and the absence of other terms, is context: a part times that belongs wholly to the record.

// factors are a side's and then the other's, as in a row.
type factors [2][term.Factors]int32

// sharing is what the last trace's shares were worked out from.
type sharing struct {
	parts []factors // of each record, from White's side
	times [2][term.Slots]int32
}

// usualParts has, at each term's first slot, what a side's counts of it usually add.
var usualParts = sync.OnceValue(func() []factors {
	usual := make([]factors, term.Slots)
	for _, t := range term.Table {
		for i := 0; t.InConcert() && i < term.Factors; i++ {
			var own, other int64
			for slot := t.Slot; slot < t.Slot+term.Slot(t.Size); slot++ {
				often, row := int64(slot.Part().Usual), &term.Rows[slot]
				own, other = own+often*int64(row[0][i]), other+often*int64(row[1][i])
			}
			usual[t.Slot][0][i], usual[t.Slot][1][i] = int32(own/term.UsualUnit), int32(other/term.UsualUnit)
		}
	}
	return usual
})

// firstSlots leads from a slot that has a share to the first of its term, and from any other to noShare.
var firstSlots = func() (first [term.Slots]term.Slot) {
	for slot := range term.Slots {
		if first[slot] = noShare; slot.Term().InConcert() && slot.Term() != term.Company(board.Pawn).Term() {
			first[slot] = slot.Term().Slot
		}
	}
	return first
}()

const noShare term.Slot = -1

// shareProducts fills in the trace's Concert fields, which add up to what the products scored.
func (t *tracer) shareProducts(trace *term.Trace) {
	s := &t.scorer
	if trace.Concert = 0; s.known {
		return
	}
	named := t.findParts(trace.Records)
	var partners [2][term.Factors]int64 // twice what each factor is multiplied by
	for side, sign := range [2]int64{1, -1} {
		for i := range term.Factors {
			other := (i + term.Products) % term.Factors
			partners[side][i] = sign * productWeights[s.phase][i%term.Products] * (2*int64(s.sums[side][other]) - int64(named[side][other]))
		}
	}
	whole := products(&s.sums, s.phase)
	trace.Concert = heldInBounds(whole)
	for i := range trace.Records {
		r := &trace.Records[i]
		if firstSlots[r.Slot] == noShare {
			continue
		}
		var sum int64
		for lane := range term.Factors {
			sum += int64(t.parts[i][0][lane])*partners[0][lane] + int64(t.parts[i][1][lane])*partners[1][lane]
		}
		share := sum / (2 * productScale)
		if held := heldInBounds(whole); held != whole {
			share = share * int64(held) / int64(whole)
		}
		trace.Concert -= int(share)
		toldWith(trace.Records, r).Concert += int(share) * (1 - 2*int(r.Side))
	}
}

// findParts works out each record's part, and returns their sum.
func (t *tracer) findParts(records []term.Record) (sum factors) {
	t.parts = slices.Grow(t.parts[:0], len(records))[:len(records)]
	for i := range records {
		if r := &records[i]; firstSlots[r.Slot] != noShare {
			t.times[r.Side][firstSlots[r.Slot]]++
		}
	}
	usuals := usualParts()
	for i := range records {
		r := &records[i]
		if first := firstSlots[r.Slot]; first != noShare {
			// The records of one term share what it usually adds.
			const whole = 1 << 12
			count, share := int32(r.Count), whole/t.times[r.Side][first]
			for half := range board.Color(2) {
				row, usual, part, sum := &term.Rows[r.Slot][half], &usuals[first][half], &t.parts[i][half^r.Side], &sum[half^r.Side]
				for lane := range term.Factors {
					part[lane] = count*int32(row[lane]) - usual[lane]*share/whole
					sum[lane] += part[lane]
				}
			}
		}
	}
	for i := range records {
		t.times[records[i].Side][max(firstSlots[records[i].Slot], 0)] = 0
	}
	return sum
}

// toldWith returns the record itself, unless it is part of an attack, which is told as a whole.
func toldWith(records []term.Record, r *term.Record) *term.Record {
	if r.Slot.Term().Principle == term.AttackBase.Term().Principle {
		for i := range records {
			if records[i].Slot == term.AttackBase && records[i].Side == r.Side {
				return &records[i]
			}
		}
	}
	return r
}

// inConcertWith returns what one record of the last trace gains for its side by the presence of each other.
// It is blended, as Record.Concert is. An attack is taken as a whole, and stands at its AttackBase.
func (t *tracer) inConcertWith(trace *term.Trace, record int) []int {
	records, gains := trace.Records, make([]int, len(trace.Records))
	wholes, places := make([]factors, len(records)), map[*term.Record]int{}
	for i := range records {
		places[&records[i]] = i
	}
	for i := range records {
		if firstSlots[records[i].Slot] != noShare && trace.Related {
			whole := &wholes[places[toldWith(records, &records[i])]]
			for lane := range term.Factors {
				whole[0][lane], whole[1][lane] = whole[0][lane]+t.parts[i][0][lane], whole[1][lane]+t.parts[i][1][lane]
			}
		}
	}
	for i := range records {
		var sum int64
		for side, sign := range [2]int64{1, -1} {
			for lane, own := range wholes[record][side] {
				sum += sign * productWeights[trace.Phase][lane%term.Products] * int64(own) * int64(wholes[i][side][(lane+term.Products)%term.Factors])
			}
		}
		gains[i] = int(sum/(2*productScale)) * (1 - 2*int(records[record].Side)) * one(i != record)
	}
	return gains
}
