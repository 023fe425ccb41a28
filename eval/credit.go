package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// A credit is a part of the score, under the term that it is told by.
type credit struct {
	term.Record
	exact      int  // for the side to move, term.FullPhase times too large
	scalesLead bool // it is a share of all the rest
}

// books give every part of a score to a principle. Both explanation and emphasis read them.
// They allocate nothing once they have grown.
type books struct {
	tracer
	trace   term.Trace
	credits []credit
}

// keep replaces the credits with a position's, and returns its score, which they add up to.
func (b *books) keep(p *board.Position, tally Tally) Score {
	score := b.follow(p, tally, &b.trace)
	b.credits = b.credits[:0]
	enter := func(r term.Record) {
		exact := r.Worth.Blend(b.trace.Phase)
		if r.Side != p.Turn() {
			exact = -exact
		}
		b.credits = append(b.credits, credit{r, exact, r.Slot == term.FiftyMoves || r.Slot.Term().Rule.Is(term.Prospect|term.Scale)})
	}
	for _, r := range b.trace.Records {
		enter(r)
	}
	if b.trace.Related {
		enter(term.Record{Slot: term.Coordination, Worth: b.trace.Relations})
	}
	return score
}
