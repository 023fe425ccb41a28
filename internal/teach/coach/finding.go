package coach

import (
	"cmp"
	"fmt"
	"slices"

	"precept/board"
)

// finding is something that a side can gain, and how. The zero value is nothing.
type finding struct {
	reason  Reason
	squares []board.Square
	text    string // a clause that says why it works, or ""

	// What is gained is a deed, such as "win" "a rook", or else a noun, such as "mate in 2".
	verb, object, noun string

	shown attack // the moves that show it
	prize prize  // the capture in them, if material is won
	worth int    // in material
	slow  bool   // it takes more than a few forcing moves
}

func found(reason Reason, squares []board.Square, format string, args ...any) finding {
	return finding{reason: reason, squares: squares, text: fmt.Sprintf(format, args...)}
}

// rename gives a win another explanation, unless that is nothing.
func (f *finding) rename(as finding) {
	if as.reason != "" && f.verb == "win" && !f.prize.promotes() {
		f.reason, f.squares, f.text = as.reason, as.squares, as.text
	}
}

func (f finding) isNamed() bool { return f.reason != "" && f.reason != material }

// isPlain reports whether a piece is simply there to be taken.
func (f finding) isPlain() bool {
	return f.reason == LoosePiece || f.reason == CheaperAttacker || f.reason == Underguarded
}

func (f finding) isMate() bool { return f.worth == kingWorth }

// standsAtOnce reports whether the pieces that make a tactic are in place after its first move, whatever the defence.
func (f finding) standsAtOnce() bool {
	p := f.prize
	arrives := func(m board.Move) bool { return slices.Contains(f.squares, m.To()) }
	return p.ply <= p.first+2 || !slices.ContainsFunc(p.moves[p.first+1:p.ply], arrives)
}

// looksAvoidable reports whether neither the line nor a tactic shows why the prize could not be saved.
func (f finding) looksAvoidable() bool {
	p := f.prize
	return f.reason == material && p.isVolunteered() || f.isPlain() && p.hangsAt(p.first) && p.couldLeave()
}

func (f finding) firstMove() board.Move { return f.shown.moves[f.shown.first] }

// moves returns the line from the attacker's first move on.
func (f finding) moves() []board.Move { return f.shown.moves[f.shown.first:] }

func (f finding) words() string { return f.shown.words(f.shown.first, len(f.shown.moves)) }

// named tells a finding that is a noun: "mate in 2: 6. Bxf7+ Ke7 7. Nd5#".
func (f finding) named() string {
	if f.shown.ending == board.Checkmate {
		return f.noun + ": " + f.words()
	}
	return f.noun + ", beginning with " + f.words()
}

// told tells a deed as a sentence, with the verb in the given form: "%ss", "could %s" or "threatens to %s".
// What is on the board already comes first, and what the line brings about comes after it.
func (f finding) told(form string) string {
	outcome := fmt.Sprintf("%s %s %s with %s", f.shown.side, fmt.Sprintf(form, f.verb), f.object, f.words())
	switch {
	case f.text == "":
		return outcome + "."
	case f.isPlain() && f.prize.hangsAt(f.prize.first):
		return sentence(f.text) + ": " + outcome + "."
	}
	return outcome + ": " + f.text + "."
}

// predicate tells a finding as what its first move does: "wins a rook with 1. Nc7+ Kd7 2. Nxa8: the knight forks...".
func (f finding) predicate() string {
	switch {
	case f.isMate() && len(f.moves()) == 1:
		return "is " + cmp.Or(f.text, "checkmate")
	case f.noun != "":
		return "forces " + f.named()
	}
	text := f.verb + "s " + f.object
	if len(f.moves()) > 1 {
		text += " after " + f.words()
	}
	if f.text != "" {
		text += ": " + f.text
	}
	return text
}
