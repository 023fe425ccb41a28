package term

import "slices"

// A Term is one thing that the evaluation counts, with a weight for each of its cases.
type Term struct {
	Name      string // of the constant or function that gives its Slot
	Principle string // the public id that it is explained under
	Rule      Rule
	Shape     Shape
	Note      string // for the manual: what is counted, where the name does not say
	Set       []Pair // its weights if it is Fixed; otherwise one to start them all from, if the rule's least will not do
	// Sentence tells a learner of it. {piece} and {other} stand for a Record's Pieces and Others,
	// {side} and {enemy} for the colours. Otherwise, if set, replaces it when the score is against the side.
	Sentence, Otherwise string
	// Clause, if set, tells of it within the sentence of a feature that it follows from.
	Clause string

	Slot Slot // its first, which follows from its place in Table
	Size int
}

// Slot is the place of one weight in Weights.
type Slot int

// A Rule says how a term enters the score, and what tuning may do to it.
type Rule uint16

const (
	Bonus      Rule = 1 << iota // each weight is at least Floor
	Penalty                     // each is at most -Floor
	Fixed                       // set by definition or by judgement, never tuned
	MiddleOnly                  // fades to nothing as the pieces come off
	EndOnly                     // grows from nothing as they do
	Rising                      // along the last axis, no weight is below the one before it
	Residual                    // pulled towards zero, so that named terms keep their meaning
	Danger                      // adds to an attack on the king, which scores by AttackCurve
	Scale                       // is the share of a lead that remains, out of FullScale
	Prospect                    // adds to the share of a lead that can be used, out of FullScale
	Relation                    // only names a kind of relation, whose weights are in weights.bin
	Concert                     // has no weight of its own, and counts only in the products
)

// Is reports whether the rule includes any of the given ones.
func (r Rule) Is(rules Rule) bool { return r&rules != 0 }

const (
	// Floor is the least that a principle may be worth where it applies, in centipawns.
	Floor = 2
	// FullScale leaves a lead whole.
	FullScale = 128
	// LeastProspects is the most that the Prospect terms together can take from it.
	LeastProspects = -96
	// FadingPlies before the fifty-move draw, a lead begins to fade.
	FadingPlies = 40
	// ClockMatters is the least halfmove clock that any term may look at.
	ClockMatters = 40

	// An attack's middlegame danger is squared and divided by DangerSquared;
	// its endgame danger is divided by DangerLinear.
	DangerSquared = 1024
	DangerLinear  = 8
)

// AttackCurve turns summed danger into a score. Attackers are worth more together than apart.
// Play uses it with whole numbers, and the tuner with real ones.
func AttackCurve[N int | float64](middle, end N) (N, N) {
	middle = max(middle, 0)
	return middle * middle / DangerSquared, max(end, 0) / DangerLinear
}

// Limits returns the least and the most that a middlegame or an endgame weight may be.
func (r Rule) Limits(endgame bool) (least, most int) {
	const far = 5000
	switch {
	case endgame && r.Is(MiddleOnly|Scale), !endgame && r.Is(EndOnly):
		return 0, 0
	case r.Is(Scale):
		return 0, FullScale - Floor
	case r.Is(Bonus):
		return Floor, far
	case r.Is(Penalty):
		return -far, -Floor
	}
	return -far, far
}

func numbered(terms []Term) []Term {
	next := Slot(0)
	for i := range terms {
		t := &terms[i]
		t.Slot, t.Size = next, t.Shape.Size()
		next += Slot(t.Size)
	}
	return terms
}

var owners = func() (owners []*Term) {
	for i := range Table {
		owners = append(owners, slices.Repeat([]*Term{&Table[i]}, Table[i].Size)...)
	}
	return owners
}()

// Term returns the term that the slot belongs to.
func (s Slot) Term() *Term { return owners[s] }

// Weights holds the middlegame and endgame weight of each slot.
var Weights = func() (weights [Slots]Pair) {
	var all []Pair
	for i := range Table {
		all = append(all, Table[i].weights()...)
	}
	copy(weights[:], all)
	return weights
}()

// weights gives a term that is new, or has a new shape, a place for the tuner to start from.
func (t *Term) weights() []Pair {
	switch found := fitted[t.Name]; {
	case t.Rule.Is(Fixed) && t.Set != nil:
		return t.Set
	case len(found) > 0 && t.Size%len(found) == 0:
		return slices.Repeat(found, t.Size/len(found)) // it may have gained a first axis
	case len(t.Set) > 0:
		return slices.Repeat(t.Set[:1], t.Size)
	}
	nearestZero := func(least, most int) int { return min(max(0, least), most) }
	return slices.Repeat([]Pair{P(nearestZero(t.Rule.Limits(false)), nearestZero(t.Rule.Limits(true)))}, t.Size)
}
