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

// tacticPlies is how soon a tactic must bear fruit. A pawn's run may take longer.
const tacticPlies = 6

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

// setUps lists the attacker's moves that may have prepared the capture, the latest first.
func (p prize) setUps() (plies []int) {
	for ply := p.ply - 2; ply >= max(p.first, p.ply-4); ply -= 2 {
		plies = append(plies, ply)
	}
	return plies
}

// kept returns how much of a gain is left once the fight is over, and still is further along the line.
func (p prize) kept() int {
	calm := p.quietFrom(p.last + 1)
	return min(p.gain(p.side, calm), p.gain(p.side, max(calm, p.horizon())))
}

// shown returns how many plies show the gain without overstating it.
func (p prize) shown() int {
	calm := p.quietFrom(p.last + 1)
	for ply := p.last + 1; ply < calm; ply++ {
		midExchange := p.captures(ply) && p.moves[ply].To() == p.moves[ply-1].To()
		if gain := p.gain(p.side, ply); gain > 0 && gain <= p.gain(p.side, calm) && !midExchange {
			return ply
		}
	}
	return calm
}

// win is material that a line wins, and how.
type win struct {
	finding        // its text is a clause that says why, if a tactic is named
	worth   int    // how much
	spoils  string // the same in words
}

// findWin finds the material that the attacker wins, and the most telling tactic that wins it.
// It passes over the pieces that start on the given squares.
func (a attack) findWin(except ...board.Square) (best win) {
	rank := func(w win) int {
		if w.reason == material {
			return len(Tactics())
		}
		return slices.Index(Tactics(), w.reason)
	}
	calm := len(a.moves)
	for _, p := range a.prizes() {
		// Only the first fight counts: what follows it is a consequence.
		if p.ply > calm {
			break
		}
		kept := p.kept()
		incidental := p.net < seriousWorth && 2*p.net < kept
		if kept < pawnWorth || incidental || 3*kept < min(p.net, 3*seriousWorth) || slices.Contains(except, p.victimAt(0)) {
			continue
		}
		found := win{finding: p.tactic(), worth: kept, spoils: "material"}
		if found.reason != Promotion && p.ply > a.first+tacticPlies+2 {
			continue
		}
		if found.plies = p.shown(); p.gain(p.side, found.plies) <= kept+pawnWorth {
			found.spoils = p.spoils(p.side, found.plies)
		}
		if best.worth == 0 {
			best, calm = found, p.quietFrom(p.last+1)
		} else if rank(found) < rank(best) && 2*p.net >= kept {
			best = found
		}
	}
	return best
}

// victims returns the starting squares of the pieces that the attacker wins for good.
func (a attack) victims() (squares []board.Square) {
	for _, p := range a.prizes() {
		if p.ply <= a.horizon() && 2*p.kept() >= p.net {
			squares = append(squares, p.victimAt(0))
		}
	}
	return squares
}
