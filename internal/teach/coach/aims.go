package coach

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/internal/teach/plans"
)

// This file holds the detectors for what a move does at once: threats made and met, trades and sacrifices.

// threatAt returns what the side that is not to move before a ply would soon gain if it were, or nil.
// The threat has to be worth something: half a pawn more than the line gives that side.
func (s scene) threatAt(ply int) *claim {
	if s.at(ply).InCheck() || ply == len(s.moves) && s.ending != board.NotOver {
		return nil
	}
	floor := -capped(s.score)
	if ply%2 == 1 {
		floor = -floor
	}
	c := s.hurried(12).threat(s.gameAt(ply), min(floor+pawnWorth/2, decisiveLead))
	if c == nil || c.isMate() && c.shown.score.MateIn() > plainMate || !c.isMate() && (c.prize.net == 0 || c.prize.ply > 2 || c.ply > 1 || (c.id == material || c.prize.promotes) && c.prize.ply > 0) {
		return nil
	}
	return c
}

// threatMet returns the opponent's threat, if its first move no longer works after the line's.
func (s scene) threatMet() *claim {
	if s.punishes || s.score.IsMate() && s.score < 0 {
		return nil
	}
	threat := s.threatAt(0)
	if threat == nil {
		return nil
	}
	m, victim := threat.shown.moves[0], board.NoSquare
	if !threat.isMate() {
		victim = threat.shown.origin(threat.prize)
	}
	switch {
	case s.moves[0].To() == m.From():
	case s.checks(0) && s.moves[0].From() != victim:
		return nil // a check only puts a threat off
	case victim != board.NoSquare && s.scene(s.reply()).takes(victim, pawnWorth, 4):
		return nil
	case s.at(1).IsLegal(m):
		tried := s.hurried(12).scene(s.hurried(12).lineOf(s.gameAt(1), s.search(s.gameAt(1), s.nodes/16, m)))
		if matesWithin(tried.score, longestLine) || tried.takes(victim, pawnWorth, 4) && tried.keeps(0, tried.lead(0)+pawnWorth) {
			return nil
		}
	}
	return threat
}

// meetsThreat: a threat is stopped. The second way is to move the man that was about to be taken, and the third to guard it.
func (s scene) meetsThreat() *claim {
	threat := s.threatMet()
	if threat == nil || s.lead(s.settled(0)) < s.lead(0) {
		return nil
	}
	m, next := threat.shown.moves[0], s.at(1)
	c := s.see(1, s.landing(), m.To())
	c.stops = threat
	switch takes := threat.isPlain() && threat.shown.captures(0) && !m.IsEnPassant(); {
	case takes && m.To() == s.from():
		if c.way, c.men = 1, c.men[:1]; s.captures(0) || !s.lands() {
			return nil // that is a trade, or a last capture
		}
	case takes && next.IsLegal(m) && next.ExchangeAtLeast(m, pawnWorth):
		return nil // the man can still be taken, and the move at most makes that cost something
	case takes && !s.captures(0) && guards(next, m.To(), m.From()).Count() > guards(s.at(0), m.To(), m.From()).Count():
		c.way = 2
	case threat.isMate():
		c.id, c.men, c.about = goodReason(threat), nil, threat
	default:
		c.men, c.about = nil, threat
	}
	return c
}

// threatMade returns what the first move threatens that could not have been done at once.
func (s scene) threatMade() *claim {
	threat := s.threatAt(1)
	if threat == nil || s.retakes(1) && s.captures(0) {
		return nil
	}
	m := threat.shown.moves[0]
	if s.at(0).InCheck() && m.From() != s.landing() {
		return nil // it was only the check that kept it waiting
	}
	if s.at(0).IsLegal(m) && (threat.isMate() && s.score.IsMate() || s.at(0).ExchangeAtLeast(m, pawnWorth) && !threat.isMate()) {
		return nil
	}
	return threat
}

func (s scene) threatensMate() *claim {
	if threat := s.threatMade(); threat != nil && threat.isMate() {
		return s.see(1, s.landing(), s.at(1).King(s.side.Other())).citing(threat.shown.san(0))
	}
	return nil
}

// attacks: the threat is simply to take something, and is no mere offer of a trade.
func (s scene) attacks() *claim {
	threat := s.threatMade()
	if threat == nil || !threat.isPlain() || !threat.shown.captures(0) {
		return nil
	}
	victim := threat.shown.moves[0].To()
	mutual := attackers(s.at(1), s.landing()).Has(victim) && worth(s.at(1), victim) == worth(s.at(1), s.landing())
	return s.when(!mutual && attackers(s.at(1), victim).Count() > attackers(s.at(0), victim).Count(), 1, s.landing(), victim)
}

func (s scene) threatens() *claim {
	threat := s.threatMade()
	if threat == nil || threat.isMate() || threat.isPlain() && attackers(s.at(1), threat.shown.moves[0].To()).Has(s.landing()) || s.attacks() != nil {
		return nil
	}
	return &claim{about: threat}
}

