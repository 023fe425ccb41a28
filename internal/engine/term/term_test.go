package term

import (
	"slices"
	"testing"
)

func TestPairsKeepNegativeHalvesApart(t *testing.T) {
	if sum := P(-5, 3)*4 + P(2, -20); sum.Middle() != -18 || sum.End() != -8 {
		t.Errorf("got %d, %d", sum.Middle(), sum.End())
	}
}

func TestTableIsInOrderAndUsesEveryPrinciple(t *testing.T) {
	used := map[string]bool{}
	for _, term := range Table {
		used[term.Principle] = true
		if term.Rule.Is(Fixed) && term.Set != nil && len(term.Set) != term.Size || !slices.ContainsFunc(Principles, func(p Principle) bool { return p.ID == term.Principle }) {
			t.Errorf("%s has size %d and principle %q", term.Name, term.Size, term.Principle)
		}
	}
	if len(used) != len(Principles) {
		t.Errorf("terms use %d of the %d principles", len(used), len(Principles))
	}
}

func TestWeightsKeepTheirDirection(t *testing.T) {
	for slot := range Slots {
		term, w := slot.Term(), Weights[slot]
		halves := []int{w.Middle(), w.End()}
		if term.Rule.Is(MiddleOnly) {
			halves = halves[:1]
		} else if term.Rule.Is(EndOnly) {
			halves = halves[1:]
		}
		if term.Rule.Is(Bonus) && slices.Min(halves) < Floor || term.Rule.Is(Penalty) && slices.Max(halves) > -Floor {
			t.Errorf("%s has the weights %v", term.Name, halves)
		}
		if term.Rule.Is(Rising) && int(slot-term.Slot)%term.Shape.Run() > 0 && (w.Middle() < Weights[slot-1].Middle() || w.End() < Weights[slot-1].End()) {
			t.Errorf("%s falls at its case %d", term.Name, slot-term.Slot)
		}
	}
}
