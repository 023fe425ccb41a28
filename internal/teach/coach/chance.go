package coach

import (
	"precept/board"
	"precept/eval"
)

// chance is a position in which the side to move may have something to gain, with the engine's line.
// It serves for what a move allows, what it misses, what it achieves and what is threatened.
type chance struct {
	inquiry
	attack
	game *board.Game // with the attacker to move

	given     int        // material that is the attacker's in any case
	least     int        // how much more is worth telling of
	floor     eval.Score // what a simpler first move than the engine's must score
	otherwise eval.Score // what the attacker would score without this chance
	firstOnly bool       // no other first move will do
}

// newChance makes a chance of a line from the game's position, for the side that plays the given ply of it.
func (q inquiry) newChance(game *board.Game, l line, first int) chance {
	c := chance{inquiry: q, attack: l.attackFrom(first), game: after(game, l.moves[:first]...), least: pawnWorth}
	score := capped(c.standing())
	c.floor, c.otherwise = score-max(pawnWorth, score/4), eval.Evaluate(c.at(first))
	return c
}

// capped cuts a score off where more means nothing to a player.
func capped(score eval.Score) eval.Score {
	const most = 1500
	return min(max(score, -most), most)
}

// quick finds what the attacker gains within a few forcing moves.
func (c chance) quick() finding {
	if c.first == len(c.moves) {
		return finding{}
	}
	mate := c.mate()
	if mate.reason != "" && (c.standing().MateIn() <= namedMateMoves || c.firstOnly) {
		return mate
	}
	if checks := c.perpetual(); checks.reason != "" {
		return checks
	}
	// The first piece that falls says more than a long mate does, if there is a name for how.
	if won := c.proved(); mate.reason == "" || won.isNamed() && won.worth >= seriousWorth {
		return won
	}
	return mate
}

// slow finds what the attacker gains in the long run, by the engine's lines.
func (c chance) slow() finding {
	if c.first == len(c.moves) {
		return finding{}
	}
	for _, test := range []func() finding{c.tradeDown, c.pawnRun, c.zugzwang, c.costlyMateThreat, c.deepWin} {
		if found := test(); found.reason != "" {
			found.slow = true
			return found
		}
	}
	return finding{}
}

// find returns the first and simplest thing that the attacker gains, and prefers one that has a name.
func (c chance) find() finding {
	quick := c.quick()
	if quick.isNamed() {
		return quick
	}
	slow := c.slow()
	if quick.reason != "" && !slow.isNamed() {
		return quick
	}
	slow.worth, slow.slow = max(slow.worth, quick.worth), quick.reason == ""
	return slow
}

// with returns the attack with other moves from the attacker's first on.
func (c chance) with(moves ...board.Move) attack {
	a := c.attack
	a.line = newLine(c.at(0), append(c.moves[:c.first:c.first], moves...), c.score)
	return a
}

// upTo returns the engine's line cut off before a ply.
func (c chance) upTo(ply int) attack { return c.with(c.head(ply)[c.first:]...) }

// nearBest is how much worse than the best a defence may be, and still be one that a reason must hold against.
const nearBest = 60

// defences returns the engine's lines after the attacker's first move, one for each of the few best replies.
func (c chance) defences(first board.Move) (found []attack) {
	game := after(c.game, first)
	if !game.Position().HasLegalMove() {
		return nil
	}
	lines := c.lines(game, c.nodes/2, 3)
	for _, l := range lines {
		if l.Score >= lines[0].Score-nearBest {
			found = append(found, c.with(append([]board.Move{first}, c.complete(game, l).moves...)...))
		}
	}
	return found
}
