package coach

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"precept/board"
	"precept/eval"
)

// This file is the one verifier. Every claim passes the same four tests, and nothing else turns one down.

// verified keeps the claims that survive. The tests that need no search come first.
func (s scene) verified(claims iter.Seq[*claim]) iter.Seq[*claim] {
	return func(yield func(*claim) bool) {
		for c := range claims {
			if s.contrast(c) && s.cause(c) && s.fact(c) && s.name(c) && !yield(c) {
				return
			}
		}
	}
}

// find returns the first claim that survives, of the first family that has one, or nil.
func (s scene) find(families ...family) *claim {
	for _, f := range families {
		if c := firstOf(s.verified(s.propose(f))); c != nil {
			return c
		}
	}
	return nil
}

// fact: what is won stays won, and the moves shown are sound for both sides.
// If one of them were an error, a search at their end would not bear the line's score out.
func (s scene) fact(c *claim) bool {
	plies := len(c.shown.moves)
	if c.prize.net > 0 {
		// A combination that seems to come out ahead, and yet leaves the worse game, has a price that it does not show.
		if !s.keeps(plies, s.lead(plies)-c.gain+pawnWorth) || plies > 2 && s.lead(plies) > 0 && s.score <= -winningLead {
			return false
		}
		if s.matedAfter(plies) {
			return false
		}
		back := s.takenBack(plies, min(c.gain, seriousWorth))
		if back >= c.gain {
			return false
		}
		c.shown.vague = c.shown.vague || back >= seriousWorth
	}
	if plies < 2 || c.shown.ending != board.NotOver || c.form == asNoun {
		return true
	}
	end := s.search(c.shown.gameAt(plies), s.nodes/8).Score
	if plies%2 == 1 {
		end = -end
	}
	const leeway = 12 // points of expected score
	return math.Abs(Expected(end)-Expected(s.score)) <= leeway
}

// matedAfter reports whether a side that an error has spared one mate is soon mated anyway, once it has taken its prize.
func (s scene) matedAfter(ply int) bool {
	if !s.punishes || s.score > -decisiveLead || !matesWithin(-s.rival.score, longestLine) || s.at(ply).Turn() == s.side || !s.at(ply).HasLegalMove() {
		return false
	}
	return matesWithin(s.search(s.gameAt(ply), s.nodes/2).Score, namedMateMoves)
}

// takenBack returns the material that the defender can get by a plain capture before a ply, and be hardly worse for it.
// The engine may pass over a recapture that any player would make.
func (s scene) takenBack(ply, least int) int {
	p := s.at(ply)
	captures := movesWhere(p, func(m board.Move) bool { return p.ExchangeAtLeast(m, least) })
	if p.Turn() == s.side || len(captures) == 0 {
		return 0
	}
	found := s.search(s.gameAt(ply), s.nodes/8, captures...)
	if found.Score.IsMate() || -found.Score > s.score+2*nearBest {
		return 0
	}
	l := s.lineOf(s.gameAt(ply), found)
	return l.lead(l.quietFrom(1)) - l.lead(0)
}

// keeps reports whether the side that moves first still has a lead in material well after a ply, or mates.
func (l line) keeps(ply, least int) bool {
	calm := l.quietFrom(ply)
	far := max(calm, l.horizon())
	lent := min(l.lead(calm), l.lead(l.quietFrom(far+3))) >= least // at the horizon, but only for a move or two
	return matesWithin(l.score, longestLine) || l.lead(far) >= least || lent && far+3 <= len(l.moves)
}

// contrast: the claim is not just as true after the move that this one is compared with.
func (s scene) contrast(c *claim) bool {
	if s.rival.game == nil || len(s.rival.moves) == 0 {
		return true
	}
	other := s.with(s.rival)
	other.rival = s.line
	if c.prize.net > 0 {
		// The engine may be in no hurry to make a capture that is just as good after the better move.
		if m := s.moves[0]; s.punishes && c.isPlain() && m != other.moves[0] && other.at(0).IsLegal(m) && other.at(0).ExchangeAtLeast(m, c.prize.net) {
			if same := s.search(other.game, s.nodes/8, m); same.Score >= other.score-3*nearBest {
				other = other.with(s.lineOf(other.game, same))
			}
		}
		// The better move may lose the same man, but get something for it.
		p, lost := other.prizeOf(s.origin(c.prize), min(c.prize.net, seriousWorth), max(c.prize.ply+2, 4))
		return !lost || s.punishes && s.gap() >= seriousWorth && s.lead(len(c.shown.moves))-other.lead(other.quietFrom(p.last+1)) >= pawnWorth
	}
	// The reply to an error may have been just as possible after the better move, though not the engine's choice there.
	if m := s.moves[0]; s.punishes && c.form == asDeed && other.at(0).IsLegal(m) && m != other.moves[0] {
		if c.find(other.with(s.lineOf(other.game, s.search(other.game, s.nodes/8, m)))) != nil {
			return false
		}
	}
	return c.find(other) == nil
}

