package search

import (
	"precept/board"
	"precept/eval"
)

// drawAt returns the worth of a draw to the side that moves at a ply, given the root's contempt for one.
func drawAt(ply int, contempt eval.Score) eval.Score { return contempt * eval.Score(ply&1*2-1) }

// drawn reports whether the rules, or a repetition that either side could keep up, draw the game at f.
func (w *worker) drawn(f *frame) bool {
	p := &f.position
	if p.HalfmoveClock() >= fiftyMoves {
		return !p.InCheck() || p.HasLegalMove()
	}
	// Whoever can repeat once inside the search can do so again. A position from
	// the game itself must really be coming for the third time.
	seen := false
	for back := 4; back <= f.reversible; back += 2 {
		if w.keys[fiftyMoves+f.ply-back] == p.Key() {
			if back < f.ply || seen {
				return true
			}
			seen = true
		}
	}
	return p.InsufficientMaterial()
}

// canRepeat reports whether one move goes back to a position earlier in the line, so that a draw is there for the taking.
func (w *worker) canRepeat(f *frame) bool {
	p := &f.position
	ours, theirs := p.ByColor(p.Turn()), p.ByColor(p.Turn().Other())
	earlier := f.parent
	for back := 3; back <= f.reversible && back < f.ply; back += 2 {
		earlier = earlier.parent.parent
		then := earlier.position.ByColor(p.Turn())
		if earlier.position.ByColor(p.Turn().Other()) != theirs || (then^ours).Count() != 2 {
			continue
		}
		from, to := (ours &^ then).First(), (then &^ ours).First()
		p.Generate(&w.list, board.QuietMoves)
		for _, m := range w.list.Moves() {
			if m.From() == from && m.To() == to && p.GuessKey(m) == earlier.position.Key() {
				return true
			}
		}
	}
	return false
}

// playedOn begins the count again in a position whose fifty-move draw nobody has claimed.
func playedOn(p *board.Position) board.Position {
	if p.HalfmoveClock() < fiftyMoves {
		return *p
	}
	return p.WithClock(0)
}
