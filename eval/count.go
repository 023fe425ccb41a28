package eval

import (
	"sync"

	"precept/board"
	"precept/internal/engine/lanes"
	"precept/internal/engine/term"
)

// A counter remembers nothing, since a cached term would go uncounted.
type counter struct {
	scorer   scorer[counting]
	pawns    pawnEntry
	material materialEntry
}

// counters saves the tuner from allocating one for each of its millions of positions.
var counters = sync.Pool{New: func() any { return new(counter) }}

// Count is for Precept's own tuner: it replaces the counts with those that [Evaluate] weighs. Other programs want [Explain].
func Count(p *board.Position, counts *term.Counts) {
	c := counters.Get().(*counter)
	defer counters.Put(c)
	s := &c.scorer
	white, black := &s.armies[board.White], &s.armies[board.Black]
	c.pawns = pawnEntry{}
	if s.count(p, c.material.census+1, &c.pawns, &c.material); !s.known {
		lanes.Sum(&s.sums, &nothing, &nothing, term.Rows, s.counts[:s.listed])
		s.attackWorth(white)
		s.attackWorth(black)
		s.winnable(0, white, black)
		s.winnable(0, black, white)
		s.standing(term.ViewOf(p))
	}
	s.scale(white, black)
	s.scale(black, white)
	counts.Phase, counts.Related, counts.List = s.phase, !s.known, append(counts.List[:0], s.counts[:s.listed]...)
}
