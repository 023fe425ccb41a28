package coach

import (
	"strings"

	"precept/board"
	"precept/eval"
)

// attack is a line seen by the side that may profit from it.
type attack struct {
	line
	side  board.Color
	first int // that side's first ply: 1 when the line begins with the other side's error
}

func (l line) attackFrom(first int) attack { return attack{l, l.at(first).Turn(), first} }

// standing returns the line's score for the attacker, counted from its first move.
func (a attack) standing() eval.Score {
	if a.first == 0 {
		return a.score
	}
	return -plyLater(a.score)
}

// win tells what a line that ends with a win of material has won, and by which tactic.
// So much of it was given: the attacker had that coming in any case.
func (a attack) win(given int) finding {
	a = a.trimmed()
	total := a.gain(a.side, len(a.moves))
	// A capture by the other side counts against the gain if it is avenged, or if it was that side's choice and not its due.
	from := 0
	if a.first == 1 && a.captures(0) && !a.avenged() && (given == 0 || total <= 0) {
		from, total = 1, total-a.gain(a.side, 1)
	}
	var main prize
	for _, p := range a.prizes() {
		// The first prize is the reason, and later ones are consequences, unless it is small beside them.
		if p.net > main.net && 2*main.net < total {
			main = p
		}
	}
	if main.net == 0 || total <= 0 || main.net < seriousWorth && !main.isBrisk() {
		return finding{}
	}
	won := main.tactic()
	if won.verb == "" {
		won.verb, won.object = "win", a.spoils(a.side, from, len(a.moves))
		// After other exchanges, the balance may not hold the piece that the tactic is about.
		victim := a.at(main.ply).Captured(main.move())
		if won.isNamed() && victim >= board.Rook && !strings.Contains(won.object, victim.String()) {
			won.object = "material"
		}
	}
	won.prize, won.shown, won.worth = main, a, total
	return won
}

// avenged reports whether the piece that moves first can be taken where it lands, and is, so that the two make one exchange.
func (a attack) avenged() bool {
	if m := a.moves[0]; m.IsCastle() || !a.retakes(1) && danger(a.at(1), m.To()) == 0 {
		return false
	}
	for ply := 1; ply < len(a.moves) && a.stays(a.moves[0].To(), 1, ply); ply++ {
		if a.moves[ply].To() == a.moves[0].To() {
			return true
		}
	}
	return false
}

// trimmed leaves out what follows the win of a piece, if that is a lesser gain or the loss of a stray pawn.
func (a attack) trimmed() attack {
	gained := func(ply int) int { return a.gain(a.side, ply) - a.gain(a.side, a.first) }
	total := gained(len(a.moves))
	for ply := a.first + 1; ply < len(a.moves); ply++ {
		gain := gained(ply)
		more := gain >= seriousWorth && total > gain && total <= 2*gain
		strayPawn := total >= seriousWorth && gain == total+pawnWorth && pieces(a.at(ply)) == pieces(a.end())
		if (gain == total || more || strayPawn) && a.changesMaterial(ply-1) && !a.retakes(ply) {
			a.line = newLine(a.at(0), a.moves[:ply], a.score)
			break
		}
	}
	return a
}

// isBrisk reports whether a line wins its prize by one attack, or by checks and captures alone.
// A pawn that takes longer to fall is not what a move is about.
func (p prize) isBrisk() bool {
	for ply := p.first; ply < p.ply; ply += 2 {
		attacks := p.ply == p.first+2 && (p.forcing(ply) || !p.hangsAt(ply))
		if !p.checks(ply) && !p.captures(ply) && !attacks {
			return false
		}
	}
	for ply := p.ply + 2; ply <= p.last; ply += 2 {
		if !p.forcing(ply) {
			return false // the square only happens to be that of an earlier trade
		}
	}
	return p.ply <= p.first+4
}

// prize is an exchange of captures on one square, out of which the attacker comes ahead.
type prize struct {
	attack
	ply  int // the attacker's first capture or promotion in it
	last int // its last ply
	net  int
}

// runPlies is how long a pawn's run may take.
const runPlies = 13

// prizes lists the exchanges that the attacker wins, in order.
func (a attack) prizes() (found []prize) {
	counted := make([]bool, len(a.moves))
	for start := range a.moves {
		if counted[start] || !a.changesMaterial(start) {
			continue
		}
		if start < a.first && !a.avenged() {
			continue
		}
		p := prize{attack: a, ply: -1}
		// Checks and other captures may come between a capture and the recapture.
		for ply := start; ply < len(a.moves) && (ply == start || a.moves[ply].From() != a.moves[start].To()); ply++ {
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

// isVolunteered reports whether the victim is lost only through a quiet defence that nothing on the board called for.
func (p prize) isVolunteered() bool {
	ply := p.ply - 1
	return ply > p.first && p.captures(p.ply) && !p.hangsAt(ply) && !p.at(ply).InCheck() && !p.captures(ply) &&
		danger(p.at(ply), p.moves[ply].From()) == 0
}

// couldLeave reports whether a victim that hangs is given time to get away, so that its hanging is not why it falls.
func (p prize) couldLeave() bool {
	return p.ply > p.first && !p.forcing(p.first) && !p.at(p.first).InCheck() && canFlee(p.at(p.first+1), p.victimAt(p.first+1))
}

// sellsItself reports whether the victim, being lost anyway, captures something just before it is taken.
func (p prize) sellsItself() bool {
	return p.captures(p.ply-1) && p.moves[p.ply-1].To() == p.move().To()
}

// setUps lists the attacker's moves that may have prepared the capture, the earliest first.
func (p prize) setUps() (plies []int) {
	for ply := p.first; ply < p.ply; ply += 2 {
		plies = append(plies, ply)
	}
	return plies
}