// cause: without the claim, at least half of the loss would be gone.
// Material can be counted. For anything else the key move is barred, and the engine says what is left.
func (s scene) cause(c *claim) bool {
	switch taken := s.lead(s.settled(0)) - s.lead(0); {
	case c.form == asDeed && c.reach > noLoss && (taken >= seriousWorth && s.stake > 0 || taken > 0 && c.reach < anyLoss):
		return false // whatever else the move does, it takes something
	case s.stake == 0:
		// A good move gets the credit for what it wins only if it starts that, with a blow or with the pattern itself.
		// Nothing that it does matters if it is mated.
		return (c.prize.net == 0 || s.forcing(0) || c.ply == 1 || c.prize.promotes) && !matesWithin(-s.score, longestLine)
	case c.form == asNoun:
		return true // it is the result of the game
	case c.prize.net > 0:
		return s.costs(c)
	case s.punishes && s.at(0).InCheck():
		return false // a reply to a check is needed, whatever else it does
	case c.stops != nil && (s.rival.move(1) != c.stops.shown.moves[0] || !explains(c.stops.gain, s.stake)):
		return false // the error is not punished by the threat that it leaves
	case !s.punishes && s.isIncidental(c):
		return false
	case s.stake > c.reach, c.reach < anyLoss && s.gap()*cmp.Compare(s.score, s.rival.score) >= max(pawnWorth, s.stake/2):
		return false // the loss is too great for it, or is one of material
	}
	// To bar the error itself is to play the better move.
	return s.score < s.rival.score || s.hangsOn(c)
}

// isIncidental reports whether a small merit of the better move is beside the point: the error lets in a check or
// a capture that the better move does not, or the merit is an attack on a man that just steps away.
// Barring the better move cannot show this, since all that it prevents goes with it.
func (s scene) isIncidental(c *claim) bool {
	if c.form != asDeed || c.reach == anyLoss || c.id == Pin {
		return false
	}
	blow := s.rival.checks(1) || s.rival.captures(1) && !s.rival.retakes(1)
	dodged := c.id == "threat" && len(c.men) > 1 && s.move(1) != board.NullMove && s.move(1).From() == c.men[1].Square
	return blow && s.rival.move(1) != s.move(1) || dodged
}

// costs is the test of cause for a win of material.
func (s scene) costs(c *claim) bool {
	end := len(c.shown.moves)
	gain := min(c.gain, s.lead(end)-min(s.rival.lead(s.rival.horizon()), s.rival.lead(s.rival.quietFrom(1))))
	later := c.prize.ply > 0 && !c.prize.promotes
	switch {
	case gain <= 0:
		return false
	case later && c.id != material && s.captured(c.prize.ply) == pawn && c.gain > 2*c.prize.net:
		return false // the tactic accounts for a pawn, and something else for the rest
	case c.gain == pawnWorth && s.captured(c.prize.ply) == pawn && end > plainPlies:
		return false // a pawn that takes so long to win is an accident of the line
	case later && c.prize.ply > 2 && gain > 2*s.stake+seriousWorth && capped(s.score) == s.score && capped(s.rival.score) == s.rival.score:
		return false // if so much were really won, the loss would be greater
	case s.uncastles() != nil:
		gain += pawnWorth // about what the right to castle is worth
	}
	extra := func(p *board.Position) int { return 2*(pieces(p)&p.ByColor(s.side)).Count() - pieces(p).Count() }
	return explains(gain, s.stake) || (c.prize.net >= pieceWorth && c.gain > pawnWorth || extra(s.at(end)) > extra(s.at(c.shown.countFrom))) && s.hangsOn(c)
}

// gap returns how much more material the line comes to than its rival.
func (s scene) gap() int { return s.lead(s.horizon()) - s.rival.lead(s.rival.horizon()) }

// explains reports whether material is worth half of a loss. The engine counts a man for more than a player
// does, and a game can only be lost once.
func explains(gain, loss int) bool { return 3*gain >= min(loss, int(decisiveLead)) }