// blows returns the ply after the last of the checks and threats of mate that follow a line's first move
// without a break, and how many there are. The first move counts if it is one.
func (s scene) blows() (end, count int) {
	for ply := 0; ply < min(len(s.moves), followable) && hasQueen(s.at(ply), s.side); ply += 2 {
		if mate, _ := s.mateAfter(ply); s.checks(ply) || mate != board.NoMove {
			end, count = ply+1, count+1
		} else if ply > 0 {
			break
		}
	}
	return end, count
}

// huntsKing: the move begins a run of checks and threats of mate, and they lead somewhere.
func (s scene) huntsKing() *claim {
	end, count := s.blows()
	king := s.at(0).King(s.side.Other())
	mate, _ := s.mateAfter(0)
	opens := s.checks(0) || mate != board.NoMove || s.stake > 0 && s.landing().Distance(king) <= 2
	// A queen that checks alone, or for nothing, is only marking time.
	last, _ := s.mateAfter(max(end-1, 0))
	leads := s.score.IsMate() || (pieces(s.at(0))&s.at(0).ByColor(s.side)).Several() && (last != board.NoMove || s.lead(s.horizon()) > s.lead(0))
	if count < 2 || !leads || s.score < wonEnding-drawMargin || !opens || s.retakes(0) || s.trades() != nil || !hasQueen(s.at(min(end+1, len(s.moves))), s.side) {
		return nil
	}
	c := s.see(0, s.moves[0].From(), king)
	c.shown = s.upTo(end)
	return c
}

// gainsTime: a check or an attack must be answered, and so must the next move.
func (s scene) gainsTime() *claim {
	presses := func(ply int) bool {
		fled := ply+1 < len(s.moves) && !s.moves[ply].IsCastle() && targets(s.at(ply+1), s.moves[ply].To()).Has(s.moves[ply+1].From())
		return s.forcing(ply) && !s.captures(ply+1) && (s.checks(ply) || fled)
	}
	if s.stake == 0 || !presses(0) || !presses(2) || s.captures(0) || s.captures(2) || s.score < -drawMargin {
		return nil
	}
	c := s.see(1, s.landing(), s.moves[2].To())
	c.shown = s.upTo(3)
	return c
}

// preparesChase: the next move, by a pawn, drives off the piece that the error has just placed.
func (s scene) preparesChase() *claim {
	placed := s.move(-1).To()
	if !s.punishes || len(s.moves) < 4 || s.mover(2) != pawn || s.captures(0) || s.captures(2) || s.captures(3) || s.move(-1).IsCastle() {
		return nil
	}
	at := s.at(3)
	if !(targets(at, s.moves[2].To()) & pieces(at)).Has(placed) || s.moves[3].From() != placed || s.moves[1].To() == placed {
		return nil
	}
	return s.see(3, s.moves[2].To(), placed)
}

// uncastles: the reply that the move forces is a king's move.
func (s scene) uncastles() *claim {
	them := s.side.Other()
	at := s.at(1)
	blocks := movesWhere(at, func(m board.Move) bool { return m.From() != at.King(them) && at.ExchangeAtLeast(m, 0) })
	return s.when(s.checks(0) && len(blocks) == 0 && canCastle(at, them) && hasQueen(s.at(min(2, len(s.moves))), s.side),
		0, s.moves[0].From(), s.at(0).King(them))
}

func (s scene) answersCheck() *claim {
	checkers := s.at(0).Checkers()
	if checkers == 0 || s.takesBack() != nil {
		return nil
	}
	return s.see(0, s.from(), checkers.First()).oneOf(checkers.Has(s.landing()), s.mover(0) == king, !s.captures(0))
}

func (s scene) takesBack() *claim {
	if !s.captures(-1) || !s.retakes(0) {
		return nil
	}
	c := s.see(0, s.from(), s.landing())
	c.shown = s.upTo(1)
	return c
}

// lastCapture: a piece that cannot be saved takes something cheaper.
func (s scene) lastCapture() *claim {
	p, from := s.at(0), s.moves[0].From()
	return s.when(s.captures(0) && s.retakes(1) && s.lead(2) < s.lead(0) && danger(p, from) >= seriousWorth && !p.InCheck() && !canFlee(p, from),
		0, from, s.moves[0].To())
}

// trades: the move starts an even exchange.
func (s scene) trades() *claim {
	if !s.captures(0) || s.takesBack() != nil || !s.retakes(1) || s.lead(2) != s.lead(0) || s.lead(s.settled(0)) != s.lead(0) {
		return nil
	}
	c := s.see(0, s.moves[0].From(), s.capturedOn(0))
	c.name, c.shown = tradeName(s.mover(0), s.captured(0)), s.upTo(1)
	return c
}

