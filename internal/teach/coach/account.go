package coach

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/search"
)

// account is the claims that explain an error. Any of them may be nil.
type account struct {
	best, played line

	harm    *claim // what the move itself does
	allowed *claim // what the opponent can now do
	missed  *claim // what the player could have done
	better  *claim // the idea of the best move, where that is not the reason
	invited *claim // a standing weakness that the opponent makes use of
}

// account ranks what survives: force before the slower causes, and what the move allows before what it misses.
func (q inquiry) account(game *board.Game, best, played search.Line) account {
	a := account{best: q.lineOf(game, best), played: q.lineOf(game, played)}
	stake := max(int(capped(best.Score)-capped(played.Score)), 1)
	own, missed, allowed := q.scene(a.played), q.scene(a.best), q.scene(a.played.reply())
	own.rival, own.stake = a.best, stake
	missed.rival, missed.stake = a.played, stake
	allowed.rival, allowed.stake, allowed.punishes = a.best.reply(), stake, true

	a.harm, a.allowed, a.missed = own.find(blunders), allowed.simplestGain(), missed.simplestGain()
	// Both are told only if both are large. A small gain gives way to a large one.
	switch {
	case a.allowed == nil || a.missed == nil:
	case a.missed.isLarge() && !a.allowed.isLarge():
		a.allowed = nil
	case !a.missed.isLarge() || a.allowed.isMate() && !a.missed.isMate():
		a.missed = nil
	}
	if cmp.Or(a.harm, a.allowed, a.missed) == nil {
		slower := slowerCause(own, allowed, missed)
		a.harm, a.allowed, a.missed = slower.harm, slower.allowed, slower.missed
	}
	if a.allowed == nil && a.missed != nil && a.missed.form == asClause {
		a.allowed = allowed.find(strikes)
	}
	if a.allowed != nil && a.allowed.id == material {
		if c := own.find(harms); c != nil && c.reach == anyLoss {
			a.harm, a.allowed = c, nil
		}
	}
	if a.allowed != nil && a.allowed.form != asDeed {
		a.invited = allowed.invitation(a.allowed)
	}
	if missed.stake = 0; a.missed == nil {
		// Only an idea that is weighty enough says why the move was better. Against a blow, that is to stop it.
		ideas := slices.DeleteFunc(missed.ideas(), func(c *claim) bool {
			switch blow := a.allowed != nil && a.allowed.gain > 0; {
			case c.stops != nil && blow:
				return !a.allowed.carriesOut(c.stops)
			case c.stops != nil:
				return c.stops.shown.moves[0] != a.played.move(1) || !explains(c.stops.gain, stake)
			case blow:
				return !c.isLarge()
			}
			return c.form == asDeed && c.reach < stake || missed.isIncidental(c)
		})
		a.better = firstOf(slices.Values(ideas))
	}
	return a
}

// gain returns the best that can be verified of what a line gains by force, or nil: a short mate, a tactic with
// a name, a long mate, what decides an ending, and last of all material that falls to no one tactic.
func (s scene) gain() *claim {
	end := s.find(outcomes)
	if end != nil && (!end.isMate() || s.score.MateIn() <= plainMate || s.stake == 0) {
		return end
	}
	won := firstOf(s.verified(s.wins()))
	sure := won != nil && won.id != material
	if end != nil && (!sure || won.gain < seriousWorth || s.score.MateIn() <= namedMateMoves && (!won.isPlain() || !s.punishes)) {
		return end
	}
	if sure && won.prize.ply < followable {
		return won
	}
	return cmp.Or(s.find(endings), won)
}

// simplestGain is gain, but lets a plain capture stand in for the engine's first move, if it is nearly as good.
// In a game that is won, the engine may leave a piece hanging for a while, where a player would just take it.
func (s scene) simplestGain() *claim {
	if len(s.moves) == 0 {
		return nil
	}
	p, engines := s.at(0), s.moves[0]
	floor := capped(s.rival.score) + eval.Score(min(s.stake*3/4, int(decisiveLead)))
	c := s.gain()
	if c != nil && (c.isPlain() || c.isMate() && s.score.MateIn() <= namedMateMoves || c.id == InBetweenMove) {
		return c
	}
	least := max(min(s.stake/3, seriousWorth), pawnWorth)
	if c != nil && c.id != material && !c.isMate() {
		least = max(least, c.gain)
	}
	// Where a tactic begins by taking a man and is slow to pay, to take that man with check is plainer, whatever it is worth.
	slow := c != nil && c.prize.ply > 2 && s.captures(0) && !s.checks(0)
	if captures := movesWhere(p, func(m board.Move) bool {
		return p.ExchangeAtLeast(m, least) || slow && m.To() == engines.To() && new(p.Play(m)).InCheck() && p.ExchangeAtLeast(m, pawnWorth)
	}); len(captures) > 0 && !slices.Contains(captures, engines) {
		if other := s.search(s.game, s.nodes/2, captures...); capped(other.Score) >= floor {
			if plain := s.with(s.lineOf(s.game, other)).gain(); plain != nil && plain.isPlain() {
				return plain
			}
		}
	}
	// Where the engine's defence shows no clear tactic, one that is as good may.
	if c.sharpness() < sharp {
		for _, other := range s.otherDefences() {
			if named := firstOf(other.verified(other.wins())); named.sharpness() > c.sharpness() && named.isLarge() {
				return named
			}
		}
	}
	// A capture is an error too if a tactic wins it all back, where the better move would have kept a gain.
	if s.regains = true; c.sharpness() == blunt && s.punishes && s.captured(-1) > pawn {
		if back := firstOf(s.verified(s.wins())); back.sharpness() > blunt && back.isLarge() && back.prize.ply > 0 && s.lead(len(back.shown.moves)) <= s.lead(-1) {
			return back
		}
	}
	return c
}