// hangsOn reports whether half of the loss goes when every first move that makes the claim is barred.
func (s scene) hangsOn(c *claim) bool {
	const mostKeys = 3
	barred := []board.Move{s.moves[0]}
	for len(barred) <= mostKeys {
		others := movesWhere(s.at(0), func(m board.Move) bool { return !slices.Contains(barred, m) })
		if len(others) == 0 {
			return true
		}
		rest := s.search(s.game, s.nodes/2, others...)
		// The loss is one of pawns, and also one of the chance to win, which is what a verdict goes by.
		gone, chances := int(capped(s.score)-capped(rest.Score)), loss(s.score, s.rival.score)
		if 2*gone >= s.stake || chances >= blunderLoss && 2*loss(s.score, rest.Score) >= chances {
			// If far more than the loss goes, the move was needed for another purpose.
			return c.form != asDeed || gone <= s.stake+max(s.stake, pawnWorth)
		}
		if !s.with(s.lineOf(s.game, rest)).shows(c) {
			return false
		}
		barred = append(barred, rest.Moves[0])
	}
	return true
}

// shows reports whether a claim that was found in another line is true of this one.
func (s scene) shows(c *claim) bool {
	if c.prize.net > 0 {
		return s.takes(c.shown.origin(c.prize), min(c.prize.net, seriousWorth), runPlies)
	}
	return c.find(s) != nil
}

// nearBest is how much worse than the best a defence may be, and still be one that a claim must hold against.
const nearBest eval.Score = 50

// name: each defence that is nearly best loses material too, and to the same motif.
// If the pattern stands on the board before the defender has a say, its name cannot depend on the defence.
func (s scene) name(c *claim) bool {
	// An attack that is shown by a line must not hang on the defence that the line happens to choose.
	if c.form == asDeed && len(c.shown.moves) > 2 && c.id != Sacrifice {
		return !slices.ContainsFunc(s.otherDefences(), func(other scene) bool { return other.score <= s.score && c.find(other) == nil })
	}
	if c.prize.net == 0 || c.prize.ply == 0 {
		return true
	}
	// Only the first defence is compared with others, so up to the pattern the later ones have to be forced.
	// Where the game is hopeless any defence is as good as another, and the first has to be forced too.
	free := 3
	if s.prize = c.prize; s.score >= hopeless {
		free = 1
	}
	// What falls long after the pattern, or a pawn that the first move did not attack, falls to one defence only.
	// A piece that never gets out of the first move's attack is not late, if threats fill the time.
	caught := c.ply == 1 && s.hangsAt(1) && s.victimAt(1) == s.taking().To() && slices.Contains(c.squares(), s.victimAt(1)) &&
		!slices.ContainsFunc(s.setUps(), func(ply int) bool { return !s.forcing(ply) && danger(s.at(ply), s.moves[ply].From()) < seriousWorth })
	late := s.net == pawnWorth && s.ply > 2 && !s.hangsAt(1) || s.ply > max(c.ply+3, 4) && !s.promotes && !caught
	if late || !s.promotes && !s.isForced(free, cmp.Or(c.ply, s.ply)) {
		return false
	}
	for _, other := range s.otherDefences() {
		loses := other.keeps(0, s.lead(0)+pawnWorth) || other.shows(c) || other.score > s.score
		if !s.promotes && (!loses || c.ply > 1 && c.id != material && !other.names(c)) {
			return false
		}
	}
	return true
}

// otherDefences returns the scenes in which the first move gets another reply that is nearly best.
func (s scene) otherDefences() (others []scene) {
	if len(s.moves) < 2 {
		return nil
	}
	defences := s.lines(s.gameAt(1), s.nodes/2, 3)
	for _, d := range defences {
		odd := d.Moves[0].Promotion() != board.NoPieceType && d.Moves[0].Promotion() != queen
		if d.Moves[0] != s.moves[1] && d.Score >= defences[0].Score-nearBest && !d.Score.IsMate() && !odd {
			others = append(others, s.with(s.lineOf(s.game, preceded(s.moves[0], d))))
		}
	}
	return others
}

// isForced reports whether every other ply, from one up to another, answers a check or takes back.
func (l line) isForced(from, to int) bool {
	for ply := from; ply < to; ply += 2 {
		if !l.at(ply).InCheck() && !l.retakes(ply) {
			return false
		}
	}
	return true
}

// names reports whether a line wins by a claim's motif, or the defender gives material up before it comes to that.
// The engine may be in no hurry to take a man that is lost, so it is enough that the same one falls to no other tactic.
func (s scene) names(c *claim) bool {
	other := false
	for found := range s.wins() {
		if found.id == c.id || found.prize.ply < c.prize.ply {
			return true
		}
		other = other || found.id != material
	}
	return !other && s.shows(c)
}
