package coach

import (
	"fmt"
	"slices"

	"precept/board"
	"precept/eval"
)

// This file explains an error by the one move on which the loss hangs, where no material or principle does.

// keyMove finds a threat or a pin that the move allows or misses. Nearly any line has
// one, so it is the cause only if most of the loss goes when that move is ruled out.
func (f fault) keyMove() account {
	if len(f.played.moves) > 1 {
		next := after(f.game, f.played.moves[0])
		reply := newLine(next.Position(), f.played.moves[1:], f.played.attackFrom(1).standing())
		if i := f.pressure(next, reply); i.reason != "" && f.hangsOn(next, reply) {
			return account{
				reason: i.reason, kind: Allowed, squares: i.squares,
				allows:  fmt.Sprintf("This allows %s, which %s.", reply.words(0, 1), i.predicate()),
				allowed: finding{shown: newLine(f.played.at(0), f.played.head(shownPlies), 0).attackFrom(1)},
			}
		}
	}
	if i := f.pressure(f.game, f.best); i.reason != "" && f.hangsOn(f.game, f.best) {
		return account{reason: i.reason, kind: Missed, squares: i.squares, misses: "This misses the one strong move.", neglected: i.phrases[0]}
	}
	return account{}
}

// pressure returns the pin or the threat that a line's first move makes, if it is a quiet one.
func (q inquiry) pressure(game *board.Game, l line) (i idea) {
	if l.captures(0) || l.at(0).InCheck() {
		return i
	}
	if pin, ok := l.newPin(0); ok {
		i.add(Pin, pin.squares(), pin.words(l.at(1)), "")
	} else if made := q.threatMade(game, l); made.isMate() {
		i.add(kingAttack, made.squares, threatens(l, made), "")
	} else if made.worth >= seriousWorth && !l.retakes(1) {
		i.add("threat", made.squares, threatens(l, made), "")
	}
	return i
}

// hangsOn reports whether every move but a line's first gives back half of the loss or more.
func (f fault) hangsOn(game *board.Game, l line) bool {
	others := slices.DeleteFunc(game.Position().LegalMoves(), func(m board.Move) bool { return m == l.moves[0] })
	return len(others) > 0 && capped(f.search(game, f.nodes, others...).Score) <= capped(l.score)-eval.Score(f.drop()/2)
}
