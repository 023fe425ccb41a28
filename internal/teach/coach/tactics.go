package coach

import "precept/board"

// This file holds the tactics in which one move makes two threats, or one that cannot be met.
// Each detector looks at the moves that lead to a prize, so a pattern that wins nothing is never proposed.

// fork: one man attacks two, and one of them is lost, or else whatever takes the forker.
func (s scene) fork() *claim {
	for _, ply := range s.setUps() {
		at, forker, victim := s.at(ply+1), s.moves[ply].To(), s.victimAt(ply+1)
		forked := s.worthTaking(at, forker)
		// If the forker can simply be taken, and is not, then the point is why it may not be.
		if s.hangsAt(ply) || !s.captures(s.ply) || danger(at, forker) > s.captured(ply).Value() && !s.retakes(ply+1) && !at.Checkers().Several() {
			continue
		}
		// A check may draw away the victim's guard.
		if at.Checkers().Has(forker) && s.takerAt(ply+1) == forker {
			forked |= targets(at, forker) & victim.Bitboard()
		}
		// A checking piece need not be the first to take, if it is the attacker too many.
		if at.Checkers().Has(forker) && s.hangsAt(ply+1) && attackers(at, victim).Count() == attackers(s.at(ply), s.victimAt(ply)).Count()+1 {
			forked |= targets(at, forker) & victim.Bitboard()
		}
		helperTakes := ply >= s.ply-4 && victim == s.taking().To() && attackers(s.at(s.ply), victim).Has(forker)
		if forked.Several() && (forked.Has(victim) && (s.fallsTo(forker, ply) || helperTakes) || s.buysOff(ply)) {
			return s.seeAll(ply+1, forker, forked)
		}
	}
	// The capture may itself be a fork, so that a dearer man has to take back, and is lost too.
	if at, forker := s.at(s.ply+1), s.taking().To(); s.buysOffAtOnce() {
		if forked := s.worthTaking(at, forker); forked.Several() && forked.Has(s.moves[s.ply+1].From()) {
			return s.seeAll(s.ply+1, forker, forked)
		}
	}
	return nil
}

// buysOffAtOnce reports whether most of the prize is the man that takes back.
func (s scene) buysOffAtOnce() bool {
	return s.captures(s.ply) && s.retakes(s.ply+1) && s.retakes(s.ply+2) && s.captured(s.ply+2).Value()-s.mover(s.ply).Value() >= seriousWorth
}

// forks: the first move attacks two pieces at once, and the line gains by it, though not as simply as by taking one.
func (s scene) forks() *claim {
	s.net = seriousWorth
	at := s.at(1)
	if !s.lands() || danger(at, s.landing()) > 0 || s.gap() <= 0 {
		return nil
	}
	if forked := s.worthTaking(at, s.landing()); forked.Several() {
		return s.seeAll(1, s.landing(), forked)
	}
	return nil
}

// worthTaking returns the targets of the man on a square that the defender cannot leave to it.
func (s scene) worthTaking(p *board.Position, attacker board.Square) (set board.Bitboard) {
	for _, target := range targets(p, attacker).Squares() {
		if s.distracts(stake(p, attacker, target)) && !isPinnedOff(p, attacker, target) || target == p.King(s.side.Other()) {
			set |= target.Bitboard()
		}
	}
	return set
}

// buysOff reports whether the victim is given for the man that moves at a ply, as the cheapest way to be rid of it.
func (s scene) buysOff(ply int) bool { return ply == s.ply-2 && s.retakes(ply+1) && s.retakes(s.ply) }

// discoveredAttack: one man steps out of another's way, and the two threats cannot both be met.
func (s scene) discoveredAttack() *claim {
	for _, ply := range append(s.setUps(), s.ply) {
		m, at := s.moves[ply], s.at(ply+1)
		if s.hangsAt(ply) {
			continue
		}
		for _, slider := range (at.ByColor(s.side) &^ m.To().Bitboard()).Squares() {
			for _, target := range s.worthTaking(at, slider).Squares() {
				if !board.Between(slider, target).Has(m.From()) {
					continue
				}
				// The prize is the target itself, or whatever the front man takes while the target is saved.
				caught := s.forcing(ply) || worth(at, target) == pawnWorth || !canFlee(at, target)
				if victim := s.victimAt(min(ply+1, s.ply)); ply == s.ply && worth(at, target) > pawnWorth ||
					victim == target && caught && s.fallsTo(slider, ply) || targets(at, m.To()).Has(victim) && s.fallsTo(m.To(), ply) ||
					ply == s.ply-2 && at.Checkers().Has(slider) {
					return s.see(ply+1, slider, target, m.To())
				}
			}
		}
	}
	return nil
}

