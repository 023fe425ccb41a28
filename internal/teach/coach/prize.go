package coach

import (
	"slices"

	"precept/board"
)

// attack is a line seen by the side that may profit from it.
type attack struct {
	line
	side  board.Color
	first int // that side's first ply: 1 when the line begins with the other side's error
}

func (l line) attackFrom(first int) attack { return attack{l, l.at(first).Turn(), first} }

// prize is an exchange of captures on one square, out of which the attacker comes ahead.
type prize struct {
	attack
	ply  int // the attacker's first capture or promotion in it
	last int // its last ply
	net  int
}

// How soon a tactic must bear fruit, and how long a pawn's run may take.
const (
	tacticPlies = 6
	runPlies    = 12
)

// prizes lists the exchanges that the attacker wins, in order.
func (a attack) prizes() (found []prize) {
	counted := make([]bool, len(a.moves))
	for start := range a.moves {
		if counted[start] || !a.changesMaterial(start) {
			continue
		}
		p := prize{attack: a, ply: -1}
		// Checks and other captures may come between a capture and the recapture.
		for ply, end := start, a.quietFrom(start); ply < end; ply++ {
			if ply > start && a.moves[ply].From() == a.moves[start].To() {
				break
			}
			if a.moves[ply].To() == a.moves[start].To() && a.changesMaterial(ply) {
				counted[ply], p.last = true, ply
				p.net += a.gain(a.side, ply+1) - a.gain(a.side, ply)
				if p.ply < 0 && a.at(ply).Turn() == a.side {
					p.ply = ply
				}
			}
		}
		if p.net > 0 {
			found = append(found, p)
		}
	}
	return found
}

func (p prize) move() board.Move { return p.moves[p.ply] }

func (p prize) promotes() bool { return p.move().Promotion() != board.NoPieceType }

// victimAt returns where the piece that is won stands before a ply.
// For a promotion that captures nothing, it is the empty square.
func (p prize) victimAt(ply int) board.Square {
	s := p.move().To()
	if p.move().IsEnPassant() {
		s = s.Ahead(p.side.Other())
	}
	if !p.captures(p.ply) {
		return s
	}
	return p.traceBack(s, p.ply, ply)
}

// takerAt returns where the piece that takes the prize stands before a ply.
func (p prize) takerAt(ply int) board.Square { return p.traceBack(p.move().From(), p.ply, ply) }

// hangsAt reports whether the victim could simply be taken before a ply, with no need of a tactic.
func (p prize) hangsAt(ply int) bool {
	return danger(p.at(ply), p.victimAt(ply)) >= min(p.net, seriousWorth)
}

// sellsItself reports whether the victim, being lost anyway, captures something just before it is taken.
func (p prize) sellsItself() bool {
	return p.captures(p.ply-1) && p.moves[p.ply-1].To() == p.move().To()
}

// forcedUpTo reports whether the attacker makes only checks, captures and attacks on pieces before a ply.
// After a quiet move the defender has a free choice, and the line shows just one of many. A piece is not
// given up freely, though, so the win of one may begin with a quiet move.
func (p prize) forcedUpTo(ply int) bool {
	for earlier := p.first; earlier < ply; earlier += 2 {
		if !p.checks(earlier) && !p.captures(earlier) && !p.threatens(earlier) && (earlier > p.first || p.net < seriousWorth) {
			return false
		}
	}
	return true
}

// threatens reports whether the piece moved at a ply threatens to win a piece.
func (l line) threatens(ply int) bool {
	m, after := l.moves[ply], l.at(ply+1)
	return !m.IsCastle() && slices.ContainsFunc(targets(after, m.To()).Squares(), func(s board.Square) bool {
		return stake(after, m.To(), s) >= seriousWorth
	})
}

// setUps lists the attacker's moves that may have prepared the capture, the latest first.
func (p prize) setUps() (plies []int) {
	for ply := min(p.ply-2, p.first+4); ply >= p.first; ply -= 2 {
		if p.forcedUpTo(ply) {
			plies = append(plies, ply)
		}
	}
	return plies
}

// kept returns how much of a gain is left once the fight is over, and still is further along the line.
func (p prize) kept() int {
	calm := p.quietFrom(p.last + 1)
	return min(p.gain(p.side, calm), p.gain(p.side, max(calm, p.horizon())))
}

// shown returns how few plies show the gain fairly. Beside a piece, a stray pawn is not worth more moves.
func (p prize) shown() int {
	calm := p.quietFrom(p.last + 1)
	for ply := p.last + 1; ply < calm; ply++ {
		gain, most := p.gain(p.side, ply), p.gain(p.side, calm)
		if most >= seriousWorth+pawnWorth {
			most += pawnWorth
		}
		midExchange := p.captures(ply) && p.moves[ply].To() == p.moves[ply-1].To()
		if gain >= min(p.kept(), p.net) && gain <= most && !midExchange {
			return ply
		}
	}
	return calm
}

// wonIn reports whether another line wins the same piece, for much the same price.
func (p prize) wonIn(other []prize) bool {
	return slices.ContainsFunc(other, func(o prize) bool {
		if o.victimAt(0) != p.victimAt(0) {
			return false
		}
		if p.net < seriousWorth {
			return o.ply <= shortestLine // a doomed pawn can be left for later
		}
		if o.ply <= p.ply && o.net >= p.net {
			return true
		}
		return o.ply <= p.ply+4 && 3*o.net >= 2*p.net && 2*o.kept() >= p.kept()
	})
}
