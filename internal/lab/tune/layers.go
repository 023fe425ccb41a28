package tune

import (
	"precept/board"
	"precept/internal/engine/term"
)

// Most relations are met too seldom to be learned alone. So what a fit adds to one is a sum over layers,
// in each of which it shares a weight with all the relations that are alike in some way.
type layer struct {
	members   []member // one for each relation
	weights   [][2]float32
	gradient  [][2]float32
	stiffness float32 // of the pull towards zero
	moments   [][2]moments
	clock     adam
}

type member struct {
	weight int32
	sign   float32
}

// A couple is two men on the board as the first one's side sees it.
type couple struct {
	opposite, bond int
	kinds          [2]board.PieceType
	squares        [2]board.Square
}

// likenesses return the same number for couples that are alike, given the same bond and kinds.
var likenesses = []struct {
	stiffness float32
	of        func(couple) int
}{
	{4e-3, func(c couple) int { return c.opposite<<12 | c.exactly(0) }},
	{2e-3, func(c couple) int { return min(c.exactly(0), c.exactly(7)) }},
	{2e-3, func(c couple) int { return c.filesApart()<<6 | c.squares[0].Rank()<<3 | c.squares[1].Rank() }},
	{2e-3, func(c couple) int { return c.filesApart()<<4 | (c.squares[1].Rank() - c.squares[0].Rank() + 7) }},
}

func (c couple) exactly(mirror board.Square) int {
	return int(c.squares[0]^mirror)<<6 | int(c.squares[1]^mirror)
}

func (c couple) filesApart() int {
	files := c.squares[0].File() - c.squares[1].File()
	return max(files, -files)
}

func newCouple(opposite, bond int, a, b term.Man) couple {
	seen := b.Square() ^ term.View(2*opposite).Turning(board.Color(bond))
	return couple{opposite, bond, [2]board.PieceType{a.Kind(), b.Kind()}, [2]board.Square{a.Square(), seen}}
}

func newLayers() (layers []*layer) {
	for _, likeness := range likenesses {
		l, numbers := &layer{stiffness: likeness.stiffness}, map[int]int32{}
		key := func(c couple) int { return likeness.of(c)<<7 | c.bond<<6 | int(c.kinds[0])<<3 | int(c.kinds[1]) }
		term.EachRelation(func(opposite, bond int, a, b term.Man, _, _ int8) {
			// A couple can be seen from either man. Between foes, what one gains the other loses.
			forward, backward := key(newCouple(opposite, bond, a, b)), key(newCouple(opposite, bond, b, a))
			sign := float32(1)
			if bond == term.Foes {
				sign = float32(one(forward < backward) - one(backward < forward))
			}
			number, met := numbers[min(forward, backward)]
			if !met {
				number = int32(len(numbers))
				numbers[min(forward, backward)] = number
			}
			l.members = append(l.members, member{number, sign})
		})
		l.weights, l.gradient = make([][2]float32, len(numbers)), make([][2]float32, len(numbers))
		l.moments = make([][2]moments, len(numbers))
		layers = append(layers, l)
	}
	return layers
}

func (l *layer) step(gradient *Relations, pull, rate float32) {
	pull *= l.stiffness
	for i, weight := range l.weights {
		l.gradient[i] = [2]float32{pull * weight[middle], pull * weight[end]}
	}
	for i, m := range l.members {
		g := &l.gradient[m.weight]
		g[middle], g[end] = g[middle]+m.sign*gradient[i][middle], g[end]+m.sign*gradient[i][end]
	}
	pace := l.clock.pace(rate)
	for i := range l.weights {
		for half, slope := range l.gradient[i] {
			l.weights[i][half] -= pace * l.moments[i][half].step(slope/faintGradient)
		}
	}
}

func (l *layer) addTo(r *Relations) {
	for i, m := range l.members {
		weight := &l.weights[m.weight]
		r[i][middle], r[i][end] = r[i][middle]+m.sign*weight[middle], r[i][end]+m.sign*weight[end]
	}
}
