package coach

import (
	"iter"
	"slices"

	"precept/board"
)

// prize is an exchange of captures on one square, out of which the side that moves first in a line comes ahead.
type prize struct {
	ply      int // that side's first capture or promotion in it
	last     int // its last ply
	net      int
	promotes bool
}

const (
	// followable is the most plies that a learner is asked to follow.
	followable = 7
	// plainPlies is the most that can be trusted where the defender has a choice, and little is won or nothing is at stake.
	plainPlies = 5
	// runPlies is how long a pawn's run may take.
	runPlies = 13
)

// prizes lists the exchanges that a line wins, in order. What an error has just captured counts against its own loss.
func (s scene) prizes() (found []prize) {
	counted, first := map[int]bool{}, 0
	if s.punishes && !s.regains {
		first = -1
	}
	for start := first; start < len(s.moves); start++ {
		if counted[start] || !s.changesMaterial(start) {
			continue
		}
		p, square := prize{ply: -1}, s.move(start).To()
		// Checks and other captures may come between a capture and the recapture.
		for ply := start; ply < min(len(s.moves), max(p.last, start)+6) && (ply == start || s.move(ply).From() != square); ply++ {
			if s.move(ply).To() == square && s.changesMaterial(ply) {
				counted[ply], p.last = true, ply
				if ply%2 == 0 && (p.ply < 0 || s.isBait(p, ply)) {
					p.ply, p.promotes = ply, s.move(ply).Promotion() != board.NoPieceType
				}
				p.net += s.lead(ply+1) - s.lead(ply)
			}
		}
		if p.net > 0 {
			found = append(found, p)
		}
	}
	slices.SortStableFunc(found, func(a, b prize) int { return a.ply - b.ply })
	return found
}

// isBait reports whether an exchange has so far only brought a man to the square where a later ply wins it.
func (s scene) isBait(p prize, ply int) bool {
	return !p.promotes && p.net <= 0 && (!s.retakes(ply) || s.captured(ply) > s.mover(ply-2) && !s.at(p.ply).ExchangeAtLeast(s.moves[p.ply], seriousWorth))
}

// origin returns where the man that a prize wins stood before the line and the move that led to it.
// The prize of a promotion is known by the pawn.
func (l line) origin(p prize) board.Square {
	if p.promotes {
		return l.traceBack(l.moves[p.ply].From(), p.ply, -1)
	}
	return l.traceBack(l.capturedOn(p.ply), p.ply, -1)
}

// prizeOf finds the exchange in which a line wins so much by the man from a square, within so many plies.
func (s scene) prizeOf(origin board.Square, least, plies int) (prize, bool) {
	for _, p := range s.prizes() {
		if p.ply <= plies && p.net >= least && s.origin(p) == origin {
			return p, true
		}
	}
	return prize{}, false
}

// takes reports whether there is such an exchange.
func (s scene) takes(origin board.Square, least, plies int) bool {
	_, ok := s.prizeOf(origin, least, plies)
	return ok
}

// wins proposes how a line wins material: for each prize, every tactic that fits, and then the bare fact.
func (s scene) wins() iter.Seq[*claim] {
	return func(yield func(*claim) bool) {
		var won []scene
		for _, s.prize = range s.prizes() {
			if s.ply < followable || s.isRun() {
				won = append(won, s)
			}
		}
		for i, s := range won {
			shown, gain := s.upToPrize()
			// The first prize is the reason, and later ones are consequences, unless it is small beside them.
			if gain <= 0 || (s.net < pieceWorth || !s.at(s.ply).ExchangeAtLeast(s.taking(), 0)) && slices.ContainsFunc(won[i+1:], func(later scene) bool {
				_, more := later.upToPrize()
				return more >= gain && more >= seriousWorth && later.net > s.net && later.ply <= s.ply+4
			}) {
				continue
			}
			offer := func(c *claim) bool {
				c.prize, c.shown, c.gain = s.prize, shown, gain
				return yield(c)
			}
			for c := range s.propose(tactics) {
				if !offer(c) {
					return
				}
			}
			if c := s.declined(); c != nil && !offer(c) {
				return
			}
			if c := firstOf(s.propose(unnamed)); c != nil && !offer(c) {
				return
			}
		}
	}
}

// upToPrize returns the line as far as it takes to show the prize won, and all that it has gained by then.
// If a good part of that is soon given back, the line's spoils are left vague.
func (s scene) upToPrize() (shown line, gain int) {
	from := 0
	if s.punishes && !s.regains && s.captures(-1) && (s.retakes(0) || s.rival.lead(s.rival.horizon()) > s.lead(0)) {
		from = -1
	}
	calm := s.quietFrom(s.last + 1)
	for end := s.last + 1; end <= min(calm, max(followable+2, s.ply+2)); end++ {
		won, kept := s.lead(end)-s.lead(from), s.lead(calm)-s.lead(from)
		if !s.changesMaterial(end-1) || s.retakes(end) || min(won, kept) <= 0 {
			continue
		}
		// A piece that the defender's next move takes belongs to the count, whatever comes after.
		reply := end | 1
		exact := won-kept <= max(pawnWorth, won/3) && (!s.captures(reply) || s.lead(reply)-s.lead(s.settled(reply)) < seriousWorth)
		if exact || gain == 0 && kept >= seriousWorth {
			shown, gain = s.upTo(end), won
			kind := s.captured(s.ply) // after other trades, the balance may not hold the piece that the tactic is about
			hidden := kind >= board.Rook && surplus(s.at(end), s.side, kind) <= surplus(s.at(from), s.side, kind)
			if shown.countFrom, shown.vague = from, !exact || hidden; exact {
				break
			}
		}
	}
	return shown, gain
}