// How much a claim's name tells a learner.
const (
	blunt = iota // it has none
	broad        // it fits many a tactic
	sharp
)

func (c *claim) sharpness() int {
	switch {
	case c == nil || c.id == material:
		return blunt
	case c.id == MateThreat || c.id == DoubleThreat:
		return broad
	}
	return sharp
}

// carriesOut reports whether a claim is of the same move as a threat, and of about the same gain.
func (c *claim) carriesOut(threat *claim) bool {
	return c.shown.moves[0] == threat.shown.moves[0] && 2*threat.gain >= c.gain
}

// isLarge reports whether a claim is of a piece or more.
func (c *claim) isLarge() bool {
	return c.gain >= seriousWorth && c.prize.net != pawnWorth
}

// slowerCause explains an error that loses nothing by force.
func slowerCause(own, allowed, missed scene) account {
	if c := allowed.find(sacrifices, strikes, aims); c != nil {
		return account{allowed: c}
	}
	if c := own.find(harms); c != nil {
		return account{harm: c}
	}
	// A habit says the same as failing to castle or develop, and is more use to a learner.
	aim, habit := missed.find(sacrifices, strikes, aims), own.find(habits)
	if habit != nil && (aim == nil || aim.id == "castling" || aim.id == "development") {
		return account{harm: habit}
	}
	return account{missed: cmp.Or(aim, missed.manoeuvre())}
}

// lead returns the claim that gives an account its reason, or nil, and whose chance it was.
func (a account) lead() (*claim, Kind) {
	switch {
	case a.harm != nil && slices.Contains(Habits(), a.harm.id):
		return a.harm, ""
	case a.harm != nil && a.harm.id != "":
		return a.harm, Allowed
	case a.allowed != nil:
		return a.allowed, Allowed
	case a.missed != nil:
		return a.missed, Missed
	}
	return nil, ""
}

// givesAway reports whether an account is of a short mate, or of a piece that is lost at once.
func (a account) givesAway() bool {
	c := cmp.Or(a.allowed, a.missed)
	return c != nil && (matesWithin(c.shown.score, plainMate) && c.isMate() ||
		c == a.allowed && c.isLarge() && c.prize.net >= seriousWorth && c.prize.ply <= 2 && !c.prize.promotes)
}

// mayGiveAway reports, with no search, whether a move seems to give away a piece or a mate.
// The expected score is blind to that in a game that is decided.
func mayGiveAway(p *board.Position, best, played search.Line) bool {
	side, m := p.Turn(), played.Moves[0]
	next := p.Play(m)
	armed := pieces(&next)&next.ByColor(side.Other()) != 0
	switch {
	case m == best.Moves[0], matesWithin(-best.Score, namedMateMoves):
		return false
	case matesWithin(-plyLater(played.Score), plainMate):
		return !best.Score.IsMate() && next.ByColor(side).Several()
	case played.Score.IsMate() && played.Score > 0 && played.Score.MateIn() <= best.Score.MateIn()+plainMate:
		return false // a sacrifice that mates about as fast
	case matesWithin(best.Score, plainMate) && !played.Score.IsMate() && armed:
		return true // against a king with no piece, it would only be a slower mate
	case p.Captured(m) > board.Pawn && !armed:
		return false // giving something for the last enemy piece is a way to win
	case best.Score-played.Score < pawnWorth && capped(played.Score) == played.Score:
		return false
	}
	// Giving up the exchange to trade down is no gift either.
	least := seriousWorth + p.Captured(m).Value()
	if p.Captured(m) > board.Pawn {
		least += seriousWorth
	}
	l := newLine(board.NewGame(*p), played.Moves, 0)
	return l.lead(0)-l.lead(l.quietFrom(2)) >= least-p.Captured(m).Value() ||
		slices.ContainsFunc(next.LegalMoves(), func(reply board.Move) bool { return next.ExchangeAtLeast(reply, least) })
}

// invitation finds a standing weakness that a blow against the king makes use of, or a further price of a lost pawn.
func (s scene) invitation(blow *claim) *claim {
	p, them := s.at(0), s.side.Other()
	theirs := p.King(them)
	atKing := slices.Contains(blow.squares(), theirs) && hasQueen(p, s.side) && p.Occupied().Count() >= 20 && blow.id != BackRank
	c := s.see(0, theirs).oneOf(
		blow.gain == pawnWorth && s.with(blow.shown).uncastles() != nil,
		blow.id == Underguarded && blow.isPlain() && isBackward(p, blow.shown.moves[0].To()),
		atKing && undeveloped(p, them).Count() >= undeveloped(p, s.side).Count()+2,
		atKing && !homeRank(them).Has(theirs) && (!onWing(theirs) || theirs.Relative(them).Rank() > 1),
		atKing && !onWing(theirs) && p.MoveNumber() > 8,
		atKing && onWing(theirs) && !filesOf(pawns(p, them)).Has(theirs))
	if c != nil {
		c.phrase, c.side = invitation, s.side
	}
	return c
}

// isBackward reports whether a pawn stands on a square with neighbours that have all gone past it.
func isBackward(p *board.Position, s board.Square) bool {
	side := p.PieceAt(s).Color()
	neighbours := pawns(p, side) & filesOf(s.Bitboard()).Beside()
	return pawns(p, side).Has(s) && neighbours != 0 && neighbours&^ahead(s.Bitboard(), side).Beside() == 0
}
