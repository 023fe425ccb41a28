package tune

import (
	"precept/board"
	"precept/internal/engine/term"
)

// usage is how much each weight is used, in some of the training positions.
type usage struct {
	times  [term.Slots]float64
	inputs [term.Slots]struct{ times, sum, squares float64 } // of a side's count
	sides  float64
	counts [term.Slots]float32 // room to work in
}

func (u *usage) add(s *sample) {
	for side := range 2 {
		u.sides += float64(one(s.Related))
		for _, f := range s.plain[side] {
			u.times[f.slot]++
		}
		counts := &u.counts
		for _, f := range s.inputs[side] {
			counts[f.slot] += f.count
		}
		for _, f := range s.inputs[side] {
			if count, in := float64(counts[f.slot]), &u.inputs[f.slot]; count != 0 {
				in.times, in.sum, in.squares, counts[f.slot] = in.times+1, in.sum+count, in.squares+count*count, 0
			}
		}
	}
}

// constrain moves the weights to the nearest that keep every term's rule.
func (w *Weights) constrain(u *usage) {
	for _, t := range term.Table {
		if t.Rule.Is(term.Fixed) {
			continue
		}
		weights := w[t.Slot:][:t.Size]
		for half := range 2 {
			for first, run := 0, t.Shape.Run(); t.Rule.Is(term.Rising) && first < t.Size; first += run {
				makeRising(weights[first:][:run], half, u.times[t.Slot:][first:])
			}
			least, most := t.Rule.Limits(half == end)
			for i := range weights {
				weights[i][half] = min(max(weights[i][half], float64(least)), float64(most))
			}
		}
	}
}

// makeRising replaces each run of weights that falls by its mean (isotonic regression).
// Rare cases give way to common ones.
func makeRising(weights [][2]float64, half int, uses []float64) {
	type run struct {
		mean, uses float64
		length     int
	}
	var runs []run
	for i := range weights {
		next := run{weights[i][half], uses[i] + 1, 1}
		for len(runs) > 0 && runs[len(runs)-1].mean > next.mean {
			last := runs[len(runs)-1]
			total := last.uses + next.uses
			next = run{(last.mean*last.uses + next.mean*next.uses) / total, total, last.length + next.length}
			runs = runs[:len(runs)-1]
		}
		runs = append(runs, next)
	}
	for _, r := range runs {
		for i := range r.length {
			weights[i][half] = r.mean
		}
		weights = weights[r.length:]
	}
}

// centre moves the mean of each piece's mobility and placement tables into its worth.
// Every piece uses exactly one weight of each, so no score changes.
func (w *Weights) centre(u *usage) {
	mobility := [...]term.Slot{
		board.Knight: term.KnightMobility(0), board.Bishop: term.BishopMobility(0),
		board.Rook: term.RookMobility(0), board.Queen: term.QueenMobility(0),
	}
	for kind := board.Pawn; kind <= board.King; kind++ {
		worth := new([2]float64) // the kings' worth cancels out
		if kind != board.King {
			worth = &w[term.PieceWorth(kind)]
		}
		if kind != board.King && kind != board.Pawn {
			w.shift(u, mobility[kind], worth)
		}
		w.shift(u, term.Placement(kind, board.A1), worth)
		w.shift(u, term.PlacementByEnemy(kind, board.A1), worth)
	}
}

func (w *Weights) shift(u *usage, first term.Slot, worth *[2]float64) {
	weights, uses := w[first:][:first.Term().Shape.Run()], u.times[first:]
	for half := range 2 {
		sum, total := 0.0, 0.0
		for i := range weights {
			sum, total = sum+weights[i][half]*uses[i], total+uses[i]
		}
		mean := sum / max(total, 1)
		for i := range weights {
			weights[i][half] -= mean
		}
		worth[half] += mean
	}
}

// AtFloor names the terms whose every weight the games would push below what their principle allows.
func (w *Weights) AtFloor() (names []string) {
	for _, t := range term.Table {
		highest := 0
		for slot := t.Slot; slot < t.Slot+term.Slot(t.Size); slot++ {
			pair := w.pair(slot)
			highest = max(highest, pair.Middle(), -pair.Middle(), pair.End(), -pair.End())
		}
		if t.Rule.Is(term.Bonus|term.Penalty) && !t.Rule.Is(term.Fixed) && highest <= term.Floor {
			names = append(names, t.Name+" ("+t.Principle+")")
		}
	}
	return names
}
