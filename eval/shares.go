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
	parts   []factors // of each record, from White's side
	times   [2][term.Slots]int32
	attacks [2]int // the place of each side's AttackBase, or -1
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
	var partners factors // twice the factors, in which the records' own parts count once
	for side := range partners {
		for lane := range term.Factors {
			partners[side][lane] = 2*int32(s.sums[side][lane]) - named[side][lane]
		}
	}
	by := multiplier(&partners, s.phase)
	whole := products(&s.sums, s.phase)
	trace.Concert = heldInBounds(whole)
	for i := range trace.Records {
		if r := &trace.Records[i]; firstSlots[r.Slot] != noShare {
			share := t.parts[i].half(&by)
			if held := heldInBounds(whole); held != whole {
				share = int(int64(share) * int64(held) / int64(whole))
			}
			trace.Concert -= share
			trace.Records[t.toldWith(trace.Records, i)].Concert += share * (1 - 2*int(r.Side))
		}
	}
}

// findParts works out each record's part, and returns their sum.
func (t *tracer) findParts(records []term.Record) (sum factors) {
	t.parts, t.attacks = slices.Grow(t.parts[:0], len(records))[:len(records)], [2]int{-1, -1}
	for i := range records {
		if r := &records[i]; firstSlots[r.Slot] != noShare {
			t.times[r.Side][firstSlots[r.Slot]]++
			if r.Slot == term.AttackBase {
				t.attacks[r.Side] = i
			}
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

// toldWith returns the place of a record, or of its side's AttackBase if it is part of an attack, which is told as a whole.
func (t *tracer) toldWith(records []term.Record, i int) int {
	if r := &records[i]; t.attacks[r.Side] >= 0 && (r.Slot == term.AttackStrength || r.Slot.Term().Rule.Is(term.Danger)) {
		return t.attacks[r.Side]
	}
	return i
}

// multiplier returns what the factors are multiplied by in the products with some of their parts, from White's side.
func multiplier(parts *factors, phase int) (by [2][term.Factors]int64) {
	for side, sign := range [2]int64{1, -1} {
		for lane := range term.Factors {
			by[side][lane] = sign * productWeights[phase][lane%term.Products] * int64(parts[side][(lane+term.Products)%term.Factors])
		}
	}
	return by
}

// half returns half of the products of some parts and a multiplier, blended as Record.Concert is.
func (f *factors) half(by *[2][term.Factors]int64) int {
	var sum int64
	for lane := range term.Factors {
		sum += int64(f[0][lane])*by[0][lane] + int64(f[1][lane])*by[1][lane]
	}
	return int(sum / (2 * productScale))
}
