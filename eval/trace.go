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

// tracers saves the tuner from allocating notes for each of its millions of positions.
var tracers = sync.Pool{New: func() any { return new(scorer[tracing]) }}

// Follow is [Evaluate] for Precept's own tuner, which alone can make a trace: it replaces
// the trace's contents with all that was counted. Other programs want [Explain].
func Follow(p *board.Position, trace *term.Trace) Score {
	s := tracers.Get().(*scorer[tracing])
	defer tracers.Put(s)
	s.notes = s.notes[:0]
	score := s.evaluate(p, NewTally(p), new(pawnEntry), new(materialEntry))

	trace.Phase, trace.Records = s.phase, trace.Records[:0]
	for _, n := range s.notes {
		record := term.Record{Slot: n.slot, Side: n.side.color, Count: n.count, Worth: n.worth, Pieces: n.pieces, Others: n.others}
		if n.counting != whole {
			record.Worth = term.Weights[n.slot] * term.Pair(n.count)
		}
		if n.counting != perPiece && n.count != 0 {
			trace.Records = append(trace.Records, record)
		}
		for pieces := n.pieces; n.counting == perPiece && pieces != 0; pieces = pieces.Rest() {
			record.Pieces = pieces.First().Bitboard()
			record.Others = n.others & n.side.all & p.AttackersOf(pieces.First(), p.Occupied())
			trace.Records = append(trace.Records, record)
		}
	}
	return score
}
