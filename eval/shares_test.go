package eval

import (
	"testing"

	"precept/board"
	"precept/internal/engine/term"
)

func TestProductsAreSharedAmongNamedTerms(t *testing.T) {
	var named, nameless int
	tracer, trace := new(tracer), new(term.Trace)
	eachRandomMove(20, func(_ *board.Position, _ board.Move, p *board.Position) {
		if tracer.follow(p, NewTally(p), trace); trace.Phase < term.FullPhase*3/4 {
			return
		}
		sum := trace.Concert
		for _, r := range trace.Records {
			if r.Concert != 0 && (!r.Slot.Term().InConcert() || r.Slot.Term().Sentence == "") {
				t.Fatalf("%s: %s has a share, and no words for it", p.FEN(), r.Slot.Term().Name)
			}
			sum, named = sum+r.Concert*(1-2*int(r.Side)), named+abs(r.Concert)
		}
		if want := heldInBounds(products(&tracer.scorer.sums, trace.Phase)); sum != want {
			t.Fatalf("%s: the shares add up to %d of %d", p.FEN(), sum, want)
		}
		nameless += abs(trace.Concert)
	})
	if nameless*5 >= named {
		t.Errorf("the terms have %d, and %d is left without a name", named, nameless)
	}
}

// The products must not undo what the rules of each term promise.
func TestAnExtraManIsWorthHaving(t *testing.T) {
	for _, extra := range []string{"N", "B", "R", "Q"} {
		without := Evaluate(mustFEN(t, "r2q1rk1/pp2bppp/2n1pn2/3p4/3P4/2N1PN2/PP2BPPP/R2Q1RK1"))
		if with := Evaluate(mustFEN(t, "r2q1rk1/pp2bppp/2n1pn2/3p4/3P4/2N1PN2/PP1"+extra+"BPPP/R2Q1RK1")); with < without+200 {
			t.Errorf("an extra %s takes the score from %s to %s", extra, without, with)
		}
	}
	if score := Evaluate(mustFEN(t, "6rk/6rr/8/8/8/QQQQQQ2/QQQQQQ2/QQQQQQK1")); score < 3000 {
		t.Errorf("eighteen queens score %s", score)
	}
}
