package coach

import (
	"fmt"
	"slices"
)

// win is material that a line wins, and how.
type win struct {
	finding        // its text is a clause that says why, if a tactic is named
	worth   int    // how much
	spoils  string // the same in words
	atOnce  bool   // the first move takes it
}

// findWin finds the material that the attacker wins, if it is at least so much, and the most
// telling tactic that wins it. It passes over what is won in any case.
func (a attack) findWin(least int, inAnyCase []prize) (best win) {
	var first prize
	for _, p := range a.prizes() {
		kept := p.kept()
		incidental := p.net < seriousWorth && 2*p.net < kept
		paidFor := 5*kept < p.net || p.gain(p.side, p.ply+1) <= 0 && kept < p.net
		if p.net < least || kept < pawnWorth || incidental || paidFor || p.wonIn(inAnyCase) {
			continue
		}
		next := win{finding: p.tactic(), worth: kept, spoils: "material", atOnce: p.ply == p.first}
		if next.reason == "" {
			continue
		}
		if next.plies = p.shown(); p.gain(p.side, next.plies) <= kept+pawnWorth {
			next.spoils = p.spoils(p.side, next.plies)
		}
		// The first prize is the reason, and later ones are consequences, unless
		// taking it sets up a greater one, or it is a pawn on the way to a queen.
		followsUp := p.ply <= first.last+2 && 2*p.net >= kept && kept > first.net
		clearsTheWay := next.reason == Promotion && best.reason == material && first.net < seriousWorth
		if best.worth == 0 {
			best, first = next, p
		} else if next.outranks(best) && (followsUp || clearsTheWay) {
			best = next
		}
	}
	return best
}

func (w win) outranks(other win) bool {
	order := append(Tactics(), material)
	return slices.Index(order, w.reason) < slices.Index(order, other.reason)
}

// tell puts a win into a sentence. What is on the board already comes first, and what the line brings about comes after it.
func (w win) tell(a attack, verb string) string {
	moves := a.words(a.first, w.plies)
	outcome := fmt.Sprintf("%s %s %s with %s", a.side, verb, w.spoils, moves)
	switch {
	case w.text == "":
		return outcome + "."
	case w.reason == Promotion:
		return sentence(w.text) + ": " + moves + "."
	case w.isPlain():
		return sentence(w.text) + ": " + outcome + "."
	}
	return outcome + ": " + w.text + "."
}

// isPlain reports whether a piece is simply there to be taken.
func (w win) isPlain() bool {
	return w.reason == LoosePiece || w.reason == CheaperAttacker || w.reason == Underguarded
}
