package eval

import (
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// A note is one call of add, each, eachAttacked or menace.
type note struct {
	slot           term.Slot
	side           *army
	count          int
	pieces, others board.Bitboard
	counting       counting
	worth          term.Pair
}

// counting says how a note adds to its side's score.
type counting uint8

const (
	weighed  counting = iota // its weight, count times
	perPiece                 // its weight for each of the pieces, with those of the side's others that attack it
	whole                    // its worth, whatever its weight
)

// A tracer scores a position and notes what it counts. It remembers nothing, since a cached term would go unnoted.
type tracer struct {
	scorer   scorer[tracing]
	pawns    pawnEntry
	material materialEntry
}

// tracers saves the tuner from allocating notes for each of its millions of positions.
var tracers = sync.Pool{New: func() any { return new(tracer) }}

// Follow is [Evaluate] for Precept's own tuner, which alone can make a trace: it replaces
// the trace's contents with all that was counted. Other programs want [Explain].
func Follow(p *board.Position, trace *term.Trace) Score {
	t := tracers.Get().(*tracer)
	defer tracers.Put(t)
	return t.follow(p, NewTally(p), trace)
}

func (t *tracer) follow(p *board.Position, tally Tally, trace *term.Trace) Score {
	s := &t.scorer
	s.notes, t.pawns, t.material = s.notes[:0], pawnEntry{}, materialEntry{}
	score := s.evaluate(p, tally, &t.pawns, &t.material)

	trace.Phase, trace.Records = s.phase, trace.Records[:0]
	trace.Related, trace.Relations = !s.known, tally.relations
	for i := range s.notes {
		switch n := &s.notes[i]; {
		case n.counting == perPiece:
			for pieces := n.pieces; pieces != 0; pieces = pieces.Rest() {
				attackers := n.others & n.side.all
				if attackers != 0 {
					attackers &= p.AttackersOf(pieces.First(), p.Occupied())
				}
				n.record(trace, pieces.First().Bitboard(), attackers)
			}
		case n.count != 0 || n.worth != 0:
			n.record(trace, n.pieces, n.others)
		}
	}
	return score
}

// record fills in a record where it lies, which the tuner's millions of calls find much quicker than copying one.
func (n *note) record(trace *term.Trace, pieces, others board.Bitboard) {
	trace.Records = append(trace.Records, term.Record{})
	r := &trace.Records[len(trace.Records)-1]
	r.Slot, r.Side, r.Count, r.Worth, r.Pieces, r.Others = n.slot, n.side.color, n.count, n.worth, pieces, others
	if n.counting != whole {
		r.Worth = term.Weights[n.slot] * term.Pair(n.count)
	}
}
