package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// centipawn is the size of one in the books, where nothing is rounded.
const centipawn = fine * term.FullPhase

// A credit is a part of the score, under the term that it is told by.
type credit struct {
	slot           term.Slot
	side           board.Color
	pieces, others board.Bitboard
	exact          int // for the side to move
	concert        int // how much of that is its share of the products
	refused        int // the part of that share which would have changed its sign
	toldIn         int // the place of a credit that has taken this one's worth, or 0
}

// books give every part of a score to a principle. Both explanation and emphasis read them.
// They allocate nothing once they have grown.
type books struct {
	tracer
	trace    term.Trace
	position *board.Position
	credits  []credit // the first is what the kinds of men are worth beyond the usual count

	entered []int // for each record of the trace, the place of its credit, or 0
	pulls   []int // scratch, by credit

	// What the learned tables say beyond their norms, and no principle has claimed.
	stances [64]int       // of each man's square
	pairs   [64][64]int32 // of each two men

	roles     [64]int        // the place of the credit that describes each man
	described board.Bitboard // the men that have one
	claimants []int
}

// keep replaces the credits with a position's, and returns its score, which they add up to.
func (b *books) keep(p *board.Position, tally Tally) Score {
	score := b.enter(p, tally)
	if b.trace.Related {
		rules := rulesBySlot()
		b.splitTables(tally.view)
		b.assignRoles(rules)
		b.gatherUnderRoles(rules)
		b.settleClaims(rules)
		b.settleMen()
		b.settleProducts()
	}
	if b.credits[0].side = p.Turn(); b.credits[0].exact < 0 {
		b.credits[0].side = p.Turn().Other()
	}
	return score
}

// enter replaces the credits with the named terms of a position, each at its own weight, and returns its score.
func (b *books) enter(p *board.Position, tally Tally) Score {
	score := b.follow(p, tally, &b.trace)
	b.position, b.credits = p, append(b.credits[:0], credit{slot: pieceWorth.Slot})
	b.entered = b.entered[:0]
	rules := rulesBySlot()
	for i := range b.trace.Records {
		r, place := &b.trace.Records[i], 0
		switch exact := b.forMover(fine*r.Worth, r.Side); {
		case exact == 0 && r.Concert == 0:
		case rules[r.Slot].isWorth:
			b.credits[0].exact += exact
		case !rules[r.Slot].isPlacement:
			place, b.credits = len(b.credits), append(b.credits, credit{slot: r.Slot, side: r.Side, pieces: r.Pieces, others: r.Others, exact: exact})
		}
		b.entered = append(b.entered, place)
	}
	return score
}

var pieceWorth = term.PieceWorth(board.Pawn).Term()

// forMover blends what a side gains.
func (b *books) forMover(worth term.Pair, side board.Color) int {
	return worth.Blend(b.trace.Phase) * b.sign(side)
}

// sign is 1 for the side to move, and -1 for the other.
func (b *books) sign(side board.Color) int { return 1 - 2*int(side^b.position.Turn()) }

// splitTables takes placement and relations apart by their norms.
func (b *books) splitTables(view term.View) {
	p, turning := b.position, view.Turning(board.White)
	norms, sign, phase := normsOf(p, view), 1-2*int(p.Turn()), b.trace.Phase
	var stances [64]term.Pair
	var worth term.Pair
	for men := p.Occupied(); men != 0; men = men.Rest() {
		s := men.First() & 63
		piece := p.PieceAt(s) & 15
		here := place(piece, s, turning)
		row, kind, squares := rowOf(piece, s, view), kindAt(here), &norms.squares[here]
		stance := stances[s] + fine*placementOf(piece, s, view) - norms.placement[kind]
		worth += norms.placement[kind]
		for partners := men.Rest(); partners != 0; partners = partners.Rest() {
			t := partners.First() & 63
			there := place(p.PieceAt(t), t, turning)
			partner := kindAt(there)
			anywhere, ours, theirs := norms.anywhere[kind][partner], squares[partner], norms.squares[there][kind]
			worth, stance, stances[t] = worth+anywhere, stance+ours, stances[t]+theirs
			rest := int32(sign * (fine*row[there].pair() - anywhere - ours - theirs).Blend(phase))
			b.pairs[s][t], b.pairs[t][s] = rest, rest
		}
		b.stances[s] = sign * stance.Blend(phase)
	}
	b.credits[0].exact += sign * worth.Blend(phase)
}

// take adds to a credit, unless that would turn an asset into a weakness or a weakness into an asset.
func (c *credit) take(amount int) bool {
	if sameSign(c.exact, c.exact+amount) {
		c.exact += amount
		return true
	}
	return false
}

func sameSign(a, b int) bool { return a > 0 && b > 0 || a < 0 && b < 0 }