// trapped: an attacked piece has nowhere safe to go.
func (s scene) trapped() *claim {
	for _, ply := range s.setUps() {
		at, victim := s.at(ply+1), s.victimAt(ply+1)
		if s.hangsAt(0) || !s.hangsAt(ply+1) || worth(at, victim) == pawnWorth || at.InCheck() || canFlee(at, victim) {
			continue
		}
		if friendTakesHunter := s.retakes(ply+1) && s.moves[ply+1].From() != victim; !friendTakesHunter {
			return s.seeAll(ply+1, victim, attackers(at, victim))
		}
	}
	return nil
}

// traps: the first move attacks a piece that has nowhere to go, and the line takes it in its own good time.
func (s scene) traps() *claim {
	at := s.at(1)
	if !s.lands() || at.InCheck() {
		return nil
	}
	for _, victim := range (targets(at, s.landing()) & pieces(at)).Squares() {
		if danger(at, victim) >= seriousWorth && danger(s.at(0), victim) == 0 && !canFlee(at, victim) && s.takes(victim, seriousWorth, runPlies) {
			return s.see(1, s.landing(), victim)
		}
	}
	return nil
}

// attraction: a man is given up to lure the king or a heavy piece to a square where the next move hits it.
func (s scene) attraction() *claim {
	for _, ply := range s.setUps() {
		square := s.moves[ply].To()
		if ply+2 > s.ply || !s.retakes(ply+1) || s.mover(ply+1) < board.Rook || s.lead(ply+2) >= s.lead(ply) {
			continue
		}
		at := s.at(ply + 3)
		if s.worthTaking(at, s.moves[ply+2].To()).Has(square) && (s.mover(ply+1) == board.King || s.victimAt(ply+2) == square) {
			c := s.see(ply+1, s.moves[ply+1].From(), square).citing(s.san(ply + 2))
			c.name, c.ply = s.san(ply), ply+3
			return c
		}
	}
	return nil
}

// clearedSquare: a man leaves a square with a check, and another goes there to strike.
func (s scene) clearedSquare() *claim {
	return s.clearance(func(ply int, next board.Move) bool { return s.checks(ply) && next.To() == s.moves[ply].From() })
}

// clearedLine: a man leaves a square or a line with any threat, and another uses it to strike.
func (s scene) clearedLine() *claim {
	return s.clearance(func(ply int, next board.Move) bool {
		return (board.Between(next.From(), next.To()) | next.To().Bitboard()).Has(s.moves[ply].From())
	})
}

func (s scene) clearance(uses func(ply int, next board.Move) bool) *claim {
	for _, ply := range s.setUps() {
		if next := s.moves[ply+2]; ply+2 < s.ply && !s.hangsAt(ply+2) && s.forcing(ply) && s.forcing(ply+2) && !s.captures(ply+2) &&
			next.From() != s.moves[ply].To() && s.lead(ply+1)-s.lead(ply) < pieceWorth && uses(ply, next) {
			c := s.see(ply+2, next.From(), s.moves[ply].From()).citing(s.san(ply + 2))
			c.name = s.san(ply)
			return c
		}
	}
	return nil
}

// delayed finds a piece that could be taken at once, and is taken for more after a forcing first move.
func (s scene) delayed() *claim {
	p := s.at(0)
	for ply := 2; ply <= 4 && s.forcing(ply-2) && !p.InCheck(); ply += 2 {
		if !s.captures(ply) {
			continue
		}
		victim := s.moves[ply].To()
		if s.traceBack(victim, ply, 0) != victim || worth(p, victim) == pawnWorth || s.ply > ply {
			continue
		}
		atOnce := movesWhere(p, func(m board.Move) bool { return m.To() == victim && p.ExchangeAtLeast(m, pawnWorth) })
		if len(atOnce) > 0 && s.moves[0].To() != victim && s.lead(s.quietFrom(ply)) > s.lead(0) &&
			loss(s.score, s.search(s.game, s.nodes/4, atOnce...).Score) >= InaccuracyLoss {
			c := s.see(0, s.moves[0].From(), victim).citing(s.san(0))
			c.ply = 1
			return c
		}
	}
	return nil
}

