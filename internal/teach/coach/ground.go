package coach

import (
	"fmt"
	"slices"

	"precept/board"
)

// This file explains an error that costs no material at once.

// habitDrop is the most that a bad habit explains. A greater loss has a deeper cause.
const habitDrop = 250

// groundLost finds a bad habit, or else the principle that the move harms or neglects.
func (f fault) groundLost() account {
	// If the lines differ in material by much of the loss, then material is the cause, however it comes about.
	// Only an attack on the king, or a pawn that runs, can be what wins it.
	gap := f.best.gain(f.side, f.best.horizon()) - f.played.gain(f.side, f.played.horizon())
	byMaterial := gap >= pawnWorth && 2*gap >= f.drop()
	principle := f.principleLost(func(id Reason) bool {
		if slices.Contains(fluidPrinciples, id) && f.drop() > fluidDrop {
			return false
		}
		return !byMaterial && f.drop() <= principleDrop || slices.Contains(decisivePrinciples, id)
	})
	habit := findHabit(f.game, f.best, f.played)
	// An attack on the king matters more than any habit but those that invite one.
	attacked := principle.reason == kingAttack && habit.reason != ShelterMoved && habit.reason != LateCastling
	if habit.reason != "" && f.drop() <= habitDrop && gap <= pawnWorth && !attacked {
		return account{reason: habit.reason, squares: habit.squares, allows: habit.text}
	}
	return principle
}

// decisivePrinciples are those that can lose a game by themselves.
var decisivePrinciples = []Reason{kingAttack, "castling", "king-shelter", "passed-pawn", "opposition", "drawish"}

// fluidPrinciples shift a little with nearly every move, so they explain a loss of no more than fluidDrop.
var fluidPrinciples = []Reason{"mobility", "space", "centre-control", "pawn-chain"}

const fluidDrop = 110

// Unless a principle is decisive, it explains a loss of at most principleDrop, and of at most principleReach times its own change.
const (
	principleDrop  = 200
	principleReach = 5
)

// principleLost finds the greatest change for the worse that the move makes or that the reply to it makes, or for the
// better that the best move makes. It counts only as far as it still tells the two lines apart some moves later.
func (f fault) principleLost(admits func(Reason) bool) (most account) {
	later := func(l line) *board.Position { return l.at(l.quietFrom(4)) }
	best, played := newLedger(later(f.best), f.side), newLedger(later(f.played), f.side)
	castlesInto := f.played.moves[0].IsCastle() && later(f.best).King(f.side) != later(f.played).King(f.side)
	greatest := max(leastChange, min(f.drop(), 2*habitDrop)/10)
	consider := func(c change, size int, a account) {
		lasting := best.total(c.id) - played.total(c.id)
		if c.id == "king-shelter" && c.owner == f.side && a.kind == Allowed && castlesInto {
			lasting = size // a king that has yet to choose its wing has no shelter to compare
		}
		l := f.played
		if a.kind == Missed {
			l = f.best
		}
		size = min(size, 2*lasting)
		weighty := size*principleReach >= f.drop() || slices.Contains(decisivePrinciples, c.id)
		if weighty && l.bearsOut(c) && size > greatest && admits(c.id) && !slices.Contains(Tactics(), c.id) {
			a.reason, a.squares = c.id, c.squares
			most, greatest = a, size
		}
	}
	settled := f.played.settled(0)
	for _, c := range f.played.changes(0) {
		if c.id == kingAttack && c.owner == f.side {
			continue // any piece that is busy elsewhere eases the pressure on the enemy king
		}
		text := fmt.Sprintf("This %s.", c.phrase)
		if blow := f.played.firstBlow(f.side.Other()); c.id == kingAttack && blow > 0 {
			text = fmt.Sprintf("This %s, as %s shows.", c.phrase, f.played.words(1, blow+1))
		} else if settled > 1 {
			text = fmt.Sprintf("After %s, this %s.", f.played.words(1, settled), c.phrase)
		}
		// What the move itself does is the plainest reason, so it counts for more.
		consider(c, -c.size*3/2, account{kind: Allowed, allows: text})
	}
	// Only the very next move is the player's to foresee, and only as far as its effects do not come from capturing it.
	const reply = 1
	if settled == reply && len(f.played.moves) > reply && (f.played.captures(reply) || !f.played.retakes(reply+1)) {
		for _, c := range f.played.changes(reply) {
			end := f.played.settled(reply)
			if f.played.captures(reply) && end == reply+1 && f.played.captures(end) {
				end = f.played.settled(end) // a trade on two squares must not look like a loss
			}
			shown := finding{shown: newLine(f.played.at(0), f.played.moves[:end], 0).attackFrom(1)}
			text := fmt.Sprintf("This allows %s, which %s.", shown.words(), c.phrase)
			if victim, ok := f.played.attacksPiece(reply); ok {
				text = fmt.Sprintf("This allows %s, which attacks %s and %s.", shown.words(), the(f.played.at(reply+1), victim), c.phrase)
			}
			if m, san := f.played.mateAfter(reply); m != board.NoMove && c.id == kingAttack {
				text = fmt.Sprintf("This allows %s, which threatens mate with %s and starts an attack.", shown.words(), san)
			}
			consider(c, c.size, account{kind: Allowed, allows: text, allowed: shown})
		}
	}
	for _, c := range f.best.ownChanges() {
		text := fmt.Sprintf("This neglects %s.", c.topic)
		// An attack belongs to the attacker, and every other feature to the side whose piece has it.
		if harmsEnemy := (c.owner != f.side) != (c.id == kingAttack); harmsEnemy && c.id != "passed-pawn" {
			text = "This lets the opponent off."
		}
		consider(c, c.size, account{kind: Missed, misses: text, neglected: c.phrase})
	}
	return most
}

// bearsOut reports whether a change can matter in a line. An attack on the king, and shelter from one, need a queen
// that stays on, and an attack must come to a check or a threat of mate.
func (l line) bearsOut(c change) bool {
	attacker := c.owner
	switch c.id {
	case kingAttack:
		if l.firstBlow(attacker) < 0 {
			return false
		}
	case "king-shelter", "open-lines-at-king":
		attacker = c.owner.Other()
	default:
		return true
	}
	return l.at(l.quietFrom(4)).Pieces(attacker, board.Queen) != 0
}

// firstBlow returns the ply at which a side first checks or threatens mate, or -1 if it does not soon.
func (l line) firstBlow(side board.Color) int {
	for ply := range l.head(shownPlies) {
		if m, _ := l.mateAfter(ply); l.at(ply).Turn() == side && (l.checks(ply) || m != board.NoMove) {
			return ply
		}
	}
	return -1
}

// attacksPiece finds a piece that the move at a ply attacks, and that has to be saved.
func (l line) attacksPiece(ply int) (board.Square, bool) {
	m, at := l.moves[ply], l.at(ply+1)
	if m.IsCastle() || l.checks(ply) || l.retakes(ply+1) {
		return board.NoSquare, false
	}
	for _, s := range targets(at, m.To()).Squares() {
		if stake(at, m.To(), s) >= seriousWorth && canBeTaken(at, s) {
			return s, true
		}
	}
	return board.NoSquare, false
}