// isRun reports whether a late prize is still easy to follow: it takes only checks and captures, or little but the moves of a pawn.
func (s scene) isRun() bool {
	others := 0
	for _, ply := range s.setUps() {
		if (s.mover(ply) != board.Pawn || !s.promotes) && !s.at(ply).InCheck() && !s.checks(ply) && !s.captures(ply) {
			others++
		}
	}
	return s.promotes && s.ply < runPlies && others <= 2 || s.ply <= followable+1 && others == 0
}

// accepted returns the line in which the man that moves first is taken, if it can be.
func (s scene) accepted() (line, bool) {
	if s.retakes(1) {
		return s.line, true
	}
	takers := movesWhere(s.at(1), func(m board.Move) bool { return m.To() == s.moves[0].To() && !m.IsCastle() })
	if len(takers) == 0 || s.moves[0].IsCastle() {
		return line{}, false
	}
	return s.lineOf(s.game, preceded(s.moves[0], s.search(s.gameAt(1), s.nodes/2, takers...))), true
}

// declined explains a first move that seems to give a man away, by what happens if that man is taken.
func (s scene) declined() *claim {
	if s.retakes(1) || s.ply > 2 || s.at(0).ExchangeAtLeast(s.moves[0], s.at(0).Captured(s.moves[0]).Value()) {
		return nil
	}
	taken, ok := s.accepted()
	if !ok {
		return nil
	}
	aside := s.with(taken)
	aside.rival = s.rival
	why := firstOf(aside.propose(outcomes))
	if why == nil || !why.isMate() || taken.score.MateIn() > namedMateMoves {
		why = nil
		for _, aside.prize = range aside.prizes() {
			if shown, gain := aside.upToPrize(); why == nil && gain > 0 && aside.ply > 0 && aside.ply <= 4 && aside.forcing(2) && aside.isForced(3, aside.ply-1) {
				if why = firstOf(aside.propose(tactics)); why != nil {
					why.shown = shown
				}
			}
		}
	}
	if why == nil {
		return nil
	}
	c := s.see(1, s.moves[0].To())
	c.motif, c.form, c.side, c.about = takingFails, asClause, s.side, why
	c.id, c.men = goodReason(why), append(c.men, why.men...)
	return c
}

// taking returns the move that takes the prize.
func (s scene) taking() board.Move { return s.moves[s.ply] }

// victimAt returns where the man that is won stands before a ply. For a promotion that captures nothing, it is the empty square.
func (s scene) victimAt(ply int) board.Square {
	if !s.captures(s.ply) {
		return s.taking().To()
	}
	return s.traceBack(s.capturedOn(s.ply), s.ply, ply)
}

// takerAt returns where the man that takes the prize stands before a ply.
func (s scene) takerAt(ply int) board.Square { return s.traceBack(s.taking().From(), s.ply, ply) }

// hangsAt reports whether the victim could simply be taken before a ply, with no need of a tactic.
func (s scene) hangsAt(ply int) bool {
	return s.captures(s.ply) && s.distracts(danger(s.at(ply), s.victimAt(ply)))
}

// distracts reports whether a threat is big enough to make the defender give up the prize.
func (s scene) distracts(threat int) bool { return threat >= min(s.net, seriousWorth) }

// sellsItself reports whether the victim, being lost anyway, captures something just before it is taken.
func (s scene) sellsItself() bool { return s.ply > 0 && s.captures(s.ply-1) && s.retakes(s.ply) }

// fallsTo reports whether the victim is lost to the man that stands on a square after a ply: that man
// takes it where it stands or as it blocks a check, or else the victim at once sells itself for what it can get.
func (s scene) fallsTo(attacker board.Square, ply int) bool {
	stays := s.victimAt(ply+1) == s.taking().To() || s.checks(ply) && ply == s.ply-2
	keepsAim := attacker == s.taking().From() || s.checks(ply+2) && ply == s.ply-4
	return s.takerAt(ply+1) == attacker && keepsAim && stays || s.sellsItself() && s.victimAt(ply+1) == s.victimAt(s.ply-1)
}

// setUps lists the moves that may have prepared the capture, the earliest first.
func (s scene) setUps() (plies []int) {
	for ply := 0; ply < s.ply; ply += 2 {
		if !s.moves[ply].IsCastle() {
			plies = append(plies, ply)
		}
	}
	return plies
}
