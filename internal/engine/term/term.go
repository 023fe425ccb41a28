package term

import "precept/board"

// A Term is one thing that the evaluation counts, with a weight for each of its cases.
type Term struct {
	Slot      Slot
	Name      string // of its Slot constant
	Principle string // the public id that it is explained under
	Rule      Rule
	// Cases says what tells its weights apart, and Columns how many share a line when written.
	Cases   string
	Columns int
	// Sentence tells a learner of it. {piece} and {other} stand for a Record's Pieces and Others,
	// {side} and {enemy} for the colours. Otherwise, if set, replaces it when the score is against the side.
	Sentence, Otherwise string

	Size int
}

// A Rule says how a term enters the score, and what tuning may do to it.
type Rule uint16

const (
	Bonus      Rule = 1 << iota // each weight is at least Floor
	Penalty                     // each is at most -Floor
	Fixed                       // set by definition or by judgement, never tuned
	MiddleOnly                  // fades to nothing as the pieces come off
	EndOnly                     // grows from nothing as they do
	Rising                      // no weight is below the one before it
	Residual                    // pulled towards zero, so that named terms keep their meaning
	Danger                      // adds to an attack on the king, which scores by AttackScore
	Scale                       // is the share of a lead that remains, out of FullScale

)

// Is reports whether the rule includes any of the given ones.
func (r Rule) Is(rules Rule) bool { return r&rules != 0 }

const (
	// Floor is the least that a principle may be worth where it applies, in centipawns.
	Floor = 2
	// FullScale leaves a lead whole.
	FullScale = 128

	// An attack's middlegame danger is squared and divided by DangerSquared;
	// its endgame danger is divided by DangerLinear.
	DangerSquared = 1024
	DangerLinear  = 8
)

// AttackScore turns summed danger into a score. Attackers are worth more together than apart.
func AttackScore(danger Pair) Pair {
	middle := max(danger.Middle(), 0)
	return P(middle*middle/DangerSquared, max(danger.End(), 0)/DangerLinear)
}

// A Record notes one use of a weight.
type Record struct {
	Slot   Slot
	Side   board.Color // whose score it adds to; for a Scale, the leader to whom it would apply
	Count  int
	Pieces board.Bitboard // the pieces that it is about
	Others board.Bitboard // those that they act on, or that act on them
}

// A Trace is everything that one evaluation counted.
type Trace struct {
	Phase   int
	Records []Record
}

// Follow fills a trace from a position. Package eval sets it, so that the tuner can
// trace without traces becoming part of the public API.
var Follow func(*board.Position, *Trace)

var owners [Slots]*Term

func init() {
	end := Slots
	for i := len(Table) - 1; i >= 0; i-- {
		t := &Table[i]
		t.Size, end = int(end-t.Slot), t.Slot
		for offset := range Slot(t.Size) {
			owners[t.Slot+offset] = t
		}
	}
}

// Term returns the term that the slot belongs to.
func (s Slot) Term() *Term { return owners[s] }
