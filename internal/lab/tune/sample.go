package tune

import (
	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
)

// A feature is how often a weight counts in a position.
type feature struct {
	slot  int32
	count float32
}

const unscaled term.Slot = -1

// A sample is a position reduced to what the evaluation counted in it. Its pairs are by side.
// One is filled again and again, since tens of millions would not fit in memory.
type sample struct {
	plain, danger [2][]feature
	inputs        [2][]feature // to the products
	prospects     [2][]feature // those that apply if that side leads
	scale         [2]term.Slot // the same, or unscaled
	early         float64      // the phase, from 1 down to 0
	men           roster

	term.Counts
}

// rules and isInput save following each slot to its term, millions of times over.
var rules, isInput = func() (rules [term.Slots]term.Rule, isInput [term.Slots]bool) {
	for slot := range term.Slots {
		rules[slot], isInput[slot] = slot.Term().Rule, slot.Term().InConcert()
	}
	return rules, isInput
}()

func (s *sample) fill(p *board.Position) {
	eval.Count(p, &s.Counts)
	s.early, s.scale = float64(s.Phase)/term.FullPhase, [2]term.Slot{unscaled, unscaled}
	for side := range 2 {
		s.plain[side], s.danger[side], s.inputs[side], s.prospects[side] = s.plain[side][:0], s.danger[side][:0], s.inputs[side][:0], s.prospects[side][:0]
	}
	for _, c := range s.List {
		f, side := feature{int32(c.Row()), float32(c.Times())}, c.Side()
		switch rule := rules[f.slot]; {
		case rule.Is(term.Scale):
			s.scale[side] = term.Slot(f.slot)
		case rule.Is(term.Prospect):
			s.prospects[side] = append(s.prospects[side], f)
		case rule.Is(term.Danger):
			s.danger[side] = append(s.danger[side], f)
		default:
			s.plain[side] = append(s.plain[side], f)
		}
		if isInput[f.slot] && s.Related {
			s.inputs[side] = append(s.inputs[side], f)
		}
	}
	if s.men.muster(p); !s.Related {
		s.men.count = [2]uint8{}
	}
}

// addSubtotal gives the products a sum of other terms, and returns how much its count grows with each centipawn.
func (s *sample) addSubtotal(slot term.Slot, side int, centipawns float64) (slope float64) {
	s.inputs[side] = append(s.inputs[side], feature{int32(slot), float32(min(centipawns, term.MostSubtotal) / term.SubtotalStep)})
	return float64(one(centipawns < term.MostSubtotal)) / term.SubtotalStep
}
