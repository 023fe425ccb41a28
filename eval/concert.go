package eval

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/internal/engine/term"
)

const (
	// leastCredit is what the products must leave of a feature's worth, so that its sentence stays true of its sign.
	leastCredit = term.Floor * centipawn
	// tellingShare is the least share of the products whose causes are looked for.
	tellingShare = 5 * centipawn
	// tellingPull is the least that one cause must account for, and no less than an eighth of the share.
	tellingPull = 2 * centipawn
)

// settleProducts gives each credit its share of the products. What would turn an asset into a weakness, or the reverse,
// goes to the other features in those products, and failing that to the company that the men keep.
func (b *books) settleProducts() {
	company := &b.credits[0].exact
	*company += fine * b.trace.Concert * b.sign(board.White)
	for i := range b.trace.Records {
		r := &b.trace.Records[i]
		b.credits[b.teller(i)].concert += fine * r.Concert * b.sign(r.Side)
	}
	for i := range b.credits {
		c := &b.credits[i]
		leaning, worth := cmp.Compare(c.exact, 0), c.exact+c.concert
		if c.slot == term.AttackBase {
			leaning = b.sign(c.side)
		}
		if i != 0 && c.slot != term.Lead {
			worth = leaning * max(leaning*worth, min(leaning*c.exact, leastCredit))
		}
		c.refused, c.concert, c.exact = c.exact+c.concert-worth, worth-c.exact, worth
		*company += c.refused
	}
	for i := range b.credits {
		if refused := b.credits[i].refused; abs(refused) >= tellingShare {
			*company -= b.passOn(i, refused)
		}
	}
}

// passOn gives up to an amount of a credit's share to the others that cause it and are strengthened by it. It returns what they took.
func (b *books) passOn(from, amount int) (taken int) {
	pulls, total := b.pullsOn(from, false), 0
	for i, pull := range pulls {
		pulls[i] *= one(sameSign(pull, amount) && sameSign(pull, b.credits[i].exact))
		total += pulls[i]
	}
	for i, pull := range pulls {
		if abs(total) > abs(amount) {
			pull = int(int64(pull) * int64(amount) / int64(total))
		}
		b.credits[i].exact, taken = b.credits[i].exact+pull, taken+pull
	}
	return taken
}

// teller returns the place of the credit that tells of a record, or 0.
func (b *books) teller(record int) int {
	place := b.entered[b.toldWith(b.trace.Records, record)]
	return cmp.Or(b.credits[place].toldIn, place)
}

// pullsOn returns how much of one credit's share comes from its products with each other, for the side to move.
// The others are measured against what is usual, as the shares are, or else against their absence.
func (b *books) pullsOn(place int, againstAbsence bool) []int {
	records := b.trace.Records
	var own factors
	for i := range records {
		if firstSlots[records[i].Slot] != noShare && b.teller(i) == place {
			for lane := range term.Factors {
				own[0][lane], own[1][lane] = own[0][lane]+b.parts[i][0][lane], own[1][lane]+b.parts[i][1][lane]
			}
		}
	}
	by := multiplier(&own, b.trace.Phase)
	b.pulls = slices.Grow(b.pulls[:0], len(b.credits))[:len(b.credits)]
	clear(b.pulls)
	for i := range records {
		r, part := &records[i], &b.parts[i]
		if other := b.teller(i); firstSlots[r.Slot] != noShare && other != place && other != 0 {
			var whole factors
			for lane := 0; againstAbsence && lane < term.Factors; lane++ {
				row := &term.Rows[r.Slot]
				whole[r.Side][lane], whole[r.Side.Other()][lane], part = int32(r.Count)*int32(row[0][lane]), int32(r.Count)*int32(row[1][lane]), &whole
			}
			b.pulls[other] += fine * part.half(&by) * b.sign(board.White)
		}
	}
	return b.pulls
}

// chiefCause returns the place of the credit of another principle that most accounts for one's share of the products,
// or 0 if the share is small or has no one cause.
func (b *books) chiefCause(place int) (chief int) {
	c := &b.credits[place]
	if abs(c.concert) < tellingShare || place == 0 || c.slot == term.Lead {
		return 0
	}
	// A sentence says that a feature is there, so its being there must be what pulls, and not its being rarer than usual.
	byPresence, most := slices.Clone(b.pullsOn(place, true)), max(abs(c.concert)/8, tellingPull)
	for i, pull := range b.pullsOn(place, false) {
		other := &b.credits[i]
		if sameSign(pull, c.concert) && sameSign(pull, byPresence[i]) && abs(pull) > most &&
			other.exact != 0 && other.slot != term.Lead && other.slot.Term().Principle != c.slot.Term().Principle {
			chief, most = i, abs(pull)
		}
	}
	return chief
}
