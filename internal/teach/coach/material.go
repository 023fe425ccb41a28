package coach

import (
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// This file finds the material that a chance wins, and the line that shows it most simply.

// mostSetUps is how many moves may prepare the win of material, which is as far as a learner can follow.
const mostSetUps = 3

func (c chance) prover() prover {
	return newProver(c.side, lead(c.at(c.first), c.side)+c.given+c.least)
}

// proved finds the simplest way in which the attacker wins material by force, by a move that the engine agrees is good.
func (c chance) proved() finding {
	p, v, engines := c.at(c.first), c.prover(), c.moves[c.first]
	// A capture that wins by itself comes before one that needs others around it.
	direct := func(m board.Move) bool { return p.ExchangeAtLeast(m, c.given+c.least) }
	if won := c.provedBy(v, 0, slices.DeleteFunc(c.firstMoves(), func(m board.Move) bool { return !direct(m) })); won.reason != "" {
		return c.orGreater(won)
	}
	for setUps := range mostSetUps + 1 {
		moves := c.firstMoves()
		if setUps == mostSetUps {
			moves = []board.Move{engines}
		}
		if won := c.provedBy(v, setUps, moves); won.reason != "" {
			return c.orGreater(won)
		}
	}
	return finding{}
}

func (c chance) firstMoves() []board.Move {
	if c.firstOnly {
		return []board.Move{c.moves[c.first]}
	}
	return c.at(c.first).LegalMoves()
}

// orGreater looks past the win of a pawn, which may be only the first step to the win of a piece.
func (c chance) orGreater(won finding) finding {
	if won.worth < seriousWorth && won.firstMove() == c.moves[c.first] {
		c.least = seriousWorth + pawnWorth
		if greater := c.provedBy(c.prover(), 1, []board.Move{won.firstMove()}); greater.isNamed() {
			return greater
		}
	}
	return won
}

// provedBy tries the given first moves with so many set-up moves.
func (c chance) provedBy(v prover, setUps int, moves []board.Move) finding {
	p, first := c.at(c.first), c.moves[c.first]
	moves = slices.DeleteFunc(moves, func(m board.Move) bool { return !v.opens(p, m, setUps) })
	if len(moves) == 0 {
		return finding{}
	}
	if !slices.Contains(moves, first) {
		// What is taken may be poisoned, or be the least of what is going on.
		simpler := c.search(c.game, c.nodes/2, moves...)
		if simpler.Score < c.floor || simpler.Score < capped(eval.Evaluate(p))+eval.Score(c.given) {
			return finding{}
		}
		first = simpler.Moves[0]
	}
	v.nodes = new(proofNodes)
	return c.tell(proof{v.utmost(p, first, setUps), first, setUps})
}

// proof is a first move that wins exactly what the prover asks.
type proof struct {
	prover
	first  board.Move
	setUps int
}

// tell plays a proof out, and names its tactic.
func (c chance) tell(pr proof) finding {
	shown, ok := c.playOut(pr, board.NoMove)
	if !ok {
		return finding{}
	}
	won := shown.win(c.given)
	if won.reason == "" || won.worth < seriousWorth && !c.keeps(won.shown) {
		return finding{}
	}
	p := won.prize
	if !won.isPlain() || p.ply > c.first {
		sound, alike := c.againstBestDefences(pr, won.reason)
		if !sound {
			return finding{}
		}
		if !alike && !won.standsAtOnce() {
			won.rename(finding{reason: material, squares: []board.Square{p.victimAt(c.first)}})
		}
	}
	blind := pr.prover
	blind.ignoreMate, blind.nodes = true, new(proofNodes)
	switch vague := won.reason == material || won.isPlain() && p.ply > c.first; {
	case won.reason == Pin && won.standsAtOnce() && p.hangsAt(c.first+1):
		// The piece cannot get away, whatever else is threatened.
	case won.reason != BackRank && !p.promotes() && !blind.opens(c.at(c.first), pr.first, pr.setUps) && (vague || !shown.checks(c.first)):
		won.rename(p.mateThreat())
	case vague && c.gainsByWaiting(pr, p):
		won.rename(p.inBetween())
	case vague:
		won.rename(p.doubleThreat())
	}
	if won.reason == material && p.ply == c.first {
		won.rename(c.whyNotTakeBack(pr))
	}
	if won.reason == material {
		won.rename(p.openingPin())
	}
	if won.looksAvoidable() {
		return finding{}
	}
	return won
}

// whyNotTakeBack explains a capture of something that looks guarded, by what happens if the guard takes back.
func (c chance) whyNotTakeBack(pr proof) finding {
	at := c.at(c.first).Play(pr.first)
	takers := slices.DeleteFunc(at.LegalMoves(), func(m board.Move) bool { return m.To() != pr.first.To() })
	if len(takers) == 0 || c.at(c.first).ExchangeAtLeast(pr.first, pawnWorth) {
		return finding{}
	}
	shown, ok := c.playOut(pr, c.search(after(c.game, pr.first), c.nodes/16, takers...).Moves[0])
	if !ok {
		return finding{}
	}
	why := found(material, []board.Square{pr.first.To()}, "taking back is no good, because of %s", shown.words(c.first+1, len(shown.moves)))
	if then := shown.win(c.given); then.isNamed() && then.text != "" && (!then.isPlain() || !then.prize.hangsAt(c.first)) {
		why.reason, why.squares, why.text = then.reason, then.squares, why.text+" ("+then.text+")"
	}
	return why
}

// playOut plays a proof to its end. Among moves that are alike in material the engine chooses, so that the line
// is one that people would play, and it fails if the engine will not take the prize. The first defence may be given.
func (c chance) playOut(pr proof, defence board.Move) (attack, bool) {
	moves, game, s := []board.Move{pr.first}, after(c.game, pr.first), opening(pr.setUps)
	pr.nodes = new(proofNodes)
	for {
		p := game.Position()
		if defence == board.NoMove && (!p.HasLegalMove() || s.calm && !p.InCheck() && lead(p, c.side) <= pr.need) {
			break
		}
		stubborn := true
		if defence == board.NoMove {
			if defence, stubborn = c.defend(pr.prover, game, s); defence == board.NoMove {
				return c.with(moves...), lead(p, c.side) >= pr.need
			}
		}
		moves, game, s = append(moves, defence), after(game, defence), s.defended(p, defence)
		p, defence = game.Position(), board.NoMove
		// A defence that gives up more changes what there is to prove, or the line would stop in mid-exchange.
		for !stubborn && pr.need < lead(p, c.side)+mostWon && pr.more().wins(p, s) {
			pr.prover = pr.more()
		}
		if pr.done(p) {
			break
		}
		var next board.Move
		if next, s = c.press(pr.prover, game, s); next == board.NoMove {
			return attack{}, false
		}
		moves, game = append(moves, next), after(game, next)
	}
	return c.with(moves...), true
}

// defend chooses the defender's next move in a proof, or board.NoMove if the fight is over. That is the move
// that saves most material, unless the engine finds it poor: it may only put a greater loss off, or walk into mate.
func (c chance) defend(v prover, game *board.Game, s stage) (m board.Move, stubborn bool) {
	p := game.Position()
	choices, mayStop := v.stubborn(p, s), s.calm && !p.InCheck()
	if len(choices) == 0 && mayStop {
		return board.NoMove, true
	}
	var best search.Line
	for _, nodes := range []uint64{c.nodes / 16, c.nodes / 4} {
		if best = c.search(game, nodes); len(choices) == 0 || slices.Contains(choices, best.Moves[0]) {
			return asPeoplePromote(p, best), true
		}
		score := capped(best.Score)
		if choice := c.search(game, nodes, choices...); capped(choice.Score) >= score-max(pawnWorth, -score/4) {
			return asPeoplePromote(p, choice), true
		}
	}
	if mayStop {
		return asPeoplePromote(p, c.search(game, c.nodes/16, choices...)), true
	}
	return asPeoplePromote(p, best), false
}

// asPeoplePromote returns a line's first move. The engine does not mind which piece it makes if that is taken at once.
func asPeoplePromote(p *board.Position, l search.Line) board.Move {
	first := l.Moves[0]
	if first.Promotion() != board.NoPieceType && len(l.Moves) > 1 && l.Moves[1].To() == first.To() {
		for _, m := range p.LegalMoves() {
			if m.From() == first.From() && m.To() == first.To() && m.Promotion() == board.Queen {
				return m
			}
		}
	}
	return first
}

// press chooses the attacker's next move in a proof, the most direct that is sound, and returns the stage after it.
func (c chance) press(v prover, game *board.Game, s stage) (board.Move, stage) {
	p := game.Position()
	for setUps := range s.setUps + 1 {
		brisk := s
		brisk.setUps = setUps
		moves := slices.DeleteFunc(p.LegalMoves(), func(m board.Move) bool { return !v.winsWith(p, brisk, m) })
		if len(moves) == 0 {
			continue
		}
		if choice := c.search(game, c.nodes/16, moves...); choice.Score >= c.floor-pawnWorth/2 {
			next := p.Play(choice.Moves[0])
			brisk, _ = brisk.attacked(p, &next, choice.Moves[0])
			return choice.Moves[0], brisk
		}
	}
	return board.NoMove, s
}

// keeps reports whether the attacker is still ahead a few moves after a line, since a pawn is often won only to be lost again.
func (c chance) keeps(shown attack) bool {
	game := after(c.game, shown.moves[c.first:]...)
	if !game.Position().HasLegalMove() {
		return false
	}
	rest := newLine(game.Position(), c.search(game, c.nodes/8).Moves, 0)
	return lead(rest.at(rest.quietFrom(2)), c.side) > lead(c.at(c.first), c.side)+c.given
}

// againstBestDefences plays a proof out against the engine's best defences. It is sound if the prize can be
// taken safely after the very best, which a count of material cannot tell, and alike if each loses to the same tactic.
func (c chance) againstBestDefences(pr proof, reason Reason) (sound, alike bool) {
	alike = true
	for i, defence := range c.defences(pr.first) {
		shown, ok := c.playOut(pr, defence.moves[c.first+1])
		if !ok && i == 0 && defence.ending != board.Checkmate {
			return false, false
		}
		alike = alike && (!ok || shown.win(c.given).reason == reason)
	}
	return true, alike
}

// gainsByWaiting reports whether the prize could be taken at once, but for less than after the proof's first move.
func (c chance) gainsByWaiting(pr proof, p prize) bool {
	at, victim := c.at(c.first), p.victimAt(c.first)
	if !p.isBrisk() || at.InCheck() || !p.hangsAt(c.first) || !p.forcing(c.first) || worth(at, victim) == pawnWorth {
		return false
	}
	pr.nodes = new(proofNodes)
	return !slices.ContainsFunc(at.LegalMoves(), func(m board.Move) bool { return m.To() == victim && pr.opens(at, m, 0) })
}

// followable is the most plies that a learner is asked to follow, from the attacker's first move on.
const followable = 7

// deepWin finds material that falls soon against each of the best defences, though no proof is short enough to show it.
func (c chance) deepWin() finding {
	won := c.winIn(c.attack)
	if won.reason == "" {
		return finding{}
	}
	for _, defence := range c.defences(c.moves[c.first]) {
		if !c.isAhead(defence, defence.horizon(), pawnWorth) {
			return finding{}
		}
		if c.winIn(defence).reason != won.reason && !won.standsAtOnce() {
			won.rename(finding{reason: material, squares: won.squares[:1]})
		}
	}
	if won.reason == material {
		won.rename(won.prize.doubleThreat())
	}
	if won.reason == material {
		won.rename(won.prize.openingPin())
	}
	if won.looksAvoidable() {
		return finding{}
	}
	return won
}

// winIn finds the first point at which one of the engine's lines has won material that it goes on to keep.
func (c chance) winIn(a attack) finding {
	for ply := c.first + 1; ply <= min(c.first+followable, len(a.moves)); ply++ {
		settled := a.at(ply).Turn() != c.side && a.changesMaterial(ply-1) || ply > c.first+1 && a.captures(ply-1)
		if !settled || a.retakes(ply) || !c.isAhead(a, ply, c.least) {
			continue
		}
		calm := a.quietFrom(ply)
		if least := max(c.least, lead(a.at(ply), c.side)-lead(c.at(c.first), c.side)-c.given-pawnWorth); c.isAhead(a, calm, least) &&
			c.isAhead(a, max(calm, a.horizon()), c.least) {
			return c.with(a.moves[c.first:ply]...).win(c.given)
		}
	}
	return finding{}
}

// isAhead reports whether the attacker has won so much before a ply of a line, beyond what was given.
func (c chance) isAhead(a attack, ply, by int) bool {
	return lead(a.at(ply), c.side) >= lead(c.at(c.first), c.side)+c.given+by
}

// costlyMateThreat finds a quiet first move that threatens mate, after which each of the best defences loses material.
func (c chance) costlyMateThreat() finding {
	threat := c.threatenedMate(c.first)
	if threat.reason == "" || c.standing() < winningLead || c.captures(c.first) {
		return finding{}
	}
	for _, defence := range c.defences(c.moves[c.first]) {
		if !c.isAhead(defence, defence.horizon(), pawnWorth) && !c.isAhead(defence, defence.quietFrom(shortestLine), pawnWorth) {
			return finding{}
		}
	}
	_, mate := c.mateAfter(c.first)
	threat.verb, threat.object, threat.text = "make", "a mate threat", "stopping "+mate+" costs material"
	threat.shown, threat.worth = c.upTo(c.first+1), c.least
	return threat
}
