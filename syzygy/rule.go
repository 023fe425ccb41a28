package syzygy

import "precept/board"

// Result returns the result of perfect play under the fifty-move rule, with the position's own clock.
// A win that would come too late is a CursedWin, and such a loss a BlessedLoss.
// Unless the clock is at zero, a Win or a Loss needs the .rtbz file.
//
// When the result hangs on the one ply that a file rounds away, the best lines are played out and counted.
// If they are too many for some milliseconds, those left are taken to end with a move of the winner's, as nearly all do.
func (t *Tables) Result(p *board.Position) (result WDL, ok bool) {
	if !t.covers(p) {
		return Draw, false
	}
	v, ok := t.value(p)
	if !ok || !v.result.decisive() || p.HalfmoveClock() == 0 || checkmated(p) {
		return v.result, ok
	}
	d, ok := t.distance(p, v)
	if !ok {
		return Draw, false
	}
	if r := (referee{tables: t}); !r.inTime(p, v.result, d, fiftyMoves-p.HalfmoveClock()) {
		return v.result.spoiled(), true
	}
	return v.result, true
}

// patience is how many moves a referee tries.
const patience = 2000

// A referee settles the case that rounding leaves open: a distance that just fits the plies left, and may be one more.
type referee struct {
	tables *Tables
	tried  int
}

// inTime reports whether a won or lost position, with distance d, is decided within some plies.
func (r *referee) inTime(p *board.Position, result WDL, d distance, plies int) bool {
	if d.plies != plies || !d.rounded {
		return d.plies <= plies
	}
	winning := result == Win
	winnerMovesLast := plies%2 == count(winning)
	var next board.Position
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		if r.tried++; r.tried > patience {
			return winnerMovesLast
		}
		next = p.Play(m)
		v, ok := r.tables.value(&next)
		if ok && v.result != -result {
			continue
		}
		d, known := r.tables.moveDistance(&next, v)
		if !ok || !known {
			return winnerMovesLast
		}
		// The winner needs one move that is in time, and the loser one that is not.
		if r.moveInTime(&next, result, d, plies) == winning {
			return winning
		}
	}
	return !winning
}

// moveInTime is inTime for the move that led to a position, with that move's result and distance.
func (r *referee) moveInTime(next *board.Position, result WDL, d distance, plies int) bool {
	d.plies--
	return r.inTime(next, -result, d, plies-1)
}
