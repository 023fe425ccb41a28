package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// A note is one call of add, each, eachAttacked or menace.
type note struct {
	slot           term.Slot
	side           *army
	count          int
	pieces, others board.Bitboard
	adds           adding
	worth          term.Pair
}

// adding says how a note adds to its side's score.
type adding uint8

const (
	weighed  adding = iota // its weight, count times
	perPiece               // its weight for each of the pieces, with those of the side's others that attack it
	whole                  // its worth, whatever its weight
)

// A tracer scores a position and notes what it counts. It remembers nothing, since a cached term would go unnoted.
type tracer struct {
	scorer   scorer[tracing]
	pawns    pawnEntry
	material materialEntry
	sharing
}

// Follow is [Evaluate] for Precept's own use, since it alone can make a trace: it replaces
// the trace's contents with all that was counted. Other programs want [Explain].
func Follow(p *board.Position, trace *term.Trace) Score {
	return new(tracer).follow(p, NewTally(p), trace)
}

func (t *tracer) follow(p *board.Position, tally Tally, trace *term.Trace) Score {
	s := &t.scorer
	s.notes, t.pawns, t.material = s.notes[:0], pawnEntry{}, materialEntry{}
	score := s.evaluate(p, tally, &t.pawns, &t.material)

	trace.Phase, trace.Records = s.phase, trace.Records[:0]
	trace.Related, trace.Relations = !s.known, tally.relations
	for i := range s.notes {
		switch n := &s.notes[i]; {
		case n.adds == perPiece:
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
	t.shareProducts(trace)
	return score
}

// record fills in a record where it lies, which is much quicker than copying one.
func (n *note) record(trace *term.Trace, pieces, others board.Bitboard) {
	trace.Records = append(trace.Records, term.Record{})
	r := &trace.Records[len(trace.Records)-1]
	r.Slot, r.Side, r.Count, r.Worth, r.Pieces, r.Others = n.slot, n.side.color, n.count, n.worth, pieces, others
	if n.adds != whole {
		r.Worth = term.Weights[n.slot] * term.Pair(n.count)
	}
}