// tradesIf is trades, where a condition holds.
func (s scene) tradesIf(holds bool) *claim {
	if !holds {
		return nil
	}
	return s.trades()
}

func (s scene) tradesWhenAhead() *claim {
	return s.tradesIf(s.mover(0) != pawn && min(s.lead(0), s.lead(s.horizon())) >= pawnWorth && s.score >= winningLead)
}

func (s scene) winsBishopPair() *claim {
	return s.tradesIf(s.mover(0) == knight && s.captured(0) == bishop && s.at(0).Pieces(s.side.Other(), bishop).Count() == 2)
}

// spoilsPawns finds a trade that gives the opponent a weak pawn, whichever way it is taken back.
func (s scene) spoilsPawns(weak pawnSet) *claim {
	them := s.side.Other()
	if s.trades() == nil || len(movesWhere(s.at(1), func(m board.Move) bool {
		return m.To() == s.landing() && weak(new(s.at(1).Play(m)), them).Count() <= weak(s.at(0), them).Count()
	})) > 0 {
		return nil
	}
	return s.worsens(weak, them)
}

func (s scene) doublesPawns() *claim { return s.spoilsPawns(doubled) }

func (s scene) isolatesPawn() *claim { return s.spoilsPawns(weakIsolated) }

func (s scene) servesPlan() *claim {
	purpose, ok := plans.Serves(s.at(0), s.moves[0])
	if !ok || s.stake > 0 && pieces(s.at(0)).Count() > 2 {
		return nil // only in a textbook ending is there one right plan
	}
	if s.becomesPasser() && !s.lasts() {
		return nil
	}
	c := s.see(1, purpose.Squares...)
	c.id, c.name, c.plan = Reason(purpose.ID), purpose.Phrase, true
	return c
}

// offered returns the scene in which the man that moves first is taken, if that gives up the exchange or more
// of its own free will, and the material does not come straight back.
func (s scene) offered() (scene, bool) {
	p, m := s.at(0), s.moves[0]
	if p.ExchangeAtLeast(m, 0) || p.InCheck() || s.score < -drawMargin || m.Promotion() != board.NoPieceType ||
		danger(p, m.From()) >= seriousWorth && !canFlee(p, m.From()) {
		return s, false
	}
	taken, ok := s.accepted()
	if !ok || len(taken.moves) < 3 {
		return s, false
	}
	// A small loan that is paid back within two moves is a trick, and no sacrifice.
	given, due := taken.lead(0)-taken.lead(2), 5
	if given > pieceWorth {
		due = 4
	}
	behind := taken.lead(min(due, len(taken.moves))) < min(taken.lead(0), taken.lead(-1))
	return s.with(taken), given >= seriousWorth && (behind || matesWithin(taken.score, longestLine))
}

// sacrifice makes the claim of a sacrifice that is shown up to a ply.
func (s scene) sacrifice(end int, target board.Square) *claim {
	c := s.see(0, s.from(), target)
	c.name, c.shown = s.upTo(s.settled(0)).spoils(s.side.Other()), s.upTo(end)
	return c
}

func (s scene) sacrificeForGain() *claim {
	taken, ok := s.offered()
	if !ok {
		return nil
	}
	taken.rival, taken.stake, taken.punishes = line{}, 0, false
	c := taken.sacrifice(0, s.landing())
	c.about = cmp.Or(taken.find(outcomes), firstOf(taken.verified(taken.wins())))
	_, blows := taken.blows() // after a long attack, the material is only its price
	return c.oneOf(c.about != nil && c.about.form == asNoun, c.about != nil && blows < 3)
}

func (s scene) sacrificeForAttack() *claim {
	taken, ok := s.offered()
	if end, count := taken.blows(); ok && count >= 2 {
		return taken.sacrifice(end, s.at(0).King(s.side.Other())).oneOf(!taken.checks(end-1), true)
	}
	return nil
}

func (s scene) sacrificeForPawn() *claim {
	taken, ok := s.offered()
	for ply := 2; ok && ply < min(len(taken.moves), followable); ply += 2 {
		to := taken.moves[ply].To()
		if passers(taken.at(ply+1), s.side).Has(to) && to.Relative(s.side).Rank() >= 5 && !taken.retakes(ply+1) {
			return taken.sacrifice(ply+1, s.moves[0].To())
		}
	}
	return nil
}

// lands reports whether the first move puts a man on a square where the reply leaves it.
func (s scene) lands() bool { return !s.moves[0].IsCastle() && !s.retakes(1) }

// places reports whether the first move is a quiet one by one of the given kinds of man, which is not taken at once.
// A check is not quiet: where it puts the man is seldom its point.
func (s scene) places(kinds ...board.PieceType) bool {
	return s.lands() && !s.changesMaterial(0) && !s.checks(0) && slices.Contains(kinds, s.mover(0))
}