// inBetween: a forcing move comes before the obvious capture.
func (s scene) inBetween() *claim {
	if s.ply == 0 && (!s.captures(-1) || s.net >= seriousWorth && !s.checks(0)) {
		return nil // the first move wins by itself, and the rest is more of the same
	}
	return s.delayed()
}

// desperado: with a piece hanging on each side, one's own takes something before it goes.
func (s scene) desperado() *claim {
	if !s.captures(0) || s.checks(0) || !s.retakes(1) || danger(s.at(0), s.moves[0].From()) < seriousWorth {
		return nil
	}
	return s.delayed()
}

// unsoundSacrifice: the error gave a piece for a pawn beside the king.
func (s scene) unsoundSacrifice() *claim {
	square := s.move(-1).To()
	return s.when(s.punishes && s.ply == 0 && s.retakes(0) && s.at(-1).Captured(s.move(-1)) == board.Pawn && s.mover(0) == board.King &&
		s.mover(-1) < board.Rook && s.at(0).Pieces(s.side.Other(), board.Queen) != 0, 0, s.moves[0].From(), square)
}

// mateThreatBefore finds the first set-up move that threatens mate, and makes a claim that cites the mate.
func (s scene) mateThreatBefore() (ply int, c *claim) {
	for _, ply := range s.setUps() {
		if mate, san := s.mateAfter(ply); mate != board.NoMove && !s.hangsAt(ply) && s.ply <= ply+4 {
			c = s.see(ply+1, s.moves[ply].To(), s.victimAt(ply+1), mate.To()).citing(san)
			c.name = s.san(ply)
			return ply, c
		}
	}
	return 0, nil
}

// mateAndMaterial: one move threatens both mate and the victim.
func (s scene) mateAndMaterial() *claim {
	if ply, c := s.mateThreatBefore(); c != nil && s.hangsAt(ply+1) && c.men[1] != c.men[2] {
		return c
	}
	return nil
}

// costlyMateThreat: the victim is the price of stopping mate.
func (s scene) costlyMateThreat() *claim {
	_, c := s.mateThreatBefore()
	return c
}

// costlyCheck: the king cannot move, so a piece is thrown in the way, or given for the checker.
func (s scene) costlyCheck() *claim {
	if s.ply == 0 || !s.retakes(s.ply) || !s.checks(s.ply-2) {
		return nil
	}
	at := s.at(s.ply - 1)
	king := at.King(at.Turn())
	return s.when(len(movesWhere(at, func(m board.Move) bool { return m.From() == king })) == 0, s.ply-1, s.moves[s.ply-2].To(), king)
}

// backRankCheck: the same, on the back rank.
func (s scene) backRankCheck() *claim {
	if c := s.costlyCheck(); c != nil && inCorridor(s.at(s.ply-1)) {
		return c
	}
	return nil
}

// doubleThreat: one move leaves two men attacked, and only one can be saved.
func (s scene) doubleThreat() *claim {
	for _, ply := range s.setUps() {
		at, victim := s.at(ply+1), s.victimAt(ply+1)
		var threatened, fresh board.Bitboard
		for _, attacker := range at.ByColor(s.side).Squares() {
			threatened |= s.worthTaking(at, attacker)
		}
		for _, target := range threatened.Squares() {
			if !s.distracts(danger(s.at(ply), target)) {
				fresh |= target.Bitboard()
			}
		}
		// A check that merely comes before a capture that was there already is no second threat.
		if threatened.Several() && threatened.Has(victim) && fresh != 0 && (fresh.Has(victim) || !at.InCheck()) &&
			!s.retakes(ply+1) && s.ply <= ply+4 {
			return s.seeAll(ply+1, s.moves[ply].To(), threatened)
		}
	}
	return nil
}

// materialFalls: the prize is won by moves that leave the defender no time. One that takes longer is not what a move is about.
func (s scene) materialFalls() *claim {
	for _, ply := range s.setUps() {
		if !s.forcing(ply) {
			return nil
		}
	}
	// A piece that is left to be taken, or put where it is taken, when nothing seems to call for that, is a riddle and no reason.
	plain := s.ply == 0 || s.checks(s.ply-2) || s.sellsItself() || s.captures(s.ply-2) && !s.retakes(s.ply)
	return s.when(plain, 0, s.victimAt(0))
}
