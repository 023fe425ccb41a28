package syzygy

import "precept/board"

// Result returns the result of perfect play under the fifty-move rule, with the position's own clock.
// A win that would come too late is a CursedWin, and such a loss a BlessedLoss.
// Unless the clock is at zero, a Win or a Loss needs the .rtbz file.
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
	r := referee{tables: t}
	switch r.judge(p, v.result, d, fiftyMoves-p.HalfmoveClock()) {
	case inTime:
		return v.result, true
	case tooLate:
		return v.result.spoiled(), true
	}
	return Draw, false
}

// A verdict says whether a win comes before the fifty moves run out.
type verdict int

const (
	unsettled verdict = iota
	inTime
	tooLate
)

// patience is how many moves a referee tries before giving up, which takes some milliseconds.
const patience = 10_000

// A referee settles the case that rounding leaves open: a distance that just fits the plies left,
// and may be one more. It follows the lines of best play to their end, and counts.
type referee struct {
	tables *Tables
	tried  int
	known  map[deadline]verdict
}

type deadline struct {
	position board.Key
	plies    int
}

// judge says whether a won or lost position, with distance d, is decided within some plies.
func (r *referee) judge(p *board.Position, result WDL, d distance, plies int) verdict {
	switch {
	case d.plies > plies:
		return tooLate
	case d.plies < plies || !d.rounded:
		return inTime
	}
	key := deadline{p.Key(), plies}
	if _, seen := r.known[key]; !seen {
		if r.known == nil {
			r.known = map[deadline]verdict{}
		}
		r.known[key] = r.tryMoves(p, result, plies)
	}
	return r.known[key]
}

// tryMoves looks for a winner's move that is in time, or a loser's that holds out.
func (r *referee) tryMoves(p *board.Position, result WDL, plies int) verdict {
	sought, otherwise := inTime, tooLate
	if result == Loss {
		sought, otherwise = tooLate, inTime
	}
	var next board.Position
	var list board.MoveList
	p.Generate(&list, board.AllMoves)
	for _, m := range list.Moves() {
		next = p.Play(m)
		v, ok := r.tables.value(&next)
		if r.tried++; !ok || r.tried > patience {
			return unsettled
		}
		if v.result != -result {
			continue
		}
		d, ok := r.tables.moveDistance(&next, v)
		if !ok {
			return unsettled
		}
		if verdict := r.judgeMove(&next, result, d, plies); verdict == sought || verdict == unsettled {
			return verdict
		}
	}
	return otherwise
}

// judgeMove is judge for the move that led to a position, with that move's result and distance.
func (r *referee) judgeMove(next *board.Position, result WDL, d distance, plies int) verdict {
	d.plies--
	return r.judge(next, -result, d, plies-1)
}
