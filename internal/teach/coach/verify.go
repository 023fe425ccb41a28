package coach

import (
	"cmp"
	"iter"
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

// find returns the first claim of a family that survives, or nil.
func (s scene) find(f family) *claim { return firstOf(s.verified(s.propose(f))) }

// fact: what is won stays won, and the moves shown are sound for both sides.
// If one of them were an error, a search at their end would not bear the line's score out.
func (s scene) fact(c *claim) bool {
	plies := len(c.shown.moves)
	if c.prize.net > 0 && !s.keeps(plies, s.lead(plies)-c.gain+pawnWorth) {
		return false
	}
	if plies < 2 || c.shown.ending != board.NotOver || c.form == asNoun {
		return true
	}
	end := s.search(c.shown.gameAt(plies), s.nodes/8).Score
	if plies%2 == 1 {
		end = -end
	}
	const leeway = 12 // points of expected score
	return Expected(end) >= Expected(s.score)-leeway && Expected(end) <= Expected(s.score)+2*leeway
}

// keeps reports whether the side that moves first still has a lead in material well after a ply, or mates.
func (l line) keeps(ply, least int) bool {
	return matesWithin(l.score, longestLine) || l.lead(max(l.quietFrom(ply), l.horizon())) >= least
}

// contrast: the claim is not just as true after the move that this one is compared with.
func (s scene) contrast(c *claim) bool {
	if s.rival.game == nil || len(s.rival.moves) == 0 {
		return true
	}
	other := s.with(s.rival)
	other.rival = s.line
	if c.prize.net > 0 {
		// The better move may lose the same man, but get something for it.
		return !other.takes(s.origin(c.prize), min(c.prize.net, seriousWorth), max(c.prize.ply+2, 4)) ||
			s.punishes && s.gap() >= seriousWorth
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
		gain := min(c.gain, s.lead(len(c.shown.moves))-min(s.rival.lead(s.rival.horizon()), s.rival.lead(s.rival.quietFrom(1))))
		c.partial = !explains(gain, s.stake) && c.prize.net < pieceWorth
		return gain > 0 && (explains(gain, s.stake) || s.hangsOn(c))
	case s.stake > c.reach, c.reach < anyLoss && s.gap()*cmp.Compare(s.score, s.rival.score) >= max(pawnWorth, s.stake/2):
		return false // the loss is too great for it, or is one of material
	}
	// To bar the error itself is to play the better move.
	return s.score < s.rival.score || s.hangsOn(c)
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
		if gone := int(capped(s.score) - capped(rest.Score)); 2*gone >= s.stake {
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
	late := s.net == pawnWorth && s.ply > 2 && !s.hangsAt(1) || s.ply > max(c.ply+3, 4) && !s.promotes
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
		if d.Moves[0] != s.moves[1] && d.Score >= defences[0].Score-nearBest && !d.Score.IsMate() {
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
